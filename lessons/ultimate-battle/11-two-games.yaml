version: 1
id: two-games
game: ultimate-battle
order: 110
title: {de: Zwei Spiele im Vergleich, en: The two games side by side}
summary:
  de: Du kennst eines der beiden Spiele? Hier machst du dasselbe in beiden und siehst, was anders ist.
  en: You know one of the two games? Do the same thing in both, and see what differs.
teaches:
  rules: [6-1, 2-3, 4-2, 5-4, 7-27]
screens:
  - title: {de: Ausspielen mit Speicher, en: Playing with memory}
    say:
      de: Zuerst das Digimon Card Game. Du hast 2 Speicher und spielst Agumon für 3.
      en: First, the Digimon Card Game. You have 2 memory, and play Agumon for 3.
    game: dcg
    position:
      memory: 2
      you: {hand: [ST1-03]}
    ask: turn
    moves: [play ST1-03]

  - title: {de: Einsetzen in Boxen, en: Placing in boxes}
    say:
      de: Jetzt Ultimate Battle. Bring auch hier Agumon ins Spiel, und Gabumon gleich dazu.
      en: Now Ultimate Battle. Bring in Agumon here too, and Gabumon as well.
    position:
      stage: actions
      you: {boxes: [null, St-9, null], hand: [St-1, St-5]}
      opponent: {boxes: [null, St-3, null]}
    goal: {has: {you.boxes: [St-1, St-5]}}
    solution: [place St-1 in 1, place St-5 in 3]
    rule: 2-3
    compare:
      dcg:
        de: Karten kosten Speicher. Platz ist für beliebig viele Digimon.
        en: Cards cost memory. There is room for any number of Digimon.
      ultimate-battle:
        de: Ein Child kostet nichts, aber es gibt nur drei Boxen.
        en: A Child costs nothing, but there are only three boxes.

  - title: {de: Digitieren im Card Game, en: Digivolving in the card game}
    say:
      de: "Digimon Card Game: Lass Agumon zu Greymon digitieren. Tippe dazu auf Greymon."
      en: "Digimon Card Game: digivolve Agumon into Greymon. Tap Greymon to do so."
    in_notebook:
      de: "Digimon Card Game: Lass Agumon zu Greymon digitieren."
      en: "Digimon Card Game: digivolve Agumon into Greymon."
    game: dcg
    position:
      memory: 3
      you: {hand: [ST1-07], battle: [ST1-03]}
    goal: {cites: [8-1-3]}
    solution: [digivolve ST1-03 into ST1-07]
    rule: 8-1-3

  - title: {de: Digitieren in Ultimate Battle, en: Evolving in Ultimate Battle}
    say:
      de: "Ultimate Battle: Du hast Greymon auf der Hand, aber nichts geplant. In der Digitationsphase soll Agumon digitieren."
      en: "Ultimate Battle: Greymon is in your hand, but you have planned nothing. In the Evolution Phase you want Agumon to evolve."
    position:
      phase: evolution
      you: {boxes: [null, St-1, null], hand: [St-2]}
      opponent: {boxes: [null, St-3, null]}
    ask: legal
    moves: [evolve 2]
    compare:
      dcg:
        de: Sofort aus der Hand, für Speicher. Meist zählen Farbe und Level.
        en: Straight from your hand, for memory. Mostly color and level count.
      ultimate-battle:
        de: Erst planen, dann mit Karten bezahlen. Der Name muss passen.
        en: Plan first, then pay with cards. The name must fit.

  - title: {de: Kampf mit DP, en: A battle by DP}
    say:
      de: "Digimon Card Game: Dein Agumon (2000 DP) greift das quer liegende Garurumon (4000 DP) an."
      en: "Digimon Card Game: your Agumon (2000 DP) attacks the suspended Garurumon (4000 DP)."
    game: dcg
    position:
      memory: 2
      you: {battle: [ST1-03]}
      opponent: {battle: [{cards: ST2-06, suspended: true}]}
    ask: deleted
    moves: [attack ST1-03 -> ST2-06]

  - title: {de: Kampf mit Attacken, en: A fight by attacks}
    say:
      de: "Ultimate Battle: Dein Agumon muss gegen Garurumon kämpfen, das ihm gegenübersteht. Garurumon ist Typ B."
      en: "Ultimate Battle: your Agumon has to fight Garurumon, which faces it. Garurumon is type B."
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-1, null]}
      opponent: {boxes: [null, St-6/St-5, null]}
    ask: letter
    of: 2
    moves: [done]
    compare:
      dcg:
        de: Du wählst das Ziel, DP entscheiden. Der Verlierer wird gelöscht.
        en: You pick the target, and DP decide. The loser is deleted.
      ultimate-battle:
        de: Der Typ wählt die Attacke. Verlieren kostet LP, das Child bleibt.
        en: The type picks the attack. Losing costs LP, and the Child stays.

  - title: {de: Sieg im Card Game, en: Winning the card game}
    say:
      de: "Digimon Card Game: Dein Gegner hat keine Sicherheitskarte mehr. Gewinne!"
      en: "Digimon Card Game: your opponent has no security card left. Win!"
    game: dcg
    position:
      memory: 2
      you: {battle: [ST1-03]}
      opponent: {security: 0}
    goal: win
    solution: [attack ST1-03 -> player]
    rule: 1-2-3-1
    hints:
      - de: Tippe auf Agumon und greif den Gegner an.
        en: Tap Agumon, and attack your opponent.

  - title: {de: Sieg in Ultimate Battle, en: Winning Ultimate Battle}
    say:
      de: "Ultimate Battle: Dein Gegner hat noch 10 LP und eine leere Box. Beende deinen Zug und gewinne auch hier!"
      en: "Ultimate Battle: your opponent has 10 LP left, and an empty box. End your turn, and win here too!"
    position:
      phase: evolution
      you: {boxes: [St-1, null, null]}
      opponent: {lp: 10, boxes: [St-5, null, null]}
    goal: win
    solution: [done, attack 1]
    compare:
      dcg:
        de: Erst die Sicherheitskarten abräumen, dann noch einmal treffen.
        en: Clear away the security cards, then hit once more.
      ultimate-battle:
        de: Die LP des Gegners auf 0 bringen, Runde um Runde.
        en: Bring your opponent's LP down to 0, round by round.

  - title: {de: Das leere Deck, en: The empty deck}
    say:
      de: "Digimon Card Game: Dein Deck ist leer. Dein Gegner passt, und dein Zug beginnt."
      en: "Digimon Card Game: your deck is empty. Your opponent passes, and your turn begins."
    game: dcg
    position:
      active: opponent
      memory: -1
      you: {deck: 0, battle: [ST1-03]}
    ask: winner
    moves: [pass]

  - title: {de: Der leere Net Ocean, en: The empty Net Ocean}
    say:
      de: "Ultimate Battle: Dein Stapel, der Net Ocean, ist leer. Deine Runde beginnt, und du willst ziehen."
      en: "Ultimate Battle: your draw pile, the Net Ocean, is empty. Your round begins, and you try to draw."
    position:
      you: {boxes: [null, St-1, null], net_ocean: 0, dark_area: 58}
      opponent: {boxes: [null, St-3, null]}
    ask: winner
    moves: [draw]
    rule: 7-27
    compare:
      dcg:
        de: Wer in der Ziehphase nicht ziehen kann, verliert.
        en: Whoever can't draw in the draw phase loses.
      ultimate-battle:
        de: Du spielst weiter und darfst am Rundenende neu mischen.
        en: You play on, and may reshuffle at the end of the round.
