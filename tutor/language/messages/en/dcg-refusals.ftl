### Why a move of the Digimon Card Game is not legal, said to the player who tried it.

## The wrong moment

refusal-game-over = The game is over.
refusal-redraw-is-over = You can re-draw your hand only once, before the first turn.
refusal-keep-or-redraw-first = First decide whether to keep your hand or re-draw it.
refusal-not-the-breeding-phase = You hatch, move or do nothing just once a turn, in your breeding phase. Now is not that moment.
refusal-not-the-main-phase =
    { $phase ->
        [breeding] That has to wait for your main phase. First finish the breeding phase: hatch, move or do nothing.
       *[other] That has to wait for your main phase. This is still the { dcg-phase-name }.
    }
refusal-answer-first = Something is still being resolved. Answer the open question first.
refusal-not-block-timing = You can block only at the block timing of your opponent's attack.
refusal-one-block-only = An attack can be blocked only once.
refusal-not-counter-timing = You can use a [Counter] effect only at the counter timing of your opponent's attack.
refusal-one-counter-only = You can use only one [Counter] effect in each attack.
refusal-nothing-to-order = Right now you have no waiting effects to put in order.
refusal-nothing-to-choose = Nothing asks you to choose a card right now.
refusal-nothing-to-declare = Nothing asks you for a number right now.
refusal-no-offer = Nothing is on offer right now that you could accept or turn down this way.

## The breeding area

refusal-breeding-area-taken = { $piece } is already in your breeding area, and there is room for only one.
refusal-no-eggs = Your Digi-Egg deck is empty, so there is nothing to hatch.
refusal-nothing-to-move = Your breeding area is empty, so there is nothing to move.
refusal-no-dp-to-move = { $piece } has no DP, so it can't leave the breeding area yet. Digivolve it first.
refusal-not-in-battle-area = { $piece } is still in the breeding area. For this it must be in the battle area.
refusal-in-breeding-area = { $piece } is in the breeding area. Effects can't choose it there unless they name that area.
refusal-no-effects-in-breeding = { $piece } is in the breeding area, where this effect can't be activated.

## Playing and using cards

refusal-not-yours = You can do that only with your own cards.
refusal-not-in-hand = For that you need the card in your hand, and whatever it goes onto must be on the field.
refusal-too-costly = { $card } costs { $cost } memory, but you can pay at most { $most }: the gauge ends at 10 on your opponent's side.
refusal-needed-to-pay = Without this, you couldn't pay the cost that you took on, so you can't say no to { $card }.
refusal-options-are-used = { $card } is an Option card. You don't play it onto the field: you use it.
refusal-no-play-cost = { $card } has no play cost, so it can't be played.
refusal-not-an-option = { $card } isn't an Option card, and only Option cards are used.
refusal-color-missing =
    { $rule ->
        [CR-4-22-2] To use { $card }, you need a { $colors } Digimon or Tamer on your field.
       *[other] To use { $card }, you need each of its colors among your Digimon and Tamers on the field. Missing: { $colors }.
    }
refusal-takes-no-materials = { $card } has neither DigiXros nor Assembly, so you can't place cards under it to play it.
refusal-materials-elsewhere =
    { $xros ->
        [yes] The cards for the DigiXros of { $card } must come from your hand or your battle area, each only once.
       *[no] The cards for the Assembly of { $card } must come from your trash, each only once.
    }
refusal-assembly-count = The Assembly of { $card } needs exactly { $count } of the cards that it names.
refusal-wrong-materials = These aren't the cards that the { dcg-recipe-name } of { $card } asks for.

## Digivolving and linking

refusal-not-a-digimon-card = { $card } isn't a Digimon card, so nothing can digivolve into it.
refusal-requirements-unmet =
    { $requirements_count ->
        [0] { $card } has no digivolution requirements, so { $piece } can't digivolve into it this way.
       *[other]
            { $flaw ->
                [level] { $piece } has the wrong level for { $card }.
                [color] { $piece } has the wrong color for { $card }.
               *[other] { $piece } can't digivolve into { $card }.
            } It takes: { $requirements }.
    }
refusal-no-such-cost = This Digimon can't digivolve into { $card } for { $cost } memory. Possible cost: { $costs }.
refusal-tokens-do-not-stack = { $piece } is a token, and tokens can't digivolve.
refusal-tokens-do-not-link = { $piece } is a token, and nothing can be linked to a token.
dcg-method-name =
    { $method ->
        [dna] DNA digivolution
        [burst] Burst Digivolve
        [fusion] App Fusion
       *[link] link
    }
refusal-lacks-method = { $card } has no { dcg-method-name } requirements printed on it, so it can't do that.
refusal-method-unmet = { $card } has this { dcg-method-name } requirement: { $needs }. What you chose doesn't meet it.
text-needs-pair = { $first } + { $second }
text-needs-linked = two of { $names }, linked to each other
refusal-dna-needs-two = A DNA digivolution needs two separate Digimon.
refusal-wrong-tamer = { $piece } isn't the Tamer that the Burst Digivolve of { $card } asks you to return from your battle area.
refusal-not-its-link-card = For App Fusion, the card must be linked to { $piece }.
refusal-no-base = Nothing on your field can digivolve into { $card }.

## Attacking and blocking

