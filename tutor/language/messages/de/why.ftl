## Warum?

why-step = Warum?
    .title = Warum ist das passiert?
    .because = Grund:
    .end = Damit fängt es an: mit der Aktion eines Spielers oder mit dem Ablauf des Spiels.
why-number = Warum diese Zahl?
    .dp = Warum diese DP?
remark-dp = { $piece } hat { $dp } DP.
remark-no-dp = { $piece } hat keine DP.
remark-dp-printed = { $dp } DP stehen auf { $card }.
remark-dp-changed = Ein Effekt hat die DP von { $card } auf { $dp } gesetzt.
remark-dp-link = { $dp } DP kommen von der Link-Karte { $card }.
remark-dp-given = { $dp } DP kommen von einem Effekt von { $card }.
remark-dp-persistent = { $dp } DP kommen von einem dauerhaften Effekt von { $card }, solange der wirkt.
remark-checks = { $piece } prüft { $count ->
        [1] 1 Sicherheitskarte
       *[other] { $count } Sicherheitskarten
    }. Ohne Effekte wäre es 1.
remark-checks-part = { $keyword } kommt von { $card }.
remark-count-changed = Die Zahl ging von { $before } auf { $after }.
remark-count-at-start = Am Anfang stand die Zahl auf { $count }.
remark-memory-changed = Von dir aus gesehen ging der Speicher von { $before } auf { $after }.
remark-memory-at-start = Von dir aus gesehen stand der Speicher am Anfang auf { $count }.

## Warum nicht?

why-not = Was wirkt?
    .title = Was wirkt bei { $card }?
    .nothing = { $card } hat keine Fähigkeit, die wirken könnte.
    .offer = Was ging bei { $card } nicht?
account = { $source }: „{ $ability }“ { $state }.
account-source =
    { $origin ->
        [inherited] { $card }, vererbt
        [link] { $card }, Link-Effekt
        [gained] Verliehen durch { $card }
        [succession] Übernommen von { $card }
        [borrowed] Übernommen von { $card }
        [pending] { $card }, aufgeschoben
       *[own] { $card }
    }
account-state =
    .active = Wirkt gerade
    .usable = Jetzt nutzbar
    .waiting = Wartet
    .off = Wirkt gerade nicht
    .unknown = Das weiß der Tutor nicht
    .triggered = Ausgelöst
    .activated = Aktiviert
    .missed = Nicht passiert
    .earlier = Vorhin
remark-face-down = { $card } liegt verdeckt und hat deshalb keine Effekte.
remark-on-top = Das ist ein vererbter Effekt, und { $card } liegt oben. Er wirkt nur unter einer anderen Karte.
remark-not-under = Das ist ein vererbter Effekt, und { $card } liegt unter keinem Digimon.
remark-not-linked = Das ist ein Link-Effekt, und { $card } ist mit keinem Digimon verlinkt.
remark-covered = { $card } liegt unter { $piece }. Von dort wirken nur die vererbten Effekte.
remark-linked = { $card } ist mit { $piece } verlinkt. Von dort wirken nur die Link-Effekte.
remark-no-digimon = { $piece } ist kein Digimon und bekommt deshalb keine Effekte von anderen Karten.
remark-in-breeding = { $piece } ist im Aufzuchtbereich. Dort schlafen Effekte.
remark-elsewhere = Der Effekt wirkt nur { $place ->
        [hand] auf der Hand
        [trash] im Trash
        [breeding] im Aufzuchtbereich
        [security] offen im Sicherheitsstapel
        [field] auf dem Feld
       *[battle] im Kampfbereich
    }, und { $card } ist { $zone ->
        [hand] auf der Hand
        [trash] im Trash
        [breeding] im Aufzuchtbereich
        [battle] im Kampfbereich
       *[other] nicht dort
    }.
remark-wrong-turn = In deinem Zug wirkt der Effekt nicht.
    .opponent = Im Zug deines Gegners wirkt der Effekt nicht.
remark-used-up = Der Effekt wurde in diesem Zug schon { $count ->
        [1] einmal
       *[other] { $count }-mal
    } genutzt. Öfter geht es nicht.
