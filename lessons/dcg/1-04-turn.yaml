version: 1
id: turn
stage: 1
order: 40
builds_on: [memory, setup]
title:
  de: Ein Zug, vier Phasen
  en: One turn, four phases
summary:
  de: Aufrichten, Ziehen, Aufzucht, Hauptphase. Immer in dieser Reihenfolge.
  en: Unsuspend, draw, breeding, main. Always in that order.
teaches:
  rules: [6-1-2, 6-2-1, 6-3-1, 6-5-1, 4-13, 7-1-2-1]
  guide: [four-phases, unsuspending, drawing, no-hand-limit, main-phase, orientation, new-cannot-attack]
  misconceptions: [M16, M18, M19]
screens:
  - title: {de: Ein Zug beginnt, en: A turn begins}
    say:
      de: Karten stehen aufrecht oder liegen quer. Quer heißt erschöpft, zum Beispiel nach einem Angriff. Sieh zu, wie dein Zug beginnt.
      en: "Cards stand upright, or lie sideways: suspended, for example after an attack. Watch your turn begin."
    graph: turn
    position:
      phase: unsuspend
      memory: 3
      you:
        hand: [ST1-02]
        deck: [ST1-03, ST1-05, ST1-07]
        battle: [{cards: ST1-04, suspended: true}, {cards: ST1-12, suspended: true}]
      opponent: {battle: [{cards: ST2-05, suspended: true}]}
    watch: []
    then:
      de: Aufrichten, Ziehen, Aufzucht, Hauptphase. Alle deine Karten richten sich auf, auch Tamer wie Tai. Das ist Pflicht.
      en: Unsuspend, draw, breeding, main. All your cards unsuspend, Tamers like Tai too. You have no choice in that.

  - title: {de: Die Hauptphase, en: The main phase}
    say:
      de: In der Hauptphase machst du so viel, wie du magst, in jeder Reihenfolge. Spiele Biyomon aus und greife mit Dracomon den Gegner an.
      en: In the main phase you do as much as you like, in any order. Play Biyomon, and attack your opponent with Dracomon.
    highlight: [ST1-02, ST1-04]
    goal: {has: {you.battle: ST1-02}, at_most: {opponent.security: 4}}
    solution: [play ST1-02, attack ST1-04 -> player]
    rule: 6-5-1
    then:
      de: Biyomon kam aufrecht ins Spiel. Dracomon liegt nach seinem Angriff quer.
      en: Biyomon came into play upright. Dracomon is suspended after its attack.

  - title: {de: Frisch ausgespielt, en: Just played}
    say:
      de: Biyomon hast du gerade erst ausgespielt. Jetzt soll es auch angreifen.
      en: You have only just played Biyomon. Now you want it to attack too.
    highlight: [ST1-02]
    ask: legal
    moves: [attack ST1-02 -> player]
    then:
      de: Ein frisch ausgespieltes Digimon muss bis zu deinem nächsten Zug warten.
      en: A Digimon that was just played has to wait until your next turn.

  - title: {de: "Wer richtet auf?", en: "Who unsuspends?"}
    say:
      de: Du passt, und der Zug deines Gegners beginnt. Er richtet seine Karten auf. Und was macht dein Dracomon?
      en: You pass, and your opponent's turn begins. They unsuspend their cards. What about your Dracomon?
    highlight: [ST1-04]
    ask: suspended
    of: ST1-04
    moves: [pass]
    rule: 6-2-1
    then:
      de: 'Jeder richtet nur seine eigenen Karten auf. Eine Endphase gibt es übrigens nicht: Dein Zug war einfach vorbei.'
      en: 'Each player unsuspends only their own cards. And there is no end phase: your turn was simply over.'

  - title: {de: "Was kommt zuerst?", en: "What comes first?"}
    say:
      de: Dein Gegner passt, und du bist wieder dran. Weißt du noch, womit dein Zug anfängt?
      en: Your opponent passes, and it's your turn again. Do you remember how your turn starts?
    ask: order
    of: [6-2-1, 6-3-1]
    moves: [pass]
    then:
      de: Jeder Zug beginnt mit dem Aufrichten. Gezogen wird erst danach.
      en: Every turn begins with unsuspending. Drawing comes after that.

  - title: {de: Eine volle Hand, en: A full hand}
    say:
      de: Du hast schon 7 Karten auf der Hand und nur noch 2 im Deck. Dein Gegner passt, und dein Zug beginnt.
      en: You already hold 7 cards, and your deck has only 2 left. Your opponent passes, and your turn begins.
    position:
      active: opponent
      you: {hand: [ST1-02, ST1-03, ST1-04, ST1-05, ST1-06, ST1-07, ST1-08], deck: 2}
    ask: count
    of: you.hand
    moves: [pass]
    decoys: [7, 5]
    then:
      de: Ziehen ist Pflicht, auch wenn dein Deck knapp wird. Auf der Hand darfst du beliebig viele Karten haben.
      en: You must draw, even when your deck runs low. You may hold any number of cards.

  - title: {de: Der Zug im Schaubild, en: The turn as a graph}
    say:
      de: Das Schaubild zeigt einen ganzen Zug. Deiner hat begonnen, und du hast gerade deine Karte gezogen.
      en: The graph shows a whole turn. Yours has begun, and you have just drawn your card.
    position: {phase: unsuspend, memory: 3, you: {eggs: [ST1-01]}}
    ask: next
    of: draw
    then:
      de: Nach dem Ziehen kommt immer die Aufzucht, und erst danach die Hauptphase.
      en: After drawing there is always breeding, and only then the main phase.
