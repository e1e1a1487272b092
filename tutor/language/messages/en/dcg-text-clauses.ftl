## Conditions. $order is "sub" after "if", "while" and "when", and "main" where one stands alone.

text-not =
    { $truth ->
        [no] not
       *[yes] { "" }
    }
text-player-has =
    { $side ->
        [opponent] has
       *[you] have
    }
text-player-who =
    { $side ->
        [opponent] your opponent
       *[you] you
    }
text-if-player-has = { text-player-who } { text-player-has } { $things }
text-if-has = { $host } has { $things }
text-if-there =
    there { $size ->
        [many] are
       *[one] is
    } { $things }
text-if-colors = { $owners } have { $colors } between them
text-if-is = { $thing } is { text-not } { $what }
text-if-memory =
    { $truth ->
        [no] { text-player-who } { $side ->
            [opponent] does
           *[you] do
        } not have { $bound } memory
       *[yes] { text-player-who } { text-player-has } { $bound } memory
    }
text-if-battling = { $this } is { text-not } battling { $foe }
text-if-xros =
    { $this } was { text-not } played by DigiXros with at least { $count } { $count ->
        [one] card
       *[other] cards
    }
text-xros-cards =
    { $count ->
        [one] card
       *[other] cards
    }
text-if-your-turn = it is { text-not } your turn
    .opponent = it is { text-not } your opponent's turn
text-if-opponent-turn = it is { text-not } your opponent's turn
    .opponent = it is { text-not } your turn
text-if-did =
    { $order ->
        [sub] { $side ->
            [opponent] { $truth ->
                [no] they don't
               *[yes] they do
            }
           *[you] { $truth ->
                [no] you don't
               *[yes] you do
            }
        }
       *[main] the step before has { text-not } happened
    }
text-done =
    { $done ->
        [deleted] deleted
        [suspended] suspended
        [unsuspended] unsuspended
        [played] played
        [used] used
        [digivolved] digivolved
        [placed] placed underneath
        [linked] linked
        [drawn] drawn
        [flipped] turned over
        [hand] put into a hand
        [deck] put into a deck
        [security] put into a security stack
       *[trash] trashed
    }
text-was =
    { $size ->
        [many] were
       *[one] was
    }
text-if-done = { $things } { text-was } { text-done } by this effect
text-if-came-about = { $that } was { text-not } { $done } { $how }
text-belongs-to =
    { $side ->
        [you] yours
        [opponent] your opponent's
       *[any] a player's
    }
text-if-owned = { $thing } is { text-not } { text-belongs-to }
text-x-bound =
    { $shape ->
        [at-most] { $truth ->
            [no] more than X
           *[yes] at most X
        }
       *[at-least] { $truth ->
            [no] fewer than X
           *[yes] at least X
        }
    }
text-x-is-per = (X is { $each } { $per })
text-x-is-number = (X is the number of { $things })
text-as-many =
    { $shape ->
        [at-most] { $truth ->
            [no] more
           *[yes] at most as many
        }
       *[at-least] { $truth ->
            [no] fewer
           *[yes] at least as many
        }
    }
text-than =
    { $clause } { $truth ->
        [no] than
       *[yes] as
    } { $other }
text-if-it-is = it is { $what }
text-if-main-phase = it is { text-not } the main phase
text-if-unsuspend-phase = it is { text-not } the unsuspend phase
text-if-digivolved-this-turn = you have { text-not-yet } digivolved this turn
    .opponent = your opponent has { text-not-yet } digivolved this turn
text-if-dna = { $that } has { text-not } just DNA digivolved
text-if-by-effect = this was { text-not } caused by an effect
text-if-attacking = { $this } is { text-not } attacking
text-if-attacking-player = the attack is { text-not } aimed at a player
text-if-attacking-digimon = the attack is { text-not } aimed at a Digimon
text-if-attack-this-turn =
    there has been { $truth ->
        [no] no
       *[yes] an
    } attack this turn
text-not-yet =
    { $truth ->
        [no] not yet
       *[yes] already
    }
text-if-arrived-now = { $this } has { text-not } come into play this turn
text-if-not = it is not true that { $clause }

## Events, to follow "when"

