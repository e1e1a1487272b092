lesson-check-sound = „{ $title }“ ist in Ordnung. Seiten: { $screens }
lesson-check-task = Aufgabe, gelöst mit: { $moves }
lesson-check-watch = Zum Ansehen. Schritte: { $steps }
error-lesson-empty = „{ $key }“ ist leer, oder es passiert dabei nichts.
error-lesson-long-text = Dieser Text ist zu lang. Erlaubt sind { $most } Zeichen.
error-lesson-comma = In geschweiften Klammern beendet ein Komma den Text. Setze den Text in Anführungszeichen, oder gib jeder Sprache eine eigene Zeile.
error-lesson-id = Eine Kennung beginnt mit einem Buchstaben und hat höchstens 40 Zeichen: a bis z, Ziffern und Bindestriche.
error-lesson-doubled-id = Eine andere Lektion hat schon die Kennung „{ $id }“.
error-lesson-unknown = Es gibt keine Lektion „{ $id }“.{ $nearest ->
        [none] { "" }
       *[other] { " " }Meinst du „{ $nearest }“?
    }
error-lesson-one-kind = Eine Seite braucht genau eines davon: „goal“, „ask“, „watch“ oder „find“.
error-lesson-no-position = Die erste Seite braucht eine „position“.
error-lesson-refused = „{ $move }“ ist hier nicht erlaubt. { $why }
error-lesson-goal-missed = Die Lösung erreicht dieses Ziel nicht.
error-lesson-solved-early = Das Ziel ist schon vor „{ $move }“ erreicht. Verschärfe das Ziel oder kürze die Lösung.
error-lesson-failed-early = Der Versuch ist schon vor „{ $move }“ zu Ende: Der Gegner ist am Zug, das Spiel ist aus, oder „limit“ oder „turns“ ist aufgebraucht.
error-question-needs-of = Die Frage „{ $kind }“ braucht ein passendes „of“.
error-question-needs-moves = Die Frage „{ $kind }“ braucht „moves“.
error-question-needs-rule = Kein Schritt entscheidet diese Frage. Nenne ihre Regel mit „rule“.
error-question-nothing-happens = Bei diesen Zügen passiert nichts, wonach „{ $kind }“ fragen könnte.
error-question-not-cited = Bei diesen Zügen nennt kein Schritt { $rule }.
error-question-no-subject = „{ $of }“ ist nach den Zügen nicht genau einmal zu finden oder hat diesen Wert nicht.
error-question-unfinished = Nach den Zügen ist noch eine Wahl offen. Ergänze ein „choose“.
error-question-deck-change = „{ $change }“ passt nicht zu diesem Deck. Schreibe Änderungen so: +2 ST1-03 oder -4 ST1-02.
error-progress-damaged = Das ist keine Fortschrittsdatei dieses Tutors, oder sie ist beschädigt. Dein Fortschritt bleibt, wie er war.
lesson-check-find = Zum Antippen: { $place }
lesson-folder-added = Eigene Lektionen: { $count }
error-lesson-many-files = Der Ordner hat mehr als { $most } Dateien. Ab dieser werden sie nicht mehr gelesen.
