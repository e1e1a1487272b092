## Nouns. $head names the noun that articles and adjectives agree with.

text-noun =
    { $head ->
        [digimon] Digimon
        [tamer] { $number ->
            [many] Tamers
           *[one] Tamer
        }
        [option] { $number ->
            [many] Options
           *[one] Option
        }
        [egg] { $number ->
            [many] Digi-Eggs
           *[one] Digi-Egg
        }
        [token] { $number ->
            [many] tokens
           *[one] token
        }
        [digimon-card] Digimon { text-cards }
        [tamer-card] Tamer { text-cards }
        [option-card] Option { text-cards }
        [egg-card] Digi-Egg { text-cards }
        [source] digivolution { text-cards }
        [link] link { text-cards }
        [color] { $number ->
            [many] colors
           *[one] color
        }
       *[card] { text-cards }
    }
text-cards =
    { $number ->
        [many] cards
       *[one] card
    }
text-the = the
text-which =
    { $word ->
        [played] played
        [attacked] attacked
        [revealed] revealed
       *[chosen] chosen
    }
text-ending-definite = { "" }
text-ending-indefinite = { "" }
text-ending-weak = { "" }
text-ending-strong = { "" }
text-ending-plural = { "" }
text-ending = { "" }
text-color =
    { $color ->
        [red] red
        [blue] blue
        [yellow] yellow
        [green] green
        [black] black
        [purple] purple
       *[white] white
    }
text-color-name = { text-color }
text-adjective =
    { $word ->
        [red] red
        [blue] blue
        [yellow] yellow
        [green] green
        [black] black
        [purple] purple
        [white] white
        [suspended] suspended
        [unsuspended] unsuspended
        [face-down] face-down
        [face-up] face-up
        [such] such
       *[other] other
    }
text-state =
    { $suspended ->
        [yes] suspended
       *[no] unsuspended
    }
text-description = { $adjectives } { $noun } { $details }

## How many, and whose. The side "own" is the opponent, where the sentence has named them already.

text-possessive = { text-whose }
text-whose =
    { $side ->
        [opponent] your opponent's
        [own] their
       *[you] your
    }
text-quantity-all =
    { $side ->
        [any] all { AS($noun, number: "many") }
       *[you] all of { text-whose } { AS($noun, number: "many") }
    }
text-quantity-count =
    { $side ->
        [any] { $size ->
            [many] { $count } { AS($noun, number: "many") }
           *[one] { $count } { AS($noun, number: "one") }
        }
       *[you] { AS($count, declension: "weak") } of { text-whose } { AS($noun, number: "many") }
    }
text-quantity-some =
    { $side ->
        [any] { SOUND(AS($noun, number: "one")) ->
            [other] an
            [vowel] an{ " " }
           *[consonant] a{ " " }
        }{ AS($noun, number: "one") }
       *[you] one of { text-whose } { AS($noun, number: "many") }
    }
text-quantity-each =
    { $side ->
        [any] each { AS($noun, number: "one") }
       *[you] each of { text-whose } { AS($noun, number: "many") }
    }
text-quantity-none =
    { $side ->
        [any] no { AS($noun, number: "one") }
       *[you] none of { text-whose } { AS($noun, number: "many") }
    }
text-quantity-plural =
    { $side ->
        [any] all { AS($noun, number: "many") }
       *[you] { text-whose } { AS($noun, number: "many") }
    }
text-colors-among = { $colors } among { $things }
text-slash = { $start }/{ $last }
text-ampersand = { $start } & { $last }
text-plus = { $start } + { $last }
text-as-well-as = { $start }, and also { $last }
text-icon = <{ $name } ({ $cards })>
text-icon-trait = { $traits } trait
text-icon-color = { CAPITAL($color) }
text-cost-bound =
    { $shape ->
        [exactly] { $high }
       *[at-most] { text-bound }
    }
text-up-to = up to { $count }
text-at-most-so-many = (at most { $base }, plus { $each } { $per })
text-all-but = all but { $count }
text-in-all = { $cards } in all (chosen from { $sources })
text-in-all-from = a total of { $cards } { $places }
# A language picks one: an article for each kind, or one for both.
text-of-two-kinds =
    { "together" ->
        [together] { $together }
       *[apart] { $apart }
    }
text-named = { $noun } named { $names }
text-held-as =
    { $cards } among its { $head ->
        [link] link
       *[source] digivolution
    } cards
# "weak" stands before an "of" that is there already.
text-any-number =
    { $declension ->
        [weak] any number
       *[strong] any number of
    }
text-total =
    { $measure ->
        [dp] (with { $most } DP or less in total)
        [level] (with { $most } levels or less in total)
       *[cost] (with a total play cost of { $most } or less)
    }
text-opponent-chooses = (your opponent chooses)
    .opponent = (you choose)
text-per =
    { $every ->
        [one] for { $things }
       *[other] for every { $things }
    }
text-per-level = for each level { $owner }
text-number-changes =
    ({ $sign ->
        [minus] minus
       *[plus] plus
    } { $by } { $per })
text-limit-changes =
    (that limit { $sign ->
        [minus] falls
       *[plus] rises
    } by { $by } { $per })
text-x-is =
    (X is the { $measure ->
        [dp] DP
        [level] level
       *[cost] play cost
    } of { $thing })
text-bound =
    { $shape ->
        [at-most] at most { $high }
        [at-least] at least { $low }
        [between] { $low } to { $high }
       *[exactly] exactly { $high }
    }
