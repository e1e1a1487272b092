version: 1
id: first-win
stage: 1
order: 150
builds_on: [endings, tamers, turn-end, decks]
title:
  de: Dein erster Sieg
  en: Your first win
summary:
  de: Ein ganzes Spiel vom ersten Ei bis zum letzten Angriff. Zeig, was du kannst!
  en: A whole game, from the first egg to the last attack. Show what you can do!
teaches:
  rules: [6-1, 1-2-3-1]
screens:
  - title: {de: Die Eröffnung, en: The opening}
    say:
      de: Ein ganzes Spiel! Du fängst an. Lass ein Ei schlüpfen und digitiere es bis zu Greymon.
      en: A whole game! You go first. Hatch an egg, and digivolve it all the way into Greymon.
    position:
      turn: 1
      phase: breeding
      you:
        hand: [ST1-03, ST1-07, ST1-09, ST1-04, ST1-13]
        eggs: [ST1-01, ST1-01, ST1-01, ST1-01]
        deck: [ST1-12, ST1-06, ST1-11, ST1-02, ST1-16, ST1-05, ST1-08, ST1-14, ST1-02, ST1-03, ST1-04, ST1-05, ST1-10, ST1-15]
        security: [ST1-02, ST1-05, ST1-03, ST1-04, ST1-08]
      opponent:
        hand: [ST2-05, ST2-02, ST2-07, ST2-04, ST2-10]
        eggs: [ST2-01, ST2-01, ST2-01, ST2-01]
        deck: [ST2-09, ST2-03, ST2-08, ST2-06, ST2-11, ST2-14, ST2-02, ST2-04, ST2-05, ST2-13]
        security: [ST2-02, ST2-04, ST2-05, ST2-03, ST2-06]
    goal: {has: {you.breeding: ST1-07}}
    solution: [hatch, digivolve ST1-01 into ST1-03, digivolve ST1-03 into ST1-07]
    rule: 8-1
    hints:
      - de: Erst Koromon, dann Agumon, dann Greymon.
        en: First Koromon, then Agumon, then Greymon.
    then:
      de: Der Marker steht auf 2 beim Gegner. Er ist dran.
      en: The marker is on your opponent's 2. It's their turn.

  - title: {de: Der Gegner baut auf, en: Your opponent builds up}
    say:
      de: Dein Gegner spielt Gomamon und Ikkakumon aus.
      en: Your opponent plays Gomamon and Ikkakumon.
    watch: [skip, play ST2-02, play ST2-05]
    then:
      de: Das war teuer für ihn. Du hast 4 Speicher!
      en: That was expensive for them. You have 4 memory!

  - title: {de: Der erste Schlag, en: The first blow}
    say:
      de: Verschiebe Greymon, digitiere es zu MetalGreymon und greife an. Mit Greymon darunter prüft es 2 Sicherheitskarten!
      en: Move Greymon, digivolve it into MetalGreymon, and attack. With Greymon underneath, it checks 2 security cards!
    goal: {at_most: {opponent.security: 3}}
    solution: [move, digivolve ST1-07 into ST1-09, attack ST1-09 -> player]
    rule: 13-1
    hints:
      - de: Erst digitieren, dann angreifen. Sonst prüft es nur 1 Karte.
        en: Digivolve first, then attack. Otherwise it checks only 1 card.
    then:
      de: Nur noch 3 Sicherheitskarten!
      en: Only 3 security cards to go!

  - title: {de: Verstärkung, en: Reinforcements}
    say:
      de: Du hast noch 1 Speicher. Spiele Dracomon aus, damit du im nächsten Zug einen zweiten Angreifer hast.
      en: You have 1 memory left. Play Dracomon, so that you have a second attacker next turn.
    goal: {has: {you.battle: ST1-04}}
    limit: 1
    solution: [play ST1-04]
    rule: 7-1

  - title: {de: Der Gegenangriff, en: The counterattack}
    say:
      de: 'Dein Gegner schlägt zurück! Gomamon (3000 DP) greift dich an. Psst: Deine oberste Sicherheitskarte ist Biyomon, auch mit 3000 DP.'
      en: 'Your opponent strikes back! Gomamon (3000 DP) attacks you. Psst: your top security card is Biyomon, also with 3000 DP.'
    ask: deleted
    moves: [skip, attack ST2-02 -> player]
    then:
      de: Gleichstand! Gomamon wird gelöscht. Dein Biyomon kommt auch in den Trash, zählt aber nicht als gelöscht.
      en: A tie! Gomamon is deleted. Your Biyomon goes to the trash too, but doesn't count as deleted.

  - title: {de: Ein teures Digimon, en: An expensive Digimon}
    say:
      de: Dein Gegner hat 2 Speicher. Er spielt Zudomon für 6 aus.
      en: Your opponent has 2 memory. They play Zudomon for 6.
    ask: memory
    moves: [play ST2-09]

  - title: {de: Das Finale, en: The finale}
    say:
      de: Finale! Er hat noch 3 Sicherheitskarten und keinen Blocker. Du hast WarGreymon auf der Hand. Gewinne in diesem Zug!
      en: The finale! They have 3 security cards left and no blocker. You hold WarGreymon. Win this turn!
    goal: win
    solution: [hatch, digivolve ST1-09 into ST1-11, attack ST1-11 -> player, attack ST1-04 -> player]
    rule: 1-2-3-1
    hints:
      - de: WarGreymon prüft für je 2 Karten unter sich 1 Karte mehr.
        en: WarGreymon checks 1 more card for every 2 cards under it.
      - de: Digitiere zu WarGreymon und räume mit ihm alles weg. Dracomon greift zuletzt an.
        en: Digivolve into WarGreymon and clear the whole stack with it. Dracomon attacks last.
    then:
      de: Gewonnen! Du kannst jetzt ein ganzes Spiel spielen. Fordere unter „Spielen“ den Computer heraus!
      en: You win! Now you can play a whole game. Challenge the computer under "Play"!
