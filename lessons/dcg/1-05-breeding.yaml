version: 1
id: breeding
stage: 1
order: 50
builds_on: [turn]
title:
  de: Eier und Aufzucht
  en: Eggs and breeding
summary:
  de: Lass ein Digimon schlüpfen, zieh es groß und schick es in den Kampf.
  en: Hatch a Digimon, raise it and send it into battle.
teaches:
  rules: [6-4, 4-17, 4-18, 3-4-7, 3-4-6]
  guide: [breeding-choice, hatching, moving, moving-is-not-playing, field]
  misconceptions: [M20, M21, M22, M23, M24]
screens:
  - title: {de: Schlüpfen, en: Hatching}
    say:
      de: 'In der Aufzuchtphase darfst du eine Sache tun: ein Ei schlüpfen lassen, dein Digimon verschieben oder nichts. Lass ein Ei schlüpfen!'
      en: 'In the breeding phase you may do one thing: hatch an egg, move your Digimon, or nothing. Hatch an egg!'
    graph: turn
    position:
      phase: breeding
      memory: 2
      you: {hand: [ST1-03], eggs: [ST1-01, ST1-01]}
    highlight: [you.eggs]
    goal: {has: {you.breeding: ST1-01}}
    limit: 1
    solution: [hatch]
    rule: 4-18-1
    then:
      de: Hallo, Koromon! Es sitzt jetzt im Aufzuchtbereich. Der gehört wie der Kampfbereich zu deinem Feld.
      en: Hello, Koromon! It sits in the breeding area. Like the battle area, that is part of your field.

  - title: {de: Wachsen, en: Growing}
    say:
      de: Jetzt ist Hauptphase, und erst jetzt darf Koromon wachsen. Tippe auf Agumon und digitiere Koromon damit. Das kostet 0.
      en: Now it's the main phase, and only now may Koromon grow. Tap Agumon and digivolve Koromon into it. That costs 0.
    in_notebook:
      de: Jetzt ist Hauptphase, und erst jetzt darf Koromon wachsen. Digitiere es zu Agumon. Das kostet 0.
      en: Now it's the main phase, and only now may Koromon grow. Digivolve it into Agumon. That costs 0.
    highlight: [ST1-03]
    goal: {has: {you.breeding: ST1-03}}
    solution: [digivolve ST1-01 into ST1-03]
    rule: 6-5-1-2-1
    hints:
      - de: Nicht ausspielen! Wähle „Aus Koromon digitieren“.
        en: Don't play it! Choose to digivolve from Koromon.
    then:
      de: Digitieren gehört immer in die Hauptphase, auch im Aufzuchtbereich.
      en: Digivolving always belongs to the main phase, even in the breeding area.

  - title: {de: Ein zweites Ei, en: A second egg}
    say:
      de: Einen Zug später sitzt Agumon noch im Aufzuchtbereich. Du willst noch ein Ei schlüpfen lassen.
      en: A turn later, Agumon is still in the breeding area. You want to hatch another egg.
    position: &raised
      turn: 5
      phase: breeding
      memory: 2
      you: {eggs: [ST1-01], breeding: ST1-03/ST1-01}
      opponent: {security: 0}
    ask: legal
    moves: [hatch]
    then:
      de: Erst muss Agumon hinaus. Wegwerfen darfst du es nicht.
      en: Agumon has to move out first. You can't throw it away.

  - title: {de: In den Kampfbereich, en: Into the battle area}
    say:
      de: Dein Gegner hat keine Sicherheitskarte mehr. Verschiebe Agumon in den Kampfbereich und gewinne!
      en: Your opponent has no security card left. Move Agumon to the battle area and win!
    position: *raised
    goal: win
    solution: [move, attack ST1-03 -> player]
    rule: 4-17-1
    then:
      de: Verschieben ist kein Ausspielen. Es kostet nichts, und das Digimon darf sofort angreifen.
      en: Moving isn't playing. It costs nothing, and the Digimon may attack at once.

  - title: {de: Bewegen und Ausspielen, en: Moving and playing}
    say:
      de: "Wird dieses Gabumon ausgespielt, ziehst du eine Karte: Das ist sein Effekt [On Play]. Du verschiebst es in den Kampfbereich."
      en: "When this Gabumon is played, you draw a card: that is its [On Play] effect. You move it to the battle area."
    position: {phase: breeding, memory: 2, you: {breeding: BT1-029/ST2-01}}
    ask: activates
    of: BT1-029
    moves: [move]
    rule: 4-17-1
    then:
      de: Es wurde ja nicht ausgespielt, nur verschoben.
      en: It wasn't played, after all, only moved.

  - title: {de: Ohne DP, en: With no DP}
    say:
      de: Hier sitzt noch ein kleines Koromon. Es hat keine DP, also keine Kampfkraft. Du willst es verschieben.
      en: Here a little Koromon is still waiting. It has no DP, which is its fighting power. You want to move it.
    position: {phase: breeding, memory: 2, you: {breeding: ST1-01}}
    ask: legal
    moves: [move]
    quiz: true
    then:
      de: Nur wer DP hat, darf hinaus. Auf das Level kommt es dabei nicht an.
      en: Only a Digimon with DP may leave. Its level doesn't matter.

  - title: {de: Abwarten, en: Waiting}
    say:
      de: Drüben lauert ein starkes Plesiomon. Du musst nicht verschieben! Lass Agumon, wo es ist.
      en: A strong Plesiomon is lurking over there. You don't have to move! Leave Agumon where it is.
    position:
      phase: breeding
      memory: 2
      you: {breeding: ST1-03/ST1-01}
      opponent: {battle: [ST2-10]}
    goal: {has: {you.breeding: ST1-03}}
    limit: 1
    solution: [skip]
    rule: 6-4-1
    then:
      de: Im Aufzuchtbereich kann niemand es angreifen. Dort wächst es in Ruhe weiter.
      en: Nobody can attack it in the breeding area. It can go on growing in peace.

  - title: {de: Nach der Aufzucht, en: After breeding}
    say:
      de: Du hast in der Aufzuchtphase ein Ei schlüpfen lassen. Zeig im Schaubild, wie dein Zug weitergeht.
      en: You hatched an egg in your breeding phase. Show on the graph how your turn goes on.
    position: {phase: breeding, memory: 3, you: {eggs: [ST1-01]}}
    ask: next
    of: breeding
    moves: [hatch]
    then:
      de: In der Aufzuchtphase tust du höchstens eine Sache. Danach beginnt deine Hauptphase.
      en: You do one thing at most in the breeding phase. Then your main phase begins.
