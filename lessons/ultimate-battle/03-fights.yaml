version: 1
id: ub-fights
game: ultimate-battle
order: 30
builds_on: [ub-setup]
title: {de: Kämpfe und direkte Angriffe, en: Fights and direct attacks}
summary:
  de: Der Typ des Gegners wählt deine Attacke. Und wer niemanden vor sich hat, greift direkt an.
  en: The opponent's type picks your attack. And a Digimon with nobody facing it attacks directly.
teaches:
  rules: [4-2, 4-3, 4-5, 0-6, 7-20, 7-21, 7-24]
screens:
  - title: {de: "Welche Attacke?", en: "Which attack?"}
    say:
      de: Du suchst dir deine Attacke nicht aus. Es entscheidet der Typ des Digimon gegenüber, oben links auf seiner Karte. Agumon kämpft gegen Gabumon.
      en: You don't choose your attack. The type of the opposing Digimon does, at the top left of its card. Agumon fights Gabumon.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-1, null]}
      opponent: {boxes: [null, St-5, null]}
    ask: letter
    of: 2
    moves: [done]
    quiz: true
    then:
      de: "Gabumon ist Typ B, also benutzt dein Agumon Attacke B. Gegen Agumons Typ A nimmt Gabumon Attacke A und gewinnt: 350 gegen 230."
      en: "Gabumon is type B, so your Agumon uses attack B. Against Agumon's type A, Gabumon uses attack A and wins, 350 to 230."

  - title: {de: Klein gegen groß, en: Small against big}
    say:
      de: Jetzt kämpft dein kleines Gabumon gegen das große Greymon. Lies beide Typen ab und vergleiche die Attacken.
      en: Now your little Gabumon fights the big Greymon. Read both types, and compare the attacks.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-5, null]}
      opponent: {boxes: [null, St-2/St-1, null]}
    ask: fight
    of: 2
    moves: [done]
    then:
      de: Nur die Stärke zählt, nicht das Level. Gegen Typ B muss Greymon seine Attacke B nehmen.
      en: Only power counts, not the level. Against type B, Greymon has to use its attack B.

  - title: {de: Guard, en: Guard}
    say:
      de: "Attacke C ist schwach, hat aber Guard: Eine gegnerische Attacke A zählt als 0. Dein Agumon kämpft gegen MetalGreymon."
      en: "Attack C is weak, but it has Guard: an opposing attack A counts as 0. Your Agumon fights MetalGreymon."
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-1, null]}
      opponent: {boxes: [null, Bo-1/St-2/St-1, null]}
    ask: fight
    of: 2
    moves: [done]
    rule: 7-21
    quiz: true
    then:
      de: "Agumons Attacke C macht aus 490 eine 0: 160 gegen 0! Guard steht nicht im Regelblatt, sondern auf den Karten selbst."
      en: "Agumon's attack C turns 490 into 0: 160 against 0! Guard isn't on the rules sheet; it is printed on the cards themselves."

  - title: {de: Guard beim Gegner, en: Your opponent's Guard}
    say:
      de: Dein Kunemon ist Typ C, Gabumon ist Typ B. Gabumon benutzt also Attacke C, mit Guard.
      en: Your Kunemon is type C, and Gabumon is type B. So Gabumon uses attack C, with Guard.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-18, null]}
      opponent: {boxes: [null, St-5, null]}
    ask: power
    of: 2
    moves: [done]
    decoys: [0, 120, 340]
    then:
      de: Guard stoppt nur Attacke A. Kunemon benutzt Attacke B und gewinnt.
      en: Guard only stops attack A. Kunemon uses attack B, and wins.

  - title: {de: Der direkte Angriff, en: The direct attack}
    say:
      de: Vor deinem Palmon ist die Box leer. Beende deinen Zug und greif den Gegner direkt an!
      en: The box across from your Palmon is empty. End your turn, and attack your opponent directly!
    position:
      phase: evolution
      you: {boxes: [St-9, St-1, null]}
      opponent: {boxes: [null, St-7, null]}
    goal: {cites: [4-5]}
    solution: [done, attack 1]
    rule: 4-5
    then:
      de: Ein direkter Angriff ist freiwillig. Einen Kampf dagegen kannst du nicht ablehnen.
      en: A direct attack is your choice. A fight, though, can't be refused.

  - title: {de: "Wie viel Schaden?", en: "How much damage?"}
    say:
      de: Der direkte Angriff zieht so viel ab, wie der Angreifer selbst gegen ein Child verlieren würde. Das ist die oberste Zahl am Kartenrand. WarGreymon greift an.
      en: A direct attack deals what the attacker itself would lose against a Child. That is the top number at the card's edge. WarGreymon attacks.
    position:
      phase: evolution
      active: opponent
      you: {boxes: [null, St-61/Bo-1/St-2/St-1, null]}
      opponent: {}
    ask: count
    of: opponent.lp
    moves: [done, attack 2]
    decoys: [190, 180, 0]
    then:
      de: "WarGreymons oberste Zahl ist 40, also bleiben 160 LP. Je größer das Digimon, desto teurer ist eine leere Box davor."
      en: "WarGreymon's top number is 40, which leaves 160 LP. The bigger the Digimon, the more an empty box across from it costs."

  - title: {de: Die Lücke schließen, en: Closing the gap}
    say:
      de: Greymon bedroht deine leere Box 2. Tippe auf eine Handkarte und leg das Child hinein, das Greymon besiegt. Spiel dann die Runde zu Ende.
      en: Greymon threatens your empty Box 2. Tap a card in your hand and put in the Child that beats Greymon. Then play the round to its end.
    in_notebook:
      de: Greymon bedroht deine leere Box 2. Leg das Child hinein, das Greymon besiegt. Spiel dann die Runde zu Ende.
      en: Greymon threatens your empty Box 2. Put in the Child that beats Greymon. Then play the round to its end.
    position:
      stage: actions
      you: {hand: [St-1, St-111, St-18]}
      opponent: {boxes: [null, St-2/St-1, null]}
    goal: {at_most: {opponent.lp: 190}}
    solution: [place St-111 in 2, done, done]
    rule: 4-2
    hints:
      - de: Die grüne Anzeige auf der Bahn zeigt dir vorab, wie der Kampf ausgehen würde.
        en: The green display in the lane shows how the fight would turn out.
      - de: Gegen Typ B hat Greymon nur 340.
        en: Against type B, Greymon has only 340.
