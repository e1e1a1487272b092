picture-round = A round

picture-turn = A turn
picture-turn-setup = Setup
picture-turn-unsuspend = Unsuspend phase
picture-turn-draw = Draw phase
picture-turn-breeding = Breeding phase
picture-turn-main = Main phase
picture-turn-end = End of turn
picture-turn-same-phase = The phase goes on
picture-turn-unsuspend-to-end = marker crossed
picture-turn-draw-to-end = { picture-turn-unsuspend-to-end }
picture-turn-breeding-to-end = { picture-turn-unsuspend-to-end }
picture-turn-main-to-end = memory on the opponent’s side
picture-turn-end-to-unsuspend = the other player’s turn
picture-turn-end-to-same-phase = memory back at 0 or more

picture-attack = An attack
picture-attack-declaration = Attack declaration
picture-attack-counter = Counter timing
picture-attack-block = Block timing
picture-attack-confirm = Does it succeed?
picture-attack-security = Security check
picture-attack-battle = Battle
picture-attack-end = End of attack
picture-attack-confirm-to-security = on the player
picture-attack-confirm-to-battle = on a Digimon
picture-attack-confirm-to-end = it fails
picture-attack-battle-to-security = <Piercing>
picture-attack-declaration-to-end = by an effect
picture-attack-counter-to-end = { picture-attack-declaration-to-end }
picture-attack-block-to-end = { picture-attack-declaration-to-end }

picture-you = You
picture-opponent = Opponent
picture-moment =
    Turn { $turn } · { $who ->
        [you] your turn
       *[opponent] the opponent’s turn
    } · { $place }
picture-outcome =
    { $winner ->
        [you] You have won
        [opponent] The opponent has won
       *[nobody] The game is a draw
    }
picture-memory =
    Memory: { $side ->
        [you] { $memory } on your side
        [opponent] { $memory } on the opponent’s side
       *[nobody] 0
    }
picture-security = Security
picture-hand = Hand
picture-deck = Deck
picture-eggs = Digi-Eggs
picture-trash = Trash
picture-revealed = Revealed
picture-aside = Face up
picture-breeding = Breeding
    .whose =
        { $who ->
            [you] Your
           *[opponent] The opponent’s
        } breeding area
picture-battle = Battle area
    .whose =
        { $who ->
            [you] Your
           *[opponent] The opponent’s
        } battle area
picture-kind-egg = Digi-Egg
picture-kind-digimon = Digimon
picture-kind-tamer = Tamer
picture-kind-option = Option
picture-cost = Cost { $cost }
picture-face-down = face down
picture-suspended = suspended
picture-new = new this turn
picture-attacker = attacks
picture-target = is attacked
picture-link = Link: { $name }
picture-by-hand = not automated
picture-invented = invented card

picture-ub-moment = Round { $round } · { $phase }
picture-box = Box { $number }
    .whose =
        { $who ->
            [you] Your
           *[opponent] The opponent’s
        } Box { $number }
picture-lane = Lane { $lane } · your Box { $box }
picture-slots = Slots
picture-used = used
picture-supported = supported
picture-plan = Plan: { $name }
picture-lost-points = Lost points { $row }

picture-deck-graph = How the deck digivolves
picture-from-hand = Hand { $count }
picture-way-plain = From { $sources }. Cost: { $cost }
    .badge = { $cost }
picture-way-conditional = From { $sources }, on a condition that one of the two cards names. Cost: { $cost }
    .badge = { $cost }*
picture-way-dna = DNA digivolution from { $sources }. Cost: { $cost }
    .badge = DNA { $cost }
picture-way-burst = Burst digivolution with { $sources }. Cost: { $cost }
    .badge = Burst { $cost }
picture-way-fusion = App Fusion of { $sources }. Cost: { $cost }
    .badge = App { $cost }
