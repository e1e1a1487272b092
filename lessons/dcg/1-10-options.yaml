version: 1
id: options
stage: 1
order: 100
builds_on: [battles]
title:
  de: Optionskarten
  en: Option cards
summary:
  de: Eine Option wirkt einmal. Du brauchst dafür ihre Farbe auf deinem Feld.
  en: An Option works once. You need its color on your field.
teaches:
  rules: [9-1, 4-22, 1-3-2, 3-4-7-5]
  guide: [options, do-what-you-can, breeding-safe]
  misconceptions: [M29, M30, M31]
screens:
  - title: {de: Ein Trick, en: A trick}
    say:
      de: Optionskarten sind Tricks. Shadow Wing gibt einem deiner Digimon +3000 DP für diesen Zug. Setze sie ein und lösche Ikkakumon!
      en: Option cards are tricks. Shadow Wing gives one of your Digimon +3000 DP for this turn. Use it, and delete Ikkakumon!
    position:
      memory: 2
      you: {hand: [ST1-13], battle: [ST1-02]}
      opponent: {battle: [{cards: ST2-05, suspended: true}]}
    highlight: [ST1-13]
    goal: {deleted: ST2-05}
    solution: [use ST1-13, attack ST1-02 -> ST2-05]
    hints:
      - de: Erst die Option einsetzen, dann mit Biyomon angreifen.
        en: First use the Option, then attack with Biyomon.
    then:
      de: Eine Option wirkt einmal und kommt dann in den Trash.
      en: An Option works once, and then goes to the trash.

  - title: {de: Die Farbe, en: The color}
    say:
      de: Du willst die rote Option Gaia Force einsetzen. Auf deinem Feld steht nur ein blaues Gomamon.
      en: You want to use the red Option Gaia Force. All you have on your field is a blue Gomamon.
    position:
      memory: 8
      you: {hand: [ST1-16], battle: [ST2-02]}
      opponent: {battle: [ST2-10]}
    ask: legal
    moves: [use ST1-16]
    then:
      de: Du brauchst ein Digimon oder einen Tamer in der Farbe der Option.
      en: You need a Digimon or a Tamer in the Option's color.

  - title: {de: Ein rotes Ei, en: A red egg}
    say:
      de: Gaia Force löscht ein gegnerisches Digimon. Dein Feld ist leer, aber du hast rote Digi-Eggs. Lösche Plesiomon!
      en: Gaia Force deletes one of your opponent's Digimon. Your field is empty, but you have red Digi-Eggs. Delete Plesiomon!
    position:
      phase: breeding
      memory: 8
      you: {hand: [ST1-16], eggs: [ST1-01]}
      opponent: {battle: [ST2-10]}
    goal: {deleted: ST2-10}
    solution: [hatch, use ST1-16]
    rule: 4-22-2
    hints:
      - de: Auch der Aufzuchtbereich gehört zu deinem Feld.
        en: The breeding area is part of your field too.
    then:
      de: Schon ein frisch geschlüpftes Koromon liefert die Farbe.
      en: Even a freshly hatched Koromon supplies the color.

  - title: {de: Ohne Ziel, en: With no target}
    say:
      de: Dein Gegner hat kein einziges Digimon. Du willst Gaia Force trotzdem einsetzen.
      en: Your opponent has no Digimon at all. You want to use Gaia Force anyway.
    position: {memory: 8, you: {hand: [ST1-16], battle: [ST1-02]}}
    ask: legal
    moves: [use ST1-16]
    rule: 1-3-2
    then:
      de: Erlaubt, nur nicht schlau. Du bezahlst, und was nicht geht, fällt einfach aus.
      en: Allowed, just not clever. You pay, and what can't be done is simply skipped.

  - title: {de: Im Aufzuchtbereich, en: In the breeding area}
    say:
      de: Das einzige Digimon deines Gegners sitzt im Aufzuchtbereich. Du setzt Gaia Force ein.
      en: Your opponent's only Digimon is in the breeding area. You use Gaia Force.
    position:
      memory: 8
      you: {hand: [ST1-16], battle: [ST1-02]}
      opponent: {breeding: ST2-05/ST2-02/ST2-01}
    ask: deleted
    moves: [use ST1-16]
    rule: 3-4-7-5
    then:
      de: Dort ist es sicher. Effekte reichen nur hinein, wenn sie den Aufzuchtbereich ausdrücklich nennen.
      en: It's safe there. Effects only reach in if they name the breeding area.

  - title: {de: Aus dem Sicherheitsstapel, en: From the security stack}
    say:
      de: Deine oberste Sicherheitskarte ist Gaia Force. Ihr [Security]-Effekt löscht ein Digimon. Du hast nichts Rotes auf dem Feld, und Plesiomon greift dich an.
      en: Your top security card is Gaia Force, whose [Security] effect deletes a Digimon. You have nothing red on your field, and Plesiomon attacks you.
    position:
      active: opponent
      memory: -2
      you: {security: [ST1-16!, ST1-02, ST1-03]}
      opponent: {battle: [ST2-10]}
    ask: deleted
    moves: [attack ST2-10 -> player]
    rule: 4-22-5
    quiz: true
    then:
      de: Aus dem Sicherheitsstapel wirkt eine Option kostenlos, und die Farbe ist egal.
      en: From the security stack, an Option works for free, and its color doesn't matter.
