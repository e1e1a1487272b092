version: 1
id: security-effects
stage: 2
order: 110
builds_on: [attack-steps]
title:
  de: Karte für Karte prüfen
  en: Checking card by card
summary:
  de: Aufdecken, [Security]-Effekt, andere Effekte, Kampf, Trash. Erst dann kommt die nächste Karte.
  en: Reveal, [Security] effect, other effects, battle, trash. Only then comes the next card.
teaches:
  rules: [13-1-8, 13-1-4, 13-1-5, 15-16-10, 15-1-7, 15-1-8, 15-4-4-3]
  misconceptions: [M36, M38, M40, M49]
screens:
  - title: {de: Effekt und Kampf, en: Effect and battle}
    say:
      de: Ikkakumon prüft dein Galemon. Das ist ein Sicherheits-Digimon, und mit seinem [Security]-Effekt spielst du Shoemon aus.
      en: Ikkakumon checks your Galemon. It's a Security Digimon, and with its [Security] effect you play Shoemon.
    graph: attack
    position:
      active: opponent
      memory: -2
      you: {hand: [EX11-019], security: [ST18-08!, ST1-02]}
      opponent: {battle: [ST2-05]}
    ask: order
    of: [7-1-3, 14-2, 13-1-8-4]
    moves: [attack ST2-05 -> player, yes ST18-08]
    rule: 15-16-10
    then:
      de: Erst der [Security]-Effekt, dann andere Effekte, dann der Kampf, zuletzt der Trash.
      en: First the [Security] effect, then other triggered effects, then the battle. Last, the card goes to the trash.

  - title: {de: Ein starkes Digimon zuerst, en: A strong Digimon first}
    say:
      de: Dein Garudamon (7000 DP) hat <Security A. +1> und greift an. Die oberste Sicherheitskarte ist Plesiomon (12000 DP).
      en: Your Garudamon (7000 DP) has <Security A. +1>, and attacks. The top security card is Plesiomon (12000 DP).
    position:
      memory: 2
      you: {battle: [ST1-08/ST1-07]}
      opponent: {security: [ST2-10!, ST2-02, ST2-02]}
    ask: checks
    moves: [attack ST1-08 -> player]
    decoys: [2]
    rule: 13-1-5
    quiz: true
    then:
      de: Ist der Angreifer weg, hört das Prüfen auf.
      en: Once the attacker is gone, the checks stop.

  - title: {de: Die Zahl ändert sich, en: The number changes}
    say:
      de: Wieder greift Garudamon mit <Security A. +1> an. Die erste Karte ist Holy Flame und gibt deinen Digimon <Security A. -1>.
      en: Again Garudamon attacks with <Security A. +1>. The first card is Holy Flame, which gives your Digimon <Security A. -1>.
    position:
      memory: 2
      you: {battle: [ST1-08/ST1-07]}
      opponent: {security: [ST3-15!, ST3-02, ST3-02]}
    ask: checks
    moves: [attack ST1-08 -> player]
    decoys: [2]
    then:
      de: Nach jeder Karte wird neu gezählt, wie viele Prüfungen der Angreifer hat.
      en: After each card, the attacker's number of checks is worked out again.

  - title: {de: Früher aufhören, en: Stopping early}
    say:
      de: Jetzt liegt Plesiomon (12000 DP) an zweiter Stelle, hinter Gomamon. Garudamon greift an, und du würdest gern nach der ersten Karte aufhören.
      en: Now Plesiomon (12000 DP) lies second, behind Gomamon. Garudamon attacks, and you would like to stop after the first card.
    position:
      memory: 2
      you: {battle: [ST1-08/ST1-07]}
      opponent: {security: [ST2-02!, ST2-10!, ST2-02]}
    ask: checks
    moves: [attack ST1-08 -> player]
    rule: 13-1-4
    then:
      de: Prüfen ist Pflicht. Du kannst auf keine Prüfung verzichten.
      en: Checks are compulsory. You can't give one up.

  - title: {de: Boni für Sicherheits-Digimon, en: Bonuses for Security Digimon}
    say:
      de: Tai gibt deinen schwarzen Digimon im gegnerischen Zug +1000 DP. Kuwagamon (6000 DP) prüft dein schwarzes Commandramon (5000 DP).
      en: In your opponent's turn, Tai gives your black Digimon +1000 DP. Kuwagamon (6000 DP) checks your black Commandramon (5000 DP).
    position:
      active: opponent
      memory: -2
      you: {battle: [BT2-089], security: [ST5-05!, ST5-02]}
      opponent: {battle: [ST4-07]}
    ask: deleted
    moves: [attack ST4-07 -> player]
    rule: 15-1-7
    then:
      de: „Deine Digimon“ meint nur den Kampfbereich. Commandramon verliert mit 5000 DP. Gelöscht wird ein Sicherheits-Digimon aber nie.
      en: '"Your Digimon" only means the battle area. Commandramon loses with 5000 DP. But a Security Digimon is never deleted.'

  - title: {de: Ausdrücklich genannt, en: Named in so many words}
    say:
      de: Starlight Explosion nennt ausdrücklich Sicherheits-Digimon. Sorge dafür, dass Kuwagamon seinen nächsten Angriff nicht übersteht.
      en: Starlight Explosion names Security Digimon in so many words. Make sure that Kuwagamon doesn't survive its next attack.
    position:
      memory: 0
      you: {hand: [ST1-13, ST1-14], battle: [ST1-12], security: [ST1-02!, ST1-03]}
      opponent: {battle: [ST4-07]}
    opponent: [attack ST4-07 -> player]
    goal: {deleted: ST4-07}
    solution: [use ST1-14]
    turns: 2
    rule: 15-1-8
    then:
      de: Mit +7000 DP wird sogar Biyomon gefährlich.
      en: With +7000 DP, even Biyomon is dangerous.

  - title: {de: Zwei Effekte warten, en: Two effects wait}
    say:
      de: 'Dimetromon vererbt: +1 Speicher, wenn dein Gegner eine Sicherheitskarte verliert. Du hast 2 und greifst an. Die Karte ist Gaia Force und löscht dein Garudamon.'
      en: Dimetromon passes on +1 memory when your opponent loses a security card. You have 2, and attack. The card is Gaia Force, and it deletes your Garudamon.
    position:
      memory: 2
      you: {battle: [ST1-08/P-189]}
      opponent: {security: [ST1-16!, ST1-02]}
    ask: memory
    moves: [attack ST1-08 -> player]
    decoys: [3]
    rule: 15-4-4-3
    then:
      de: '[Security] geht vor. Verlässt eine Karte das Feld, verfallen ihre wartenden Effekte, auch wenn sie zurückkommt. Nur Effekte ihrer eigenen Löschung bleiben.'
      en: '[Security] goes first. When a card leaves the field, its waiting effects are lost, even if it comes back. Only effects of its own deletion, such as [On Deletion], still work.'
