page-drills = Training
    .blurb = Schnelle Fragen, die nie ausgehen. Wie lang wird deine Serie?
drills-about = { $count } schnelle Fragen: Sag, was passiert, und schau es dir dann am Tisch an.
drills-start = Runde starten
    .resume = Weiter mit Frage { $number } von { $count }
    .again = Noch eine Runde
drills-review =
    { $count ->
        [one] 1 Regel wiederholen
       *[other] { $count } Regeln wiederholen
    }
    .elsewhere = Auch diese Regeln sind wieder dran. Zu ihnen gibt es keine Trainingsfragen, schau sie dir also hier an:
drills-best = Deine beste Serie: { $count }
drills-streak = { $count } in Folge
drills-topics = Wähl ein Thema
drills-topic =
    .turn = Zug und Speicher
    .breeding = Aufzucht
    .digivolving = Digitieren
    .options = Optionskarten
    .attacks = Angriffe
    .effects = Effekte
    .keywords = Schlüsselwörter
    .ultimate = Ultimate Battle
drills-filter = Regelnummern oder Schlüsselwörter
    .keywords = Schlüsselwort wählen
drills-standings = Dein Stand, Regel für Regel
    .empty = Noch nichts. Eine Regel, bei der du danebenliegst, kommt zum Wiederholen zurück.
    .due = wiederholen
drills-way =
    .drill = Üben
    .lesson = Lektion
    .rule = Lesen
drills-paper = Arbeitsblätter zum Drucken
drills-place = Frage { $number } von { $count }
    .review = Wiederholung: { $number } von { $count }
drills-leave = Zur Übersicht
drills-share = Link zu dieser Frage kopieren
drills-belief = Der Irrtum: „{ $belief }“
drills-rule = Die Regel:
drills-replay = Noch einmal abspielen
drills-result = Zum Ergebnis
drills-score = { $rights } von { $count } richtig
drills-missed = Versuch diese noch einmal:
