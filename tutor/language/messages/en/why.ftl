## Why?

why-step = Why?
    .title = Why did this happen?
    .because = Because:
    .end = That is where it starts: with a player's move, or with the course of the game.
why-number = Why this number?
    .dp = Why this DP?
remark-dp = { $piece } has { $dp } DP.
remark-no-dp = { $piece } has no DP.
remark-dp-printed = { $dp } DP are printed on { $card }.
remark-dp-changed = An effect has set the DP of { $card } to { $dp }.
remark-dp-link = { $dp } DP come from the link card { $card }.
remark-dp-given = { $dp } DP come from an effect of { $card }.
remark-dp-persistent = { $dp } DP come from a persistent effect of { $card }, for as long as that works.
remark-checks = { $piece } checks { $count ->
        [1] 1 security card
       *[other] { $count } security cards
    }. Without effects it would be 1.
remark-checks-part = { $keyword } comes from { $card }.
remark-count-changed = It went from { $before } to { $after }.
remark-count-at-start = At the start it was { $count }.
remark-memory-changed = Seen from your side, memory went from { $before } to { $after }.
remark-memory-at-start = Seen from your side, memory was { $count } at the start.

## Why not?

why-not = What works?
    .title = What works on { $card }?
    .nothing = { $card } has no ability that could work.
    .offer = What didn't work for { $card }?
account = { $source }: “{ $ability }” { $state }.
account-source =
    { $origin ->
        [inherited] { $card }, inherited
        [link] { $card }, link effect
        [gained] Given by { $card }
        [succession] Taken over from { $card }
        [borrowed] Taken over from { $card }
        [pending] { $card }, delayed
       *[own] { $card }
    }
account-state =
    .active = Works now
    .usable = Can be used now
    .waiting = Waits
    .off = Doesn't work now
    .unknown = The tutor can't tell
    .triggered = Triggered
    .activated = Activated
    .missed = Didn't happen
    .earlier = Earlier
remark-face-down = { $card } lies face down, so it has no effects.
remark-on-top = It is an inherited effect, and { $card } is on top. It works only from under another card.
remark-not-under = It is an inherited effect, and { $card } isn't under a Digimon.
remark-not-linked = It is a link effect, and { $card } isn't linked to a Digimon.
remark-covered = { $card } lies under { $piece }. From there, only its inherited effects work.
remark-linked = { $card } is linked to { $piece }. From there, only its link effects work.
remark-no-digimon = { $piece } is no Digimon, so it gets no effects from other cards.
remark-in-breeding = { $piece } is in the breeding area, where effects are asleep.
remark-elsewhere = It works only { $place ->
        [hand] in the hand
        [trash] in the trash
        [breeding] in the breeding area
        [security] face up in the security stack
        [field] on the field
       *[battle] in the battle area
    }, and { $card } is { $zone ->
        [hand] in the hand
        [trash] in the trash
        [breeding] in the breeding area
        [battle] in the battle area
       *[other] not there
    }.
remark-wrong-turn = It doesn't work in your turn.
    .opponent = It doesn't work in your opponent's turn.
remark-used-up = It has been used { $count ->
        [1] once
       *[other] { $count } times
    } this turn, which is all that it may be.
remark-overwriting = Another effect was replacing what would happen, and nothing can cut in on that.
remark-had-its-go = It has already had its go at this event.
remark-silenced = The effect that played the card says that its [On Play] effects don't activate.
remark-unexplained = The tutor didn't use it here, and can't say why. Please check the card's text.
remark-unknown = It doesn't know this line, so you have to judge it yourselves.
remark-asks-for = It triggers only on this: “{ $timing }”.
remark-other-player = This was about the other player.
remark-other-cause = The cause here was { $cause ->
        [battle] a battle
        [zero-dp] having 0 DP
        [effect] one of your effects
       *[rule] a rule, and no effect
    }.
    .opponent = The cause here was { $cause ->
        [battle] a battle
        [zero-dp] having 0 DP
        [effect] an effect of your opponent
       *[rule] a rule, and no effect
    }.
remark-other-zone = The card came from somewhere else.
remark-unnoticed = That happened in the breeding area, and effects don't notice what happens there.
remark-other-event = It triggers only on “{ $timing }”, and this is a different event: “{ $step }”
remark-not-used = Using an Option means starting its first [Main] effect with the card. Its [Security] effect and <Delay> don't count as using it.
remark-left-field = It stopped working here: “{ $step }” After that it can't activate, not even for what happened at the same moment.
remark-had-to-wait = It triggered during the effect of { $card }, so it can't activate until all of that is done.
remark-one-at-a-time = Another copy has this effect too. One is finished before the other begins, so the two can't bring in one card together or pool their discounts.
remark-one-of-each = It takes a card of each kind that it names, as far as there is one. If a kind is missing, the rest still happens, and nothing that is possible may be left out.
remark-rest-goes-on = Leaving that part out doesn't stop the rest of the effect.
remark-missed-on = This was its chance: “{ $step }”
remark-triggered-on = This set it off: “{ $step }”
remark-triggered = Its event came up.
remark-activated = It was activated.
remark-not-activated-yet = It hasn't been activated so far.
remark-unmet = This isn't true: “{ $condition }”.
remark-gap = { $gap } too { $way ->
        [few] few
       *[many] many
    }
