ub-phase-setup = Spielbeginn
ub-phase-preparation = Vorbereitungsphase
ub-phase-evolution = Digitationsphase
ub-phase-battle = Kampfphase
ub-phase-lp = LP-Phase
ub-phase-close = Rundenende
ub-phase-end = Spielende

ub-when-ready = der Startspieler steht fest
ub-when-both-done = beide sind fertig
ub-when-lanes-decided = alle Bahnen sind entschieden
ub-when-lanes-settled = alle Bahnen sind abgerechnet
ub-when-no-lp = jemand hat 0 LP
ub-when-next-round = nächste Runde

ub-level-child = Child
ub-level-adult = Adult
ub-level-perfect = Perfect
ub-level-ultimate = Ultimate
ub-mobility-flying = Fliegen
ub-mobility-swimming = Schwimmen
ub-mobility-digging = Graben
ub-mobility-gale = Gale
ub-kind-item = Item
ub-kind-program = Programm
ub-kind-field = Feld
ub-cost-free = nichts

ub-status-real = Eine echte Karte. Ihre Werte wurden mit einem Bild der Karte verglichen.
    .short = Echte Karte
ub-status-listed = Eine echte Karte. Ihre Werte stammen aus einer Liste von Fans.
    .short = Aus einer Fan-Liste
ub-status-name-only = Nummer und Name sind echt. Den Text der Karte haben wir nicht gefunden.
    .short = Text unbekannt
ub-status-invented = Eine Übungskarte, die wir für diesen Tutor erfunden haben. Sie wurde nie gedruckt.
    .short = Erfundene Übungskarte
ub-status-own = Diese Karte hat jemand selbst eingetragen. Ob ihre Werte stimmen, weiß der Tutor nicht.
    .short = Eigene Karte

ub-card-line = Digitiert aus { $previous }. Kosten: { $cost }
ub-card-jogress =
    Jogress aus { $previous } und { $partner }: Eines liegt in der Box, das andere bezahlst du aus der Hand.{ $cost ->
        [none] { "" }
       *[other] { " " }Weitere Kosten: { $cost }
    }
ub-card-guard = Guard: Benutzt es Attacke C, zählt eine gegnerische Attacke A als 0.
ub-card-mobility = { $ability }: Einmal pro Runde darf es in deiner Digitationsphase die Box wechseln.
ub-card-mobility-child = { $ability }: Das bewirkt hier nichts, denn ein Child wechselt nie die Box.
ub-card-trait = Merkmal: { $trait }
ub-card-gain-on-evolving = Digitiert ein Digimon zu dieser Karte, bekommst du { $amount } LP.
ub-card-gain-on-winning = LP-Phase: Hat es seinen Kampf gewonnen, bekommst du { $amount } LP.
ub-card-power-against =
    Gegen ein Digimon { $present ->
        [yes] mit
       *[no] ohne
    } { $trait } hat es +{ $amount } Stärke.
ub-card-support = Unterstützung: Leg es in deiner Digitationsphase aus der Hand in die Support Box. Eines deiner Digimon hat in dieser Runde +{ $amount } Stärke.
ub-card-no-waiver = Keine Optionskarte kann seine Digitationsbedingungen aufheben.
ub-card-payment = Bezahlt eine Digitation, die diese Karte verlangt. Du kannst sie weder in einen Slot legen noch einsetzen.
ub-card-timing =
    Setz sie in der { $phase } ein, { $from_hand ->
        [yes] aus einem Slot oder direkt aus der Hand
       *[no] wenn sie schon in einem Slot liegt
    }.
ub-card-discard =
    Kosten: Wirf { $count ->
        [one] 1 Handkarte
       *[other] { $count } Handkarten
    } ab.
ub-card-draw =
    Zieh { $amount ->
        [one] 1 Karte
       *[other] { $amount } Karten
    }, aber nur bis du 6 auf der Hand hast.
ub-card-waive = Eines deiner Digimon macht seine nächste geplante Digitation. Der Name muss nicht passen, und du bezahlst nichts.
ub-card-relocate = Eines deiner Digimon, das kein Child ist, wechselt die Box oder tauscht den Platz. Seine eigene Bewegung verbraucht es dabei nicht.
ub-card-add-power = Dein Digimon hat in diesem Kampf +{ $amount } Stärke.
ub-card-change-attack = In diesem Kampf benutzt dein Digimon Attacke { $letter }, egal welchen Typ der Gegner hat.
ub-card-reduce-loss = Du verlierst auf dieser Bahn { $amount } LP weniger.

ask-ub-starter = Such dir aus deinem Deck ein Child aus, mit dem du beginnst.
ask-ub-preparation =
    { $stage ->
        [renewal] Erneuere deine Hand, oder leg gleich Karten aus.
        [plans] Plane weiter oder beende deinen Zug.
       *[actions] Erst Karten auslegen, zuletzt planen.
    }
ask-ub-evolution = Digitieren, bewegen oder unterstützen?
ask-ub-payment = Womit bezahlst du die Digitation?
ask-ub-cost =
    Wähle { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }, die du für { $card } abwirfst.
ask-ub-battle-option = Eine Optionskarte für deine Box { $box }?
ask-ub-lp-option = Die Bahn deiner Box { $box } wird abgerechnet. Setzt du eine Optionskarte ein?
ask-ub-direct-attack = { $card } hat kein Gegenüber. Soll es direkt angreifen und dem Gegner { $points } LP abziehen?
ask-ub-refill = Dein Net Ocean ist leer. Mischst du deine Dark Area ({ $dark_area }) und deine ganze Hand ({ $hand }) zu einem neuen?
