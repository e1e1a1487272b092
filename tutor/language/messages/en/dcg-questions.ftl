### What the Digimon Card Game asks the player who must decide.

ask-redraw = Do you keep your hand, or shuffle it back and draw 5 new cards? You may do that once.
ask-breeding = Breeding phase: hatch a Digi-Egg, move your Digimon out, or do nothing?
ask-main = Your main phase: what do you want to do?
ask-counter = { $attacker } is attacking. Do you want to use a [Counter] effect?
ask-block =
    { $attacker } is attacking { $target ->
        [none] you
       *[other] your { $target }
    }. { $compulsory ->
        [yes] Because of <Collision> you must block. With which Digimon?
       *[no] Do you want to block?
    }
ask-offer =
    { $purpose ->
        [arts] Arts Digivolve: do you want to digivolve into { $card } for free instead of trashing it?
        [toll] Because of { $card }, unsuspending { $piece } costs cards from your hand. Do you want to trash { $count }?
        [xros] Do you want to place cards under { $card } for a DigiXros?
        [assembly] Do you want to place cards from your trash under { $card } for an Assembly?
       *[effect] Do you want to use { $effect }? “{ $action }”
    }
ask-order = Several of your effects are waiting. Which goes next?
dcg-how-many =
    { $exact ->
        [yes] { $most }
       *[no] { $fewest } to { $most }
    }
dcg-order-hint =
    { $ordered ->
        [yes] { " " }The order counts: your first pick ends up highest.
       *[no] { "" }
    }
ask-choose =
    { $purpose ->
        [attack-target] What does { $card } attack?
        [base] Which of your cards digivolves into { $card }?
        [materials] Which cards go under { $card }? Choose { dcg-how-many }.
        [own-hand] Text that is carried out by hand asks for 1 card from your hand. Which do you pick?
        [other-hand] This is your opponent's hand. Pick 1 card, or none.
        [surplus-link] { $card } has no room for so many link cards. Choose { dcg-how-many } to trash.
        [rest] In which order do the other revealed cards go back? Your first pick ends up highest.
        [foe] Which Digimon does it battle?
        [fusion-link] Which link card goes on top of the Digimon for the App Fusion?
        [toll] Choose { dcg-how-many } from your hand to trash.
        [dna-partner] Choose a partner for the DNA digivolution.
        [into] Choose the card to digivolve into.
        [stack] First choose whose stack { $card } works on: “{ $action }”
        [host] Choose which card it goes to. { $card } says: “{ $action }”
       *[target] Choose { dcg-how-many } for { $card }: “{ $action }”{ dcg-order-hint }
    }
ask-declare =
    { $purpose ->
        [de-digivolve] How many cards should the <De-Digivolve> of { $card } trash from the top?
        [spend] { $what ->
            [security] How many security cards do you trash for { $card }?
           *[memory] How much memory do you pay for { $card }?
        }
        [security-place] Which of your opponent's security cards do you pick for { $card }? Count from the top.
        [digivolution-cost] Your Digimon meets more than one digivolution requirement of { $card }. Which digivolution cost counts?
        [deck-end] Do the other revealed cards go to the top (1) or the bottom (2) of the deck?
        [option] { $card } gives you a choice. Which effect do you pick? { $options }
       *[repeats] This is a loop that you can stop. How many more times do you want to repeat it?
    }
