version: 1
id: rule-checks
stage: 2
order: 70
builds_on: [trigger-order]
title:
  de: Bei 0 DP ist Schluss
  en: Down to 0 DP
summary:
  de: 'Ein Digimon mit 0 DP wird gelöscht: von der Regel, und erst nach dem Effekt.'
  en: 'A Digimon with 0 DP is deleted: by the rules, and only after the effect.'
teaches:
  rules: [17-1, 17-1-2-2, 17-1-3-1-1]
  mechanics: [rule-checks]
  misconceptions: [M46]
screens:
  - title: {de: Löschen ohne Kampf, en: Deleting without a battle}
    say:
      de: Zwischen den Effekten räumt das Spiel auf. Diese Regelprüfung löscht jedes Digimon mit 0 DP. Lösche Bearmon (4000 DP) ohne Kampf!
      en: Between effects, the game tidies up. This rule check deletes every Digimon with 0 DP. Delete Bearmon (4000 DP) without a battle!
    position:
      memory: 4
      you: {hand: [ST3-14, ST3-14], battle: [ST3-12]}
      opponent: {battle: [ST2-04, ST2-05]}
    goal: {deleted: ST2-04}
    solution: [use ST3-14, choose ST2-04, use ST3-14, choose ST2-04]
    hints:
      - de: Jedes Heaven's Charm nimmt 2000 DP. Wähle zweimal dasselbe Ziel.
        en: Each Heaven's Charm takes 2000 DP. Choose the same target twice.

  - title: {de: Ein Rest an DP, en: Some DP left}
    say:
      de: Seven Heavens nimmt Plesiomon (12000 DP) für diesen Zug 10000 DP. Du setzt es ein.
      en: Seven Heavens takes 10000 DP from Plesiomon (12000 DP) for the turn. You use it.
    position:
      memory: 8
      you: {hand: [ST3-16], battle: [ST3-12]}
      opponent: {battle: [ST2-10]}
    ask: deleted
    moves: [use ST3-16]
    rule: 17-1-3-1-1
    then:
      de: Mit 2000 DP bleibt es stehen. Nach deinem Zug hat es wieder alle 12000.
      en: With 2000 DP it stays. After your turn it has all 12000 again.

  - title: {de: Mitten im Effekt, en: In the middle of an effect}
    say:
      de: Du digitierst zu Jupitermon. Sein Effekt bringt erst Plesiomon auf 0 DP und gibt dir im nächsten Satz 2 Sicherheitskarten.
      en: You digivolve into Jupitermon. Its effect first brings Plesiomon to 0 DP, and in its next sentence gives you 2 security cards.
    position:
      memory: 6
      you: {security: 1, hand: [BT24-101], battle: [ST3-09]}
      opponent: {battle: [ST2-10]}
    ask: order
    of: [16-6, 17-1-3-1-1]
    moves: [digivolve ST3-09 into BT24-101]
    rule: 17-1-2-2
    quiz: true
    then:
      de: Mitten in einem Effekt gibt es keine Regelprüfung. Plesiomon bleibt mit 0 DP liegen, bis er ganz fertig ist.
      en: There is no rule check in the middle of an effect. Plesiomon stays, at 0 DP, until the effect is completely done.

  - title: {de: "Effekt oder Regel?", en: "Effect or rule?"}
    say:
      de: Machmon darf sich für ein schwarzes Digimon opfern, das dein Effekt löschen würde. Du bringst MetalTyrannomon auf 0 DP.
      en: Machmon may give itself up for a black Digimon that your effect would delete. You bring MetalTyrannomon to 0 DP.
    position:
      memory: 8
      you: {hand: [ST3-16], battle: [ST3-12]}
      opponent: {battle: [BT6-059, ST5-10]}
    ask: deleted
    moves: [use ST3-16, choose ST5-10]
    rule: 17-1-3-1-1
    then:
      de: Dein Effekt senkt nur die DP. Gelöscht wird von der Regel, und dagegen kann Machmon nichts tun.
      en: Your effect only lowers the DP. It's the rule that deletes, and Machmon can do nothing about that.

  - title: {de: Belohnung bei 0 DP, en: A reward at 0 DP}
    say:
      de: Patamon vererbt dir 1 Speicher, wenn ein gegnerisches Digimon wegen 0 DP gelöscht wird. Lösche Gabumon so, dass du am Zug bleibst.
      en: Patamon passes on 1 memory when an enemy Digimon is deleted for having 0 DP. Delete Gabumon, and keep your turn.
    position:
      memory: 1
      you: {hand: [ST3-14], battle: [ST3-06/ST3-04]}
      opponent: {battle: [ST2-03, ST2-02]}
    goal: [keep-turn, {deleted: ST2-03}]
    solution: [use ST3-14, choose ST2-03]
    rule: 17-1-3-1-1
    then:
      de: Auch eine Löschung durch die Regel löst Effekte aus.
      en: A deletion by the rules triggers effects too.
