page-play = Spielen
    .blurb = Ein ganzes Spiel gegen den Computer oder zu zweit, und jeder Schritt wird erklärt.
play-title = Wähle dein Duell
play-own-deck = Dein Deck
play-other-deck = Das Deck deines Gegners
play-opponent = Gegen wen spielst du?
    .easy = Leichter Computer
    .real = Starker Computer
    .person = Zu zweit an diesem Gerät
play-start = Spiel starten
play-continue = Dein Spiel fortsetzen
play-replaces = Dein angefangenes Spiel findest du danach unter „Frühere Spiele“.
play-new = Neues Spiel
play-save = Als Datei speichern
play-load = Gespeichertes Spiel laden
play-game-damaged = Das Spiel, das dieser Browser aufbewahrt hat, lässt sich nicht öffnen. Es ist beschädigt oder stammt von einem neueren Tutor oder von einem mit einem anderen Datenordner. Wenn du ein anderes startest, bleibt es unter „Frühere Spiele“.
play-game-needs-list = Dein Spiel ist noch da, braucht aber eine Kartenliste mit { $card }. Lade die Liste, dann kannst du weiterspielen.
play-game-set-aside = Dein anderes Spiel findest du unter „Neues Spiel“, „Frühere Spiele“.
play-game-overtaken = Dieses Spiel ist in einem anderen Tab weitergegangen, und du siehst jetzt den Stand von dort. Was du hier gespielt hast, findest du unter „Neues Spiel“, „Frühere Spiele“.
play-elsewhere = Der Computer zieht in einem anderen Tab.
    .here = Hier weiterspielen
play-earlier = Frühere Spiele
    .label =
        { $decks } · { $opponent } · { $moves ->
            [one] 1 Aktion
           *[other] { $moves } Aktionen
        }
play-decks = Decks bauen und ändern
    .unplayable = Mit diesen Decks kannst du noch nicht spielen:
