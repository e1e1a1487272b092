### One sentence for each step of the Digimon Card Game. `$rule` is the rule that the step cites.

## Parts that several sentences share

dcg-marker-place =
    { $memory_side ->
        [viewer] { $memory_size } on your side
        [opponent] { $memory_size } on your opponent's side
       *[middle] 0
    }
dcg-marker-now = The marker is now at { dcg-marker-place }.
dcg-card-names =
    { $cards ->
        [none]
            { $cards_count ->
                [1] 1 card
               *[other] { $cards_count } cards
            }
       *[other] { $cards }
    }
dcg-cards-go =
    { dcg-card-names } { $cards_count ->
        [1] goes
       *[other] go
    }
dcg-goes-to =
    { $to ->
        [hand] to your hand
        [deck-top] to the top of your deck
        [deck-bottom] to the bottom of your deck
        [security-top] to the top of your security stack
        [security-bottom] to the bottom of your security stack
       *[trash] to your trash
    }
    .opponent =
        { $to ->
            [hand] to your opponent's hand
            [deck-top] to the top of your opponent's deck
            [deck-bottom] to the bottom of your opponent's deck
            [security-top] to the top of your opponent's security stack
            [security-bottom] to the bottom of your opponent's security stack
           *[trash] to your opponent's trash
        }
dcg-phase-name =
    { $phase ->
        [unsuspend] unsuspend phase
        [draw] draw phase
        [breeding] breeding phase
       *[main] main phase
    }

## Setting up

step-decks-shuffled = Both decks are shuffled.
step-eggs-shuffled = Both Digi-Egg decks are shuffled.
step-goes-first = You go first.
    .opponent = Your opponent goes first.
step-kept-hand = You keep your hand.
    .opponent = Your opponent keeps their hand.
step-hand-returned = You shuffle your whole hand back into your deck.
    .opponent = Your opponent shuffles their whole hand back into their deck.
step-security-laid = You lay { $cards_count } cards from your deck face down, without looking. They are your security stack.
    .opponent = Your opponent lays { $cards_count } cards from their deck face down as their security stack.
step-marker-at-zero = The marker starts at 0 on the memory gauge.

## The turn

step-turn-began = Turn { $turn }: it's your turn.
    .opponent = Turn { $turn }: it's your opponent's turn.
step-phase-began = Your { dcg-phase-name } begins.
    .opponent = Your opponent's { dcg-phase-name } begins.
step-unsuspended-all =
    { $pieces_count ->
        [0] You have nothing to unsuspend.
       *[other] You unsuspend { $pieces }.
    }
    .opponent =
        { $pieces_count ->
            [0] Your opponent has nothing to unsuspend.
           *[other] Your opponent unsuspends { $pieces }.
        }
step-rebooted = Thanks to <Reboot>, your { $piece } unsuspends in your opponent's unsuspend phase too.
    .opponent = Thanks to <Reboot>, your opponent's { $piece } unsuspends in your unsuspend phase too.
step-no-first-draw = You went first, so you draw no card in this first turn.
    .opponent = Your opponent went first, so they draw no card in this first turn.
dcg-draw-reason =
    { $rule ->
        [CR-5-2-1-4] { " " }as a starting hand
        [CR-5-2-1-5] { " " }as a new starting hand
        [CR-6-3-1] { "" }
        [CR-16-8-1] { "" }
       *[digivolution] { " " }for digivolving
    }
step-drew = You draw { dcg-card-names }{ dcg-draw-reason }.
    .opponent = Your opponent draws { dcg-card-names }{ dcg-draw-reason }.
step-no-card =
    { $rule ->
        [CR-8-1-2-8] Your deck is empty, so you digivolve without drawing.
       *[other] There is no card to take from your deck. The game goes on.
    }
    .opponent =
        { $rule ->
            [CR-8-1-2-8] Your opponent's deck is empty, so they digivolve without drawing.
           *[other] There is no card to take from your opponent's deck. The game goes on.
        }
step-hatched = You hatch { $piece } in your breeding area.
    .opponent = Your opponent hatches { $piece } in their breeding area.
step-moved = You move { $piece } from the breeding area to the battle area.
    .opponent = Your opponent moves { $piece } from the breeding area to the battle area.
step-moved-back = You move { $piece } from the battle area to the breeding area.
    .opponent = Your opponent moves { $piece } from the battle area to the breeding area.
