### What a wrong try led to, and what the goal lacks.

went-wrong =
    .battle = { $power } DP loses to { $against } DP: your { $own } is deleted in its battle with { went-wrong-other }.
    .tie = { $power } DP against { $against } DP is a tie: your { $own } is deleted in its battle with { went-wrong-other }.
    .beaten = You have no security card left, and nothing stops { $piece }.
    .played-instead = Playing isn't digivolving: this way { $card } costs { $cost } memory{ $ends ->
            [yes] , and your turn ends
           *[no] {" "}and arrives as a new Digimon
        }.
    .pushed = An effect pushes the marker to your opponent's side, and your turn ends.
    .blocked = { $piece } blocks, so your { $attacker } doesn't reach its target.
    .blocks = Your { $piece } blocks { $attacker }, which suspends it.
    .result = The result: { $obstacle }
    .let-pass = You let this chance go by.
    .passed = Passing ends your turn at once.
    .overpaid = { $card } costs { $cost }, but you had { $had ->
            [0] no memory
           *[other] only { $had } memory
        }: your turn ends, and your opponent gets { $given }.
    .spent = You { $base ->
            [none] spend { $cost } memory on { $card }
           *[other] digivolve { $base } into { $card } for { $cost } memory
        }, which leaves you { $left }.
    .attacked = Your { $piece } suspends to { $target ->
            [none] { $checks ->
                [0] attack your opponent
                [1] check 1 security card
               *[other] check { $checks } security cards
            }
           *[other] attack { $target }
        }, so it can't { $guard ->
            [yes] block
           *[no] attack again
        }.
    .joined = You join { $cards } into { $piece }.
    .declined = You pass up the effect of { $card }{ $lost ->
            [none] { $ends ->
                [yes] , and your turn ends
               *[no] {""}
            }
           *[other] , and lose { $itself ->
                [yes] it
               *[no] { $lost }
            }
        }.
    .unblocked = Nobody stops { $piece }, so it checks your security card.
    .fight = { $other_power } loses to { $power }: your { $other } is beaten by { $card }.
    .direct = A direct attack in lane { $lane } costs you { $due } LP.
    .done = You end your turn in the { $phase } too soon.
went-wrong-other =
    { $security ->
        [yes] the security card { $other }
       *[no] { $other }
    }

short-of =
    .asked = The task asks for something else: { $move }
    .win = { $life ->
            [lp] { $left ->
                [0] You both fall to 0 LP, and that doesn't win you the game.
               *[other] To win, you must bring your opponent to 0 LP, and they still have { $left }.
            }
           *[security] { $left ->
                [0] To win, you still need an attack that gets through.
                [1] A win still takes 1 security card and the last hit.
               *[other] A win still takes { $left } security cards and the last hit.
            }
        }
    .survive = That loses you the game.
    .keep-turn = But the task is to keep your turn.
    .has = But { $cards } { $cards_count ->
            [1] is
           *[other] are
        } meant to end up { $place }.
    .stack = But { $cards } should lie on top of { $base }.
    .dp = But { $cards } should have { $dp } DP.
    .turned = But { $cards } should be { $suspended ->
            [yes] suspended
           *[no] upright
        }.
    .deleted = That won't get rid of { $cards }.
    .count = But there should be { $wanted ->
            [0] no card
            [1] { short-bound }1 card
           *[other] { short-bound }{ $wanted } cards
        } { $place }, not { $found }.
    .lp = That leaves { $seat ->
            [you] you
           *[opponent] your opponent
        } { $found } LP, but it should be { short-bound }{ $wanted }.
    .memory = But the marker should be { short-bound }{ dcg-marker-place }.
    .first = { $seat ->
            [you] But you are meant to go first.
           *[opponent] But your opponent is meant to go first.
        }
    .made = But the task is to { $verb ->
            [digivolve] digivolve
            [dna] DNA digivolve
            [use] use an Option card
            [attack] attack
            [block] block
            [activate] activate an effect
            [mulligan] draw a new hand
            [pass] pass
            [play] play a card
           *[other] use an effect
        }.
    .rule = But what you are practising here is: { $title }.
    .time = That doesn't get you to the moment that the task asks for.
    .other = After that, the task's goal is out of reach.