remark-count-is = The count is { $count }, which is { remark-gap }.
remark-memory-is = Memory on that side is { $count }, which is { remark-gap }.
remark-measure = { $piece } has { $what ->
        [dp] { $count } DP
        [level] level { $count }
        [cost] a cost of { $count }
        [color_count] { $count ->
            [1] 1 color
           *[other] { $count } colors
        }
        [links] { $count ->
            [1] 1 fitting link card
           *[other] { $count } fitting link cards
        }
        [fitting] { $count ->
            [1] 1 fitting card
           *[other] { $count } fitting cards
        } under it
       *[sources] { $count ->
            [1] 1 card
           *[other] { $count } cards
        } under it
    }
remark-measure-is = { remark-measure }, which is { $gap } { $way ->
        [few] below
       *[many] above
    } the limit.
remark-outdone = { remark-measure }, which is { $gap } { $way ->
        [few] less
       *[many] more
    } than { $by }.
remark-cannot-do = This can't be done: “{ $costs }”
remark-too-few-fit = { $count ->
        [0] Nothing fits it.
        [1] That takes { $needed }, and only 1 fits.
       *[other] That takes { $needed }, and only { $count } fit.
    }
remark-no-stack = { $piece } has no cards under it, so it has no top card to take.
remark-turned-already = { $piece } is { $way ->
        [suspend] suspended
       *[unsuspend] unsuspended
    } already.
remark-there-is = In the way: { $cards }.
remark-misfit = { $piece } doesn't fit “{ $like }”.
remark-other-side = { $piece } is on the wrong side for it.
remark-out-of-reach = { $piece } is in the breeding area, and doesn't count.
remark-itself = { $piece } itself doesn't count: it has to be another.
remark-immune = { $piece } is immune to it, thanks to { $by }.
remark-waits-for = It triggers on this: “{ $timing }”.
remark-waits-for-check = It works only when an attack checks this card in the security stack.
remark-waits-for-use = It counts when the card is used as an Option.
remark-declared-in-main = Its player can start it in their own main phase, when nothing else is going on.
remark-declared-in-counter = Its player can start it when the other player attacks, at counter timing.
remark-usable = It happens only if its player starts it.
remark-cannot-pay = It first asks for all of this, which can't be done: “{ $costs }”
remark-has-keyword = { $piece } has this keyword.
remark-reaches-nothing = There is nothing that it affects.
remark-works-on = It applies to { $cards }.
remark-works = It needs no trigger.
remark-comes-to-zero = But what it counts comes to 0.
error-no-such-card-in-sight = No card in sight is called “{ $card }”.
error-no-such-step = There is no such step. The game has { $count } so far.
error-no-such-number = “{ $found }” is no number on the table. Name a card on the field, or one of these: { $known }.

## Ultimate Battle

remark-ub-not-planned = This counts only while { $card } waits in an Evolution Box.
remark-ub-not-evolved = It happens when a Digimon evolves into { $card }.
remark-ub-evolved-before = It happens only at the moment of evolving, and { $card } is on top already.
remark-ub-covered = { $card } lies under { $top }, and only the top card's text applies.
remark-ub-only-support = { $card } is in the Support Box, where only its support text applies.
remark-ub-not-in-box = This works only while { $card } is the top card in a Digimon Box.
remark-ub-not-asked = The owner of { $card } can't act at this moment.
remark-ub-usable = The rules allow it right now.
remark-ub-other-phase = This can be used only in its owner's turn of the Evolution Phase.
remark-ub-not-held = { $card } is neither in the hand nor in a slot.
remark-ub-no-way = { $card } can't change boxes right now.
remark-ub-not-supporting = Support works only from the Support Box, and { $card } can go there only from the hand.
remark-ub-supporting = The Digimon in Box { $box } has +{ $amount } power this round.
remark-ub-support-over = No Digimon has this support any more.
remark-ub-undecided = Lane { $lane } isn't decided yet.
remark-ub-not-won = { $card } won no fight in lane { $lane }. A tie or a direct attack is no win.
remark-ub-settled = Lane { $lane } has been settled already.
remark-ub-won = { $card } won its fight. The LP come once lane { $lane } is settled.
remark-ub-face-down = The opposing Digimon in lane { $lane } is still face down.
remark-ub-no-fight = This counts only in a fight, and { $card } has none in lane { $lane }.
remark-ub-has-trait = Its opponent, { $other }, has { $trait }.
remark-ub-lacks-trait = Its opponent, { $other }, doesn't have { $trait }.
remark-ub-letters = { $card } uses attack { $letter }, and { $other } uses attack { $against }. Guard takes C against A.
