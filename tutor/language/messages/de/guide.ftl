### Das geführte Spiel mit dem eigenen Deck.

page-guided = Dein erstes Spiel mit deinem Deck
guide-about = Du spielst ein ganzes Spiel gegen den Computer. Der Tutor schlägt dir jeden Zug vor und erklärt Regeln und Schlüsselwörter, sobald sie vorkommen.
guide-own = Mit „{ $name }“ spielen
guide-starters = Welches Starterdeck hast du?
guide-other = Du hast ein anderes Deck?
    .link = Gib es ein.
    .then = Wenn es die Regeln für den Deckbau einhält, steht es danach hier zur Wahl.
guide-got-it = Verstanden, weiter
guide-watch = Schau auf den Tisch.
guide-won = Gewonnen! Das war ein ganzes Spiel.
guide-over = Diesmal hat es nicht gereicht, aber das war ein ganzes Spiel!
guide-course = Weiter zu den Lektionen
guide-keyword =
    { $card ->
        [none] Neu: <{ $keyword }>.
       *[other] Neu: { $card } hat <{ $keyword }>.
    }
    .theirs = Neu: Beim Gegner hat { $card } <{ $keyword }>. Bei deinen Karten heißt das:
    .named = Neu: Auf { $card } steht <{ $keyword }>.
guide-mechanic = Neu: { $title }.
guide-topic =
    .redraw = Du sitzt unten und hast 5 Karten. Einmal darfst du alle gegen 5 neue tauschen. Gut ist ein Digimon mit Level 3.
    .hatch = Ist dein Aufzuchtbereich leer, darfst du ein Ei schlüpfen lassen. Dort kann niemand dein Digimon angreifen.
    .move = Ein Digimon mit DP darf aus dem Aufzuchtbereich in den Kampfbereich. Dort kann es sofort angreifen.
    .memory = Karten kosten Speicher: Der Marker in der Mitte wandert dabei zum Gegner. Du darfst mehr ausgeben, als du hast.
    .digivolve = Zum Digitieren schiebst du eine Handkarte auf ein passendes Digimon: meist gleiche Farbe, ein Level tiefer. Dafür ziehst du eine Karte.
    .play = Zum Ausspielen schiebst du ein Digimon oder einen Tamer in den Kampfbereich. Ein Digimon darf erst in deinem nächsten Zug angreifen.
    .use = Für eine Optionskarte brauchst du ein Digimon oder einen Tamer ihrer Farbe auf dem Feld.
    .attack = Zum Angreifen schiebst du dein Digimon auf die Sicherheitskarten des Gegners. Räum sie alle weg und triff dann noch einmal: So gewinnst du.
    .attack-digimon = Ein gegnerisches Digimon darfst du angreifen, wenn es quer liegt: Schieb dein Digimon darauf. Wer angreift, legt sich selbst quer.
    .pass = Passen beendet deinen Zug. Dein Gegner bekommt dann genau 3 Speicher.
    .block = Dein Digimon mit <Blocker> darf sich quer legen und den Angriff auf sich lenken. Du musst nicht blocken.
    .turn-end = Landet der Marker auf der anderen Seite, ist der andere dran. Die Zahl auf dem Marker ist sein Speicher.
    .security = Der Angreifer legt sich quer und deckt die oberste Sicherheitskarte auf. Ist sie ein Digimon, kämpft sie. Danach ist sie verbraucht.
    .battle = Im Kampf gewinnt, wer mehr DP hat, und der Verlierer kommt in den Trash. Bei Gleichstand verlieren beide.
    .effect = Viele Karten haben einen Effekt. Die Wörter in [Klammern] sagen, wann er wirkt. Tippe eine Karte an, um ihn zu lesen.
    .last-hit = Dein Gegner hat keine Sicherheitskarte mehr. Kommt jetzt ein Angriff auf ihn durch, gewinnst du!
