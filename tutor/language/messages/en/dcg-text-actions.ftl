## Sentences and how they join

text-sentence = { CAPITAL(AS($text, order: "main")) }.
text-next = { $start }. { CAPITAL(AS($last, order: "main")) }
text-then = { $start }. Then { $last }
text-either-way = { $start }. Either way, { $last }
text-and-then = { $start }, then { $last }
text-when =
    { $also ->
        [yes] Also when
       *[no] When
    } { AS($trigger, order: "sub") }, { AS($then, order: "inverted") }
text-while = while { AS($condition, order: "sub") }, { $then }
text-if = if { AS($condition, order: "sub") }, { AS($then, order: "inverted") }
text-provided = { text-if }
text-otherwise = { $start }. Otherwise, { $last }
text-instead = { $usually }. But if { AS($condition, order: "sub") }, this happens instead: { CAPITAL(AS($then, order: "main")) }
text-do-instead = { $usually }. But if { AS($condition, order: "sub") }, { $then } instead
text-all-instead = { $usually }. But if { AS($condition, order: "sub") }, all of them happen instead, in any order
text-you-may =
    { $who ->
        [opponent] your opponent may
        [any] each player may
       *[you] you may
    }
text-may = { text-you-may } { AS($deeds, order: "infinitive") }
text-all-of-this = all of this happens: { CAPITAL(AS($then, order: "main")) }
text-either-or = either { $start } or { $last }
text-deed-when = { $deed } { $when }
text-deed-per =
    { $order ->
        [infinitive] , { $when }, { $deed }
       *[main] { $when }, { $deed }
    }
text-statement-per = { $per }, { $text }
text-times = { $count } times
text-at-the-end = at the end of { text-span }
text-may-and = { $start } and then { $last }
text-may-do-this = { text-you-may } do this: { CAPITAL(AS($then, order: "main")) }
text-one-of =
    { $count ->
        [one] choose 1 of these: { $options }
       *[other] choose { $count } of these, one after the other: { $options }
    }
    .opponent = { text-opponent-is-to } choose { $count } of these: { $options }
text-possible-first = choose { $count } of these that you can do: { $options }
    .opponent = { text-opponent-is-to } choose { $count } of these that they can do: { $options }
text-or-option = { $start }; { $last }
text-option = ({ $nth }) { CAPITAL(AS($text, order: "main")) }
text-later = at the end of { text-span }, { $then }
text-reveal = reveal { $cards }
    .opponent = { text-opponent-is-to } reveal { $cards }
text-do-reveal = reveal { $cards }
text-do-choose-one = choose 1 of these: { $options }
text-rest =
    { $to ->
        [trash] trash the rest
        [deck-top] put the rest on top of your deck in any order
        [deck-top-or-bottom] put the rest on top of or under your deck in any order
       *[deck-bottom] put the rest under your deck in any order
    }
    .opponent =
        { $to ->
            [trash] the rest goes to their trash
            [deck-top] the rest goes on top of their deck in any order
            [deck-top-or-bottom] the rest goes on top of or under their deck in any order
           *[deck-bottom] the rest goes under their deck in any order
        }
text-rest-one =
    { $to ->
        [trash] otherwise, trash it
        [deck-top] otherwise, put it on top of your deck
        [deck-top-or-bottom] otherwise, put it on top of or under your deck
       *[deck-bottom] otherwise, put it under your deck
    }
    .opponent =
        { $to ->
            [trash] otherwise, it goes to their trash
            [deck-top] otherwise, it goes on top of their deck
            [deck-top-or-bottom] otherwise, it goes on top of or under their deck
           *[deck-bottom] otherwise, it goes under their deck
        }
text-if-left = if the card is still left, { $then }
text-rest-if-left = if the card is still left, it goes { text-where-the-rest-goes }
text-where-the-rest-goes =
    { $to ->
        [trash] to the trash
        [deck-top] back on top of the deck
        [deck-top-or-bottom] on top of or under the deck
       *[deck-bottom] under the deck
    }
text-put-back =
    { $size ->
        [one] the revealed card goes { text-where-the-rest-goes }
       *[many] the revealed cards go { text-where-the-rest-goes } { $to ->
            [trash] { "" }
           *[deck] in any order
        }
    }
