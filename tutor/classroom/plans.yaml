taster:
  title: {de: Reinschnuppern, en: A first taste}
  aim:
    de: Alle wissen danach, wie man gewinnt, und haben selbst bezahlt und angegriffen.
    en: Afterwards everyone knows how to win, and has paid for a card and attacked.
  steps:
    - minutes: 2
      do: lobby
      advice: &welcome
        de: Zeig den QR-Code. Alle gehen ins selbe WLAN wie dein Laptop und wählen einen Spitznamen. Wer kein Handy hat, teilt sich eins.
        en: Show the QR code. Everyone joins your laptop's Wi-Fi and picks a nickname. Anyone without a phone shares one.
    - minutes: 4
      do: lesson
      lesson: table
      advice: &table
        de: Lass alle die Bereiche auf dem Handy suchen. Zeig denselben Bereich danach auf einem echten Tisch.
        en: Let everyone find the areas on their phone. Then point to the same area on a real table.
    - minutes: 5
      do: lesson
      lesson: memory
      advice: &memory
        de: Lass erst abstimmen und decke dann auf. Viele denken, dass der Zug bei 0 endet. Frag nach, warum.
        en: Take the vote before you reveal. Many think that the turn ends at 0. Ask them why.
    - minutes: 4
      do: alone
      lesson: security
      advice:
        de: Alle greifen im eigenen Tempo an. Wer nicht fertig wird, hat trotzdem schon einen Angriff gesehen.
        en: Everyone attacks at their own pace. Those who don't finish have still seen an attack.

first-game:
  title: {de: Bis zum ersten Spiel, en: Up to the first game}
  aim:
    de: Alle können danach einen ganzen Zug spielen und haben ein Spiel zu zweit begonnen.
    en: Afterwards everyone can play a whole turn, and has begun a game with a partner.
  steps:
    - {minutes: 3, do: lobby, advice: *welcome}
    - {minutes: 4, do: lesson, lesson: table, advice: *table}
    - {minutes: 6, do: lesson, lesson: memory, advice: *memory}
    - minutes: 5
      do: alone
      lesson: breeding
      advice: &breeding
        de: Geh herum. Dein Pult zeigt dir, wer festhängt. Wer fertig ist, hilft nebenan.
        en: Walk around. Your desk shows who is stuck. Those who finish help a neighbour.
    - minutes: 5
      do: lesson
      lesson: digivolving
      advice: &digivolving
        de: Lass vor jeder Digitation Farbe, Level und Kosten laut vorlesen. Erinnere an die Karte, die man dafür zieht.
        en: Have the color, level and cost read aloud before each digivolution. Remind them of the card that it draws.
    - minutes: 6
      do: lesson
      lesson: security
      advice: &security
        de: Geh einen Angriff Schritt für Schritt durch. Die letzte Sicherheitskarte zu nehmen ist noch kein Sieg.
        en: Go through one attack step by step. Taking the last security card is not yet a win.
    - minutes: 16
      do: games
      advice: &games
        de: Bilde Paare mit ST1 gegen ST2. Wer nicht weiterweiß, tippt auf einen grauen Knopf und erfährt, warum das nicht geht.
        en: Pair everyone with ST1 against ST2. Anyone who is unsure taps a grey button, and learns why that move is not allowed.

workshop:
  title: {de: Der ganze Einstieg, en: The full introduction}
  aim:
    de: Alle können danach mit einem Starterdeck spielen, mit Kämpfen, Blocken und Optionskarten.
    en: Afterwards everyone can play a starter deck, with battles, blocking and Option cards.
  steps:
    - {minutes: 4, do: lobby, advice: *welcome}
    - {minutes: 5, do: lesson, lesson: table, advice: *table}
    - {minutes: 7, do: lesson, lesson: memory, advice: *memory}
    - minutes: 5
      do: lesson
      lesson: turn
      advice:
        de: Schreib die vier Phasen an die Tafel und lass sie dort stehen.
        en: Write the four phases on the board, and leave them there.
    - {minutes: 6, do: alone, lesson: breeding, advice: *breeding}
    - {minutes: 6, do: lesson, lesson: digivolving, advice: *digivolving}
    - {minutes: 7, do: lesson, lesson: security, advice: *security}
    - minutes: 5
      do: lobby
      advice:
        de: Pause. Schau auf deinem Pult nach, welche Regeln noch nicht sitzen.
        en: A break. Look at your desk to see which rules haven't sunk in.
    - minutes: 5
      do: alone
      lesson: battles
      advice:
        de: Frag alle, die festhängen, welches Digimon gerade quer liegt und wer mehr DP hat.
        en: Ask anyone who is stuck which Digimon lies sideways, and who has more DP.
    - minutes: 6
      do: lesson
      lesson: blocking
      advice:
        de: Lass zwei Leute mit verschiedenen Antworten ihre Gründe nennen, bevor du aufdeckst.
        en: Before you reveal, let two people with different answers give their reasons.
    - minutes: 5
      do: alone
      lesson: options
      advice:
        de: Achte auf die Farbe. Sie ist der häufigste Grund, warum eine Optionskarte nicht geht.
        en: Watch the color. It is the usual reason why an Option card can't be used.
    - {minutes: 24, do: games, advice: *games}
    - minutes: 5
      do: lesson
      lesson: endings
      advice:
        de: Frag, wie die Spiele ausgegangen sind. Besprich zum Schluss die Regel mit den meisten Fehlern.
        en: Ask how the games ended. Close with the rule that had the most wrong answers.
