version: 1
id: table
stage: 1
order: 10
builds_on: [quick-start]
title:
  de: Der Tisch und das Ziel
  en: The table and the goal
summary:
  de: Lerne den Spieltisch kennen und gewinne gleich zum ersten Mal.
  en: Get to know the table, and win right away.
teaches:
  rules: [1-2-3-1, 1-1-1, 3-2, 3-3, 3-6, 3-7, 11-5-1-2]
  guide: [two-players, english-terms, areas, win-by-attack, empty-security-no-loss]
  misconceptions: [M07]
screens:
  - title: {de: Das Deck, en: The deck}
    say:
      de: Willkommen! Ihr spielt zu zweit. Du sitzt unten, dein Gegner oben. Dein Deck ist der verdeckte Stapel, von dem du Karten ziehst. Tippe es an.
      en: Welcome! This is a game for two. You sit at the bottom, your opponent at the top. Your deck is the face-down pile that you draw from. Tap it.
    in_notebook:
      de: Willkommen! Ihr spielt zu zweit. Du sitzt unten, dein Gegner oben. Dein Deck ist der verdeckte Stapel, von dem du Karten ziehst. Findest du es im Bild?
      en: Welcome! This is a game for two. You sit at the bottom, your opponent at the top. Your deck is the face-down pile that you draw from. Can you find it in the picture?
    position:
      memory: 1
      you: {hand: [ST1-03, ST1-07], deck: 30, eggs: [ST1-01, ST1-01, ST1-01], battle: [ST1-05, ST1-04, ST1-08]}
      opponent: {hand: [ST2-03, ST2-05], deck: 30, eggs: [ST2-01, ST2-01], security: [ST2-03, ST2-02], trash: [ST2-04]}
    find: you.deck
    then:
      de: Ganz unten ist deine Hand. Deine Digimon stehen davor im Kampfbereich, beliebig viele.
      en: Your hand is at the very bottom. Your Digimon stand in front of it in the battle area, as many as you like.

  - title: {de: Die Eier, en: The eggs}
    say:
      de: Neue Digimon schlüpfen aus Eiern, den Digi-Eggs. Tippe auf deinen Stapel mit den Eiern.
      en: New Digimon hatch from Digi-Eggs. They have a little deck of their own. Tap your pile of eggs.
    in_notebook:
      de: Neue Digimon schlüpfen aus Eiern, den Digi-Eggs. Wo liegt dein Stapel mit den Eiern?
      en: New Digimon hatch from Digi-Eggs. They have a little deck of their own. Where is your pile of eggs?
    find: you.eggs
    then:
      de: Im Aufzuchtbereich wächst dann ein Digimon heran. Die echten Karten gibt es übrigens nicht auf Deutsch, wir übersetzen nur.
      en: In the breeding area, one Digimon can then grow up in safety.

  - title: {de: Die Sicherheitskarten, en: The security cards}
    say:
      de: Jeder Spieler wird von seinen Sicherheitskarten beschützt. Du hast noch 5. Tippe auf die Sicherheitskarten deines Gegners.
      en: Each player is protected by their security cards. You still have 5. Tap your opponent's security cards.
    in_notebook:
      de: Jeder Spieler wird von seinen Sicherheitskarten beschützt. Du hast noch 5. Wie viele hat dein Gegner?
      en: Each player is protected by their security cards. You still have 5. How many does your opponent have?
    find: opponent.security
    then:
      de: Er hat nur noch zwei. Das ist deine Chance!
      en: They have only two left. This is your chance!

  - title: {de: Der erste Angriff, en: The first attack}
    say:
      de: Greif an! Tippe auf dein Birdramon und dann auf „Den Gegner angreifen“.
      en: Attack! Tap your Birdramon, then choose to attack your opponent.
    in_notebook:
      de: Greif den Gegner mit deinem Birdramon an!
      en: Attack your opponent with your Birdramon!
    highlight: [ST1-05]
    goal: {state: {opponent: {security: 1}}}
    limit: 1
    solution: [attack ST1-05 -> player]
    rule: 3-7
    then:
      de: Die Sicherheitskarte hat den Angriff abgefangen. Jetzt liegt sie im Trash, dem offenen Ablagestapel.
      en: The security card stopped the attack. Now it lies in the trash, the face-up discard pile.

  - title: {de: Die letzte Sicherheitskarte, en: The last security card}
    say:
      de: Rate mal! Dein Gegner hat noch 1 Sicherheitskarte. Dein Dracomon greift an und räumt sie weg.
      en: Have a guess! Your opponent has 1 security card left. Your Dracomon attacks and clears it away.
    ask: winner
    moves: [attack ST1-04 -> player]
    rule: 1-2-3-1
    quiz: true
    then:
      de: Du gewinnst erst, wenn danach noch ein Angriff durchkommt.
      en: You only win when one more attack gets through.

  - title: {de: Der Sieg, en: The win}
    say:
      de: Jetzt schützt ihn nichts mehr, und Garudamon steht noch bereit. Gewinne das Spiel!
      en: Now nothing protects them, and Garudamon is still ready. Win the game!
    goal: win
    solution: [attack ST1-08 -> player]
    hints:
      - de: Tippe auf Garudamon und greif den Gegner an.
        en: Tap Garudamon and attack your opponent.
    then:
      de: 'Gewonnen! Das ist das Ziel: alle Sicherheitskarten wegräumen und dann noch einmal treffen.'
      en: "You win! That's the goal: clear away all security cards, then hit once more."
