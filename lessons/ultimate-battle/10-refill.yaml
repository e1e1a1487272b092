version: 1
id: ub-refill
game: ultimate-battle
order: 100
builds_on: [ub-life-points]
title: {de: Auffüllen und Spielende, en: The refill and the end}
summary:
  de: Was du tust, wenn dein Net Ocean leer ist, und wer gewinnt, wenn beide auf 0 fallen.
  en: What to do when your Net Ocean is empty, and who wins when you both drop to 0.
teaches:
  rules: [5-7, 7-27, 7-28]
screens:
  - title: {de: Die letzte Karte, en: The last card}
    say:
      de: Du hältst 2 Karten und ziehst nach. In deinem Net Ocean liegt aber nur noch eine.
      en: You hold 2 cards and draw. But only one is left in your Net Ocean.
    graph: round
    position:
      you: {boxes: [null, St-1, null], hand: [St-2, St-60], net_ocean: [St-5], dark_area: 55}
      opponent: {boxes: [null, St-7, null]}
    highlight: [you.net_ocean]
    ask: count
    of: you.hand
    moves: [draw]
    decoys: [6, 0]
    quiz: true
    then:
      de: Neu gemischt wird jetzt nicht. Verloren hast du aber auch nicht.
      en: Nothing is reshuffled now. But you haven't lost, either.

  - title: {de: Kosten ohne Karten, en: A cost with no cards}
    say:
      de: Dein Net Ocean ist leer. Agumon soll zu Greymon digitieren, für ●●.
      en: Your Net Ocean is empty. You want Agumon to evolve into Greymon, for ●●.
    position:
      phase: evolution
      you: {boxes: [null, St-1, null], plans: [[], [St-2], []], hand: [St-60, St-59], net_ocean: 0, dark_area: 55}
      opponent: {boxes: [null, St-7, null]}
    ask: legal
    moves: [evolve 2]

  - title: {de: Auffüllen, en: Refilling}
    say:
      de: Am Ende der Runde darfst du einen leeren Net Ocean auffüllen. Beende deinen Zug und tu das.
      en: At the end of the round you may refill an empty Net Ocean. End your turn, and do that.
    position:
      phase: evolution
      you: {boxes: [null, St-1, null], hand: [St-60, St-59], net_ocean: 0, dark_area: 56}
      opponent: {boxes: [null, St-7, null]}
    goal: {cites: [5-7]}
    solution: [done, refill]
    then:
      de: Hast du es gesehen? Auch deine Handkarten wurden mit hineingemischt.
      en: Did you see? The cards in your hand were shuffled in too.

  - title: {de: "Was wird gemischt?", en: "What gets shuffled?"}
    say:
      de: Du hast 50 Karten in der Dark Area, 4 auf der Hand und eine Optionskarte im Slot. Am Rundenende füllst du auf.
      en: You have 50 cards in your Dark Area, 4 in your hand and an Option in a slot. At the end of the round you refill.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-6/St-5, St-1], slots: [P-UB-09], hand: [St-60, St-59, St-61, St-4], net_ocean: 0, dark_area: 50}
      opponent: {boxes: [St-9, St-7, null]}
    ask: count
    of: you.net_ocean
    moves: [done, refill]
    decoys: [50, 55, 58]
    rule: 5-7
    then:
      de: "50 aus der Dark Area und 4 von der Hand. Boxen, Slots und LP-Marker bleiben. Neu ziehst du in der nächsten Vorbereitung."
      en: "50 from the Dark Area and 4 from your hand. Boxes, slots and the LP marker stay. You draw again in your next Preparation."

  - title: {de: Lieber behalten, en: Better to keep it}
    say:
      de: Auffüllen ist freiwillig, und deine Hand ist perfekt für WarGreymon. Behalte sie und digitiere in der nächsten Runde!
      en: The refill is your choice, and your hand is perfect for WarGreymon. Keep it, and evolve next round!
    position:
      phase: evolution
      you: {lp: 100, boxes: [null, Bo-1/St-2/St-1, null], hand: [St-61, St-60], net_ocean: 0, dark_area: 54}
      opponent: {boxes: [null, St-5, null]}
    goal: {has: {you.boxes: [St-61]}}
    turns: 2
    solution: [done, decline, plan St-61 on 2, done, evolve 2]
    rule: 7-27
    hints:
      - de: WarGreymon kostet keine Karte aus dem Net Ocean. Lehne das Auffüllen ab.
        en: WarGreymon costs no card from the Net Ocean. Decline the refill.
    then:
      de: Und WarGreymon bringt dir 30 LP zurück. Über den Startwert steigen deine LP aber nie.
      en: And WarGreymon gives you 30 LP back. Your LP never rise above the starting value, though.

  - title: {de: Beide bei 0, en: Both at 0}
    say:
      de: Ihr habt beide 10 LP, und der Kampf endet unentschieden. Du hast 12 Karten im Net Ocean, dein Gegner 17.
      en: You both have 10 LP, and the fight is a tie. You have 12 cards in your Net Ocean, and your opponent has 17.
    position:
      phase: evolution
      active: opponent
      you: {lp: 10, boxes: [null, St-3, null], net_ocean: 12}
      opponent: {lp: 10, boxes: [null, St-1, null], net_ocean: 17}
    ask: winner
    moves: [done]
    then:
      de: "Fallt ihr beide auf 0, gewinnt der größere Net Ocean. Das stammt aus Hyper Colosseum. Jetzt bist du bereit für ein ganzes Spiel!"
      en: "If you both reach 0, the larger Net Ocean wins. That comes from Hyper Colosseum. Now you are ready for a whole game!"
