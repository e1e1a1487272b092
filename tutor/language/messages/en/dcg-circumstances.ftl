text-if-came-from = the card came { text-not } { $origin }
text-if-played-from = the card was { text-not } played { $origin }
text-if-digivolved-from = the digivolution was { text-not } { $origin }
text-if-by-keyword = this was { text-not } caused by { $keyword }
text-if-in-battle = this was { text-not } caused by a battle
text-if-lay-face-down = that card is { text-not } face down
text-when-added-to-deck = a card is put into a deck { $how }
text-when-placed-in-battle-area = { $piece } is placed in the battle area { $how }
text-when-option-trashed = an Option card is trashed from a battle area { $how }
text-if-during-attack = { text-no-or-an-attack } is under way
text-no-or-an-attack =
    { $truth ->
        [no] no attack
       *[yes] an attack
    }
