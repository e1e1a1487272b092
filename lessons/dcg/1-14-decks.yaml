version: 1
id: decks
stage: 1
order: 140
builds_on: [options]
title:
  de: Dein eigenes Deck
  en: Your own deck
summary:
  de: 50 Karten, bis zu 5 Eier, höchstens 4 von einer Nummer.
  en: 50 cards, up to 5 eggs, at most 4 of one number.
teaches:
  rules: [1-4-1, 1-4-1-2-1, 1-4-1-2-2, 1-4-1-3-1, 2-12]
  guide: [deck-fifty, egg-deck-size, four-copies]
  misconceptions: [M01, M02, M03]
screens:
  - title: {de: "Wie viele Karten?", en: "How many cards?"}
    say:
      de: 'Ein Deck hat genau 50 Karten: Digimon, Tamer und Optionen. Du nimmst das rote Starterdeck und steckst 1 Gomamon dazu. Das macht 51.'
      en: 'A deck has exactly 50 cards: Digimon, Tamers and Options. You take the red starter deck and add 1 Gomamon. That makes 51.'
    graph: ST1
    position: {you: {deck: 51, security: 0, hand: [ST2-02], eggs: [ST1-01, ST1-01, ST1-01, ST1-01]}, opponent: {security: 0}}
    highlight: [you.deck]
    ask: deck
    of: [ST1, +1 ST2-02]

  - title: {de: Farben mischen, en: Mixing colors}
    say:
      de: Du nimmst dafür 1 Biyomon heraus. Jetzt sind es 50 Karten, 49 rote und eine blaue. Die 4 Digi-Eggs liegen extra.
      en: You take 1 Biyomon out for it. Now there are 50 cards, 49 red and one blue. The 4 Digi-Eggs are separate.
    position: {you: {deck: 50, security: 0, hand: [ST2-02, ST1-02], eggs: [ST1-01, ST1-01, ST1-01, ST1-01]}, opponent: {security: 0}}
    ask: deck
    of: [ST1, +1 ST2-02, -1 ST1-02]
    then:
      de: Farben darfst du mischen, wie du willst. Und die Eier zählen nicht zu den 50.
      en: You may mix colors as you like. And the eggs don't count toward the 50.

  - title: {de: Fünf gleiche, en: Five of a kind}
    say:
      de: Von einer Kartennummer sind höchstens 4 erlaubt. Du hast 4 Agumon mit der Nummer ST1-03 und tauschst ein Biyomon gegen ein fünftes.
      en: At most 4 of one card number are allowed. You have 4 Agumon numbered ST1-03, and swap a Biyomon for a fifth.
    position: {you: {deck: 45, security: 0, hand: [ST1-03, ST1-03, ST1-03, ST1-03, ST1-03]}, opponent: {security: 0}}
    highlight: [you.hand]
    ask: deck
    of: [ST1, +1 ST1-03, -1 ST1-02]
    then:
      de: Ein anderes Bild würde auch nicht helfen. Es zählt die Nummer.
      en: Different artwork wouldn't help either. It's the number that counts.

  - title: {de: "Gleicher Name, andere Nummer", en: "Same name, another number"}
    say:
      de: Das fünfte Agumon ist jetzt ein schwarzes mit der Nummer ST5-03. Das Deck hat 50 Karten.
      en: Now the fifth Agumon is a black one, numbered ST5-03. The deck has 50 cards.
    position: {you: {deck: 45, security: 0, hand: [ST1-03, ST1-03, ST1-03, ST1-03, ST5-03]}, opponent: {security: 0}}
    highlight: [ST5-03]
    ask: deck
    of: [ST1, +1 ST5-03, -1 ST1-02]
    rule: 1-4-1-2-2
    then:
      de: Gleicher Name, andere Nummer. Davon darfst du wieder 4 nehmen.
      en: Same name, different number. You may have 4 of those as well.

  - title: {de: Viele Eier, en: Many eggs}
    say:
      de: Du magst Eier und nimmst 4 Koromon und 2 Tsunomon in dein Digi-Egg-Deck.
      en: You like eggs, and put 4 Koromon and 2 Tsunomon in your Digi-Egg deck.
    position: {you: {deck: 50, security: 0, eggs: [ST1-01, ST1-01, ST1-01, ST1-01, ST2-01, ST2-01]}, opponent: {security: 0}}
    highlight: [you.eggs]
    ask: deck
    of: [ST1, +2 ST2-01]
    then:
      de: Höchstens 5 Eier, und auch hier höchstens 4 von einer Nummer.
      en: At most 5 eggs, and here too at most 4 of one number.

  - title: {de: Gar keine Eier, en: No eggs at all}
    say:
      de: Du hast deine Eier zu Hause vergessen und nur die 50 Karten dabei.
      en: You have left your eggs at home, and only brought the 50 cards.
    position: {you: {deck: 50, security: 0}, opponent: {security: 0}}
    highlight: [you.eggs]
    ask: deck
    of: [ST1, -4 ST1-01]
    rule: 1-4-1-3-1
    then:
      de: Das Digi-Egg-Deck ist freiwillig. Mit Eiern spielt es sich aber besser!
      en: The Digi-Egg deck is optional. You'll play better with eggs, though!

  - title: {de: Günstig nach oben, en: Climbing cheaply}
    say:
      de: Ein gutes Deck kommt günstig nach oben. Hier ist das grüne Starterdeck. Finde den billigsten Weg vom Ei zu Level 6.
      en: A good deck climbs cheaply. Here is the green starter deck. Find the cheapest way from the egg to level 6.
    graph: ST4
    ask: cheapest
    of: 6
    then:
      de: 0 + 1 + 2 + 3, über Kabuterimon und Okuwamon zu Rosemon. Die Deckseite zeichnet so ein Schaubild auch für dein Deck.
      en: 0 + 1 + 2 + 3, by way of Kabuterimon and Okuwamon to Rosemon. The deck page draws such a graph for your deck too.