remark-overwriting = Ein anderer Effekt hat gerade ersetzt, was passieren würde. Da kann nichts dazwischen.
remark-had-its-go = Der Effekt war bei diesem Ereignis schon dran.
remark-silenced = Der Effekt, der die Karte gespielt hat, lässt ihre [On Play]-Effekte nicht zu.
remark-unexplained = Der Tutor hat den Effekt hier nicht genutzt und kann nicht sagen, warum. Lies bitte auf der Karte nach.
remark-unknown = Er kennt diese Zeile nicht. Ihr müsst selbst entscheiden.
remark-asks-for = Der Effekt hat nur diesen Auslöser: „{ $timing }“.
remark-other-player = Hier ging es um den anderen Spieler.
remark-other-cause = { $cause ->
        [battle] Hier lag es an einem Kampf
        [zero-dp] Hier lag es an 0 DP
        [effect] Hier lag es an einem deiner Effekte
       *[rule] Hier lag es an einer Regel, nicht an einem Effekt
    }.
    .opponent = { $cause ->
        [battle] Hier lag es an einem Kampf
        [zero-dp] Hier lag es an 0 DP
        [effect] Hier lag es an einem Effekt deines Gegners
       *[rule] Hier lag es an einer Regel, nicht an einem Effekt
    }.
remark-other-zone = Die Karte kam von woanders.
remark-unnoticed = Das ist im Aufzuchtbereich passiert, und davon bekommen Effekte nichts mit.
remark-other-event = Der Effekt wird nur bei „{ $timing }“ ausgelöst, und das hier ist ein anderes Ereignis: „{ $step }“
remark-not-used = Als eingesetzt gilt eine Option nur, wenn du die Karte für ihren ersten [Main]-Effekt einsetzt. [Security] und <Delay> zählen nicht dazu.
remark-left-field = Hier hat der Effekt aufgehört zu wirken: „{ $step }“ Danach wird er nicht mehr aktiviert, auch nicht für etwas, das im selben Moment geschah.
remark-had-to-wait = Ausgelöst wurde er mitten im Effekt von { $card }. Aktiviert werden kann er erst, wenn der ganz fertig ist.
remark-one-at-a-time = Ein zweites Exemplar hat diesen Effekt auch. Der eine ist fertig, bevor der andere beginnt. Sie können also nicht gemeinsam eine Karte bringen oder ihre Rabatte zusammenlegen.
remark-one-of-each = Der Effekt nimmt von jeder genannten Art eine Karte, soweit es eine gibt. Fehlt eine Art, passiert der Rest trotzdem, und was möglich ist, darfst du nicht weglassen.
remark-rest-goes-on = Auch ohne diesen Teil geht der Rest des Effekts weiter.
remark-missed-on = Das war die Gelegenheit: „{ $step }“
remark-triggered-on = Der Auslöser war: „{ $step }“
remark-triggered = Sein Ereignis ist eingetreten.
remark-activated = Der Effekt wurde aktiviert.
remark-not-activated-yet = Aktiviert wurde der Effekt bisher nicht.
remark-unmet = Das hier stimmt nicht: „{ $condition }“.
remark-gap = { $gap } zu { $way ->
        [few] wenig
       *[many] viel
    }
remark-count-is = Gezählt: { $count }, also { remark-gap }.
remark-memory-is = Der Speicher steht für diese Seite auf { $count }, also { remark-gap }.
remark-measure = { $piece } hat { $what ->
        [dp] { $count } DP
        [level] Level { $count }
        [cost] Kosten von { $count }
        [color_count] { $count ->
            [1] 1 Farbe
           *[other] { $count } Farben
        }
        [links] { $count ->
            [1] 1 passende Link-Karte
           *[other] { $count } passende Link-Karten
        }
        [fitting] { $count ->
            [1] 1 passende Karte
           *[other] { $count } passende Karten
        } unter sich
       *[sources] { $count ->
            [1] 1 Karte
           *[other] { $count } Karten
        } unter sich
    }
remark-measure-is = { remark-measure }, also { remark-gap }.
remark-outdone = { remark-measure }, also { $gap } { $way ->
        [few] weniger
       *[many] mehr
    } als { $by }.
remark-cannot-do = Das hier geht nicht: „{ $costs }“
remark-too-few-fit = { $count ->
        [0] Nichts passt dazu.
        [1] Dafür braucht es { $needed }, und nur 1 passt.
       *[other] Dafür braucht es { $needed }, und nur { $count } passen.
    }
remark-no-stack = Unter { $piece } liegt keine Karte. Deshalb gibt es keine oberste Karte zum Wegnehmen.
remark-turned-already = { $piece } { $way ->
        [suspend] liegt schon quer
       *[unsuspend] steht schon aufrecht
    }.
