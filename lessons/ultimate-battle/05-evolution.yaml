version: 1
id: ub-evolution
game: ultimate-battle
order: 50
builds_on: [ub-preparation]
title: {de: Digitieren, en: Evolving}
summary:
  de: Erst planst du verdeckt, dann bezahlst du. Aus Child wird Adult, Perfect und Ultimate.
  en: First you plan in secret, then you pay. A Child becomes an Adult, a Perfect and an Ultimate.
teaches:
  rules: [3-1, 2-6, 3-3, 3-5, 7-8, 7-9, 7-10, 7-13]
screens:
  - title: {de: Planen, en: Planning}
    say:
      de: Die Level heißen Child, Adult, Perfect, Ultimate. Jede Digitation planst du in der Vorbereitung. Plane für Agumon die Karte vom nächsten Level.
      en: The levels are Child, Adult, Perfect and Ultimate. You plan each evolution while preparing. Plan the card of the next level for Agumon.
    graph: UB
    position:
      stage: actions
      you: {boxes: [null, St-1, null], hand: [Bo-1, St-2]}
      opponent: {boxes: [null, St-3, null]}
    goal: {has: {you.plans: [St-2]}}
    solution: [plan St-2 on 2]
    rule: 2-6
    hints:
      - de: Das Level steht oben auf der Karte. Tippe auf das Adult.
        en: The level is at the top of the card. Tap the Adult.
    then:
      de: Greymon wartet jetzt in der Evolution Box. Dein Gegner sieht nur die Rückseite.
      en: Greymon now waits in the Evolution Box. Your opponent sees only its back.

  - title: {de: Digitieren, en: Evolving}
    say:
      de: Beende deine Vorbereitung. Lass Agumon dann in der Digitationsphase digitieren.
      en: Finish your preparation. Then evolve Agumon in the Evolution Phase.
    goal: {has: {you.boxes: [St-2]}}
    solution: [done, evolve 2]
    then:
      de: Oben auf Greymon steht „Agumon ●●“. Jedes ● und jedes × kostet eine Karte aus dem Net Ocean.
      en: The top of Greymon says “Agumon ●●”. Each ● and each × costs one card from the Net Ocean.

  - title: {de: Die Kosten, en: The cost}
    say:
      de: Du hast 20 Karten im Net Ocean. Gabumon digitiert zu Garurumon, für ××.
      en: You have 20 cards in your Net Ocean. Gabumon evolves into Garurumon, for ××.
    position:
      phase: evolution
      you: {boxes: [null, St-5, null], plans: [[], [St-6], []]}
      opponent: {boxes: [null, St-3, null]}
    ask: count
    of: you.net_ocean
    moves: [evolve 2]
    decoys: [17, 19]
    rule: 7-9
    quiz: true
    then:
      de: "×× kostet 2 Karten. Sie liegen kurz im Growing-Card-Feld und kommen dann in die Dark Area."
      en: "×× costs 2 cards. They lie in the Growing Card field for a moment, then go to the Dark Area."

  - title: {de: Ein neues Digimon, en: A new Digimon}
    say:
      de: Du legst Gabumon neu in Box 1. Noch in derselben Runde planst du Garurumon und willst digitieren.
      en: You place a new Gabumon in Box 1. In the very same round you plan Garurumon and want to evolve.
    position:
      stage: actions
      you: {boxes: [null, St-1, null], hand: [St-5, St-6]}
      opponent: {boxes: [null, St-3, null]}
    ask: legal
    moves: [place St-5 in 1, plan St-6 on 1, done, done, evolve 1]
    rule: 7-6
    then:
      de: "Unsere Festlegung: Ein neues Child darf sofort digitieren und kämpfen."
      en: "Our ruling: a new Child may evolve and fight at once."

  - title: {de: Der richtige Vorgänger, en: The right predecessor}
    say:
      de: Für dein Piyomon hast du Greymon geplant. Das Level stimmt, und du willst digitieren.
      en: You have planned Greymon for your Piyomon. The level is right, and you want to evolve.
    position:
      phase: evolution
      you: {boxes: [null, St-3, null], plans: [[], [St-2], []], hand: [P-UB-08]}
      opponent: {boxes: [null, St-5, null]}
    ask: legal
    moves: [evolve 2]
    then:
      de: Auch der Name muss passen. Greymon nennt nur Agumon.
      en: The name has to fit as well. Greymon names only Agumon.

  - title: {de: Mit einer Option, en: With an Option}
    say:
      de: Manche Optionskarten heben die Bedingungen auf, so wie die erfundene Übungskarte auf deiner Hand. Mach mit ihr aus Piyomon doch noch Greymon.
      en: Some Options waive the requirements, like the invented practice card in your hand. Use it to turn Piyomon into Greymon after all.
    goal: {has: {you.boxes: [St-2]}}
    solution: [use P-UB-08 on 2]
    rule: 3-3
    then:
      de: Name und Kosten entfallen. Ein Level überspringen kannst du damit aber nicht.
      en: The name and the cost no longer matter. You still can't skip a level.

  - title: {de: Eine bestimmte Karte, en: A certain card}
    say:
      de: MetalGreymon verlangt statt ● eine bestimmte Handkarte. Tippe es an, lies nach, welche, und digitiere dein Greymon in dieser Runde.
      en: Instead of ●, MetalGreymon asks for a certain card from your hand. Tap it to read which, and evolve your Greymon this round.
    in_notebook:
      de: MetalGreymon verlangt statt ● eine bestimmte Handkarte. Digitiere dein Greymon in dieser Runde.
      en: Instead of ●, MetalGreymon asks for a certain card from your hand. Evolve your Greymon this round.
    position:
      stage: actions
      you: {boxes: [null, St-2/St-1, null], hand: [Bo-1, St-59, St-60]}
      opponent: {boxes: [null, St-5, null]}
    goal: {has: {you.boxes: [Bo-1]}}
    solution: [plan Bo-1 on 2, done, evolve 2]
    rule: 7-10
    hints:
      - de: Plane MetalGreymon und beende deinen Zug. Die verlangte Karte bleibt bis zum Bezahlen auf der Hand.
        en: Plan MetalGreymon and end your turn. The card that it asks for stays in your hand until you pay.

  - title: {de: Ein ungenutzter Plan, en: An unused plan}
    say:
      de: Digitieren ist freiwillig. Deine Dark Area ist leer, Greymon ist geplant, aber du beendest deinen Zug einfach.
      en: Evolving is your choice. Your Dark Area is empty and Greymon is planned, but you simply end your turn.
    position:
      phase: evolution
      you: {boxes: [null, St-1, null], plans: [[], [St-2], []]}
      opponent: {boxes: [null, St-5, null]}
    ask: count
    of: you.dark_area
    moves: [done]
    rule: 7-13
    then:
      de: "Unsere Festlegung: Ein ungenutzter Plan wird abgeworfen. Plane also nur, was du bezahlen kannst."
      en: "Our ruling: an unused plan is discarded. So plan only what you can pay for."