step-more-materials = { $card } allows more cards to be placed for this DigiXros.
step-breeding-skipped =
    { $could ->
        [yes] You do nothing in this breeding phase.
       *[no] You can neither hatch nor move in this breeding phase.
    }
    .opponent =
        { $could ->
            [yes] Your opponent does nothing in this breeding phase.
           *[no] Your opponent can neither hatch nor move in this breeding phase.
        }
step-passed = You pass, so the marker goes to { dcg-marker-place }.
    .opponent = Your opponent passes, so the marker goes to { dcg-marker-place }.
step-turn-ending = The marker is at { dcg-marker-place }, so your turn is ending.
    .opponent = The marker is at { dcg-marker-place }, so your opponent's turn is ending.
step-turn-goes-on = The marker is back at { dcg-marker-place }, so your turn doesn't end after all: the { dcg-phase-name } goes on.
    .opponent = The marker is back at { dcg-marker-place }, so your opponent's turn doesn't end after all: the { dcg-phase-name } goes on.

## The end of the game

step-won-by-attack = Your { $piece } gets through, and your opponent has no security card left. You win!
    .opponent = Your opponent's { $piece } gets through, and you have no security card left. Your opponent wins.
step-won-by-effect = The effect of { $card } wins you the game!
    .opponent = The effect of { $card } wins your opponent the game.
step-decked-out = You must draw in your draw phase, but your deck is empty. Your opponent wins.
    .opponent = Your opponent must draw in their draw phase, but their deck is empty. You win!
step-conceded = You forfeit. Your opponent wins.
    .opponent = Your opponent forfeits. You win!
step-endless-loop = The same things would go on happening for ever, so the game is a draw.
step-loop-declared = You announce how often you will repeat the loop: { $times }.
    .opponent = Your opponent announces how often they will repeat the loop: { $times }.

## Memory and costs

step-paid =
    { $cost ->
        [0] { $card } costs you 0 memory. The marker stays at { dcg-marker-place }.
       *[other] You pay { $cost } memory for { $card }. { dcg-marker-now }
    }
    .opponent =
        { $cost ->
            [0] { $card } costs your opponent 0 memory. The marker stays at { dcg-marker-place }.
           *[other] Your opponent pays { $cost } memory for { $card }. { dcg-marker-now }
        }
step-gained-memory = You gain { $amount } memory. { dcg-marker-now }
    .opponent = Your opponent gains { $amount } memory. { dcg-marker-now }
step-lost-memory = You lose { $amount } memory. { dcg-marker-now }
    .opponent = Your opponent loses { $amount } memory. { dcg-marker-now }
step-memory-set = The effect sets the marker to { dcg-marker-place }.
step-gauge-ends = The memory gauge ends at 10, so the remaining { $excess } memory doesn't count.
step-overflow = { $card } has <Overflow> and has left the field, so you lose { $amount } memory. { dcg-marker-now }
    .opponent = { $card } has <Overflow> and has left the field, so your opponent loses { $amount } memory. { dcg-marker-now }
step-cost-reduced = The cost for { $card } goes down by { $amount }, to { $cost }.
step-cost-raised = The cost for { $card } goes up by { $amount }, to { $cost }.
step-cost-stops-at-zero = The cost for { $card } can't go below 0: no memory comes back.
step-no-discount = The cost for { $card } doesn't go down, because { $by } forbids that.
step-called-off = You can't go through with { $card } any more. The card stays where it was, and you don't pay its cost.
    .opponent = Your opponent can't go through with { $card } any more. The card stays where it was, and its cost isn't paid.

## Playing, digivolving, using and linking

dcg-played-how =
    { $out_of ->
        [trash] { " " }from the trash
        [deck] { " " }from the deck
        [security] { " " }from the security stack
        [revealed] { " " }from the revealed cards
        [under] { " " }from under another card
        [link] { " " }from among the link cards
       *[other] { "" }
    }{ $area ->
        [breeding] { " " }into the breeding area
       *[battle] { "" }
    }{ $free ->
        [yes] { " " }without paying the cost
       *[no] { "" }
    }
step-played = You play { $piece }{ dcg-played-how }.
    .opponent = Your opponent plays { $piece }{ dcg-played-how }.
step-token-played = You play { $piece } as a token.
    .opponent = Your opponent plays { $piece } as a token.
