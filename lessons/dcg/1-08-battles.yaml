version: 1
id: battles
stage: 1
order: 80
builds_on: [security]
title:
  de: Digimon gegen Digimon
  en: Digimon against Digimon
summary:
  de: Wer quer liegt, kann angegriffen werden. Die höheren DP gewinnen.
  en: A suspended Digimon can be attacked. The higher DP wins.
teaches:
  rules: [14-2, 11-2-7-1, 4-15, 4-7-8]
  guide: [suspended-targets]
screens:
  - title: {de: Ein Digimon angreifen, en: Attacking a Digimon}
    say:
      de: Statt des Gegners kannst du auch seine Digimon angreifen. Lösche Gomamon (3000 DP) mit deinem Birdramon.
      en: Instead of your opponent, you can attack their Digimon. Delete Gomamon (3000 DP) with your Birdramon.
    graph: attack
    position:
      memory: 2
      you: {battle: [ST1-05, ST1-04]}
      opponent: {battle: [{cards: ST2-02, suspended: true}, ST2-03]}
    highlight: [ST2-02]
    goal: {deleted: ST2-02}
    solution: [attack ST1-05 -> ST2-02]
    hints:
      - de: Tippe auf Birdramon und dann auf „Gomamon angreifen“.
        en: Tap Birdramon, then choose to attack Gomamon.
    then:
      de: Wer weniger DP hat, wird gelöscht. Der Sieger behält alle seine DP.
      en: The one with less DP is deleted. The winner keeps all of its DP.

  - title: {de: Aufrechte Ziele, en: Upright targets}
    say:
      de: Gabumon steht aufrecht. Du willst es mit Dracomon angreifen.
      en: Gabumon is upright. You want to attack it with Dracomon.
    highlight: [ST2-03]
    ask: legal
    moves: [attack ST1-04 -> ST2-03]
    then:
      de: Angreifen kannst du nur Digimon, die quer liegen. Wer angreift, macht sich also selbst angreifbar.
      en: You can only attack suspended Digimon. So a Digimon that attacks becomes a target itself.

  - title: {de: Gleichstand, en: A tie}
    say:
      de: Dein Dracomon greift Bearmon an. Beide haben 4000 DP.
      en: Your Dracomon attacks Bearmon. Both have 4000 DP.
    position:
      memory: 2
      you: {battle: [ST1-04]}
      opponent: {battle: [{cards: ST2-04, suspended: true}]}
    ask: deleted
    moves: [attack ST1-04 -> ST2-04]
    quiz: true
    then:
      de: Bei Gleichstand verlieren beide.
      en: In a tie, both lose.

  - title: {de: Der ganze Stapel, en: The whole stack}
    say:
      de: Dein Phoenixmon löscht Ikkakumon. Unter Ikkakumon liegen noch 2 Karten. Der Trash drüben ist bisher leer.
      en: Your Phoenixmon deletes Ikkakumon, which has 2 more cards underneath. So far their trash is empty.
    position:
      memory: 2
      you: {battle: [ST1-10]}
      opponent: {battle: [{cards: ST2-05/ST2-02/ST2-01, suspended: true}]}
    ask: count
    of: opponent.trash
    moves: [attack ST1-10 -> ST2-05]
    decoys: [1]
    rule: 4-7-8
    then:
      de: Der ganze Stapel ist ein einziges Digimon. Er geht zusammen in den Trash.
      en: The whole stack is one Digimon. All of it goes to the trash.

  - title: {de: Ohne Verluste, en: With no losses}
    say:
      de: Lösche beide Digimon deines Gegners, ohne selbst eines zu verlieren.
      en: Delete both of your opponent's Digimon without losing one of your own.
    position:
      memory: 2
      you: {battle: [ST1-04, ST1-08]}
      opponent: {battle: [{cards: ST2-05, suspended: true}, {cards: ST2-02, suspended: true}]}
    goal: {state: {you: {battle: 2}, opponent: {battle: 0}}}
    solution: [attack ST1-08 -> ST2-05, attack ST1-04 -> ST2-02]
    hints:
      - de: Vergleiche die DP. Wer von deinen beiden ist stärker als Ikkakumon?
        en: Compare the DP. Which of your two is stronger than Ikkakumon?

  - title: {de: Erst stärker werden, en: Getting stronger first}
    say:
      de: Dein Biyomon ist zu schwach für Bearmon. Noch! Lösche Bearmon.
      en: Your Biyomon is too weak for Bearmon. For now! Delete Bearmon.
    position:
      memory: 2
      you: {hand: [ST1-05], battle: [ST1-02]}
      opponent: {battle: [{cards: ST2-04, suspended: true}]}
    goal: {deleted: ST2-04}
    solution: [digivolve ST1-02 into ST1-05, attack ST1-05 -> ST2-04]
    hints:
      - de: Digitiere zuerst und greife dann an.
        en: Digivolve first, then attack.

  - title: {de: Nach dem Kampf, en: After the battle}
    say:
      de: Dein Birdramon greift das quer liegende Gomamon an und gewinnt den Kampf. Dein Gegner hat noch 5 Sicherheitskarten.
      en: Your Birdramon attacks the suspended Gomamon and wins the battle. Your opponent still has 5 security cards.
    position: {you: {battle: [ST1-05]}, opponent: {battle: [{cards: ST2-02, suspended: true}]}}
    ask: next
    of: battle
    moves: [attack ST1-05 -> ST2-02]
    then:
      de: Nach dem Kampf ist der Angriff vorbei. Eine Sicherheitskarte würde nur mit <Piercing> geprüft.
      en: After the battle the attack is over. A security card would only be checked with <Piercing>.
