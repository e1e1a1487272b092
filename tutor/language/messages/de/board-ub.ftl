board-ub-round = Runde { $number }
board-ub-graph = Die Runde als Diagramm zeigen
board-ub-pick-discards = Tippe die Karten an, die du abwerfen willst.
board-ub-starters = Wähle dein Start-Digimon
board-ub-option = Option
board-ub-type = Typ
board-ub-lane = Bahn
board-ub-box = Box { $box }
board-ub-direct = Direkt
board-ub-growing = Growing-Card-Feld: { $level }
board-ub-spoken = Typ { $type }, Attacke A { $a }, B { $b }, C { $c }
board-ub-mirror = Deine Box { $own } liegt der gegnerischen Box { $other } gegenüber.
board-ub-forecast = Das ist eine Vorschau: Sie gilt, wenn sich bis zum Kampf nichts ändert.
board-ub-lost-points = Punktverlustzeile
    .meaning = Punktverlustzeile: Das kostet eine Niederlage, je nach Level des Siegers
board-ub-ribbon =
    .invented = ERFUNDEN
    .own = EIGENE
board-ub-phase =
    .preparation = Vorbereitung
    .evolution = Digitation
    .battle = Kampf
    .lp = LP
    .payment = Zum Bezahlen
board-ub-area =
    .hand = Hand
    .slots = Option Slots
    .support = Support Box
    .net_ocean = Net Ocean
    .dark_area = Dark Area
    .lp = LP-Anzeige
    .boxes = Digimon Box
    .plans = Evolution Box
board-ub-short =
    .hand = Hand
    .slot = Slot
    .slots = Slots
    .support = Support
    .net_ocean = Ocean
    .dark_area = Dark
    .plans = Plan
board-ub-about =
    .hand = Auf der Hand sind bis zu 6 Karten, die nur ihr Besitzer sieht.
    .slots = Hier warten bis zu drei Optionskarten verdeckt. Eine eingesetzte liegt offen.
    .support = Von hier aus hilft ein Digimon mit unterstützender Kraft eine Runde lang. Es kämpft nicht.
    .net_ocean = Der Nachziehstapel. Aus ihm werden auch die ● und × einer Digitation bezahlt.
    .dark_area = Der Ablagestapel. Seine Karten liegen verdeckt.
    .lp = So viele Lebenspunkte (LP) sind noch übrig. Wer auf 0 fällt, verliert.
    .boxes = Diese Box ist leer, also kann ein Digimon gegenüber direkt angreifen. In der Vorbereitungsphase darf ein Child hinein.
    .plans = Hier warten bis zu zwei Karten verdeckt. Zu ihnen soll das Digimon daneben digitieren.
board-ub-state =
    .ready = kann etwas tun
    .used = eingesetzt
    .empty = leer
    .face-down = eine verdeckte Karte
    .free-slot = Freier Option Slot
    .under = Darunter: { $cards }
    .is-face-down = Es liegt verdeckt, bis ihr beide mit der Vorbereitung fertig seid.
    .is-moved = Es hat sich in dieser Runde schon bewegt.
    .is-supported = Es wird in dieser Runde unterstützt.
board-ub-nothing-left = Mehr kannst du gerade nicht tun. Beende deinen Zug.
board-ub-wins = { $card } siegt!
board-ub-stray =
    .own-side = Das ist die Seite deines Gegners. Deine Karten kommen auf deine Seite.
    .no-choice = Ziele wählst du nicht: In der Kampfphase trifft jedes Digimon auf die Box gegenüber.
    .hand = Handkarten kommen in eine Box, in einen Slot oder zum Abwerfen in die Dark Area.
    .boxes = Ein Digimon bleibt in deinen Boxen. In der Vorbereitung darfst du es durch ein Child ersetzen.
    .plans = Ein Plan gehört zum Digimon daneben. Leg ihn in der Digitationsphase darauf.
    .slots = Eine Optionskarte bleibt im Slot, bis du sie einsetzt oder abwirfst.
    .net_ocean = Aus dem Net Ocean ziehst du Karten auf deine Hand.