text-or-when = { $start }, or when { $last }
text-given = and { $clause }
text-into = into { $card }
text-when-alone = when { AS($clause, order: "sub") }
text-when-quoted = “when { AS($clause, order: "sub") }”
text-cause =
    { $cause ->
        [effect] by an effect
        [your-effect] by one of your effects
        [opponent-effect] by an opponent's effect
        [battle] in battle
        [zero-dp] for having 0 DP
        [not-your-effect] (except by your own effects)
        [not-battle] (except in battle)
        [not-digixros] (except for a DigiXros)
       *[not-your-effect-or-battle] (except by your own effects or in battle)
    }
    .opponent =
        { $cause ->
            [your-effect] by an opponent's effect
            [opponent-effect] by one of your effects
            [not-your-effect] (except by your opponent's effects)
            [not-your-effect-or-battle] (except by your opponent's effects or in battle)
           *[other] { text-cause }
        }
text-by-an-effect-of = by an effect { $owner }
text-out-of =
    { $zone ->
        [hand] from the hand
        [trash] from the trash
        [deck] from the deck
        [eggs] from the Digi-Egg deck
        [security] from the security stack
        [revealed] from the revealed cards
        [top] from the field
        [under] from the digivolution cards
        [link] from the link cards
       *[aside] from outside every area
    }
text-from-links = from the link cards of { $host }
text-actor =
    { $whose ->
        [you] you
        [opponent] your opponent
       *[any] a player
    }
text-actors =
    { $whose ->
        [you] your
        [opponent] your opponent's
       *[any] a player's
    }
text-when-main = you activate this in your main phase
    .opponent = your opponent activates this in their main phase
text-when-counter = you activate this at counter timing
    .opponent = your opponent activates this at counter timing
text-when-use = you use this card
    .opponent = your opponent uses this card
text-when-security = this card is checked
text-when-turn-starts = { text-actors } turn starts
text-when-main-phase-starts = { text-actors } main phase starts
text-when-turn-ends = { text-actors } turn ends
text-when-hatched = { $piece } hatches { $how }
text-when-moved = { $piece } moves from the breeding area to the battle area { $how }
text-when-played = { $piece } is played { $how }
text-when-digivolved = { $piece } digivolves { $into } { $how }
text-when-linked = { $card } is linked to { $piece } { $how }
text-when-option-used =
    { text-actor } { $whose ->
        [you] use
        [opponent] uses
       *[any] uses
    } { $card } { $how }
text-when-suspended = { $piece } becomes suspended { $how }
text-when-unsuspended = { $piece } becomes unsuspended { $how }
text-when-attacks = { $piece } attacks { $other } { $how }
text-when-target-changed = the attack target of { $piece } changes { $how }
text-when-blocks = { $piece } blocks { $other } { $how }
text-when-blocked =
    { $piece } is blocked { $has_other ->
        [yes] by { $other } { $how }
       *[no] { $how }
    }
text-when-checks = { $piece } checks { $card } in the security stack { $how }
text-when-deletes-in-battle =
    { $piece } deletes { $has_other ->
        [yes] { $other }
       *[no] an opponent's Digimon
    } in battle and survives
    .opponent =
        { $piece } deletes { $has_other ->
            [yes] { $other }
           *[no] one of your Digimon
        } in battle and survives
text-when-fells-in-battle =
    { $piece } deletes { $has_other ->
        [yes] { $other }
       *[no] an opponent's Digimon
    } in battle
    .opponent =
        { $piece } deletes { $has_other ->
            [yes] { $other }
           *[no] one of your Digimon
        } in battle
text-when-attack-ends = an attack by { $piece } ends { $how }
text-when-deleted =
    { $piece } is deleted { $how } { $has_other ->
        [yes] against { $other }
       *[no] { "" }
    }
text-when-returned = { $piece } is returned to a hand or deck { $how }
text-when-card-trashed =
    { $card } { $whose ->
        [you] of yours
        [opponent] of your opponent's
       *[any] { "" }
    } is trashed { $has_other ->
        [yes] from under { $other }
       *[no] { "" }
    } { $how }
text-when-placed-under = { $card } is placed under { $piece } { $how }
text-when-added-to-hand = { $card } is added to { text-actors } hand { $how }
text-when-security-removed = { $card } is removed from { text-actors } security stack { $how }
text-when-security-added = { $card } is added to { text-actors } security stack { $how }
text-when-digi-burst = { $piece } activates <Digi-Burst> { $how }
text-when-trashed-for-digi-burst = { $card } is trashed for <Digi-Burst> { $how }
text-when-would-play =
    { $whose ->
        [you] you would play { $card } { $how }
        [opponent] your opponent would play { $card } { $how }
       *[any] { $card } would be played { $how }
    }
text-when-would-digivolve = { $piece } would digivolve { $into } { $how }
text-when-would-dna-digivolve = { $piece } would DNA digivolve { $into } { $how }
text-when-top-card-trashed = { $card } is trashed as the top card of { $piece } { $how }
text-when-would-use = { text-actor } would use { $card } { $how }
text-when-would-link = { $card } would be linked to { $piece } { $how }
text-when-would-be-deleted = { $piece } would be deleted { $how }
text-when-would-leave = { $piece } would leave the battle area { $how }
text-when-would-be-returned = { $piece } would be returned to the hand or deck { $how }
text-when-would-digisorb = { text-actor } would suspend a Digimon for <Digisorption>

## Statements. $order is "inverted" after a clause or a word such as "then".

text-statement = { $subject } { $verb } { $rest }
text-statement-until = { $subject } { $verb } { $rest } { $until }
text-until-statement = { $until }, { $subject } { $verb } { $rest }
text-until =
    { $end ->
        [leaving] from now on
       *[other] until the end of { text-span }
    }
text-span =
    { $end ->
        [your-turn] your turn
        [opponent-turn] your opponent's turn
        [own-turn] their turn
        [your-next-turn] your next turn
        [opponent-next-turn] your opponent's next turn
        [attack] the attack
        [battle] the battle
       *[turn] the turn
    }
text-verb-get =
    { $person ->
        [you] get
        [many] get
       *[one] gets
    }
text-verb-cannot =
    { $person ->
        [you] can't
        [many] can't
       *[one] can't
    }
text-verb-can =
    { $person ->
        [you] can
        [many] can
       *[one] can
    }
text-verb-have =
    { $person ->
        [you] have
        [many] have
       *[one] has
    }
text-verb-may =
    { $person ->
        [you] may
        [many] may
       *[one] may
    }
text-verb-be =
    { $person ->
        [you] are
        [many] are
       *[one] is
    }
text-verb-count =
    { $person ->
        [you] count
        [many] count
       *[one] counts
    }
text-dp = { $amount } DP
text-security-dp = { $amount } DP for Security Digimon
text-deletion-limit = go { $amount } DP past the limit of effects that delete by DP
text-quoted =
    “{ AS($effect, order: "main", holder: "you") }”{ $side ->
        [opponent] { " " }(as your opponent reads it)
       *[you] { "" }
    }
text-the-effect = the effect { $quoted }
# The other player, seen from the $side that has the grant.
text-foes =
    { $side ->
        [opponent] your
       *[you] the opponent's
    }
text-foes-pieces = { text-foes } { AS($others, number: "many") }
text-foes-effects = { text-foes } effects
text-immune =
    { $count ->
        [0] not affected by { text-foes-effects }
       *[other] not affected by the effects of { text-foes } { AS($kinds, number: "many") }
    }
text-treated-as = as { AS($what, number: "one") } too
text-base-dp = an original DP of { $dp }
text-changed-to = as { AS($what, number: "one") } in place of what is printed
text-bans = { $start } or { $last }
text-ban-attack = attack
text-ban-attack-player = attack players
text-ban-attack-digimon = attack { AS($others, number: "many") }
text-ban-block =
    { $narrowed ->
        [yes] block { AS($others, number: "many") }
       *[no] block
    }
text-ban-suspend = be suspended
text-ban-unsuspend = be unsuspended
text-ban-unsuspend-in-phase = be unsuspended in the unsuspend phase
text-ban-unsuspend-next-phase = be unsuspended in your opponent's next unsuspend phase
text-digivolve-only = only digivolve into { $card }
text-ban-digivolve =
    { $narrowed ->
        [yes] digivolve into { AS($others, number: "many") }
       *[no] digivolve
    }
text-ban-be-attacked =
    { $narrowed ->
        [yes] be attacked by { AS($others, number: "many") }
       *[no] be attacked
    }
text-ban-be-blocked =
    { $narrowed ->
        [yes] be blocked by { AS($others, number: "many") }
       *[no] be blocked
    }
text-ban-be-redirected = be blocked or turned to another attack target
text-ban-be-deleted-in-battle = be deleted in battle
text-ban-be-deleted-by-opponent = be deleted by { text-foes-effects }
text-ban-be-returned = be returned to the hand or deck
text-ban-be-returned-by-opponent = be returned to the hand or deck by { text-foes-effects }
text-ban-be-de-digivolved = lose cards to <De-Digivolve>
text-ban-be-de-digivolved-by-opponent = lose cards to <De-Digivolve> by { text-foes-effects }
text-ban-lose-dp = lose DP
text-ban-lose-dp-by-opponent = lose DP to { text-foes-effects }
text-ban-activate-checked-cards = set off the [Security] effects of checked { AS($others, number: "many") }
text-ban-reduce-play-cost =
    { $narrowed ->
        [yes] reduce the play costs of { AS($others, number: "many") }
       *[no] reduce play costs
    }
text-ban-reduce-digivolution-cost =
    { $narrowed ->
        [yes] reduce the cost of digivolving into { AS($others, number: "many") }
       *[no] reduce digivolution costs
    }
text-ban-gain-memory-but-by-tamers = gain memory except by Tamer effects
text-ban-play-by-effect = play { AS($others, number: "many") } by effects
text-ban-use-options = use { AS($others, number: "many") }
text-allow-blitz-unsuspended = also attack { text-foes-pieces } when it uses <Blitz>
text-allow-attack-unsuspended = also attack { text-foes-pieces }
text-ban-activate-when-digivolving = activate [When Digivolving] effects
text-shortcut =
    digivolve into { $card } from { $side ->
        [opponent] your opponent's
       *[you] your
    } hand for a cost of { $cost }, regardless of digivolution requirements
text-allow-ignore-color = be used without meeting color requirements
text-allow-replace-material =
    { $narrowed ->
        [yes] stand in for one named card in a DigiXros of { AS($others, number: "many") }
       *[no] stand in for one named card in a DigiXros
    }
