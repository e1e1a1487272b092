board-dcg-zone =
    .hand = Hand
    .deck = Deck
    .eggs = Digi-Egg-Deck
    .security = Sicherheitsstapel
    .trash = Trash
    .battle = Kampfbereich
    .breeding = Aufzuchtbereich
    .revealed = aufgedeckt
    .checked = geprüft
    .aside = in keinem Bereich
board-dcg-pile =
    .hand = Hand
    .deck = Deck
    .eggs = Eier
    .security = Sicherheit
    .trash = Trash
    .breeding = Aufzucht
board-dcg-shown =
    .revealed = Aufgedeckt
    .checked = Geprüft
    .aside = Im Einsatz
board-dcg-about =
    .hand = Diese Karten sieht nur, wem sie gehören. Von hier spielst du aus, digitierst und setzt Optionskarten ein.
    .deck = Gezogen wird von oben. Wer in der Ziehphase nicht ziehen kann, verliert.
    .eggs = In der Aufzuchtphase kann das oberste Digi-Egg schlüpfen, wenn der Aufzuchtbereich leer ist.
    .security = Diese Karten schützen ihren Spieler. Ist keine mehr da, beendet ein erfolgreicher Angriff auf ihn das Spiel.
    .trash = Gelöschte und eingesetzte Karten liegen hier offen. Beide dürfen sie ansehen.
    .breeding = Hier kann ein Digimon heranwachsen. Es greift nicht an und wird nicht angegriffen.
    .memory = Wer bezahlt, schiebt den Marker zur anderen Seite. Steht er dort auf 1 oder mehr und ist alles abgehandelt, endet der Zug.
board-dcg-memory =
    { $memory ->
        [0] Speicher: 0
       *[other] Speicher: { $memory } ({ $name })
    }
board-dcg-place = Zug { $turn } · { $phase }
    .setup = Vorbereitung
    .ending = Zugende
board-dcg-waiting = Diese Effekte warten
    .short =
        { $count ->
            [one] 1 wartet
           *[other] { $count } warten
        }
board-dcg-state =
    .ready = einsatzbereit
    .suspended = quer
    .lies-sideways = Die Karte liegt quer.
board-dcg-badge =
    .new = neu
    .held = gehindert
    .checks = prüft { $count }×
board-dcg-own-battle-area = Karten aus der Hand spielst du in deinen eigenen Kampfbereich aus.
board-dcg-cost = Kosten { $cost }
board-dcg-dp = { $dp } von { $card }
    .printed = { $dp } aufgedruckt
    .unsure = Text, der nicht automatisch läuft, kann das ändern.
    .security = Sicherheits-Digimon aus diesem Stapel bekommen { $dp } DP.
board-dcg-rules = Regeln dazu:
board-dcg-from = Von { $card }:
board-dcg-under = Darunter { $card }:
    .later = Liegt es später unter einer anderen Karte, vererbt es:
    .nothing = kein vererbter Effekt
    .face-down = Darunter eine verdeckte Karte.
    .link = Verlinkt ist { $card }:
board-dcg-pick =
    .player = Der Gegner selbst
    .hidden = Verdeckte Karte
    .top = { $name } (oberste Karte von { $host })
    .under = { $name } (unter { $host })
    .link = { $name } (verlinkt mit { $host })
board-dcg-lies =
    .top = Oberste Karte von { $host }
    .under = Unter { $host }
    .link = Verlinkt mit { $host }
board-dcg-end =
    .top = { $number } (oben)
    .bottom = { $number } (unten)
board-dcg-materials =
    .xros =
        Wähle { $most ->
            [one] 1 Karte, die unter { $card } kommt. Sie
           *[other] bis zu { $most } Karten, die unter { $card } kommen. Jede
        } senkt die Kosten um { $discount }.
    .assembly =
        Wähle { $most ->
            [one] 1 Karte, die unter { $card } kommt.
           *[other] { $most } Karten, die unter { $card } kommen.
        } Das senkt die Kosten um { $discount }.
board-dcg-way =
    .digivolve = Digitieren
    .dna = DNA-Digitation
    .burst = Burst-Digitation
    .fuse = App Fusion
    .link = Verlinken
    .attack = Angriff auf Digimon
board-dcg-group =
    .place = Woanders hinlegen
    .keyword = Schlüsselwort, diesen Zug
    .ban = Verbot, diesen Zug
    .other = Anderes
    .take = Eine Karte wegnehmen
    .restrict-opponent = Verbot für den Gegner, diesen Zug
    .restrict-you = Verbot für dich, diesen Zug
board-dcg-which-end = Wohin kommen die übrigen aufgedeckten Karten?
board-dcg-tap =
    .player = Für den Gegner selbst tippst du seinen Sicherheitsstapel an.
    .block = Tippe das Digimon an, das blocken soll.
    .counter = Tippe die Karte an, mit der du kontern willst.