board-ub-outcome =
    .win = Du gewinnst
    .loss = Du verlierst
    .tie = Unentschieden
    .deals = Du greifst direkt an
    .takes = Du wirst direkt angegriffen
    .held = Kein Angriff
board-ub-why =
    .type = Gegen Typ
    .attack = Attacke
    .printed = { $power } aufgedruckt
    .guard = Guard: A wird 0
    .beaten = { $card } verliert gegen ein { $level }:
    .direct = Direkter Angriff: der eigene Child-Wert
    .hit = Niemand verteidigt: −{ $points } LP
    .tie = Unentschieden: je −{ $points } LP
    .less = { $points } LP weniger: { $card }
board-ub-do =
    .draw =
        { $count ->
            [0] Nichts ziehen
            [one] 1 Karte ziehen
           *[other] { $count } Karten ziehen
        }
    .discard =
        { $card ->
            [none] Abwerfen
           *[other] { $card } abwerfen
        }
    .discard-several = Abwerfen …
    .pick-first = Wähle zuerst eine Karte
    .start-with = Mit { $card } starten
    .place =
        { $card ->
            [none] In Box { $box } legen
           *[other] { $card } in Box { $box }
        }
    .set = In einen Slot legen
    .plan =
        { $card ->
            [none] Für Box { $box } planen
           *[other] { $card } für Box { $box } planen
        }
    .support =
        { $card ->
            [none] Box { $box } unterstützen
           *[other] { $card } unterstützt Box { $box }
        }
    .evolve = Zu { $card } digitieren
    .evolve-all = Alle gemeinsam digitieren
    .move = In Box { $box } wechseln
    .swap = Mit Box { $box } tauschen
    .use =
        { $card ->
            [none] Einsetzen
           *[other] { $card } einsetzen
        }
    .use-on =
        { $card ->
            [none] Für Box { $box } einsetzen
           *[other] { $card } für Box { $box }
        }
    .use-to = Von Box { $box } in Box { $to }
    .pay =
        { $cards ->
            [none] { $count } aus dem Net Ocean bezahlen
           *[other] Mit { $cards }{ $count ->
                [0] { "" }
               *[other] { " " }und { $count } aus dem Net Ocean
            } bezahlen
        }
    .done = Zug beenden
    .attack = Direkt angreifen
    .hold = Nicht angreifen
    .refill = Auffüllen
    .no-refill = Nicht auffüllen
    .decline = Keine Optionskarte
    .any-place = In eine Box legen
    .any-plan = Digitation planen
    .any-support = Unterstützen
    .any-evolve = Digitieren
    .any-move = Box wechseln
    .any-use = Einsetzen
    .cost = Kosten: { $cost }
    .from-hand = aus der Hand
    .from-slot = aus dem Slot
    .none-fits = du hast keine passende
    .skips-drawing = ohne zu ziehen
    .replaces = wirft { $card } ab
    .name-unfit = der Name passt nicht
    .nothing-lost = du verlierst hier keine LP
    .drops-plans = deine Pläne verfallen

play-game = Welches Spiel?
    .dcg = Digimon Card Game
    .ultimate-battle = Ultimate Battle
play-ub-teaching-deck = Lerndeck
play-ub-lp = Start-LP
error-play-ub-lp = Die Start-LP müssen eine ganze Zahl von 1 bis { $most } sein.
play-ub-own = Mit eigenen Karten spielen
    .about = Schreib deine Karten und Decks in eine YAML-Datei. Das Beispiel zeigt, wie: Speichere es, ändere es und lade es hier.
    .load = Eigene Karten laden
    .example = Beispiel speichern
    .study = So digitiert „{ $deck }“
    .forget = Meine Karten entfernen
    .no-deck = In der Datei ist noch kein erlaubtes Deck.
rule-origin =
    .sheet = Regelblatt
    .source = andere Quelle
    .ruling = Festlegung
