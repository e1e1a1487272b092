version: 1
id: digivolving
stage: 1
order: 60
builds_on: [breeding]
title:
  de: Digitieren
  en: Digivolving
summary:
  de: Leg ein stärkeres Digimon obendrauf. Das ist billig, und du ziehst eine Karte.
  en: Put a stronger Digimon on top. It's cheap, and you draw a card.
teaches:
  rules: [8-1, 8-1-3-3, 2-3-5, 15-3]
  guide: [digivolving]
  misconceptions: [M25, M26]
screens:
  - title: {de: Billiger als Ausspielen, en: Cheaper than playing}
    say:
      de: Greymon auszuspielen kostet 5. Auf ein rotes Digimon mit Level 3 gelegt, kostet es nur 2. Digitiere Agumon zu Greymon!
      en: Playing Greymon costs 5. On top of a red level 3 Digimon it costs only 2. Digivolve Agumon into Greymon!
    graph: ST1
    position:
      memory: 6
      you: {hand: [ST1-07, ST2-09], deck: [ST1-10, ST1-08, ST1-02], battle: [ST1-03]}
    highlight: [ST1-07]
    goal: {state: {you: {battle: [ST1-07/ST1-03]}}}
    solution: [digivolve ST1-03 into ST1-07]
    hints:
      - de: Tippe auf Greymon und dann auf „Aus Agumon digitieren“.
        en: Tap Greymon, then choose to digivolve from Agumon.
    then:
      de: Bezahlen, drauflegen, 1 Karte ziehen. Agumon bleibt als Digitationskarte darunter liegen.
      en: Pay, stack, draw 1 card. Agumon stays underneath as a digivolution card.

  - title: {de: Was unten liegt, en: What lies underneath}
    say:
      de: 'Auf Greymon stehen 4000 DP. Agumon (2000 DP) liegt darunter und vererbt ihm einen Effekt: +1000 DP in deinem Zug.'
      en: 'Greymon has 4000 DP printed on it. Agumon (2000 DP) lies underneath and passes on an inherited effect: +1000 DP in your turn.'
    highlight: [ST1-07]
    ask: dp
    of: ST1-07
    rule: 15-3
    then:
      de: Von den Karten darunter zählen nur die vererbten Effekte, nicht ihre DP.
      en: Of the cards underneath, only the inherited effects count, not their DP.

  - title: {de: Farbe und Level, en: Color and level}
    say:
      de: Zudomon braucht ein blaues Digimon mit Level 4. Du willst es auf dein rotes Greymon legen.
      en: Zudomon needs a blue level 4 Digimon. You want to put it on your red Greymon.
    highlight: [ST2-09]
    ask: legal
    moves: [digivolve ST1-07 into ST2-09]
    then:
      de: Farbe und Level müssen beide passen.
      en: Color and level must both fit.

  - title: {de: Zweimal in einem Zug, en: Twice in one turn}
    say:
      de: Mach aus Birdramon (Level 4) ein Phoenixmon (Level 6) und bleib am Zug. Dafür musst du zweimal digitieren.
      en: Turn Birdramon (level 4) into Phoenixmon (level 6) and keep your turn. You'll have to digivolve twice.
    position:
      memory: 5
      you: {hand: [ST1-10, ST1-09], deck: [ST1-13, ST1-14, ST1-02], battle: [ST1-05]}
    goal: [keep-turn, {has: {you.battle: ST1-10}}]
    solution: [digivolve ST1-05 into ST1-09, digivolve ST1-09 into ST1-10]
    hints:
      - de: Dazwischen fehlt Level 5. Das ist MetalGreymon.
        en: Level 5 goes in between. That's MetalGreymon.
    then:
      de: 12000 DP für nur 5 Speicher, und 2 neue Karten dazu!
      en: 12000 DP for only 5 memory, and 2 new cards as well!

  - title: {de: Ziehen und Effekt, en: The draw and the effect}
    say:
      de: Garudamon hat einen Effekt mit [When Digivolving], „beim Digitieren“. Du digitierst Birdramon zu Garudamon.
      en: Garudamon has a [When Digivolving] effect. You digivolve Birdramon into Garudamon.
    position:
      memory: 5
      you: {hand: [ST1-08], battle: [ST1-05]}
    ask: order
    of: [8-1-3-3#2, 15-16-3]
    moves: [digivolve ST1-05 into ST1-08]
    then:
      de: Erst wird fertig digitiert, und das Ziehen gehört dazu. Danach kommt der Effekt.
      en: First the digivolution is finished, and the draw is part of it. The effect comes afterwards.

  - title: {de: Neu im Spiel, en: New in play}
    say:
      de: Du spielst Agumon aus und digitierst es sofort zu Greymon. Dann soll Greymon angreifen.
      en: You play Agumon and digivolve it into Greymon at once. Then you want Greymon to attack.
    position: {memory: 6, you: {hand: [ST1-03, ST1-07]}}
    ask: legal
    moves: [play ST1-03, digivolve ST1-03 into ST1-07, attack ST1-07 -> player]
    quiz: true
    then:
      de: Es ist noch dasselbe Digimon, und das wurde in diesem Zug ausgespielt. Ein Digimon von früher dürfte angreifen.
      en: It's still the same Digimon, and that was played this turn. One from an earlier turn could attack.

  - title: {de: Der billigste Weg, en: The cheapest way}
    say:
      de: Das Schaubild zeigt, wer im roten Starterdeck zu wem digitiert. Finde den billigsten Weg vom Ei zu einem Digimon mit Level 6.
      en: The graph shows who digivolves into whom in the red starter deck. Find the cheapest way from the egg to a level 6 Digimon.
    ask: cheapest
    of: 6
    then:
      de: 0 + 2 + 3 + 2 bis zu Phoenixmon. WarGreymon kostet 2 mehr, hat dafür aber einen Effekt.
      en: 0 + 2 + 3 + 2 up to Phoenixmon. WarGreymon costs 2 more, but it has an effect.
