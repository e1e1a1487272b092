board-ub-round = Round { $number }
board-ub-graph = Show the round as a graph
board-ub-pick-discards = Tap the cards that you want to discard.
board-ub-starters = Choose your starter
board-ub-option = Option
board-ub-type = Type
board-ub-lane = Lane
board-ub-box = Box { $box }
board-ub-direct = Direct
board-ub-growing = Growing Card field: { $level }
board-ub-spoken = type { $type }, attack A { $a }, B { $b }, C { $c }
board-ub-mirror = Your Box { $own } faces the opposing Box { $other }.
board-ub-forecast = This is a forecast: it holds if nothing changes before the fight.
board-ub-lost-points = Lost-point row
    .meaning = Lost-point row: what a defeat costs, by the winner's level
board-ub-ribbon =
    .invented = INVENTED
    .own = OWN CARD
board-ub-phase =
    .preparation = Preparation
    .evolution = Evolution
    .battle = Battle
    .lp = LP
    .payment = Payment
board-ub-area =
    .hand = Hand
    .slots = Option Slots
    .support = Support Box
    .net_ocean = Net Ocean
    .dark_area = Dark Area
    .lp = LP gauge
    .boxes = Digimon Box
    .plans = Evolution Box
board-ub-short =
    .hand = Hand
    .slot = Slot
    .slots = Slots
    .support = Support
    .net_ocean = Ocean
    .dark_area = Dark
    .plans = Plan
board-ub-about =
    .hand = A hand holds up to 6 cards, which only their owner sees.
    .slots = Up to three Options wait here face down. A used one lies face up.
    .support = A Digimon with a support ability helps from here for one round. It doesn't fight.
    .net_ocean = The draw pile. It also pays for the ● and × of an evolution.
    .dark_area = The discard pile. Its cards lie face down.
    .lp = The life points (LP) that are left. Whoever drops to 0 loses.
    .boxes = This box is empty, so a Digimon across from it can attack directly. A Child may fill it in the Preparation Phase.
    .plans = Up to two cards wait here face down, for the Digimon beside them to evolve into.
board-ub-state =
    .ready = can act
    .used = used
    .empty = empty
    .face-down = a face-down card
    .free-slot = Free Option Slot
    .under = Underneath: { $cards }
    .is-face-down = It lies face down until both players have finished preparing.
    .is-moved = It has used its move this round.
    .is-supported = It has support this round.
board-ub-nothing-left = There is nothing more to do now. End your turn.
board-ub-wins = { $card } wins!
board-ub-stray =
    .own-side = That is your opponent’s side. Your cards go on your own.
    .no-choice = You don’t pick targets: in the Battle Phase, each Digimon meets the box across from it.
    .hand = A hand card goes into a box or a slot, or is discarded to the Dark Area.
    .boxes = A Digimon stays in your boxes. While preparing, you may replace it with a Child.
    .plans = A plan belongs to the Digimon beside it. Put it on top in the Evolution Phase.
    .slots = An Option stays in its slot until you use or discard it.
    .net_ocean = From the Net Ocean, you draw cards into your hand.
board-ub-outcome =
    .win = You win
    .loss = You lose
    .tie = Tie
    .deals = You attack directly
    .takes = You are attacked directly
    .held = No attack
board-ub-why =
    .type = Faces type
    .attack = attack
    .printed = { $power } printed
    .guard = Guard: A becomes 0
    .beaten = { $card } loses to level { $level }:
    .direct = Direct attack: its own Child entry
    .hit = Nobody defends: −{ $points } LP
    .tie = Tie: −{ $points } LP each
    .less = { $points } LP less: { $card }
board-ub-do =
    .draw =
        { $count ->
            [0] Don't draw
            [one] Draw 1 card
           *[other] Draw { $count } cards
        }
    .discard =
        { $card ->
            [none] Discard
           *[other] Discard { $card }
        }
    .discard-several = Discard …
    .pick-first = Choose a card first
    .start-with = Start with { $card }
    .place =
        { $card ->
            [none] Into Box { $box }
           *[other] { $card } into Box { $box }
        }
    .set = Set in a slot
    .plan =
        { $card ->
            [none] Plan for Box { $box }
           *[other] Plan { $card } for Box { $box }
        }
    .support =
        { $card ->
            [none] Help Box { $box }
           *[other] { $card } supports Box { $box }
        }
    .evolve = Evolve into { $card }
    .evolve-all = Evolve all together
    .move = Move to Box { $box }
    .swap = Swap with Box { $box }
    .use =
        { $card ->
            [none] Use
           *[other] Use { $card }
        }
    .use-on =
        { $card ->
            [none] Use on Box { $box }
           *[other] { $card } for Box { $box }
        }
    .use-to = From Box { $box } to Box { $to }
    .pay =
        { $cards ->
            [none] Pay { $count } from the Net Ocean
           *[other] Pay with { $cards }{ $count ->
                [0] { "" }
               *[other] { " " }and { $count } from the Net Ocean
            }
        }
    .done = End my turn
    .attack = Attack directly
    .hold = Hold back
    .refill = Refill
    .no-refill = Don't refill
    .decline = No Option
    .any-place = Put in a box
    .any-plan = Plan an evolution
    .any-support = Support
    .any-evolve = Evolve
    .any-move = Change boxes
    .any-use = Use
    .cost = Cost: { $cost }
    .from-hand = from your hand
    .from-slot = from its slot
    .none-fits = you have none that fits
    .skips-drawing = without drawing
    .replaces = discards { $card }
    .name-unfit = the name doesn't fit
    .nothing-lost = you lose no LP here
    .drops-plans = discards your plans

play-game = Which game?
    .dcg = Digimon Card Game
    .ultimate-battle = Ultimate Battle
play-ub-teaching-deck = Teaching deck
play-ub-lp = Starting LP
error-play-ub-lp = The starting LP must be a whole number from 1 to { $most }.
play-ub-own = Play with your own cards
    .about = Write your cards and decks in a YAML file. The example shows how: save it, change it and load it here.
    .load = Load your cards
    .example = Save an example
    .study = How “{ $deck }” evolves
    .forget = Remove my cards
    .no-deck = The file has no legal deck yet.
rule-origin =
    .sheet = rules sheet
    .source = other source
    .ruling = our ruling
