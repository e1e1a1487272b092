board-dcg-zone =
    .hand = Hand
    .deck = Deck
    .eggs = Digi-Egg deck
    .security = Security stack
    .trash = Trash
    .battle = Battle area
    .breeding = Breeding area
    .revealed = revealed
    .checked = checked
    .aside = in no area
board-dcg-pile =
    .hand = Hand
    .deck = Deck
    .eggs = Eggs
    .security = Security
    .trash = Trash
    .breeding = Breeding
board-dcg-shown =
    .revealed = Revealed
    .checked = Checked
    .aside = In use
board-dcg-about =
    .hand = Only its owner sees these cards. You play, digivolve and use cards from here.
    .deck = Cards are drawn from the top. Whoever can't draw in their draw phase loses.
    .eggs = In the breeding phase, the top Digi-Egg can hatch into an empty breeding area.
    .security = These cards shield their player. With none left, a successful attack on that player ends the game.
    .trash = Deleted and used cards lie here face up. Both players may look at them.
    .breeding = One Digimon can grow here. It can't attack or be attacked.
    .memory = Paying moves the marker toward the other player. Once it is on 1 or more on their side and everything is resolved, the turn ends.
board-dcg-memory =
    { $memory ->
        [0] Memory: 0
       *[other] Memory: { $memory } ({ $name })
    }
board-dcg-place = Turn { $turn } · { $phase }
    .setup = Setup
    .ending = End of turn
board-dcg-waiting = These effects are waiting
    .short = { $count } waiting
board-dcg-state =
    .ready = ready to use
    .suspended = suspended
    .lies-sideways = It is suspended, so it lies sideways.
board-dcg-badge =
    .new = new
    .held = hindered
    .checks = { $count } checks
board-dcg-own-battle-area = You play cards from your hand into your own battle area.
board-dcg-cost = cost { $cost }
board-dcg-dp = { $dp } from { $card }
    .printed = { $dp } printed
    .unsure = Text that isn't automated may change this.
    .security = Security Digimon from this stack get { $dp } DP.
board-dcg-rules = Its rules:
board-dcg-from = From { $card }:
board-dcg-under = Beneath it, { $card }:
    .later = Once it lies beneath another card, it passes on:
    .nothing = no inherited effect
    .face-down = Beneath it, a face-down card.
    .link = Linked, { $card }:
board-dcg-pick =
    .player = The opposing player
    .hidden = Face-down card
    .top = { $name } (top card of { $host })
    .under = { $name } (under { $host })
    .link = { $name } (linked to { $host })
board-dcg-lies =
    .top = Top card of { $host }
    .under = Under { $host }
    .link = Linked to { $host }
board-dcg-end =
    .top = { $number } (top)
    .bottom = { $number } (bottom)
board-dcg-materials =
    .xros =
        Pick { $most ->
            [one] 1 card to go under { $card }. It
           *[other] up to { $most } cards to go under { $card }. Each
        } lowers the cost by { $discount }.
    .assembly =
        Pick { $most ->
            [one] 1 card
           *[other] { $most } cards
        } to go under { $card }. That lowers the cost by { $discount }.
board-dcg-way =
    .digivolve = Digivolve
    .dna = DNA digivolve
    .burst = Burst digivolve
    .fuse = App Fusion
    .link = Link
    .attack = Attack on a Digimon
board-dcg-group =
    .place = Put it elsewhere
    .keyword = Keyword, this turn
    .ban = Ban, this turn
    .other = Other
    .take = Take a card away
    .restrict-opponent = Ban for the opponent, this turn
    .restrict-you = Ban for you, this turn
board-dcg-which-end = Where do the other revealed cards go?
board-dcg-tap =
    .player = For the opposing player, tap their security stack.
    .block = Tap the Digimon that is to block.
    .counter = Tap the card to counter with.
board-dcg-which-effect = The choice is yours: which effect do you take?
board-dcg-price = Cost { $cost } · { $memory } left
    .passes = Cost { $cost } · ends your turn
board-dcg-odds = { $own } against { $other } DP
    .unsure = { $own } against { $other } DP, without the unknown text
    .security =
        { $count ->
            [0] no security cards left!
            [one] 1 security card
           *[other] { $count } security cards
        }
board-dcg-do =
    .keep = Keep my hand
    .mulligan = Redraw
    .hatch = Hatch an egg
    .move = Move to the battle area
    .skip = Do nothing
    .pass = Pass
    .pass-note = turn ends, opponent has { $memory } memory
    .play = Play
    .play-with = Play with these cards
    .xros = DigiXros …
    .assembly = Assembly …
    .any-order = Any order
    .use = Use
    .digivolve = Digivolve from { $a }
    .digivolve-into = Digivolve into { $b }
    .dna = DNA digivolve { $a } + { $b } into { $c }
    .burst = Burst digivolve { $a } into { $b }, with { $c }
    .fuse = App Fusion: { $a } + { $c } into { $b }
    .link = Link { $a } to { $b }
    .dna-short = DNA: { $a } + { $b }
    .burst-short = Burst: { $a }, with { $c }
    .fuse-short = App Fusion: { $a } + { $c }
    .link-short = Link to { $b }
    .counter-short = Counter
    .attack = Attack { $b }
    .attack-player = Attack the player
    .attack-with = Attack with { $a }
    .activate = Activate the effect of { $a }
    .counter = Counter with { $a }
    .no-counter = Don't counter
    .block = Block with { $a }
    .no-block = Don't block
    .yes = Yes
    .no = No
    .top = On top of the deck
    .bottom = Under the deck
    .no-by-hand = Done
    .pass-over = Pass over it
board-dcg-by-hand = by hand, not checked
    .for-opponent = by hand, for your opponent
    .ask = { $card }: “{ $text }” The tutor doesn't know this text. Check your card. Carry out by hand what applies and isn't done yet, or pass over it.
    .how = To carry it out, tap what it changes: a card, a pile, the opponent’s hand or the gauge. For a token, tap the card with the text.
    .spare = Spare it what is about to happen
    .stack = Digivolve into it …
    .stack-where = Pick what digivolves into this card.
    .tuck = Place it under …
    .tuck-top = Make it the top digivolution card of …
    .tuck-face-down = Place it face down under …
    .plug = Link it at no cost to …
    .plug-where = Pick the Digimon that gets the link card.
    .peel = Trash its top card
    .token = Play a token: { $name }, { $dp } DP
    .token-theirs = Token for the opponent: { $name }, { $dp } DP
    .until-next-turn = Last change holds until the next turn ends
    .until-turn-after = Last change holds until the turn after next ends
    .until-leaving = Last change holds for good
    .take =
        { $picker ->
            [opponent] The opponent picks 1 card
            [chance] 1 random card
           *[you] Look, and pick up to 1 card
        }: { $place ->
            [deck-bottom] under the deck
            [security-top] on top of security
            [battle] to the battle area
           *[trash] to the trash
        }
    .tuck-where = Pick what it goes under.
    .gain = Gain 1 memory
    .lose = Lose 1 memory
    .stronger = +1000 DP
    .weaker = −1000 DP
    .suspend = Suspend
    .unsuspend = Unsuspend
    .delete = Delete
    .hand = Card to the hand
    .trash = Card to the trash
    .deck-top = Card on top of the deck
    .deck-bottom = Card under the deck
    .security-top = Card on top of security
    .security-bottom = Card under security
    .battle = Card to the battle area
