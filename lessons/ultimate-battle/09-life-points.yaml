version: 1
id: ub-life-points
game: ultimate-battle
order: 90
builds_on: [ub-mass-and-double, ub-moving, ub-options]
title: {de: LP abrechnen, en: Settling the LP}
summary:
  de: Was eine Niederlage kostet, was vom Verlierer übrig bleibt und wer als Nächstes anfängt.
  en: What a defeat costs, what is left of the loser, and who goes first next.
teaches:
  rules: [5-3, 5-1, 5-4, 5-5, 5-6, 5-8, 7-4, 7-25, 7-26]
screens:
  - title: {de: Was eine Niederlage kostet, en: What a defeat costs}
    say:
      de: Die vier Zahlen am Kartenrand sind die Punktverlustzeile, für Sieger vom Level Child, Adult, Perfect, Ultimate. Dein MetalGreymon verliert gegen ein Adult.
      en: The four numbers at the card's edge are its lost-point row, for winners of level Child, Adult, Perfect, Ultimate. Your MetalGreymon loses to an Adult.
    graph: round
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, Bo-1/St-2/St-1, null]}
      opponent: {boxes: [null, St-8/St-7, null]}
    highlight: [Bo-1]
    ask: count
    of: you.lp
    moves: [done]
    decoys: [170, 190, 10]
    quiz: true
    then:
      de: "Gegen ein Adult zeigt MetalGreymons Zeile eine 20. Du liest immer die Zeile des Verlierers, beim Level des Siegers."
      en: "Against an Adult, MetalGreymon's row says 20. Always read the loser's row, at the winner's level."

  - title: {de: Was vom Verlierer bleibt, en: What is left of the loser}
    say:
      de: Ein besiegtes Digimon wird abgeworfen. Dein MetalGreymon liegt auf Greymon und Agumon, und es verliert wieder. Deine Dark Area ist noch leer.
      en: A beaten Digimon is discarded. Your MetalGreymon lies on Greymon and Agumon, and it loses again. Your Dark Area is still empty.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, Bo-1/St-2/St-1, null]}
      opponent: {boxes: [null, St-9, null]}
    ask: count
    of: you.dark_area
    moves: [done]
    decoys: [1, 3]
    rule: 7-26
    then:
      de: "MetalGreymon und Greymon gehen, Agumon bleibt wie jedes Child. Dass alle Karten darüber gehen, ist unsere Festlegung."
      en: "MetalGreymon and Greymon go. Agumon stays, like any Child. That all the cards above it go is our ruling."

  - title: {de: Unentschieden, en: A tie}
    say:
      de: Dein Agumon und Piyomon haben beide 360. Ihr habt beide 200 LP.
      en: Your Agumon and Piyomon both have 360. You both have 200 LP.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-1, null]}
      opponent: {boxes: [null, St-3, null]}
    ask: count
    of: you.lp
    moves: [done]
    decoys: [180]
    then:
      de: "Ein Unentschieden kostet euch beide 10 LP. Beide Digimon bleiben liegen, egal welches Level sie haben."
      en: "A tie costs you both 10 LP. Both Digimon stay, whatever their level."

  - title: {de: "Wer beginnt die nächste Runde?", en: "Who starts the next round?"}
    say:
      de: Du hast diese Runde angefangen. Du greifst zweimal direkt an, verlierst aber den einzigen Kampf. Dann beginnt die nächste Runde.
      en: You went first this round. You attack directly twice, but lose the only fight. Then the next round begins.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [St-9, St-1, St-3]}
      opponent: {boxes: [null, St-5, null]}
    ask: turn
    moves: [done]
    then:
      de: Wer mehr Kämpfe gewinnt, fängt an. Direkte Angriffe zählen nach unserer Festlegung nicht mit.
      en: Whoever wins more fights goes first. By our ruling, direct attacks don't count.

  - title: {de: Bahn für Bahn, en: Lane by lane}
    say:
      de: Ihr habt beide 10 LP. Auf Bahn 1 gewinnt dein Agumon, auf Bahn 2 verliert dein Tentomon.
      en: You both have 10 LP. Your Agumon wins in lane 1, and your Tentomon loses in lane 2.
    position:
      phase: evolution
      active: opponent
      you: {lp: 10, boxes: [St-1, St-7, null]}
      opponent: {lp: 10, boxes: [null, St-3, St-9]}
    ask: winner
    moves: [done]
    rule: 7-28
    then:
      de: "Die Bahnen werden der Reihe nach abgerechnet. Unsere Festlegung: Bei 0 LP ist sofort Schluss."
      en: "The lanes are settled one after another. Our ruling: at 0 LP the game stops at once."

  - title: {de: Die richtige Box, en: The right box}
    say:
      de: Dein Gegner hat 30 LP, du nur 10. Du legst ein einziges Child aus. Wähle seine Box so, dass du in dieser Runde gewinnst.
      en: Your opponent has 30 LP, and you only 10. You have a single Child to place. Choose its box so that you win this round.
    position:
      stage: actions
      you: {lp: 10, hand: [St-1]}
      opponent: {lp: 30, boxes: [St-7, null, Bo-1/St-2/St-1]}
    goal: win
    solution: [place St-1 in 1, done, done]
    hints:
      - de: Schau in die Punktverlustzeilen. Wer zahlt 30, wenn er gegen ein Child verliert?
        en: Look at the lost-point rows. Who pays 30 for losing to a Child?
    then:
      de: Bahn 1 kam zuerst, also hat dich Tentomons direkter Angriff nichts mehr gekostet.
      en: Lane 1 came first, so Tentomon's direct attack never cost you anything.

  - title: {de: Die Abrechnung im Schaubild, en: The settling on the graph}
    say:
      de: Du hast noch 10 LP, und dein Agumon verliert seinen Kampf gegen Gabumon. Die LP werden abgerechnet.
      en: You have 10 LP left, and your Agumon loses its fight against Gabumon. The LP are settled.
    position:
      phase: evolution
      active: opponent
      you: {lp: 10, boxes: [null, St-1, null]}
      opponent: {boxes: [null, St-5, null]}
    ask: next
    of: lp
    moves: [done]
    then:
      de: Bei 0 LP ist das Spiel sofort vorbei. Die Runde wird nicht zu Ende gespielt.
      en: At 0 LP the game is over at once. The round is not played to its end.