remark-there-is = Dagegen spricht: { $cards }.
remark-misfit = { $piece } passt nicht zu „{ $like }“.
remark-other-side = { $piece } steht dafür auf der falschen Seite.
remark-out-of-reach = { $piece } ist im Aufzuchtbereich und zählt nicht mit.
remark-itself = { $piece } selbst zählt nicht: Es muss ein anderes sein.
remark-immune = { $piece } ist dank { $by } immun dagegen.
remark-waits-for = Der Effekt wartet auf seinen Auslöser: „{ $timing }“.
remark-waits-for-check = Der Effekt wirkt nur, wenn ein Angriff diese Karte im Sicherheitsstapel prüft.
remark-waits-for-use = Das zählt, wenn die Karte als Option eingesetzt wird.
remark-declared-in-main = Sein Spieler kann den Effekt in der eigenen Hauptphase starten, wenn gerade nichts anderes läuft.
remark-declared-in-counter = Sein Spieler kann den Effekt starten, wenn der andere angreift, und zwar zum Konter-Zeitpunkt.
remark-usable = Der Effekt passiert nur, wenn sein Spieler ihn startet.
remark-cannot-pay = Der Effekt verlangt zuerst das hier, und das geht nicht vollständig: „{ $costs }“
remark-has-keyword = { $piece } hat dieses Schlüsselwort.
remark-reaches-nothing = Es gibt nichts, worauf der Effekt wirkt.
remark-works-on = Der Effekt gilt für { $cards }.
remark-works = Der Effekt braucht keinen Auslöser.
remark-comes-to-zero = Beim Zählen kommt aber 0 heraus.
error-no-such-card-in-sight = Keine sichtbare Karte heißt „{ $card }“.
error-no-such-step = Diesen Schritt gibt es nicht. Das Spiel hat bisher { $count }.
error-no-such-number = „{ $found }“ ist keine Zahl auf dem Tisch. Nenne eine Karte auf dem Feld oder eins davon: { $known }.

## Ultimate Battle

remark-ub-not-planned = Das zählt nur, solange { $card } in einer Evolution Box wartet.
remark-ub-not-evolved = Das passiert, sobald ein Digimon zu { $card } digitiert.
remark-ub-evolved-before = Das passiert nur im Moment der Digitation, und { $card } liegt schon oben.
remark-ub-covered = { $card } liegt unter { $top }, und nur der Text der obersten Karte gilt.
remark-ub-only-support = { $card } liegt in der Support Box. Dort gilt nur die Unterstützung.
remark-ub-not-in-box = Das wirkt nur, solange { $card } oben in einer Digimon Box liegt.
remark-ub-not-asked = Wer { $card } hat, ist gerade nicht dran.
remark-ub-usable = Die Regeln erlauben es gerade.
remark-ub-other-phase = Das geht nur im eigenen Zug der Digitationsphase.
remark-ub-not-held = { $card } ist weder auf der Hand noch in einem Slot.
remark-ub-no-way = { $card } kann die Box gerade nicht wechseln.
remark-ub-not-supporting = Unterstützung wirkt nur aus der Support Box, und dorthin kommt { $card } nur aus der Hand.
remark-ub-supporting = Das Digimon in Box { $box } hat in dieser Runde +{ $amount } Stärke.
remark-ub-support-over = Kein Digimon hat diese Unterstützung mehr.
remark-ub-undecided = Bahn { $lane } ist noch nicht entschieden.
remark-ub-not-won = { $card } hat auf Bahn { $lane } keinen Kampf gewonnen. Ein Unentschieden oder ein direkter Angriff ist kein Sieg.
remark-ub-settled = Bahn { $lane } ist schon abgerechnet.
remark-ub-won = { $card } hat seinen Kampf gewonnen. Die LP gibt es, sobald Bahn { $lane } abgerechnet ist.
remark-ub-face-down = Das Digimon gegenüber auf Bahn { $lane } liegt noch verdeckt.
remark-ub-no-fight = Das zählt nur im Kampf, und { $card } hat auf Bahn { $lane } keinen.
remark-ub-has-trait = Sein Gegenüber { $other } hat { $trait }.
remark-ub-lacks-trait = Sein Gegenüber { $other } hat { $trait } nicht.
remark-ub-letters = { $card } benutzt Attacke { $letter } und { $other } Attacke { $against }. Guard wirkt nur mit C gegen A.
