page-cards = Karten
    .blurb = Finde eine Karte, lies auf Deutsch, was sie kann, und sieh die Regeln dazu.

browser-game = Spiel
browser-search = Eine Karte suchen
    .example = Name, Nummer, Merkmal …
browser-any = { $filter }: alle
browser-number = Nummer
browser-kind = Art
browser-colour = Farbe
browser-level = Level
browser-keyword = Schlüsselwort
browser-set = Set
browser-play-cost = Ausspielkosten
browser-use-cost = Einsatzkosten
browser-dp = DP
browser-traits = Merkmale
browser-battle-type = Kampftyp
browser-power = Stärke
browser-lost-points = Punktverlust
browser-found =
    { $count ->
        [0] Keine Karte passt.
        [one] 1 Karte
       *[other] { $count } Karten
    }
browser-reset = Alle zeigen
browser-sheet = { $sheet } von { $sheets }
    .back = Vorige Seite
    .next = Nächste Seite
browser-rules = Die Regeln dazu
browser-partly-automated = teils automatisch
browser-printed = Englischer Text aus der Kartenliste
browser-line-automated = automatisch
browser-line-by-hand = nicht automatisch: Das führst du von Hand aus
browser-unknown-card = Die Karte „{ $number }“ kennt der Tutor nicht. Prüf ihre Nummer oder lade unten auf dieser Seite eine Kartenliste.
browser-known =
    { $imported ->
        [0] { $built_in } Karten sind im Tutor eingebaut. Eine Kartenliste bringt neuere Sets und den gedruckten englischen Text dazu.
       *[other] { $built_in } Karten sind im Tutor eingebaut, { $imported } weitere kennt er aus einer Kartenliste. Für neue Sets lädst du die Liste einfach noch einmal.
    }

card-list-title = Kartenliste
card-list-download = Kartenliste herunterladen
    .other = Andere Quelle versuchen
card-list-upload = Kartenliste hochladen
card-list-about = Der Download kommt von einem Fanprojekt auf GitHub und wird auf dem Rechner gespeichert, auf dem der Tutor läuft. Eine Datei muss das TakaOtaku- oder das Aegis-Format haben und darf bis zu { $megabytes } MB groß sein.
    .browser = Speichere die Liste eines Fanprojekts auf GitHub als Datei und lade sie dann hier. Sie bleibt in diesem Browser. Die Datei muss das TakaOtaku- oder das Aegis-Format haben und darf bis zu { $megabytes } MB groß sein.
card-list-open = Liste auf GitHub öffnen
card-list-busy = Die Kartenliste wird heruntergeladen. Das kann eine Minute dauern …
card-list-loaded =
    Kartenliste geladen. Karten: { $count }{ $skipped ->
        [0] { "" }
       *[other] . Unlesbare Einträge ausgelassen: { $skipped }
    }
card-list-shared = Diesen Tutor nutzen viele gemeinsam. Eine Kartenliste kann darum nur laden, wer ihn betreibt: mit „digimon-tutor cards update“.
