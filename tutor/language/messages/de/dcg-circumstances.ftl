text-if-came-from =
    { $order ->
        [sub] die Karte { text-not } { $origin } kam
       *[main] die Karte kam { text-not } { $origin }
    }
text-if-played-from =
    { $order ->
        [sub] die Karte { text-not } { $origin } gespielt wurde
       *[main] die Karte wurde { text-not } { $origin } gespielt
    }
text-if-digivolved-from =
    { $order ->
        [sub] die Digitation { text-not } { $origin } erfolgt ist
       *[main] die Digitation ist { text-not } { $origin } erfolgt
    }
text-if-by-keyword =
    { $order ->
        [sub] das { text-not } durch { $keyword } geschieht
       *[main] das geschieht { text-not } durch { $keyword }
    }
text-if-in-battle =
    { $order ->
        [sub] das { text-not } durch einen Kampf geschieht
       *[main] das geschieht { text-not } durch einen Kampf
    }
text-if-lay-face-down =
    { $order ->
        [sub] eine solche Karte { text-not } verdeckt ist
       *[main] eine solche Karte ist { text-not } verdeckt
    }
text-when-added-to-deck = eine Karte { $how } in ein Deck gelegt wird
text-when-placed-in-battle-area = { $piece } { $how } in den Kampfbereich gelegt wird
text-when-option-trashed = eine Optionskarte { $how } aus einem Kampfbereich in den Trash gelegt wird
text-if-during-attack =
    { $order ->
        [sub] gerade { text-no-or-an-attack } läuft
       *[main] es läuft gerade { text-no-or-an-attack }
    }
text-no-or-an-attack =
    { $truth ->
        [no] kein Angriff
       *[yes] ein Angriff
    }
