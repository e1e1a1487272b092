page-lessons = Lernen
    .blurb = Kurze Lektionen zum Mitspielen, vom ersten Ei bis zum ersten Sieg und weiter.
course-title = Deine Reise durch die Regeln
course-game = Spiel
    .dcg = Digimon Card Game
    .ultimate-battle = Ultimate Battle
course-count = { $done } von { $count } Lektionen geschafft
course-go-on = Weiter: { $title }
    .first = Los geht’s: { $title }
course-stage = Stufe { $stage }
course-island =
    .dcg-1 = Dein erstes Spiel
    .dcg-2 = Effekte und Timing
    .dcg-3 = Schlüsselwörter und besondere Digitationen
    .ultimate-battle-1 = Ultimate Battle
    .ultimate-battle-2 = Für Fortgeschrittene
    .ultimate-battle-3 = Für Profis
    .own = Eigene Lektionen
course-done = Geschafft:
course-stars = { $stars } von { $most } Sternen
course-begun = angefangen
course-due = Zeit zum Wiederholen
course-problem = Die Datei { $file } fehlt auf der Karte. { $problem }
course-quiz = Du kannst schon etwas? Mach den Test!
    .resume = Mit dem Test weitermachen
    .title = Wo fange ich an?
    .no-idea = Weiß ich nicht
    .result = Du hattest { $rights } von { $count } richtig. Hier steigst du am besten ein. Alle anderen Lektionen stehen dir auch offen.
    .slip = Schau dir auch das noch einmal an:
course-unread = Ein Teil deines Fortschritts lässt sich hier nicht lesen.
    .why = Er stammt aus einer neueren Version des Tutors oder ist beschädigt. Er bleibt erhalten und kommt mit in die Datei, wenn du deinen Fortschritt speicherst. Du kannst einfach weiterlernen.
    .kept = Auch der Fortschritt, der sich hier nicht lesen lässt, bleibt erhalten und kommt mit in die Datei.
    .close = Verstanden
course-progress = Dein Fortschritt
    .about = Er bleibt in diesem Browser, ganz ohne Konto. Als Datei nimmst du ihn auf ein anderes Gerät mit.
    .export = Als Datei speichern
    .import = Aus Datei laden
course-imported = Der Fortschritt aus der Datei ist dazugekommen.
error-lesson-no-quiz = Für dieses Spiel gibt es keinen Test.

lesson-place = Aufgabe { $number } von { $count }
lesson-previous = Vorige Aufgabe
lesson-skip = Überspringen
lesson-step-on = Unten weiter ↓
lesson-hint = Tipp
lesson-pointing = Tippe auf das, was jetzt markiert ist.
    .forbidden = Probiere jetzt den Zug aus, der verboten ist.
lesson-no-way-known = Von hier aus finde ich keinen Weg. Nimm deine letzte Aktion zurück.
lesson-go-on = Nächste Aufgabe
    .quiz = Nächste Frage
    .last = Lektion abschließen
lesson-answer =
    .right = „{ $answer }“ stimmt!
    .wrong = Leider nicht. Richtig ist „{ $answer }“.
lesson-praise =
    { $variant ->
        [0] Super!
        [1] Geschafft!
       *[other] Stark!
    }
lesson-failed = So klappt es nicht.
lesson-retry = Noch einmal
    .start = Von vorn
    .from-mistake = Aktion zurück
lesson-left-open = Noch nicht ganz fertig
    .count =
        { $count ->
            [1] Eine Aufgabe ist noch offen. Löse sie, dann hast du die Lektion geschafft.
           *[other] { $count } Aufgaben sind noch offen. Löse sie, dann hast du die Lektion geschafft.
        }
    .go =
        { $count ->
            [1] Zur offenen Aufgabe
           *[other] Zu den offenen Aufgaben
        }
lesson-done = Lektion geschafft!
    .stars = { $stars } von 3 Sternen
    .score = Beim ersten Versuch richtig: { $rights } von { $count }
    .next = Weiter: { $title }
    .map = Alle Lektionen
