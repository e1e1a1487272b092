version: 1
id: ub-mass-and-double
game: ultimate-battle
order: 60
builds_on: [ub-evolution]
title: {de: Massen- und Doppeldigitation, en: Mass and double evolution}
summary:
  de: Alle Child-Digimon digitieren auf einmal, oder ein Digimon gleich zweimal.
  en: All your Children evolve at once, or one Digimon twice in a row.
teaches:
  rules: [3-2, 3-4, 7-11, 7-12]
screens:
  - title: {de: Alle zusammen, en: All together}
    say:
      de: Drei Pläne für ●●, ● und ××, aber nur 4 Karten im Net Ocean! Wer nur Child-Digimon hat, darf alle gemeinsam digitieren. Mach drei Adults.
      en: Three plans for ●●, ● and ××, but only 4 cards in your Net Ocean! With nothing but Children, you may evolve them all together. Make three Adults.
    graph: UB
    position:
      phase: evolution
      you: {boxes: [St-1, St-3, St-5], plans: [[St-2], [St-4], [St-6]], net_ocean: 4}
      opponent: {boxes: [null, St-9, null]}
    goal: {has: {you.boxes: [St-2, St-4, St-6]}}
    solution: [evolve all]
    then:
      de: "Sie teilen sich die Kosten. Unsere Festlegung: Du bezahlst die meisten ● und die meisten ×, die eines von ihnen braucht."
      en: "They share the cost. Our ruling: you pay the most ● and the most × that any of them needs."

  - title: {de: "Was kostet das?", en: "What does it cost?"}
    say:
      de: Du hast 20 Karten im Net Ocean. Greymon (●●), Kabuterimon (●●) und Birdramon (●) entstehen gemeinsam.
      en: You have 20 cards in your Net Ocean. You evolve into Greymon (●●), Kabuterimon (●●) and Birdramon (●), all together.
    position:
      phase: evolution
      you: {boxes: [St-1, St-7, St-3], plans: [[St-2], [St-8], [St-4]]}
      opponent: {boxes: [null, St-9, null]}
    ask: count
    of: you.net_ocean
    moves: [evolve all]
    decoys: [15, 17, 19]
    rule: 7-11
    then:
      de: "Gemeinsam zahlst du nur die meisten ●, also 2 Karten. Das ist unsere Festlegung. Einzeln hätte es 5 gekostet."
      en: "Together you pay only the most ●, so 2 cards. That is our ruling. One by one, it would have cost 5."

  - title: {de: Mit einem Adult im Spiel, en: With an Adult in play}
    say:
      de: In Box 3 steht schon Garurumon, ein Adult. Agumon und Piyomon sollen gemeinsam digitieren.
      en: Garurumon, an Adult, is in Box 3 already. You want Agumon and Piyomon to evolve together.
    position:
      phase: evolution
      you: {boxes: [St-1, St-3, St-6/St-5], plans: [[St-2], [St-4], []]}
      opponent: {boxes: [null, St-9, null]}
    ask: legal
    moves: [evolve all]
    quiz: true
    then:
      de: Einzeln dürfen die beiden natürlich digitieren, jedes zum vollen Preis.
      en: They may still evolve one by one, each at its full cost.

  - title: {de: Zwei Stufen, en: Two levels}
    say:
      de: Ein Digimon darf in einer Phase zweimal digitieren. Plane zwei Karten für Agumon und bring es in dieser Runde bis zu MetalGreymon.
      en: A Digimon may evolve twice in one phase. Plan two cards for Agumon, and take it to MetalGreymon this round.
    position:
      stage: actions
      you: {boxes: [null, St-1, null], hand: [Bo-1, St-2, St-59]}
      opponent: {boxes: [null, St-5, null]}
    goal: {has: {you.boxes: [Bo-1]}}
    solution: [plan St-2 on 2, plan Bo-1 on 2, done, evolve 2, evolve 2]
    rule: 3-4
    hints:
      - de: Plane zuerst Greymon, dann MetalGreymon. Beende erst danach deinen Zug.
        en: Plan Greymon first, then MetalGreymon. Only then end your turn.
    then:
      de: Jeder Schritt wird für sich bezahlt. Das Regelblatt ist hier unklar, und so lesen wir es.
      en: Each step is paid by itself. The rules sheet is unclear here, and this is how we read it.

  - title: {de: Drei Stufen, en: Three levels}
    say:
      de: Greymon und MetalGreymon sind für Agumon geplant. Du willst WarGreymon als dritte Karte dazulegen.
      en: Greymon and MetalGreymon are planned for Agumon. You want to add WarGreymon as a third card.
    position:
      stage: plans
      you: {boxes: [null, St-1, null], plans: [[], [St-2, Bo-1], []], hand: [St-61, St-59, St-60]}
      opponent: {boxes: [null, St-5, null]}
    ask: legal
    moves: [plan St-61 on 2]

  - title: {de: Beides zugleich, en: Both at once}
    say:
      de: Jetzt beides zusammen! Du hast nur 2 Karten im Net Ocean. Am Ende sollen MetalGreymon und Birdramon in deinen Boxen stehen.
      en: Now both at once! You have only 2 cards in your Net Ocean. End up with MetalGreymon and Birdramon in your boxes.
    position:
      phase: evolution
      you: {boxes: [St-1, St-3, null], plans: [[St-2, Bo-1], [St-4], []], hand: [St-59], net_ocean: 2}
      opponent: {boxes: [null, St-9, null]}
    goal: {has: {you.boxes: [Bo-1, St-4]}}
    solution: [evolve all, evolve 1]
    hints:
      - de: Gemeinsam geht es nur, solange beide noch Child sind.
        en: They can evolve together only while both are still Children.
    then:
      de: Gemeinsam geht es nur zum Adult. Zu Perfect und Ultimate digitiert jedes Digimon allein.
      en: Together they only get as far as Adult. Each Digimon evolves into a Perfect or an Ultimate alone.