text-repeat =
    do this { $count ->
        [one] once
       *[other] { $count } times
    } { $tail }: { CAPITAL(AS($then, order: "main")) }
    .opponent =
        this happens { $count ->
            [one] once
           *[other] { $count } times
        } { $tail }: { CAPITAL(AS($then, order: "main")) }
text-spend =
    { $what ->
        [security] you may trash cards from the top of your security stack, as long as at least { $limit } remain. Do this once for each of them: { CAPITAL(AS($then, order: "main")) }
       *[memory] you may pay up to { $limit } memory. Do this once for each memory paid: { CAPITAL(AS($then, order: "main")) }
    }
    .opponent =
        { text-opponent-may } { $what ->
            [security] trash cards from the top of their security stack, as long as at least { $limit } remain. This happens once for each of them: { CAPITAL(AS($then, order: "main")) }
           *[memory] pay up to { $limit } memory. This happens once for each memory paid: { CAPITAL(AS($then, order: "main")) }
        }
text-next-time = the next time before the end of { text-span } that { AS($trigger, order: "sub") }, { $then }
text-search = look through your security stack. { CAPITAL(AS($then, order: "main")) }. Then shuffle your security stack { text-anyway }
    .opponent = { text-opponent-is-to } look through their security stack. { CAPITAL(AS($then, order: "main")) }. Then they shuffle their security stack { text-anyway }
text-anyway =
    { $anyway ->
        [yes] in any case
       *[no] { "" }
    }
text-spelled-out =
    { $order ->
        [inverted] { $icon } applies:
       *[main] { $icon }
    } { CAPITAL(AS($text, order: "main")) }
text-delay = { text-you-may } trash this card from the battle area if it was placed there before this turn
text-blast-dna = you may DNA digivolve { $cards } into this card for free: one of them from your battle area, the other from your hand
    .opponent = { text-opponent-may } DNA digivolve { $cards } into this card for free: one of them from their battle area, the other from their hand

## Deeds. $order is "infinitive" after "you may", and wherever the reader's opponent does them.

text-deed = { $deed }
text-opponent-is-to = your opponent is to
text-opponent-may = your opponent may
text-their-deed = { text-opponent-is-to } { AS($deed, order: "infinitive") }
text-opponent-must = your opponent must { AS($deed, order: "infinitive") }
text-do-delete = delete { $target }
text-do-suspend = suspend { $target }
text-do-unsuspend = unsuspend { $target }
text-do-place-in-battle-area = place { $target } in the battle area
text-do-move-out = move { $target } to the battle area
text-do-move-back = move { $target } to the empty breeding area
text-do-more-materials = allow { $target } for that DigiXros too
text-do-pick = choose { $target }
text-do-look = look at { $target }
    .opponent = look at { $target }
text-do-hatch = hatch a Digi-Egg into your empty breeding area
    .opponent = hatch a Digi-Egg into their empty breeding area
text-do-by-hand = carry out the printed text by hand
text-do-digisorb = suspend 1 of your Digimon
    .opponent = suspend 1 of their Digimon
text-do-digisorb-instead = suspend { $target } instead
text-do-win =
    { $order ->
        [infinitive] win the game
       *[main] you win the game
    }
text-do-end-attack = end the attack
text-do-end-burst = trash the top card of the Digimon that burst digivolved
text-danger =
    { $danger ->
        [leaving] from leaving the battle area
        [would-be-deleted] from being deleted
       *[none] in play
    }
text-do-prevent = keep { $target } { text-danger }
text-do-recolor = change the color of { $target } to { $colors } { $until }
text-do-give = give { $target } { $what } { $until }
text-do-trash-leaders-security = trash the top security card of the player who has the most (in a tie, you choose the player)
    .opponent = trash the top security card of the player who has the most (in a tie, they choose the player)
text-owners =
    { $whose ->
        [you] your
        [own] their
        [opponent] your opponent's
       *[any] the owner's
    }
