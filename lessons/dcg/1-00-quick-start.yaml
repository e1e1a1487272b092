version: 1
id: quick-start
stage: 1
order: 5
title:
  de: Schnellstart
  en: Quick start
summary:
  de: Ein ganzes Spiel in zehn Minuten, vom ersten Ei bis zum Sieg.
  en: A whole game in ten minutes, from the first egg to a win.
teaches:
  rules: [1-2-3-1]
screens:
  - title: {de: Ein Ei schlüpft, en: An egg hatches}
    say:
      de: "Du sitzt unten und fängst an. Lass ein Ei schlüpfen: Tippe auf deine Eier und dann auf „Aufzucht“."
      en: "You sit at the bottom, and you go first. Hatch an egg: tap your eggs, and then the breeding area."
    in_notebook:
      de: "Du sitzt unten und fängst an. Jedes Digimon beginnt klein: Lass ein Ei schlüpfen!"
      en: "You sit at the bottom, and you go first. Every Digimon starts small: hatch an egg!"
    position:
      turn: 1
      phase: breeding
      you:
        hand: [ST1-03, ST1-07, ST1-06, ST1-09, ST1-11]
        eggs: [ST1-01, ST1-01, ST1-01, ST1-01]
        security: [ST1-05, ST1-02, ST1-03, ST1-04, ST1-08]
        deck: [
          ST1-10, ST1-08, ST1-04, ST1-13, ST1-11, ST1-15, ST1-16, ST1-02, ST1-03, ST1-04,
          ST1-05, ST1-06, ST1-07, ST1-08, ST1-09, ST1-10, ST1-12, ST1-13, ST1-14, ST1-15,
          ST1-16, ST1-02, ST1-03, ST1-04, ST1-05, ST1-06, ST1-08, ST1-09, ST1-12, ST1-13,
          ST1-14, ST1-02, ST1-05, ST1-06, ST1-09, ST1-12, ST1-13, ST1-14, ST1-12, ST1-14,
        ]
      opponent:
        hand: [ST2-05, ST2-04, ST2-09, ST2-09, ST2-10]
        eggs: [ST2-01, ST2-01, ST2-01, ST2-01]
        security: [ST2-03, ST2-02, ST2-05, ST2-07, ST2-04]
        deck: [
          ST2-08, ST2-11, ST2-14, ST2-02, ST2-03, ST2-04, ST2-05, ST2-06, ST2-07, ST2-08,
          ST2-09, ST2-10, ST2-11, ST2-12, ST2-13, ST2-14, ST2-15, ST2-16, ST2-02, ST2-03,
          ST2-04, ST2-05, ST2-06, ST2-07, ST2-08, ST2-09, ST2-12, ST2-13, ST2-14, ST2-15,
          ST2-16, ST2-02, ST2-03, ST2-07, ST2-08, ST2-12, ST2-13, ST2-14, ST2-12, ST2-13,
        ]
    highlight: [you.eggs]
    goal: {has: {you.breeding: ST1-01}}
    limit: 1
    solution: [hatch]
    rule: 4-18-1
    then:
      de: Koromon ist da! Im Aufzuchtbereich kann es niemand angreifen. Nummern mit „CR“ führen zur Regel.
      en: Here is Koromon! In the breeding area, nobody can attack it. Numbers with "CR" lead to the rule.

  - title: {de: Digitieren, en: Digivolving}
    say:
      de: "Digimon wachsen durch Digitieren: gleiche Farbe, ein Level höher. Schieb Agumon aus deiner Hand auf Koromon."
      en: "Digimon grow by digivolving: same color, one level up. Slide Agumon from your hand onto Koromon."
    highlight: [ST1-03, ST1-01]
    goal: {has: {you.breeding: ST1-03}}
    limit: 1
    solution: [digivolve ST1-01 into ST1-03]
    rule: 8-1-3
    then:
      de: Das war kostenlos. Und bei jeder Digitation ziehst du eine Karte.
      en: That was free. And each time you digivolve, you draw a card.

  - title: {de: Der Speicher, en: Memory}
    say:
      de: Schieb jetzt Greymon auf Agumon. Das kostet 2 Speicher, so heißt hier das Geld. Achte auf den Marker in der Mitte!
      en: Now slide Greymon onto Agumon. That costs 2 memory, this game's money. Watch the marker in the middle!
    highlight: [ST1-07, ST1-03]
    goal: {has: {you.breeding: ST1-07}}
    limit: 1
    solution: [digivolve ST1-03 into ST1-07]
    rule: 6-1-4-1
    then:
      de: Beim Bezahlen wandert der Marker zum Gegner. Landet er auf seiner Seite, ist dein Gegner dran.
      en: Paying pushes the marker toward your opponent. Once it is on their side, it is their turn.

  - title: {de: Der Gegner ist dran, en: Your opponent's turn}
    say:
      de: Dein Gegner hat 2 Speicher. Er lässt ein Ei schlüpfen und spielt Ikkakumon für 4 aus.
      en: Your opponent has 2 memory. They hatch an egg, and play Ikkakumon for 4.
    highlight: [memory]
    ask: memory
    moves: [hatch, play ST2-05]
    decoys: [0, 4]
    then:
      de: Er hat 2 und bezahlt 4. Die 2, die er zu viel ausgibt, bekommst du. Du bist dran und ziehst eine Karte.
      en: They have 2 and pay 4. The 2 that they overspend are yours. It is your turn, and you draw a card.

  - title: {de: In den Kampfbereich, en: Into the battle area}
    say:
      de: "Statt ein Ei schlüpfen zu lassen, darfst du dein Digimon verschieben. Schieb Greymon in den Kampfbereich: Nur dort kann es kämpfen."
      en: "Instead of hatching an egg, you may move your Digimon. Slide Greymon to the battle area: only there can it fight."
    highlight: [ST1-07]
    goal: {has: {you.battle: ST1-07}}
    limit: 1
    solution: [move]
    rule: 4-17-1
    then:
      de: "Greymon hat jetzt 5000 DP (Kampfkraft): Agumon darunter gibt ihm 1000 dazu, solange du dran bist."
      en: "Greymon now has 5000 DP (power): Agumon underneath adds 1000 while it is your turn."

  - title: {de: Der erste Angriff, en: The first attack}
    say:
      de: "So gewinnst du: Räum die 5 Sicherheitskarten deines Gegners weg und triff ihn dann noch einmal. Greif an: Schieb Greymon auf diese Karten!"
      en: "To win, clear away your opponent's 5 security cards, then hit them once more. Attack: slide Greymon onto those cards!"
    highlight: [ST1-07, opponent.security]
    goal: {at_most: {opponent.security: 4}}
    limit: 1
    solution: [attack ST1-07 -> player]
    rule: 13-1
    then:
      de: "Die Karte war Gabumon, also gab es einen Kampf: 5000 DP schlagen 2000. Wer angreift, liegt danach quer."
      en: "The card was Gabumon, so there was a battle: 5000 DP beats 2000. An attacker lies sideways afterwards."

  - title: {de: Ein Wächter, en: A guard}
    say:
      de: "Wer quer liegt, kann angegriffen werden. Greymon braucht Schutz! Spiel Coredramon aus: Schieb es neben Greymon."
      en: "A sideways Digimon can be attacked. Greymon needs a guard! Play Coredramon: slide it next to Greymon."
    highlight: [ST1-06]
    goal: {state: {you: {battle: [ST1-07/ST1-03/ST1-01, ST1-06]}}}
    limit: 1
    solution: [play ST1-06]
    rule: 7-1-3
    then:
      de: Ausspielen ist teurer als Digitieren. Du hattest 2 Speicher und bezahlst 5, also bekommt dein Gegner 3.
      en: Playing costs more than digivolving. You had 2 memory and paid 5, so your opponent gets 3.

  - title: {de: Blocken, en: Blocking}
    say:
      de: Ikkakumon (5000 DP) greift Greymon (4000 DP) an! Coredramon (6000 DP) hat <Blocker> und darf sich dazwischenstellen. Blocke!
      en: Ikkakumon (5000 DP) attacks Greymon (4000 DP)! Coredramon (6000 DP) has <Blocker>, so it may step in. Block!
    highlight: [ST1-06]
    goal: {deleted: ST2-05}
    limit: 1
    opponent: [attack ST2-05 -> ST1-07]
    solution: [block ST1-06]
    rule: 12-1-1
    then:
      de: "6000 schlägt 5000. Ikkakumon wird gelöscht: Es kommt in den Trash, den Ablagestapel."
      en: "6000 beats 5000. Ikkakumon is deleted: it goes to the trash, the discard pile."

  - title: {de: Genau bis zur 0, en: Exactly to 0}
    say:
      de: Dein Gegner hat 3 Speicher und spielt Bearmon für genau 3 aus.
      en: Your opponent has 3 memory, and plays Bearmon for exactly 3.
    highlight: [memory]
    ask: turn
    moves: [play ST2-04]
    rule: 6-1-4-1
    then:
      de: Bei 0 ist er noch dran. Du kommst erst dran, wenn der Marker auf deiner Seite steht.
      en: At 0 it is still their turn. Yours only begins once the marker is on your side.

  - title: {de: Noch ein Level höher, en: One more level up}
    say:
      de: "Dein Gegner spielt noch Zudomon aus. Dann bist du dran: Lass ein Ei schlüpfen und schieb danach MetalGreymon auf Greymon."
      en: "Your opponent also plays Zudomon. Then it is your turn: hatch an egg, and then slide MetalGreymon onto Greymon."
    highlight: [you.eggs, ST1-09, ST1-07]
    goal: {state: {you: {breeding: ST1-01, battle: [ST1-09/ST1-07/ST1-03/ST1-01, ST1-06]}}}
    limit: 2
    opponent: [play ST2-09]
    solution: [hatch, digivolve ST1-07 into ST1-09]
    rule: 8-1-3
    then:
      de: Karten im Stapel helfen mit, das heißt „vererben“. Von Greymon erbt MetalGreymon <Security A. +1>.
      en: Cards in the stack help, which is called inheriting. From Greymon, MetalGreymon inherits <Security A. +1>.

  - title: {de: Zwei Karten prüfen, en: Checking two cards}
    say:
      de: Am Anfang deines Zuges richten sich deine Digimon auf. Greif mit MetalGreymon an! Dank <Security A. +1> räumt es eine Karte mehr weg.
      en: Your Digimon stand up again at the start of your turn. Attack with MetalGreymon! With <Security A. +1>, it clears one more card.
    highlight: [ST1-09, opponent.security]
    goal: {at_most: {opponent.security: 2}}
    limit: 1
    solution: [attack ST1-09 -> player]
    rule: 16-4
    then:
      de: Zwei auf einen Streich. Nur noch 2 Sicherheitskarten!
      en: Two at one blow. Only 2 security cards to go!

  - title: {de: Verstärkung, en: Reinforcements}
    say:
      de: "Du hast noch 3 Speicher. Hol dir Verstärkung: Spiel Dracomon aus."
      en: "You have 3 memory left. Get some help: play Dracomon."
    highlight: [ST1-04]
    goal: {has: {you.battle: ST1-04}}
    limit: 1
    solution: [play ST1-04]
    rule: 7-1-3
    then:
      de: Der Marker steht auf 0, also bist du noch dran.
      en: The marker is at 0, so it is still your turn.

  - title: {de: Frisch ausgespielt, en: Just played}
    say:
      de: Dracomon ist gerade erst gekommen. Du willst sofort mit ihm angreifen.
      en: Dracomon has only just arrived. You want to attack with it at once.
    highlight: [ST1-04]
    ask: legal
    moves: [attack ST1-04 -> player]
    then:
      de: Ein frisch ausgespieltes Digimon muss bis zu deinem nächsten Zug warten.
      en: A Digimon that was just played has to wait until your next turn.

  - title: {de: Passen, en: Passing}
    say:
      de: Mehr willst du in diesem Zug nicht tun. Beende ihn mit „Passen“.
      en: That is all you want to do this turn. End it by passing.
    goal: {made: pass}
    limit: 1
    solution: [pass]
    rule: 6-5-1-7-1
    then:
      de: Wer passt, gibt dem Gegner immer genau 3 Speicher.
      en: Passing always gives your opponent exactly 3 memory.

  - title: {de: Ein Sicherheits-Digimon, en: A Security Digimon}
    say:
      de: "Bearmon (4000 DP) greift dich an, und du blockst nicht. Psst: Deine oberste Sicherheitskarte ist Birdramon (5000 DP)."
      en: "Bearmon (4000 DP) attacks you, and you don't block. Psst: your top security card is Birdramon (5000 DP)."
    ask: deleted
    moves: [attack ST2-04 -> player]
    then:
      de: 4000 DP verlieren gegen 5000. Angreifen ist riskant! Birdramon hat dich beschützt und kommt danach in den Trash.
      en: 4000 DP loses to 5000, so attacking is risky! Birdramon has protected you, and then goes to the trash.

  - title: {de: Eine Optionskarte, en: An Option card}
    say:
      de: Finale! Shadow Wing ist eine Optionskarte, ein Trick für ein einziges Mal. Schieb sie in den Kampfbereich und wähle Dracomon.
      en: The finale! Shadow Wing is an Option card, a trick that works once. Slide it to the battle area, and choose Dracomon.
    highlight: [ST1-13, ST1-04]
    goal: {state: {you: {battle: [{cards: ST1-04, dp: 7000}, ST1-06, ST1-09/ST1-07/ST1-03/ST1-01]}}}
    limit: 2
    opponent: [play ST2-09]
    solution: [use ST1-13, choose ST1-04]
    rule: 9-1-1
    then:
      de: Dracomon hat in diesem Zug +3000 DP. Die rote Option durftest du einsetzen, weil du ein rotes Digimon hast.
      en: Dracomon has +3000 DP this turn. You could use the red Option because you have a red Digimon.

  - title: {de: Dracomon greift an, en: Dracomon attacks}
    say:
      de: Dracomon hat lange genug gewartet und ist 7000 DP stark. Greif deinen Gegner mit ihm an!
      en: Dracomon has waited long enough, and has 7000 DP. Attack your opponent with it!
    highlight: [ST1-04, opponent.security]
    goal: {state: {opponent: {security: 1}, you: {battle: [{cards: ST1-04, suspended: true}, ST1-06, ST1-09/ST1-07/ST1-03/ST1-01]}}}
    limit: 1
    solution: [attack ST1-04 -> player]
    rule: 13-1
    then:
      de: Grizzlymon hatte 6000 DP. Ohne Shadow Wing hätte Dracomon verloren!
      en: Grizzlymon had 6000 DP. Without Shadow Wing, Dracomon would have lost!

  - title: {de: Die letzte Sicherheitskarte, en: The last security card}
    say:
      de: Dein Gegner hat noch 1 Sicherheitskarte. MetalGreymon greift an und räumt sie weg.
      en: Your opponent has 1 security card left. MetalGreymon attacks and clears it away.
    ask: winner
    moves: [attack ST1-09 -> player]
    rule: 1-2-3-1
    then:
      de: Die letzte Karte wegzuräumen reicht nicht. Zum Sieg muss danach noch ein neuer Angriff durchkommen.
      en: Clearing the last card isn't enough. To win, a new attack has to get through after that.

  - title: {de: Der Sieg, en: The win}
    say:
      de: Nichts schützt deinen Gegner mehr, und Coredramon steht noch aufrecht. Gewinne das Spiel!
      en: Nothing protects your opponent now, and Coredramon is still upright. Win the game!
    goal: win
    solution: [attack ST1-06 -> player]
    hints:
      - de: Greif deinen Gegner mit Coredramon an.
        en: Attack your opponent with Coredramon.
    then:
      de: Gewonnen! Coredramons Angriff kostet 2 Speicher, aber das ist jetzt egal. Das war ein ganzes Spiel!
      en: You win! Coredramon's attack costs 2 memory, but that no longer matters. That was a whole game!
