version: 1
id: setup
stage: 1
order: 20
builds_on: [table]
title:
  de: Das Spiel aufbauen
  en: Setting up
summary:
  de: Mischen, 5 Karten ziehen, 5 Sicherheitskarten legen. Los geht’s!
  en: Shuffle, draw 5 cards, lay 5 security cards. Off you go!
teaches:
  rules: [5-2, 5-2-1-3, 5-2-1-4, 5-2-1-5, 5-2-1-6, 6-3-1-1]
  guide: [shuffling, who-starts, redraw, laying-security, marker-at-zero, first-turn]
  misconceptions: [M04, M05, M06]
screens:
  - title: {de: "Wer fängt an?", en: "Who goes first?"}
    say:
      de: Ihr mischt eure Decks und spielt Schere, Stein, Papier. Du gewinnst, also musst du anfangen. Dann zieht ihr eure Karten.
      en: You shuffle your decks and play rock-paper-scissors. You win, so you have to go first. Then you both draw your cards.
    position: {decks: [ST1, ST2], seed: 36}
    watch: []
    then:
      de: Jeder hat 5 Karten auf der Hand. Die deines Gegners kannst du nicht sehen.
      en: Each of you holds 5 cards. You can't see your opponent's.

  - title: {de: Neu ziehen, en: Redrawing}
    say:
      de: Deine Karten sind alle teuer. Einmal darfst du sie gegen 5 neue tauschen, als Startspieler vor deinem Gegner. Zieh neu!
      en: Your cards are all expensive. Once, you may swap them for 5 new ones, and as first player you decide first. Redraw!
    highlight: [you.hand]
    goal: {made: mulligan}
    limit: 1
    solution: [mulligan]
    rule: 5-2-1-5
    then:
      de: Du tauschst immer die ganze Hand, nie einzelne Karten. Die neue Hand musst du behalten.
      en: You always swap the whole hand, never single cards. And you have to keep the new one.

  - title: {de: "Ein zweites Mal?", en: "A second time?"}
    say:
      de: Stell dir vor, du ziehst neu, und auch die neue Hand gefällt dir nicht. Du willst ein zweites Mal neu ziehen.
      en: Imagine that you redraw, and don't like the new hand either. You want to redraw a second time.
    position: {decks: [ST1, ST2], seed: 36}
    ask: legal
    moves: [mulligan, keep, mulligan]
    rule: 5-2-1-4

  - title: {de: Die Reihenfolge, en: The order}
    say:
      de: Du willst neu ziehen. Zum Aufbau gehören auch die Sicherheitskarten und der Marker.
      en: You want to redraw. Setting up also takes the security cards and the marker.
    position: {decks: [ST1, ST2], seed: 36}
    ask: order
    of: [5-2-1-5, 5-2-1-6, 5-2-1-7]
    moves: [mulligan, keep]
    then:
      de: Erst die Hand, dann die Sicherheitskarten, zuletzt der Marker. Die 5 Karten legst du einzeln und ungesehen aufeinander.
      en: First the hand, then security, and last the marker. You lay the 5 cards on each other one at a time, unseen.

  - title: {de: Der erste Zug, en: The first turn}
    say:
      de: Ihr behaltet beide eure 5 Karten, und dein erster Zug beginnt. Sonst zieht man in jedem Zug 1 Karte. Und der Startspieler?
      en: You both keep your 5 cards, and your first turn begins. Usually you draw 1 card each turn. What about the first player?
    position: {decks: [ST1, ST2], seed: 36}
    ask: count
    of: you.hand
    moves: [keep, keep]
    decoys: [6]
    rule: 6-3-1-1
    then:
      de: Wer anfängt, zieht im ersten Zug keine Karte.
      en: Whoever goes first draws no card in their first turn.

  - title: {de: Der zweite Zug, en: The second turn}
    say:
      de: Du tust in deinem Zug nichts. Dann beginnt der erste Zug deines Gegners. Er hat bisher 5 Karten.
      en: You do nothing in your turn. Then your opponent's first turn begins. So far they have 5 cards.
    ask: count
    of: opponent.hand
    moves: [skip, pass]
    rule: 6-3-1
    then:
      de: Der zweite Spieler zieht ganz normal. Einen anderen Ausgleich bekommt er nicht.
      en: The second player draws as usual. They get nothing else to make up for going second.