dcg-recipe-name =
    { $xros ->
        [yes] DigiXros
       *[no] Assembly
    }
step-materials-placed = { dcg-recipe-name }: you place { $cards } under { $card }.
    .opponent = { dcg-recipe-name }: your opponent places { $cards } under { $card }.
step-digivolved = Your { $base } digivolves into { $piece }.
    .opponent = Your opponent's { $base } digivolves into { $piece }.
step-dna-digivolved = You DNA digivolve { $cards } into { $piece }. It is a new, unsuspended Digimon that needn't wait a turn to attack.
    .opponent = Your opponent DNA digivolves { $cards } into { $piece }. It is a new, unsuspended Digimon that needn't wait a turn to attack.
step-link-stacked = App Fusion: the link card { $card } is put on top of { $piece }.
step-silent-in-breeding = { $piece } is in the breeding area, so its effects for digivolving don't trigger.
step-used = You use the Option card { $card }.
    .opponent = Your opponent uses the Option card { $card }.
dcg-color-waiver =
    { $rule ->
        [CR-16-42-1] Thanks to <Use Req.>
       *[other] Thanks to its own text
    }
step-color-waived = { dcg-color-waiver }, { $card } can be used without a matching color on the field.
step-arts = Arts Digivolve: instead of trashing { $card }, you digivolve into it for free.
    .opponent = Arts Digivolve: instead of trashing { $card }, your opponent digivolves into it for free.
step-linked = You link { $card } to { $piece }.
    .opponent = Your opponent links { $card } to { $piece }.
step-extra-link = Thanks to <Link +>, { $piece } has room for { $limit } link cards.

## Attacks

dcg-attack-suspends =
    { $suspends ->
        [yes] suspends and attacks
       *[no] doesn't suspend, and still attacks
    }
step-attacked =
    Your { $piece } { dcg-attack-suspends } { $target ->
        [none] your opponent
       *[other] your opponent's { $target }
    }.
    .opponent =
        Your opponent's { $piece } { dcg-attack-suspends } { $target ->
            [none] you
           *[other] your { $target }
        }.
step-rush = { $piece } is new on the field, but <Rush> lets it attack right away.
step-stage-began =
    { $stage ->
        [counter] Counter timing: the defender may use a [Counter] effect now, if they have one.
        [block] Block timing: the defender may block now, if they have a Digimon with <Blocker>.
        [confirm] Now it is decided whether the attack succeeds.
        [battle] The attack reaches the Digimon, so the two battle.
        [security]
            { $came_from ->
                [battle] After the battle, <Piercing> brings a security check.
               *[other] The attack reaches the player, so there is a security check.
            }
       *[end] The attack ends.
    }
step-has-blocker = Your { $piece } has <Blocker>, so it may block.
    .opponent = Your opponent's { $piece } has <Blocker>, so it may block.
step-blocked = Your { $piece } suspends and blocks: it is now the target of { $attacker }.
    .opponent = Your opponent's { $piece } suspends and blocks: it is now the target of { $attacker }.
step-collision = { $piece } has <Collision>: all your Digimon have <Blocker> now, and you must block.
    .opponent = { $piece } has <Collision>: all your opponent's Digimon have <Blocker> now, and your opponent must block.
step-redirected =
    The target changes: your { $piece } now attacks { $target ->
        [none] your opponent
       *[other] { $target }
    }.
    .opponent =
        The target changes: your opponent's { $piece } now attacks { $target ->
            [none] you
           *[other] your { $target }
        }.
step-attacker-gone = The Digimon { $piece } is no longer in the battle area, so its attack fails.
step-target-gone = The attacked Digimon { $piece } is no longer in the battle area, so the attack fails.
step-attack-cut-short = The effect of { $card } ends the attack early.
step-no-second-attack = { $card } can't start an attack now, because another is still under way.

## Battles and security checks

dcg-battle-result =
    { $outcome ->
        [won] wins the battle against
        [lost] loses the battle against
       *[tied] ties with
    }
dcg-battle-tie =
    { $outcome ->
        [tied] { " " }In a tie, both lose.
       *[other] { "" }
    }
dcg-dp-change = { $amount } DP for { $digimon } from { $source }
dcg-dp-changes =
    { $changes_count ->
        [0] { "" }
       *[other] { " " }That includes { $changes }.
    }
