page-deck = Dein Deck
    .blurb = Prüf ein Deck, sieh, wie es digitiert, und spiel damit gegen den Computer.

study-lead = Wähl ein Starterdeck oder bring deine eigene Liste mit. Welches du hast, steht auf seinen Karten: ST23-06 gehört zu ST23.
study-starters = Decks
study-own = Mein Deck
study-earlier = Frühere Decks
    .choose = Hol eins zurück
    .label =
        { $count ->
            [one] 1 Karte
           *[other] { $count } Karten
        }, mit { $cards }
study-new = Neues Deck
study-edit = Liste einfügen
study-copy = Als neues Deck kopieren
study-name = Name des Decks
    .change = Umbenennen
study-build = Deck ändern
    .counts = Anzahlen korrigieren
    .new = Oder bau es Karte für Karte
    .find = Karte suchen und hinzufügen
    .more = { $card } einmal mehr
    .fewer = { $card } einmal weniger
    .confirm = Die Anzahlen stimmen so
    .kept = Jede Änderung bleibt sofort in diesem Browser gespeichert.
study-corrected = Hier gelten die Anzahlen, die du eingetragen hast.
study-delete = Deck löschen
    .counts = Zurück zu den geschätzten Anzahlen
    .done = Du findest die Liste noch unter „Frühere Decks“.
study-elsewhere = Dieses Deck ist in diesem Browser nicht gespeichert. Um ein Deck weiterzugeben, exportiere es.
study-sheet = Blatt zum Ausdrucken
    .print = Drucken
    .back = Zum Deck
    .de = Deutsch
    .en = Englisch
    .both = Beide Sprachen
    .wording = Die Texte hat der Tutor formuliert. Im Zweifel gilt die Karte.
    .unknown = Diese Karte kennt der Tutor nicht.
deck-overtaken = Ein anderer Tab hat dieses Deck inzwischen geändert. Deine Fassung findest du unter „Frühere Decks“.
error-own-decks-full = Dieser Browser speichert höchstens { $most } Decks. Lösch zuerst eins.
error-own-deck-full = Eine Liste darf höchstens { $most } Karten haben.
study-paste = Füg deine Deckliste ein
    .formats = Eine Karte pro Zeile oder der Export einer Deck-Seite: Text, CSV, Tabletop Simulator, Deck-Code oder ein Link mit Karten. Höchstens 1 MB. Das Deck bleibt in diesem Browser gespeichert.
study-check = Deck prüfen
study-upload = Datei hochladen
error-own-deck-damaged = Das Deck, das dieser Browser gespeichert hat, lässt sich nicht lesen. Füg deine Liste noch einmal ein.
error-own-deck-newer = Ein neuerer Tutor hat in diesem Browser ein Deck gespeichert. Aktualisiere den Tutor oder füg deine Liste noch einmal ein.

study-ub-verdict =
    Das Deck hat { $count } Karten und { $legal ->
        [true] hält die Regeln für den Deckbau ein
       *[false] verstößt gegen die Regeln für den Deckbau
    } (UB 7-1).
study-by-hand =
    { $count ->
        [one] 1 Karte läuft nicht ganz automatisch. Zeilen, die der Tutor nicht kennt, führst du von Hand aus:
       *[other] { $count } Karten laufen nicht ganz automatisch. Zeilen, die der Tutor nicht kennt, führst du von Hand aus:
    }
study-unknown =
    { $count ->
        [one] Diese Karte kennt der Tutor nicht, deshalb fehlt sie auf dieser Seite. Prüf ihre Nummer oder lade eine Kartenliste.
       *[other] Diese { $count } Karten kennt der Tutor nicht, deshalb fehlen sie auf dieser Seite. Prüf ihre Nummern oder lade eine Kartenliste.
    }
study-too-many = Diese Liste hat mehr als { $most } verschiedene Karten. Das sind zu viele für das Diagramm und die Kurven.

study-play = Gegen den Computer spielen
    .title = Probier es aus
    .anyway = Zum Üben kannst du es spielen, obwohl es nicht erlaubt ist.
study-unplayable = Für ein Spiel braucht das Deck außer den Digi-Eggs { $fewest } bis { $most } Karten.
study-against = Deck des Computers
study-bot = Gegner
study-export = Exportieren
    .text = Textdatei
    .copy = Kopieren

study-graph =
    .dcg = Die Zahl über einer Karte sagt, was die Digitation zu ihr kostet. Bei einer gestrichelten Linie brauchst du noch etwas dazu. Tipp eine Karte an, dann leuchtet ihr günstigster Weg.
    .ultimate-battle = Über einer Karte steht, was die Digitation zu ihr kostet: ● und × sind Karten aus dem Net Ocean, „Hand“ zählt verlangte Handkarten. Tipp eine Karte an, dann leuchtet ihr günstigster Weg.
study-graph-limits = Das Diagramm folgt den Bedingungen auf den Karten. Was Effekte anderer Karten erlauben oder günstiger machen, zeigt es nicht.
    .gaps = Wo eine Karte unbekannt ist oder nicht automatisch läuft, können Wege fehlen.
study-lines = Die günstigsten Wege
study-cheapest = Günstigster Weg:
study-line-cost =
    .dcg = zusammen { $cost } Speicher
    .ultimate-battle =
        zusammen { $cost ->
            [one] 1 Karte
           *[other] { $cost } Karten
        }
study-line-played = davon { $cost } fürs Ausspielen der ersten Karte
study-line-special = dazu, was der gestrichelte Schritt verlangt
study-no-way = Keine Karte dieses Decks digitiert zu ihm.
    .unsure = Der Tutor kennt keinen Weg dorthin. Text, den er nicht kennt, kann einen erlauben. Sieh auf deinen Karten nach.
study-unreachable = Zu diesen Karten digitiert nichts
    .unsure = Zu diesen Karten könnte nur Text führen, den der Tutor nicht kennt
    .none = Keine. Für jede Digitation hat das Deck eine passende Vorstufe.

study-levels = Karten nach Level
study-costs = Karten nach Kosten
study-bar =
    { $label }: { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
study-opening = Level 3 auf der Starthand
    .first = Erste Hand
    .redraw = Mit Neuziehen
    .how = Digimon mit Level 3: { $count } von { $size } Karten. Du ziehst 5 und ziehst einmal neu, wenn keines dabei ist (CR 5-2-1-4).
    .open = Die Chance lässt sich ausrechnen, sobald alle Karten bekannt sind und das Deck mindestens 5 hat.
study-percent = { $whole },{ $tenth } %

study-topics = Schlüsselwörter und Mechaniken
    .none = Dieses Deck hat keine.
    .unsure = Der Tutor findet keine, kennt aber nicht den ganzen Text dieses Decks.
study-plan = Dein Lernplan
    .basics = Neu im Spiel? Zuerst kommen die Grundlagen.
    .done = (geschafft)
    .none = Speziell für dieses Deck gibt es keine Lektion.
study-cards = Was die Karten können