short-bound =
    { $bound ->
        [at_least] at least{" "}
        [at_most] at most{" "}
       *[exactly] {""}
    }

# In a puzzle: what even the best try can no longer do.
at-best =
    .win = After that, { $life ->
            [lp] { $left ->
                [0] you can't win
               *[other] your opponent keeps at least { $left } LP
            }
           *[security] { $left ->
                [0] you are one hit short
                [1] your opponent keeps at least 1 security card
               *[other] your opponent keeps at least { $left } security cards
            }
        }.
    .survive = After that, you lose.
    .keep-turn = The rest costs you your turn.
    .short = After that, you fall short.
    .has = After that, { $cards } { $cards_count ->
            [1] doesn't
           *[other] don't
        } end up { $place }.
    .count = At best, { $found ->
            [1] 1 card ends
           *[other] { $found } cards end
        } up { $place }.
    .first = After that, { $seat ->
            [you] your opponent starts
           *[opponent] you start
        } the next round.
    .other = After that, the goal is out of reach.
# Follows a colon.
obstacle =
    .attackers = you run out of attackers.
    .blocked = { $piece } blocks an attack.
    .removed = { $card } takes your { $piece } off the field.
    .dear = { $card } costs { $cost }, and by then you have { $had ->
            [0] no memory
           *[other] only { $had } memory
        }.
    .marker = the marker reaches your opponent's side too soon.
    .beaten = nothing stops { $piece }.
    .no-card = your deck is empty when you have to draw.
    .fight = { $card } beats your { $other }, { $power } to { $other_power }.
    .tie = lane { $lane } is only a tie.
    .too-weak = { $attacker }'s { $power } DP is too little against { $defence } DP.
    .stays = you have no { $cause ->
            [battle] attacker
           *[other] effect
        } left for { $piece }.
    .little = your opponent loses { $dealt ->
            [0] no
           *[other] only { $dealt }
        } LP in lane { $lane }.
    .fights = you win too few fights.
    .last-lp = { $direct ->
            [yes] a direct attack
           *[no] the fight
        } in lane { $lane } takes your last LP.

tapped =
    .card = That is { $card } { $place }.{ tapped-side }
    .place = { $place }{ tapped-side }
    .lane = That is lane { $lane }, where the boxes above and below it fight.
    .memory = That is the memory gauge. It shows who has how much memory.
    .other = That isn't an area of the table.
tapped-side =
    { $side ->
        [you] {" "}Your side is at the bottom.
        [opponent] {" "}Your opponent sits at the top.
       *[same] {""}
    }

place-in =
    .hand = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } hand
    .deck = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } deck
    .eggs = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Digi-Egg deck
    .security = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } security stack
    .trash = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } trash
    .battle = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } battle area
    .breeding = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } breeding area
    .lp = on { $seat ->
            [you] your
           *[opponent] your opponent's
        } LP gauge
    .net-ocean = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Net Ocean
    .dark-area = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Dark Area
    .slots = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Option Slot
    .support = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Support Box
    .boxes = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } { place-box }
    .plans = in { $seat ->
            [you] your
           *[opponent] your opponent's
        } Evolution { place-box }
place-is =
    .hand = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } hand.
    .deck = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } deck, where cards are drawn from.
    .eggs = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Digi-Egg deck, the pile of eggs.
    .security = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } security stack, which stops attacks.
    .trash = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } trash, the face-up discard pile.
    .battle = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } battle area.
    .breeding = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } breeding area, where a Digimon grows up.
    .lp = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } LP gauge, which counts life points.
    .net-ocean = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Net Ocean, the draw pile.
    .dark-area = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Dark Area, the discard pile.
    .slots = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Option Slot, a place for Option cards.
    .support = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Support Box.
    .boxes = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } { place-box }.
    .plans = That is { $seat ->
            [you] your
           *[opponent] your opponent's
        } Evolution { place-box }.
place-box =
    { $box ->
        [none] boxes
       *[other] Box { $box }
    }