dcg-battle =
    { $counted ->
        [cards] { $attacker } { dcg-battle-result } { $defender }: with <Iceclad>, digivolution cards count instead of DP, and it is { $power } to { $defence }.
       *[dp] { $attacker } ({ $power } DP) { dcg-battle-result } { $defender } ({ $defence } DP).
    }{ dcg-dp-changes }{ dcg-battle-tie }
step-battled = Your { dcg-battle }
    .opponent = Your opponent's { dcg-battle }
step-jamming = Thanks to <Jamming>, { $piece } isn't deleted in a battle against a Security Digimon.
step-security-digimon-stays = { $card } is a Security Digimon, so it isn't deleted, even though it lost.
step-pierces = { $piece } has <Piercing> and deleted its foe in battle, so it checks security before the attack ends.
step-nothing-to-pierce = There is no security card for { $piece } to check, and <Piercing> can't win the game.
dcg-which-check =
    { $nth ->
        [1] top
       *[other] next
    }
step-checked = { $piece } checks your { dcg-which-check } security card: it is { $card }.
    .opponent = { $piece } checks your opponent's { dcg-which-check } security card: it is { $card }.
step-check-trashed = The checked card { $card } goes to your trash.
    .opponent = The checked card { $card } goes to your opponent's trash.
dcg-check-number =
    { $checks ->
        [0] no security cards
        [1] 1 security card
       *[other] { $checks } security cards
    }
step-check-count =
    { $done ->
        [0] { $checks ->
            [1] The plus and minus of <Security A.> cancel out, so { $piece } checks 1 security card, as usual.
           *[other] Because of <Security A.>, { $piece } checks { dcg-check-number }.
        }
       *[other] <Security A.> has changed: { $piece } now checks { dcg-check-number } in all, and has already checked { $done }.
    }
step-checks-stop = The Digimon { $piece } is no longer in the battle area, so it can't check any more security cards.
step-no-win-without-checks = { $piece } couldn't check a single card, so its attack doesn't win the game, even with no security cards left.

## Cards changing place

step-deleted = { dcg-deletion } and goes to your trash.
    .opponent = { dcg-deletion } and goes to your opponent's trash.
dcg-deletion =
    { $cause ->
        [battle] { $piece } lost the battle, so it is deleted
        [zero-dp] { $piece } has 0 DP, so it is deleted
        [effect] { $piece } is deleted by the effect
       *[rule] { $piece } is deleted
    }
dcg-leaving-reason =
    { $rule ->
        [CR-17-1-3-2-1] Without DP, a Digimon can't stay in the battle area:{ " " }
        [CR-17-1-3-2-2] An Option card stays in the battle area only if an effect put it there:{ " " }
        [CR-17-1-3-2-3] Only Digimon can stay in the breeding area:{ " " }
        [CR-17-1-3-2-4] A face-down card can't stay on the field by itself:{ " " }
        [CR-8-3-3-2] For the Burst Digivolve,{ " " }
       *[other] { "" }
    }
dcg-no-deletion =
    { $to ->
        [trash] { " " }That doesn't count as being deleted.
       *[other] { "" }
    }
step-left-field = { dcg-leaving-reason }{ $piece } goes from the field { dcg-goes-to }.{ dcg-no-deletion }
    .opponent = { dcg-leaving-reason }{ $piece } goes from the field { dcg-goes-to.opponent }.{ dcg-no-deletion }
step-stack-trashed = { dcg-cards-go } from under { $piece } to the trash.
step-links-trashed = { $piece } is gone, so what was linked to it goes to the trash: { $cards }.
dcg-sending-reason =
    { $rule ->
        [CR-9-1-5] The Option card has done its work:{ " " }
        [CR-16-6-1] <Recovery>:{ " " }
        [CR-16-12-1] <De-Digivolve>:{ " " }
        [CR-15-15-3-6] The rest is put away:{ " " }
        [CR-8-3-2-1] A Burst Digivolve lasts only until the end of the turn:{ " " }
        [CR-8-2-2-1-2] Link cards don't come along in a DNA digivolution:{ " " }
        [CR-4-9-5] The new link card needs room:{ " " }
        [CR-17-1-3-2-5] There are too many link cards:{ " " }
        [CR-17-1-3-2-6] The link requirements are no longer met:{ " " }
        [CR-17-1-3-2-7] Only Digimon can have link cards:{ " " }
       *[other] { "" }
    }