board-dcg-which-effect = Du hast die Wahl: Welchen Effekt nimmst du?
board-dcg-price = Kosten { $cost } · Rest { $memory }
    .passes = Kosten { $cost } · Zugende
board-dcg-odds = { $own } gegen { $other } DP
    .unsure = { $own } gegen { $other } DP, ohne den unbekannten Text
    .security =
        { $count ->
            [0] keine Sicherheitskarte mehr!
            [one] 1 Sicherheitskarte
           *[other] { $count } Sicherheitskarten
        }
board-dcg-do =
    .keep = Hand behalten
    .mulligan = Neu ziehen
    .hatch = Ei schlüpfen lassen
    .move = In den Kampfbereich
    .skip = Nichts tun
    .pass = Passen
    .pass-note = Zugende, Gegner hat { $memory } Speicher
    .play = Ausspielen
    .play-with = Mit diesen Karten ausspielen
    .xros = DigiXros …
    .assembly = Assembly …
    .any-order = Reihenfolge egal
    .use = Einsetzen
    .digivolve = Aus { $a } digitieren
    .digivolve-into = Zu { $b } digitieren
    .dna = DNA-Digitation: { $a } + { $b } zu { $c }
    .burst = Burst-Digitation: { $a } zu { $b }, mit { $c }
    .fuse = App Fusion: { $a } + { $c } zu { $b }
    .link = { $a } mit { $b } verlinken
    .dna-short = DNA: { $a } + { $b }
    .burst-short = Burst: { $a }, mit { $c }
    .fuse-short = App Fusion: { $a } + { $c }
    .link-short = Mit { $b } verlinken
    .counter-short = Kontern
    .attack = { $b } angreifen
    .attack-player = Den Gegner angreifen
    .attack-with = Mit { $a } angreifen
    .activate = Effekt von { $a } aktivieren
    .counter = Mit { $a } kontern
    .no-counter = Nicht kontern
    .block = Mit { $a } blocken
    .no-block = Nicht blocken
    .yes = Ja
    .no = Nein
    .top = Oben aufs Deck
    .bottom = Unter das Deck
    .no-by-hand = Fertig
    .pass-over = Übergehen
board-dcg-by-hand = von Hand, ungeprüft
    .for-opponent = von Hand, für deinen Gegner
    .ask = { $card }: „{ $text }“ Diesen Text kennt der Tutor nicht. Schau auf deine Karte. Führe von Hand aus, was gilt und noch fehlt, oder übergehe ihn.
    .how = Zum Ausführen tippst du an, was sich ändert: Karte, Stapel, Hand des Gegners oder Speicher. Token gibt es bei der Karte mit dem Text.
    .spare = Vor dem verschonen, was gleich passiert
    .stack = Zu dieser Karte digitieren …
    .stack-where = Wähle, was zu dieser Karte digitiert.
    .tuck = Unterlegen bei …
    .tuck-top = Als oberste Digitationskarte zu …
    .tuck-face-down = Verdeckt unterlegen bei …
    .plug = Kostenlos verlinken mit …
    .plug-where = Wähle das Digimon, das die Link-Karte bekommt.
    .peel = Oberste Karte in den Trash
    .token = Token ausspielen: { $name }, { $dp } DP
    .token-theirs = Token für den Gegner: { $name }, { $dp } DP
    .until-next-turn = Letzte Änderung gilt bis zum Ende des nächsten Zugs
    .until-turn-after = Letzte Änderung gilt bis zum Ende des übernächsten Zugs
    .until-leaving = Letzte Änderung gilt dauerhaft
    .take =
        { $picker ->
            [opponent] Gegner wählt 1 Karte
            [chance] 1 zufällige Karte
           *[you] Ansehen und bis zu 1 Karte wählen
        }: { $place ->
            [deck-bottom] unter das Deck
            [security-top] auf den Sicherheitsstapel
            [battle] in den Kampfbereich
           *[trash] in den Trash
        }
    .tuck-where = Wähle, worunter die Karte kommt.
    .gain = 1 Speicher erhalten
    .lose = 1 Speicher verlieren
    .stronger = +1000 DP
    .weaker = −1000 DP
    .suspend = Quer legen
    .unsuspend = Aufrichten
    .delete = Löschen
    .hand = Karte auf die Hand
    .trash = Karte in den Trash
    .deck-top = Karte oben aufs Deck
    .deck-bottom = Karte unter das Deck
    .security-top = Karte auf den Sicherheitsstapel
    .security-bottom = Karte unter den Sicherheitsstapel
    .battle = Karte in den Kampfbereich
