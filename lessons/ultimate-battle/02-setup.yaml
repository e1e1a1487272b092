version: 1
id: ub-setup
game: ultimate-battle
order: 20
builds_on: [ub-table]
title: {de: Der Spielbeginn, en: Setting up}
summary:
  de: Start-Digimon, LP-Marker, sechs Handkarten, und wer anfängt.
  en: A starter, an LP marker, six cards in hand, and who goes first.
teaches:
  rules: [1-2, 0-2, 1-1, 1-5, 1-6, 7-1, 7-2, 7-3]
screens:
  - title: {de: Dein Starter, en: Your starter}
    say:
      de: Dein Deck hat mindestens 60 Karten. Such dir daraus ein Digimon vom kleinsten Level aus, ein Child. Mit ihm startest du.
      en: Your deck has at least 60 cards. Pick any Digimon of the lowest level from it, a Child. It is your starter.
    position: {decks: [UB, UB], seed: 3}
    opponent: [choose St-7]
    goal: {made: [choose]}
    solution: [choose St-1]
    hints:
      - de: Tippe auf eine Karte, die dir gefällt, und dann auf den gelben Knopf.
        en: Tap a card that you like, then the yellow button.
    then:
      de: Das Start-Digimon kommt immer in die mittlere Box, die Box 2.
      en: The starter always goes into the middle box, Box 2.

  - title: {de: Die erste Hand, en: The first hand}
    say:
      de: Noch einmal von vorn, mit 60 Karten. Du wählst Agumon, mischst, legst eine Karte als LP-Marker aus und ziehst 6 Handkarten.
      en: Once more from the top, with 60 cards. You pick Agumon, shuffle, lay out one card as your LP marker and draw a hand of 6.
    position: {decks: [UB, UB], seed: 5}
    ask: count
    of: you.net_ocean
    moves: [choose St-1, choose St-5]
    decoys: [53, 54, 59]
    rule: 1-5
    then:
      de: 60 minus Start-Digimon, Marker und 6 Handkarten. Der Marker zeigt 200 LP. Diese Zahl steht nicht im Regelblatt, sie stammt von einer Fan-Seite.
      en: 60, less the starter, the marker and 6 cards in hand. The marker shows 200 LP. That figure isn't on the rules sheet; it comes from a fan page.

  - title: {de: "Wer fängt an?", en: "Who goes first?"}
    say:
      de: Jedes Digimon hat drei Attacken. Du startest mit Gabumon (350, 240, 150), dein Gegner mit Agumon (360, 230, 160).
      en: Each Digimon has three attacks. You start with Gabumon (350, 240, 150), your opponent with Agumon (360, 230, 160).
    position: {decks: [UB, UB], seed: 6}
    ask: turn
    moves: [choose St-5, choose St-1]
    quiz: true
    then:
      de: "360 ist mehr als 350. Wer das Start-Digimon mit der stärksten Attacke hat, fängt an."
      en: "360 is more than 350. Whoever has the starter with the strongest attack goes first."

  - title: {de: Gleich stark, en: Equally strong}
    say:
      de: Diesmal startest du mit Piyomon (360, 240, 130), dein Gegner wieder mit Agumon (360, 230, 160).
      en: This time you start with Piyomon (360, 240, 130), your opponent with Agumon again (360, 230, 160).
    position: {decks: [UB, UB], seed: 7}
    ask: turn
    moves: [choose St-3, choose St-1]
    then:
      de: "Beide haben 360, aber 240 ist mehr als 230. Dass dann die zweitstärkste Attacke zählt, ist unsere Festlegung."
      en: "Both have 360, but 240 is more than 230. That the second strongest attack then decides is our ruling."

  - title: {de: Klug wählen, en: Choosing well}
    say:
      de: Ihr wählt geheim. Aber du weißt, dass dein Gegner am liebsten mit Gabumon startet (350, 240, 150). Wähle so, dass du anfängst.
      en: You choose in secret. But you know that your opponent loves to start with Gabumon (350, 240, 150). Choose so that you go first.
    position: {decks: [UB, UB], seed: 9}
    opponent: [choose St-5]
    goal: {state: {phase: preparation, round: 1, first: you}}
    limit: 1
    solution: [choose St-11]
    rule: 1-6
    hints:
      - de: Die Attacken stehen unten links auf jeder Karte. Such eine mit mehr als 350.
        en: The attacks are at the bottom left of each card. Look for one above 350.
