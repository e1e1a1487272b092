ub-phase-setup = Setup
ub-phase-preparation = Preparation Phase
ub-phase-evolution = Evolution Phase
ub-phase-battle = Battle Phase
ub-phase-lp = LP Phase
ub-phase-close = End of the round
ub-phase-end = End of the game

ub-when-ready = the first player is known
ub-when-both-done = both are done
ub-when-lanes-decided = all lanes are decided
ub-when-lanes-settled = all lanes are settled
ub-when-no-lp = someone has 0 LP
ub-when-next-round = next round

ub-level-child = Child
ub-level-adult = Adult
ub-level-perfect = Perfect
ub-level-ultimate = Ultimate
ub-mobility-flying = Flying
ub-mobility-swimming = Swimming
ub-mobility-digging = Digging
ub-mobility-gale = Gale
ub-kind-item = Item
ub-kind-program = Program
ub-kind-field = Field
ub-cost-free = nothing

ub-status-real = A real card. Its values were compared with a picture of it.
    .short = Real card
ub-status-listed = A real card. Its values come from a list made by fans.
    .short = From a fan list
ub-status-name-only = The number and the name are real. We couldn't find the card's text.
    .short = Text unknown
ub-status-invented = A practice card that we made up for this tutor. It was never printed.
    .short = Invented practice card
ub-status-own = Somebody typed this card in. The tutor can't tell whether its values are right.
    .short = Own card

ub-card-line = Evolves from { $previous }. Cost: { $cost }
ub-card-jogress =
    Jogress of { $previous } and { $partner }: one is in the box, and you pay the other from your hand.{ $cost ->
        [none] { "" }
       *[other] { " " }Further cost: { $cost }
    }
ub-card-guard = Guard: when it uses attack C, an opposing attack A counts as 0.
ub-card-mobility = { $ability }: once a round, in your Evolution turn, it may change boxes.
ub-card-mobility-child = { $ability }: this has no effect here, since a Child never changes boxes.
ub-card-trait = Trait: { $trait }
ub-card-gain-on-evolving = When a Digimon evolves into this card, you gain { $amount } LP.
ub-card-gain-on-winning = LP Phase: if it won its fight, you gain { $amount } LP.
ub-card-power-against =
    It has +{ $amount } power against a Digimon { $present ->
        [yes] with
       *[no] without
    } { $trait }.
ub-card-support = Support: in your Evolution turn, put it from your hand into your Support Box. One of your Digimon has +{ $amount } power this round.
ub-card-no-waiver = No Option can waive its evolution requirements.
ub-card-payment = Pays for an evolution that names this card. It can't be set or used.
ub-card-timing =
    Use it in the { $phase }, { $from_hand ->
        [yes] from a slot or straight from your hand
       *[no] once it is set in a slot
    }.
ub-card-discard =
    Cost: discard { $count ->
        [one] 1 card
       *[other] { $count } cards
    } from your hand.
ub-card-draw =
    Draw { $amount ->
        [one] 1 card
       *[other] { $amount } cards
    }, but stop at 6 in your hand.
ub-card-waive = One of your Digimon takes its next planned step. The name needn't match, and you pay nothing.
ub-card-relocate = One of your Digimon that is no Child moves or swaps. This doesn't use up a move of its own.
ub-card-add-power = Your Digimon has +{ $amount } power in this fight.
ub-card-change-attack = In this fight your Digimon uses attack { $letter }, whatever the opposing type.
ub-card-reduce-loss = You lose { $amount } LP less in this lane.

ask-ub-starter = Choose a Child from your deck to start with.
ask-ub-preparation =
    { $stage ->
        [renewal] Renew your hand first, or play cards right away.
        [plans] Plan more, or end your turn.
       *[actions] Children and Options first, plans last.
    }
ask-ub-evolution = Evolve, move or support your Digimon.
ask-ub-payment = How do you pay for the evolution?
ask-ub-cost =
    Choose { $count ->
        [one] 1 card
       *[other] { $count } cards
    } to discard for { $card }.
ask-ub-battle-option = Use an Option for your Box { $box }?
ask-ub-lp-option = The lane of your Box { $box } is being settled. Do you use an Option?
ask-ub-direct-attack = Nobody faces { $card }. Does it attack directly, for { $points } LP?
ask-ub-refill = Your Net Ocean is empty. Do you shuffle your Dark Area ({ $dark_area }) and your whole hand ({ $hand }) into a new one?
