picture-round = Eine Runde

picture-turn = Ein Zug
picture-turn-setup = Spielbeginn
picture-turn-unsuspend = Aufrichtphase
picture-turn-draw = Ziehphase
picture-turn-breeding = Aufzuchtphase
picture-turn-main = Hauptphase
picture-turn-end = Zugende
picture-turn-same-phase = Die Phase geht weiter
picture-turn-unsuspend-to-end = Marker drüben
picture-turn-draw-to-end = { picture-turn-unsuspend-to-end }
picture-turn-breeding-to-end = { picture-turn-unsuspend-to-end }
picture-turn-main-to-end = Marker auf der Seite des Gegners
picture-turn-end-to-unsuspend = der andere ist am Zug
picture-turn-end-to-same-phase = Speicher wieder 0 oder mehr

picture-attack = Ein Angriff
picture-attack-declaration = Angriffserklärung
picture-attack-counter = Konter-Zeitpunkt
picture-attack-block = Block-Zeitpunkt
picture-attack-confirm = Gelingt er?
picture-attack-security = Sicherheit prüfen
picture-attack-battle = Kampf
picture-attack-end = Ende des Angriffs
picture-attack-confirm-to-security = auf den Spieler
picture-attack-confirm-to-battle = auf ein Digimon
picture-attack-confirm-to-end = er scheitert
picture-attack-battle-to-security = <Piercing>
picture-attack-declaration-to-end = durch Effekt
picture-attack-counter-to-end = { picture-attack-declaration-to-end }
picture-attack-block-to-end = { picture-attack-declaration-to-end }

picture-you = Du
picture-opponent = Gegner
picture-moment =
    Zug { $turn } · { $who ->
        [you] du bist am Zug
       *[opponent] der Gegner ist am Zug
    } · { $place }
picture-outcome =
    { $winner ->
        [you] Du hast gewonnen
        [opponent] Der Gegner hat gewonnen
       *[nobody] Das Spiel endet unentschieden
    }
picture-memory =
    Speicher: { $side ->
        [you] { $memory } auf deiner Seite
        [opponent] { $memory } beim Gegner
       *[nobody] 0
    }
picture-security = Sicherheit
picture-hand = Hand
picture-deck = Deck
picture-eggs = Digi-Eggs
picture-trash = Trash
picture-revealed = Aufgedeckt
picture-aside = Liegt offen
picture-breeding = Aufzucht
    .whose =
        { $who ->
            [you] Dein Aufzuchtbereich
           *[opponent] Aufzuchtbereich des Gegners
        }
picture-battle = Kampfbereich
    .whose =
        { $who ->
            [you] Dein Kampfbereich
           *[opponent] Kampfbereich des Gegners
        }
picture-kind-egg = Digi-Egg
picture-kind-digimon = Digimon
picture-kind-tamer = Tamer
picture-kind-option = Option
picture-cost = Kosten { $cost }
picture-face-down = verdeckt
picture-suspended = quer
picture-new = neu im Spiel
picture-attacker = greift an
picture-target = wird angegriffen
picture-link = Link: { $name }
picture-by-hand = nicht automatisch
picture-invented = erfundene Karte

picture-ub-moment = Runde { $round } · { $phase }
picture-box = Box { $number }
    .whose =
        { $who ->
            [you] Deine Box { $number }
           *[opponent] Box { $number } des Gegners
        }
picture-lane = Bahn { $lane } · deine Box { $box }
picture-slots = Slots
picture-used = eingesetzt
picture-supported = unterstützt
picture-plan = Plan: { $name }
picture-lost-points = Punktverlust { $row }

picture-deck-graph = So digitiert das Deck
picture-from-hand = Hand { $count }
picture-way-plain = Aus { $sources }. Kosten: { $cost }
    .badge = { $cost }
picture-way-conditional = Aus { $sources }, unter einer Bedingung, die auf einer der beiden Karten steht. Kosten: { $cost }
    .badge = { $cost }*
picture-way-dna = DNA-Digitation aus { $sources }. Kosten: { $cost }
    .badge = DNA { $cost }
picture-way-burst = Burst-Digitation mit { $sources }. Kosten: { $cost }
    .badge = Burst { $cost }
picture-way-fusion = App Fusion aus { $sources }. Kosten: { $cost }
    .badge = App { $cost }