text-owners-security = { text-owners } security stack
text-do-take = put { $target } { $face } into { text-takers-hand }
text-takers-hand = { text-owners } hand
text-do-hand-over = put { $target } { $face } into { text-owners-hand }
text-do-send-hand = return { $target } { $face } to { text-owners-hand }
text-owners-hand = { text-owners } hand
text-do-send-trash = trash { $target } { $face }
text-do-send-deck-top = put { $target } { $face } on top of { text-owners } deck
text-do-send-deck-bottom = put { $target } { $face } under { text-owners } deck
text-do-send-security-top = put { $target } { $face } on top of { text-owners-security }
text-do-send-security-bottom = put { $target } { $face } under { text-owners-security }
text-face-up = face up
text-face-down = face down
text-shown-first = (showing it first)
text-stack-end =
    { $end ->
        [top] directly
        [bottom] at the very bottom
       *[any] { "" }
    }
text-do-place-under = place { $target } { $face } { text-stack-end } under { $host }
text-free = for free
text-discount =
    { $count ->
        [0] for the usual cost
       *[other] { $sign ->
            [minus] for { $count } memory more
           *[plus] for { $count } memory less
        }
    }
text-cheaper = at a reduced cost
text-cheaper-by = (you save { $count } memory { BARE($tail) })
    .opponent = (they save { $count } memory { BARE($tail) })
text-cheaper-by-cost = (you save the play cost { $owner })
    .opponent = (they save the play cost { $owner })
text-and-suspended = and suspended
text-for-cost = for a cost of { $cost }
text-ignoring =
    { $what ->
        [level] and regardless of level
       *[requirements] and regardless of digivolution requirements
    }
text-into-breeding = into your empty breeding area
    .opponent = into their empty breeding area
text-silent = (without activating [On Play] effects)
text-do-play = play { $target } { $price }
text-do-play-or-use = play or use { $target } { $price }
text-do-use = use { $target } { $price }
text-do-play-token =
    play { $count } { $name } { $count ->
        [one] token
       *[other] tokens
    } { $tail }
text-do-digivolve = digivolve { $target } into { $card } { $price }
text-do-dna-digivolve = DNA digivolve { $target } into { $card } { $price }
text-do-link = link { $target } to { $host } { $price }
text-attack-at =
    { $at ->
        [player] the player
        [digimon] an opponent's Digimon
       *[any] { "" }
    }
    .opponent =
        { $at ->
            [player] you
            [digimon] one of your Digimon
           *[any] { "" }
        }
text-do-attack = attack { $at } with { $target }
text-without-suspending = without suspending it
text-unsuspended-too = unsuspended Digimon can be attacked too
text-even-if-new = even if it was played this turn
text-do-redirect = switch the attack target to { $target }
text-do-de-digivolve = use { $icon } on { $target }
text-do-gain-memory = gain { $count } memory { $tail }
text-do-lose-memory = lose { $count } memory { $tail }
text-do-set-memory = set your memory to { $count }
    .opponent = set their memory to { $count }
text-do-pay-memory = pay { $count } memory
text-cost-of =
    { $event ->
        [would-play] the play cost
        [would-digivolve] the digivolution cost
        [would-use] the use cost
        [would-link] the link cost
       *[none] the cost
    }
text-own-cost = (in the hand, other effects see that cost too)
text-do-lower-cost = reduce { $cost } by { $count } { $tail }
text-do-raise-cost = raise { $cost } by { $count } { $tail }
text-do-save-materials = place { $count } of this Digimon's digivolution cards that its DigiXros names under 1 of your Tamers
    .opponent = place { $count } of this Digimon's digivolution cards that its DigiXros names under 1 of their Tamers
text-do-draw = draw { $cards }
text-do-draw-up-to = draw cards until you have { $count } in your hand
    .opponent = draw cards until they have { $count } in their hand
text-do-recover-up-to = put cards from the top of your deck on your security stack until it has { $count } (<Recovery>)
    .opponent = put cards from the top of their deck on their security stack until it has { $count } (<Recovery>)
text-do-let-draw = have { text-drawer } draw { $cards }
text-drawer =
    { $side ->
        [you] you
        [opponent] your opponent
       *[any] each player
    }
text-do-recovery = put { $cards } on top of your security stack ({ $icon })
    .opponent = put { $cards } on top of their security stack ({ $icon })
text-as-an-effect-of = as an effect { $owner }
text-do-activate = activate 1 { $timing } effect { $owner }
text-do-activate-own = activate the { $timing } effect { $owner }
