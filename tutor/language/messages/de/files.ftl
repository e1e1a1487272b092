error-no-file = Diese Datei gibt es nicht.
error-unreadable-file = Die Datei lässt sich nicht öffnen ({ $cause }).
error-too-large = Das ist zu groß. Die Grenze liegt bei { $kilobytes } kB.
error-not-text = Das ist keine Textdatei. Speichere sie als reinen Text, am besten in UTF-8.
error-stray-byte = Hier ist ein Zeichen beschädigt oder anders kodiert als der Rest der Datei. Tippe die Zeile neu und speichere die Datei in UTF-8.
error-empty = Die Datei ist leer.
error-not-yaml = Das ist kein gültiges YAML. Prüfe die Einrückung, die Klammern und das Leerzeichen nach jedem Doppelpunkt. Text mit einem Doppelpunkt braucht Anführungszeichen.
error-control-character = Hier steht ein unsichtbares Zeichen ({ $code }). Tippe die Zeile neu.
error-tight-colon = Hinter dem Doppelpunkt nach „{ $key }“ fehlt ein Leerzeichen.
error-mixed-tabs = Diese Zeile ist mit einem Tabulator eingerückt, andere mit Leerzeichen. Nimm auch hier Leerzeichen.
error-list-dashes = Beginne jeden Eintrag einer Liste in einer eigenen Zeile, mit Bindestrich und Leerzeichen: „- “.
error-several-cards = „{ $found }“ sind mehrere Karten. Schreib sie mit Kommas in eckige Klammern: [{ $cards }]
error-other-game = Diese Stellung gehört zum anderen Spiel. Schreib „game: { $game }“ an den Anfang der Datei.
error-too-much-text = Mit ausgeschriebenen Aliasen hat die Datei mehr als { $kilobytes } kB Text.
error-stack-too-high = Ein Stapel darf höchstens { $most } Karten haben.
error-too-many-cards = „{ $key }“ hat zu viele Karten. Erlaubt sind insgesamt höchstens { $most }.
error-too-many-values = Die Datei hat zu viele Werte. Erlaubt sind höchstens { $most }.
error-class-damaged = Die Datei der Klasse, { $file }, ist beschädigt. Verschiebe sie, um eine neue Klasse zu beginnen.
error-is-folder = Das ist ein Ordner. Nenne eine Datei darin.
error-two-documents = Hier beginnt ein zweites Dokument. Gib jedem eine eigene Datei.
error-too-complex = Die Datei ist zu verschachtelt. Erlaubt sind { $depth } Ebenen und { $values } Werte.
error-newer-version = Diese Datei hat die Formatversion { $version }, dieser Tutor liest nur bis { $supported }. Bitte aktualisiere den Tutor.
error-doubled-key = Der Schlüssel „{ $key }“ steht zweimal da. Behalte nur einen.
error-missing-key = Hier fehlt der Schlüssel „{ $missing }“.
error-unknown-key = Den Schlüssel „{ $key }“ gibt es hier nicht. { did-you-mean }
error-expected-one-of = „{ $key }“ kann nicht „{ $found }“ sein. { did-you-mean }
did-you-mean =
    { $nearest ->
        [none] Möglich sind: { $known }.
       *[other] Meinst du „{ $nearest }“?
    }
error-expected-mapping = Hierher gehören Schlüssel mit Werten, geschrieben als „schlüssel: wert“.
error-expected-text = „{ $key }“ braucht hier einen einzelnen Text. Enthält er einen Doppelpunkt, setze ihn in Anführungszeichen.
error-expected-number = „{ $key }“ muss eine ganze Zahl von { $lowest } bis { $highest } sein.
error-expected-flag = „{ $key }“ muss true oder false sein.
error-too-many = „{ $key }“ hat zu viele Einträge. Erlaubt sind höchstens { $most }.
error-move-too-long = Eine Aktion darf höchstens { $most } Zeichen lang sein.
error-unknown-deck = Ein Deck „{ $deck }“ gibt es nicht. Möglich sind: { $known }.
error-unknown-card =
    Die Karte „{ $card }“ ist unbekannt.{ $nearest ->
        [none] { "" }
       *[other] { " " }Meinst du { $nearest }?
    }
error-unknown-move = „{ $move }“ ist keine Aktion. { did-you-mean }
error-malformed-move = „{ $move }“ lässt sich nicht lesen. Schreib es so: { $form }
error-moves-lead-elsewhere = Die gespeicherten Aktionen ergeben für „{ $key }“ etwas anderes, als hier steht. Vielleicht ist hier, in einem Deck oder in den Aktionen ein Tippfehler, oder eine Regel wurde korrigiert.

notice-from-checkpoint = Die gespeicherten Aktionen führen nicht mehr zur gespeicherten Stellung, vielleicht weil eine Regel korrigiert wurde. Die Partie beginnt deshalb bei dieser Stellung, ohne die früheren Züge.
    .mistake = Die Partie beginnt bei der gespeicherten Stellung, ohne die früheren Züge. { $mistake }
    .refused = Die Aktion „{ $move }“ in Zeile { $line } geht nicht: { $why } Vielleicht steht davor ein Tippfehler, oder eine Regel wurde korrigiert. Die Partie beginnt bei der gespeicherten Stellung, ohne die früheren Züge.
notice-adapted = Der Tutor stellt inzwischen andere Fragen als damals, als du diese Züge gemacht hast. Die neuen hat er abgelehnt. Prüfe, ob die Stellung noch stimmt.
notice-move-refused = Eine der gespeicherten Aktionen verstößt gegen die Regeln. Die Partie öffnet sich direkt davor.
    .at = Die Partie öffnet sich direkt vor „{ $move }“ in Zeile { $line }, denn das verstößt gegen die Regeln: { $why }

run-refused = Abgelehnt: „{ $move }“. { $text }
run-held = Alles ist wie erwartet ausgegangen.
miss-differs = Für { $path } war „{ $expected }“ erwartet, herausgekommen ist „{ $found }“.
miss-not-cited = Erwartet war ein Schritt mit der Regel { $rule }, aber es gibt keinen.
miss-cited = Kein Schritt sollte die Regel { $rule } nennen, aber einer tut es.
miss-offered = „{ $move }“ sollte nicht angeboten werden, wird es aber.
miss-refused = Dass „{ $move }“ abgelehnt wird, war nicht erwartet.
miss-not-refused = Erwartet war, dass die letzte Aktion abgelehnt wird, und nur sie.
miss-other-refusal = Die Ablehnung sollte die Regel { $expected } nennen, sie nennt aber { $found }.