dcg-comes-from =
    { $out_of ->
        [hand] from the hand{ " " }
        [trash] from the trash{ " " }
        [deck] from the deck{ " " }
        [eggs] from the Digi-Egg deck{ " " }
        [security] from the security stack{ " " }
        [top] from the top of the stack{ " " }
        [under] from under { $host }{ " " }
        [link] from the link cards of { $host }{ " " }
       *[other] { "" }
    }
dcg-sending =
    { dcg-sending-reason }{ dcg-cards-go } { $face_up ->
        [yes] face up{ " " }
       *[no] { "" }
    }{ dcg-comes-from }
dcg-new-top =
    { $out_of ->
        [top] { " " }Now { $host } is on top.
       *[other] { "" }
    }
step-sent = { dcg-sending }{ dcg-goes-to }.{ dcg-new-top }
    .opponent = { dcg-sending }{ dcg-goes-to.opponent }.{ dcg-new-top }
step-token-vanished = { $card } is a token, so it leaves the game instead.
step-egg-returned = { $card } is a Digi-Egg, so it goes to your Digi-Egg deck instead.
    .opponent = { $card } is a Digi-Egg, so it goes to your opponent's Digi-Egg deck instead.
dcg-placing =
    { dcg-cards-go } { $face_down ->
        [yes] face down{ " " }
       *[no] { "" }
    }{ $end ->
        [top] directly under
       *[bottom] to the very bottom under
    }
step-placed-under = { dcg-placing } your { $piece }.
    .opponent = { dcg-placing } your opponent's { $piece }.
step-placed-in-battle-area = You place { $piece } in your battle area.
    .opponent = Your opponent places { $piece } in their battle area.
step-revealed = You reveal from the top of your deck: { $cards }.
    .opponent = Your opponent reveals from the top of their deck: { $cards }.
dcg-search-finds =
    { $cards_count ->
        [0] , but it is empty
       *[other] : { dcg-card-names }
    }
step-searched = You look through your security stack{ dcg-search-finds }.
    .opponent = Your opponent looks through their security stack{ dcg-search-finds }.
step-looked = You look at { dcg-card-names }.
    .opponent = Your opponent looks at { dcg-card-names }.
step-area-is-revealed = { $card } can't add cards to an area while all the cards there are revealed.
step-security-shuffled = You shuffle your security stack.
    .opponent = Your opponent shuffles their security stack.
step-de-digivolve-stops =
    { $alone ->
        [yes] <De-Digivolve> stops here, because { $piece } has no card under it.
       *[no] <De-Digivolve> stops at { $piece }, because it never trashes a card of level 3 or lower.
    }

## Effects: triggering and activating

dcg-trigger-reason =
    { $rule ->
        [CR-15-8-3-1] { "." } That happens { $timing }
       *[icon] { "" }
    }
step-triggered = On your side, { $effect } triggers{ dcg-trigger-reason }.
    .opponent = On your opponent's side, { $effect } triggers{ dcg-trigger-reason }.
step-overtakes =
    { $count ->
        [1] The effect that just triggered goes
       *[other] The { $count } effects that just triggered go
    } before those that were already waiting.
step-goes-next =
    { $rule ->
        [CR-15-4-3-5-1] Several effects are waiting, and yours go first because it's your turn. Next is { $effect }.
       *[other] Several of your effects are waiting, and you pick the order. Next is { $effect }.
    }
    .opponent =
        { $rule ->
            [CR-15-4-3-5-1] Several effects are waiting, and your opponent's go first because it's their turn. Next is { $effect }.
           *[other] Several of your opponent's effects are waiting, and they pick the order. Next is { $effect }.
        }
step-declared = You announce { $effect }.
    .opponent = Your opponent announces { $effect }.
step-activated = You activate { $effect }.
    .opponent = Your opponent activates { $effect }.
step-activates-other = This lets you activate { $effect }.
    .opponent = This lets your opponent activate { $effect }.
step-interrupts =
    { $would ->
        [would-play] Just before the card is played
        [would-digivolve] Just before the digivolution
        [would-use] Just before the Option card is used
        [would-link] Just before the card is linked
        [would-be-deleted] Just before the deletion
        [would-be-returned] Just before the card returns to the hand or deck
        [would-leave] Just before the card leaves the field
        [would-lose-sources] Just before digivolution cards are trashed
       *[would-digisorb] Just before a Digimon is suspended for <Digisorption>
    }, { $effect } steps in.
