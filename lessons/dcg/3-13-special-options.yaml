version: 1
id: special-options
stage: 3
order: 130
builds_on: [stack-tricks]
title:
  de: Besondere Optionskarten
  en: Special Options
summary:
  de: Sie warten im Kampfbereich, brauchen zwei Farben oder keine, oder sind zugleich ein Digimon.
  en: They wait in the battle area, need two colors or none, or are a Digimon as well.
teaches:
  rules: [16-17, 16-42, 4-22-3, 4-22-4, 4-6, 4-20, 4-28]
  keywords: [Delay, Use Req.]
  mechanics: [dual-cards, overwrite-processing]
  misconceptions: [M28, M32]
screens:
  - title: {de: Delay, en: Delay}
    say:
      de: Dino Memory Boost! legt Grizzlymon quer und bleibt dann im Kampfbereich. Mit <Delay> tauschst du die Karte gegen 2 Speicher. Du setzt sie ein und willst sofort tauschen.
      en: Dino Memory Boost! suspends Grizzlymon, then stays in the battle area. With <Delay> you trade the card for 2 memory. You use it, and want to trade at once.
    position:
      memory: 4
      you: {hand: [BT7-102], battle: [ST4-07]}
      opponent: {battle: [ST2-07]}
    ask: legal
    moves: [use BT7-102, activate BT7-102]
    rule: 16-17-3
    quiz: true
    then:
      de: <Delay> geht nicht in dem Zug, in dem die Karte in den Kampfbereich kam.
      en: <Delay> doesn't work in the turn in which the card came to the battle area.

  - title: {de: Einen Zug später, en: One turn later}
    say:
      de: Einen Zug später liegt die Karte noch da. Beim Einsetzen hatte sie ein Digimon quer gelegt. Jetzt aktivierst du sie.
      en: One turn later the card is still there. When you used it, it suspended a Digimon. Now you activate it.
    position:
      memory: 1
      you: {battle: [ST4-07, BT7-102]}
      opponent: {battle: [ST2-07]}
    ask: suspended
    of: ST2-07
    moves: [activate BT7-102]
    rule: 16-17
    then:
      de: 'Der erste Effekt wirkt nur einmal, beim Einsetzen. <Delay> ist ein eigener Effekt: Karte in den Trash, 2 Speicher für dich.'
      en: 'The first effect only works once, on use. <Delay> is a separate effect: the card goes to the trash, and you get 2 memory.'

  - title: {de: Zwei Farben, en: Two colors}
    say:
      de: Diese erfundene Übungskarte ist rot und gelb. Du hast ein rotes Digimon und willst sie einsetzen.
      en: This invented practice card is red and yellow. You have a red Digimon, and want to use it.
    position:
      memory: 3
      you: {hand: [XX0-004], battle: [ST1-04]}
    highlight: [XX0-004]
    ask: legal
    moves: [use XX0-004]
    rule: 4-22-3
    then:
      de: Du brauchst jede Farbe der Optionskarte auf deinem Feld. Ein rot-gelbes Digimon würde allein reichen.
      en: You need every color of the Option on your field. One red and yellow Digimon would do by itself.

  - title: {de: Use Req., en: Use Req.}
    say:
      de: Iron Slash ist schwarz, und du hast nichts Schwarzes. Mit <Use Req.> reicht aber eine Karte mit dem Merkmal TS auf deinem Feld. Sorge dafür und setze es ein.
      en: Iron Slash is black, and you have nothing black. But with <Use Req.>, a card with the TS trait on your field is enough. See to that, and use it.
    position:
      memory: 3
      you: {hand: [BT25-100, ST1-05, BT24-011], battle: [ST1-04]}
      opponent: {battle: [ST2-05/ST2-02]}
    goal: {made: use}
    solution: [digivolve ST1-04 into BT24-011, use BT25-100]
    rule: 16-42
    hints:
      - de: Cyclonemon hat das Merkmal TS. Digitiere zu ihm.
        en: Cyclonemon has the TS trait. Digivolve into it.

  - title: {de: Arts Digivolve, en: Arts Digivolve}
    say:
      de: 'Eine DUAL-Karte ist Digimon und Optionskarte zugleich. Setzt du sie ein, darf danach ein passendes Digimon kostenlos zu ihr digitieren: Arts Digivolve. Mach beides!'
      en: 'A DUAL card is a Digimon and an Option in one. If you use it, a fitting Digimon may then digivolve into it for free: Arts Digivolve. Do both!'
    position:
      memory: 4
      you: {hand: [BT26-056], battle: [BT24-011]}
      opponent: {battle: [ST2-05/ST2-02]}
    goal: {made: use, has: {you.battle: BT26-056}}
    solution: [use BT26-056, yes BT26-056]
    rule: 4-20
    hints:
      - de: Wähle „Einsetzen“, nicht „Digitieren“.
        en: Choose to use it, not to digivolve.
    then:
      de: Die Digitation ersetzt den Weg in den Trash. Auf dem Feld ist die Karte nur noch ein Digimon.
      en: The digivolution replaces the trip to the trash. On the field, the card is just a Digimon.

  - title: {de: DUAL als Digimon, en: DUAL as a Digimon}
    say:
      de: Diesmal digitierst du Cyclonemon ganz normal zu der DUAL-Karte. Ihre Options-Hälfte würde Ikkakumon vom Stapel nehmen.
      en: This time you digivolve Cyclonemon into the DUAL card in the usual way. Its Option half would take Ikkakumon off its stack.
    position:
      memory: 4
      you: {hand: [BT26-056], battle: [BT24-011]}
      opponent: {battle: [ST2-05/ST2-02]}
    ask: where
    of: ST2-05
    moves: [digivolve BT24-011 into BT26-056]
    rule: 4-6
    then:
      de: Du sagst an, welche Hälfte du nutzt. Wer nur digitiert, bekommt den Options-Effekt nicht.
      en: You declare which half you use. If you just digivolve, you don't get the Option effect.