text-level-bound =
    { $shape ->
        [at-most] { $high } or lower
        [at-least] { $low } or higher
        [between] { $low } to { $high }
       *[exactly] { $high }
    }

## Pointing at something

text-this =
    { $size ->
        [many] these { AS($noun, number: "many") }
       *[one] this { AS($noun, number: "one") }
    }
text-that =
    { $word ->
        [chosen] { text-the } { text-which }
        [played] { text-the } { text-which }
        [attacked] { text-the } { text-which }
        [revealed] { text-the } { text-which }
       *[that] { $size ->
            [many] those
           *[one] that
        }
    } { $size ->
        [many] { AS($noun, number: "many") }
       *[one] { AS($noun, number: "one") }
    }
text-of-those =
    { $kind ->
        [each] each
        [some] one
        [none] none
       *[count] { $count }
    } of { $done ->
        [nothing] those { AS($noun, number: "many") }
       *[other] the { AS($noun, number: "many") } { text-done } this way
    }
text-card-being-played = the card being played
text-such-a-card = 1 such card
text-one-of-them = { $thing } (only 1, if there are several)
text-pronoun = it
text-of-this =
    { $head ->
        [tamer] of this Tamer
        [card] of this card
       *[digimon] of this Digimon
    }
text-of-other = of { $owner }
text-of-definite = of { $owner }
text-foe = the opposing Digimon
    .opponent = your Digimon that faces it
text-attacker = the attacking Digimon
text-player =
    { $side ->
        [you] you
        [opponent] your opponent
       *[any] the players
    }
text-the-player = the player
text-security-digimon =
    { $side ->
        [you] your Security Digimon
        [opponent] your opponent's Security Digimon
       *[any] all Security Digimon
    }
text-specified =
    { $size ->
        [many] the two specified cards
       *[one] a specified card
    }

## Places

text-pile-prefix =
    { $relation ->
        [from] from
        [of] of
       *[in] in
    } { $side ->
        [you] your
        [own] their
        [opponent] your opponent's
       *[any] each player's
    }
text-pile-hand = { text-pile-prefix } hand
text-pile-trash = { text-pile-prefix } trash
text-pile-deck = { text-pile-prefix } deck
text-pile-eggs = { text-pile-prefix } Digi-Egg deck
text-pile-security = { text-pile-prefix } security stack
text-all-revealed = all revealed cards
text-the-rest = the rest
text-each-revealed = each revealed card
text-pile-revealed =
    { $relation ->
        [in] among the revealed cards
       *[from] from the revealed cards
    }
text-pile-battle = { text-pile-prefix } battle area
text-only-if-it-is = (only if it is { $what })
text-under =
    { $relation ->
        [from] from under { $host }
       *[in] under { $host }
    }
text-among =
    { $relation ->
        [from] from
       *[in] among
    } the { $what ->
        [links] link
       *[sources] digivolution
    } cards { $owner }
text-of = { $things } { $owner }
text-end-cards =
    the { $end ->
        [top] top
       *[bottom] bottom
    } { $count ->
        [one] { AS($noun, number: "one") }
       *[other] { $count } { AS($noun, number: "many") }
    }
text-top-card = the top card { $owner }
text-in-area =
    { $area ->
        [battle] in the battle area
        [breeding] in the breeding area
       *[field] on the field
    }

## What follows the noun

text-with = with { $features }
text-has-level = level { $bound }
text-has-cost = a play cost of { $bound }
text-has-use-cost = a use cost of { $bound }
text-has-either-cost = a play or use cost of { $bound }
text-has-dp = { $bound } DP
text-has-colors =
    { $bound } { $count ->
        [one] color
       *[other] colors
    }
text-has-sources =
    { $bound } digivolution { $count ->
        [one] card
       *[other] cards
    }
text-has-underneath =
    { $bound } { $count ->
        [one] card
       *[other] cards
    } underneath
text-has-more-dp = more DP than { $thing }
text-has-in-name = { $words } in the name
text-has-traits = the trait { $words }
text-has-in-traits = { $words } in a trait
text-has-in-text = { $words } in the text
text-has-inherited = an inherited effect
text-has-link-effect = a link effect
text-has-under = { $card } underneath
text-has-on-play = an [On Play] effect
text-has-on-deletion = an [On Deletion] effect
text-has-same-name = the same name as { $thing }
text-has-any-sources = digivolution cards
text-without = without { $feature }
text-compared =
    { $shape ->
        [at-most] at most
        [at-least] at least
       *[exactly] exactly
    } { $measure ->
        [dp] as much DP as
        [sources] as many digivolution cards as
        [level] the level of
       *[cost] the play cost of
    } { $thing }
text-highest =
    with the highest { $measure ->
        [dp] DP
        [level] level
       *[cost] play cost
    }
text-lowest =
    with the lowest { $measure ->
        [dp] DP
        [level] level
       *[cost] play cost
    }
text-not-of-color = non-{ $color }
text-second-color = (the other is { $color })
text-the-color = the color { $color }
text-has-any-underneath = cards underneath
text-but-not-with = (but not with { $feature })
text-no-eggs = (no Digi-Eggs)
text-or-else = { $start } or else { $last }
text-one-or-other = either { $ways }
text-no-token = (not a token)
text-also = (it must also be { $what })
text-except = (but { $what })
text-except-names = (but not { $names })
text-only-among = (only among { $things })
text-only-such = only { AS($noun, number: "many") } (or none at all)
text-except-highest = (except those { text-highest })
text-in-addition = also { $what }
text-involving = (only where that involves { $what })
text-aside = ({ $text })
text-two-asides = ({ BARE($start) }; { BARE($last) })
