### Cards compared with each other.

text-has-different =
    different { $what ->
        [name] names
        [level] levels
        [color] colors
       *[number] card numbers
    }
text-has-one-level = the same level as each other
text-has-levels-adding-up = levels that add up to exactly { $total }
text-has-one-per-level = the levels { $owner } (1 for each of those)
text-has-same-level = the same level as { $thing }
text-has-same-color = the same color as { $thing }
text-has-longer-name = a longer name that contains the name { $owner }
text-has-twin-levels = 2 or more cards of one level in its stack
text-per-level-pair = for every 2 cards of one level in the stack { $owner }
text-if-kept-level = its level has { text-not } stayed the same
text-as-many-as-possible =
    the greatest possible { $declension ->
        [weak] number
       *[strong] number of
    }
text-new-card = the new card