step-use-counted =
    { $limit ->
        [1] This effect of { $card } is [Once Per Turn], so it is now used up for this turn.
       *[other] This effect of { $card } works { $limit } times per turn. That was number { $used }.
    }
step-keyword-used = { $card } uses a keyword: “{ $action }”
dcg-left-unused =
    { $is_a_part ->
        [yes] { $rule ->
            [CR-18-2-2] the “instead” part of { $card }
           *[other] the optional part of { $card }
        }
       *[no] { $effect }
    }
dcg-could-not =
    { $could ->
        [no] can't
       *[other] don't
    }
    .opponent =
        { $could ->
            [no] can't
           *[other] doesn't
        }
step-not-taken = You { dcg-could-not } use { dcg-left-unused }.
    .opponent = Your opponent { dcg-could-not.opponent } use { dcg-left-unused }.
dcg-unmet-result =
    { $rule ->
        [CR-15-6-2] Part of { $effect } is skipped
       *[other] { $effect } does nothing
    }
step-condition-unmet = { dcg-unmet-result }, because this isn't true: “{ $condition }”.
step-cost-failed = What { $card } asks for first wasn't done in full, so the rest of the effect doesn't happen.
step-instead = The “instead” part of { $card } applies and replaces the usual effect.
step-option-picked = You pick: “{ $actions }”
    .opponent = Your opponent picks: “{ $actions }”
step-put-off = { $card } leaves something to do later: “{ $action }”
step-lapsed-card-left = { $effect } can't activate any more, because the card has left its place.
step-lapsed-used-up = { $effect } can't activate, because it is used up for this turn.
step-lapsed-forbidden = { $effect } can't activate, because another effect forbids that.
step-lapsed-moved = { $effect } can't activate any more, because the Digimon has moved to another area.
step-lapsed-effect-lost = { $effect } can't activate any more, because the effect was lost while it waited.
step-lapsed-trigger-unmet = { $effect } can't activate any more, because what triggered it is no longer true.

## Effects: what they do

step-nothing-to-do =
    { $rule ->
        [CR-1-3-4] The number comes to 0, so this part of { $card } does nothing: “{ $action }”
        [CR-8-3-2-1] The Burst Digivolve ends, but there is no Digimon card on a stack to trash.
       *[other] This part of { $card } finds nothing to work on, so it is skipped: “{ $action }”
    }
step-unaffected = The effect of { $card } doesn't affect { $piece }, thanks to { $rule ->
        [CR-16-39-1] <Progress>
       *[other] the effect of { $by }
    }.
step-prevented =
    { $would ->
        [would-be-deleted] { $piece } is saved: it isn't deleted.
       *[other] { $piece } is saved: it stays on the field.
    }
dcg-turned-how =
    { $suspended ->
        [yes] suspended
       *[no] unsuspended
    }
step-turned = Your { $piece } is now { dcg-turned-how }.
    .opponent = Your opponent's { $piece } is now { dcg-turned-how }.
step-already-so = { $piece } is already { dcg-turned-how }, so nothing changes.
dcg-lasts =
    { $until ->
        [your-turn] until the end of your turn
        [opponent-turn] until the end of your opponent's turn
        [opponent-next-turn] until the end of your opponent's next turn
        [leaving] from now on
        [attack] for this attack
        [battle] for this battle
       *[turn] for this turn
    }
    .opponent =
        { $until ->
            [your-turn] until the end of your opponent's turn
            [opponent-turn] until the end of your turn
            [opponent-next-turn] until the end of your next turn
           *[other] { dcg-lasts }
        }
step-given = { dcg-lasts }, { $piece } has this effect: { $grants }.
    .opponent = { dcg-lasts.opponent }, { $piece } has this effect: { $grants }.
step-given-to-all = { $card } gives this effect { dcg-lasts }: { $grants }. It applies to { $group }.
    .opponent = { $card } gives this effect { dcg-lasts.opponent }: { $grants }. It applies to { $group }.
step-expired =
    { $span ->
        [attack] The attack is over
        [battle] The battle is over
       *[turn] The turn is over
    }, so the effect of { $cards } wears off.
step-forbidden = { refusal-forbidden }
step-forbidden-to-player = { refusal-forbidden-to-player }
    .opponent = Because of { $card }, your opponent can't { dcg-player-ban }.