refusal-not-the-turn-player = Only the player whose turn it is can attack, and only with their own Digimon.
refusal-attack-under-way = An attack is still under way. The next can start only after it has ended.
refusal-not-your-piece = For that you need one of your own Digimon in the battle area.
refusal-only-digimon-attack = { $piece } isn't a Digimon, and only Digimon can attack.
refusal-attacker-is-suspended = { $piece } is already suspended. To attack, a Digimon must be unsuspended, so that you can suspend it.
refusal-played-this-turn = { $piece } only came onto the field this turn, and digivolving doesn't change that. Without <Rush>, it must wait until your next turn to attack.
refusal-effect-names-the-target =
    { $at ->
        [player] This effect only lets you attack your opponent, not a Digimon.
       *[digimon] This effect only lets you attack a Digimon, not your opponent.
    }
refusal-no-target = { $piece } isn't one of your opponent's Digimon. Attack your opponent or one of their suspended Digimon.
refusal-no-such-target = That can't be attacked. Attack your opponent or one of their suspended Digimon.
refusal-target-is-breeding = { $piece } is in the breeding area, where it can't be attacked.
refusal-target-is-unsuspended = { $piece } is unsuspended. You can attack only suspended Digimon, or your opponent.
refusal-no-blocker = { $piece } can't block, because only Digimon with <Blocker> can.
refusal-blocker-is-suspended = { $piece } is already suspended. To block, it must be unsuspended, so that you can suspend it.
refusal-target-cannot-block = { $piece } is the target of the attack already, so it can't block.
refusal-attacker-is-gone = The attacker, { $piece }, is gone, so there is nothing to block.
refusal-must-block = { $piece } has <Collision>, so you must block if you can.

## What a card forbids

refusal-forbidden =
    Because of an effect of { $card }, { $piece } { $what ->
        [attack] can't attack
        [attack-player] can't attack the player
        [attack-digimon] can't attack this Digimon
        [block] can't block
        [suspend] can't be suspended
        [unsuspend] can't unsuspend
        [digivolve] can't digivolve into this
        [be-attacked] can't be attacked
        [be-blocked] can't be blocked by this Digimon
        [be-redirected] keeps the target of its attack
        [be-deleted] can't be deleted
        [leave] can't leave the battle area this way
        [be-deleted-by-effects] can't be deleted by effects
        [lose-source] keeps that digivolution card
        [be-deleted-in-battle] can't be deleted in battle
        [be-deleted-by-opponent] can't be deleted by the other player's effects
        [be-returned] can't be returned to the hand or deck
        [be-returned-by-opponent] can't be returned to the hand or deck by the other player's effects
        [have-stack-trashed] can't have stacked cards trashed by the other side's effects
        [have-stack-returned] can't have stacked cards returned by the other side's effects
        [be-de-digivolved] is safe from <De-Digivolve>
        [be-de-digivolved-by-opponent] is safe from the other player's <De-Digivolve>
        [activate-checked-cards] doesn't let the checked card's [Security] effect activate
       *[other] can't do that
    }.
dcg-player-ban =
    { $what ->
        [move] move this Digimon
        [use-options] use this Option card
        [add-security] add cards to security stacks with effects
        [play] play this card
        [play-by-effect] play this with an effect
       *[gain-memory-but-by-tamers] gain memory, except with Tamer effects
    }
refusal-forbidden-to-player = Because of { $card }, you can't { dcg-player-ban }.

## Effects and choices

refusal-not-its-main-phase = The [Main] effect of { $piece } works only in the main phase of its own player.
refusal-no-main-effect = This card has no [Main] effect that you could activate from where it is.
refusal-effect-works-elsewhere =
    You can activate the { $timing ->
        [counter] [Counter]
       *[main] [Main]
    } effect of { $card } only while that card is in your { $place ->
        [hand] hand
        [trash] trash
        [breeding] breeding area
        [security] security stack
       *[battle] battle area
    }.
refusal-no-counter-effect = This card has no [Counter] effect that you could activate from where it is.
refusal-used-up = You have already used this effect of { $card } as often as it allows in one turn.
refusal-wrong-turn = This effect of { $card } doesn't work in this player's turn.
refusal-delay-too-early = { $card } was only placed in the battle area this turn. Its <Delay> works from the next turn on.
refusal-condition-unmet = The effect of { $card } needs this to be true, and it isn't: “{ $condition }”.
refusal-cannot-pay = For { $card } you would first have to do all of this, and you can't: “{ $costs }”
refusal-nothing-possible = The effect of { $card } has nothing to work on right now.
refusal-loop-is-over = The loop has run as often as was announced. Now you must stop it.
refusal-not-waiting = That effect isn't among those that can go next.
refusal-chosen-twice = You can't choose the same card twice.
refusal-choose-at-least-one = You must choose at least one, because there is something that fits.
refusal-wrong-count =
    { $rule ->
        [CR-15-10-2-2] Choose at least { $fewest } and at most { $most }.
       *[other] Choose exactly { $most }.
    }
dcg-who-asks =
    { $card ->
        [none] the effect
       *[other] { $card }
    }
refusal-not-together = Each of these would do alone, but together they aren't what { dcg-who-asks } allows.
refusal-cannot-be-chosen =
    { $chosen ->
        [none] That card
       *[other] { $chosen }
    } isn't among those that { dcg-who-asks } lets you choose here.
refusal-wrong-number = Name a number from { $lowest } to { $highest }.
