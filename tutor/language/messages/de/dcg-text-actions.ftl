## Sentences and how they join

text-sentence = { CAPITAL(AS($text, order: "main")) }.
text-next = { $start }. { CAPITAL(AS($last, order: "main")) }
text-then = { $start }. Dann { AS($last, order: "inverted") }
text-either-way = { $start }. Unabhängig davon { AS($last, order: "inverted") }
text-and-then = { $start }, dann { AS($last, order: "inverted") }
text-when =
    { $also ->
        [yes] Ebenso, wenn
       *[no] Wenn
    } { AS($trigger, order: "sub", case: "nom") }, { AS($then, order: "inverted") }
text-while = solange { AS($condition, order: "sub") }, { AS($then, order: "inverted") }
text-if =
    { $order ->
        [inverted] gilt: Falls { AS($condition, order: "sub") }, { AS($then, order: "inverted") }
       *[main] wenn { AS($condition, order: "sub") }, { AS($then, order: "inverted") }
    }
text-provided =
    { $order ->
        [inverted] { $then }, falls { AS($condition, order: "sub") }
       *[main] { text-if }
    }
text-otherwise = { $start }. Sonst { AS($last, order: "inverted") }
text-instead = { $usually }. Wenn { AS($condition, order: "sub") }, gilt stattdessen: { CAPITAL(AS($then, order: "main")) }
text-do-instead = { $usually }. Wenn { AS($condition, order: "sub") }, { AFTER_VERB(AS($then, order: "inverted"), "stattdessen") }
text-all-instead = { $usually }. Wenn { AS($condition, order: "sub") }, geschehen stattdessen alle, in beliebiger Reihenfolge
text-you-may =
    { $order ->
        [inverted] { $who ->
            [opponent] darf dein Gegner
            [any] darf jeder Spieler
           *[you] darfst du
        }
       *[main] { $who ->
            [opponent] dein Gegner darf
            [any] jeder Spieler darf
           *[you] du darfst
        }
    }
text-may = { text-you-may } { AS($deeds, order: "infinitive", case: "acc") }
text-all-of-this =
    { $order ->
        [inverted] geschieht Folgendes: { CAPITAL(AS($then, order: "main")) }
       *[main] Folgendes geschieht: { CAPITAL(AS($then, order: "main")) }
    }
text-either-or =
    { $order ->
        [infinitive] entweder { $start } oder { $last }
       *[main] { $start } oder { $last }
    }
text-deed-when =
    { $order ->
        [infinitive] { $when } { $deed }
       *[main] { AFTER_VERB($deed, $when) }
    }
text-deed-per = { text-deed-when }
text-statement-per =
    { $order ->
        [inverted] { AFTER_VERB($text, $per) }
       *[main] { $per } { AS($text, order: "inverted") }
    }
text-times = { $count }-mal
text-at-the-end = am Ende { text-span }
text-may-and = { $start } und dann { $last }
text-may-do-this = { text-you-may } Folgendes tun: { CAPITAL(AS($then, order: "main")) }
text-one-of =
    { $count ->
        [one] wähle 1 Möglichkeit: { $options }
       *[other] wähle nacheinander { $count } Möglichkeiten: { $options }
    }
    .opponent = { text-opponent-is-to } { $count } dieser Möglichkeiten wählen: { $options }
text-possible-first = wähle { $count } dieser Möglichkeiten, die du ausführen kannst: { $options }
    .opponent = { text-opponent-is-to } { $count } dieser Möglichkeiten wählen, die er ausführen kann: { $options }
text-or-option = { $start }; { $last }
text-option = ({ $nth }) { CAPITAL(AS($text, order: "main")) }
text-later =
    { $order ->
        [inverted] gilt: Am Ende { text-span } { AS($then, order: "inverted") }
       *[main] am Ende { text-span } { AS($then, order: "inverted") }
    }
text-reveal = decke { AS($cards, case: "acc") } auf
    .opponent = { text-opponent-is-to } { AS($cards, case: "acc") } aufdecken
text-do-reveal = { $cards } aufdecken
text-do-choose-one = 1 Möglichkeit wählen: { $options }
text-rest =
    { $to ->
        [trash] lege den Rest in den Trash
        [deck-top] lege den Rest in beliebiger Reihenfolge auf dein Deck
        [deck-top-or-bottom] lege den Rest in beliebiger Reihenfolge auf oder unter dein Deck
       *[deck-bottom] lege den Rest in beliebiger Reihenfolge unter dein Deck
    }
    .opponent =
        { $to ->
            [trash] der Rest kommt in seinen Trash
            [deck-top] der Rest kommt in beliebiger Reihenfolge auf sein Deck
            [deck-top-or-bottom] der Rest kommt in beliebiger Reihenfolge auf oder unter sein Deck
           *[deck-bottom] der Rest kommt in beliebiger Reihenfolge unter sein Deck
        }
text-rest-one =
    { $to ->
        [trash] sonst lege sie in den Trash
        [deck-top] sonst lege sie auf dein Deck
        [deck-top-or-bottom] sonst lege sie auf oder unter dein Deck
       *[deck-bottom] sonst lege sie unter dein Deck
    }
    .opponent =
        { $to ->
            [trash] sonst kommt sie in seinen Trash
            [deck-top] sonst kommt sie auf sein Deck
            [deck-top-or-bottom] sonst kommt sie auf oder unter sein Deck
           *[deck-bottom] sonst kommt sie unter sein Deck
        }
text-if-left = ist die Karte dann noch übrig, { AS($then, order: "inverted") }
text-rest-if-left = ist die Karte dann noch übrig, kommt sie { text-where-the-rest-goes }
text-where-the-rest-goes =
    { $to ->
        [trash] in den Trash
        [deck-top] zurück auf das Deck
        [deck-top-or-bottom] auf oder unter das Deck
       *[deck-bottom] unter das Deck
    }
text-put-back =
    { $size ->
        [one] die aufgedeckte Karte kommt
       *[many] die aufgedeckten Karten kommen { $to ->
            [trash] { "" }
           *[deck] in beliebiger Reihenfolge
        }
    } { text-where-the-rest-goes }
text-repeat =
    tue Folgendes { $count ->
        [one] einmal
       *[other] { $count }-mal
    } { $tail }: { CAPITAL(AS($then, order: "main")) }
    .opponent =
        { $order ->
            [inverted] geschieht Folgendes
           *[main] Folgendes geschieht
        } { $count ->
            [one] einmal
           *[other] { $count }-mal
        } { $tail }: { CAPITAL(AS($then, order: "main")) }
text-spend =
    { $order ->
        [inverted] darfst du
       *[main] du darfst
    } { $what ->
        [security] Karten oben von deinem Sicherheitsstapel in den Trash legen, solange mindestens { $limit } übrig bleiben. Tue Folgendes einmal für jede davon: { CAPITAL(AS($then, order: "main")) }
       *[memory] bis zu { $limit } Speicher bezahlen. Tue Folgendes einmal für jeden bezahlten Speicher: { CAPITAL(AS($then, order: "main")) }
    }
    .opponent =
        { text-opponent-may } { $what ->
            [security] Karten oben von seinem Sicherheitsstapel in den Trash legen, solange mindestens { $limit } übrig bleiben. Folgendes geschieht einmal für jede davon: { CAPITAL(AS($then, order: "main")) }
           *[memory] bis zu { $limit } Speicher bezahlen. Folgendes geschieht einmal für jeden bezahlten Speicher: { CAPITAL(AS($then, order: "main")) }
        }
text-next-time =
    { $order ->
        [inverted] gilt bis zum Ende { text-span }: Beim nächsten Mal, wenn { AS($trigger, order: "sub", case: "nom") }, { AS($then, order: "inverted") }
       *[main] bis zum Ende { text-span } gilt: Beim nächsten Mal, wenn { AS($trigger, order: "sub", case: "nom") }, { AS($then, order: "inverted") }
    }
text-search = sieh dir deinen Sicherheitsstapel an. { CAPITAL(AS($then, order: "main")) }. Mische danach { text-anyway } deinen Sicherheitsstapel
    .opponent = { text-opponent-is-to } sich seinen Sicherheitsstapel ansehen. { CAPITAL(AS($then, order: "main")) }. Danach mischt er { text-anyway } seinen Sicherheitsstapel
text-anyway =
    { $anyway ->
        [yes] in jedem Fall
       *[no] { "" }
    }
text-spelled-out =
    { $order ->
        [inverted] { AFTER_VERB($text, "dank", $icon) }
       *[main] { $icon } { CAPITAL(AS($text, order: "main")) }
    }
text-delay = { text-you-may } diese Karte aus dem Kampfbereich in den Trash legen, falls sie schon vor diesem Zug dort lag
text-blast-dna = du darfst { AS($cards, case: "acc") } kostenlos per DNA zu dieser Karte digitieren: eines davon aus deinem Kampfbereich, das andere aus deiner Hand
    .opponent = { text-opponent-may } { AS($cards, case: "acc") } kostenlos per DNA zu dieser Karte digitieren: eines davon aus seinem Kampfbereich, das andere aus seiner Hand

## Deeds. $order is "infinitive" after "you may", and wherever the reader's opponent does them.

text-deed = { AS($deed, case: "acc") }
text-opponent-is-to =
    { $order ->
        [inverted] soll dein Gegner
       *[main] dein Gegner soll
    }
text-opponent-may =
    { $order ->
        [inverted] darf dein Gegner
       *[main] dein Gegner darf
    }
text-their-deed = { text-opponent-is-to } { AS($deed, order: "infinitive", case: "acc") }
text-opponent-must =
    { $order ->
        [inverted] muss dein Gegner
       *[main] dein Gegner muss
    } { AS($deed, order: "infinitive", case: "acc") }
text-do-delete =
    { $order ->
        [infinitive] { $target } löschen
       *[main] lösche { $target }
    }
text-do-suspend =
    { $order ->
        [infinitive] { $target } quer legen
       *[main] lege { $target } quer
    }
text-do-unsuspend =
    { $order ->
        [infinitive] { $target } aufrichten
       *[main] richte { $target } auf
    }
text-do-place-in-battle-area =
    { $order ->
        [infinitive] { $target } in den Kampfbereich legen
       *[main] lege { $target } in den Kampfbereich
    }
text-do-move-back =
    { $order ->
        [infinitive] { $target } in den leeren Aufzuchtbereich verschieben
       *[main] verschiebe { $target } in den leeren Aufzuchtbereich
    }
text-do-more-materials =
    { $order ->
        [infinitive] für dieses DigiXros auch { $target } verwenden
        [inverted] darfst du für dieses DigiXros auch { $target } verwenden
       *[main] du darfst für dieses DigiXros auch { $target } verwenden
    }
text-do-move-out =
    { $order ->
        [infinitive] { $target } in den Kampfbereich verschieben
       *[main] verschiebe { $target } in den Kampfbereich
    }
text-do-pick =
    { $order ->
        [infinitive] { $target } wählen
       *[main] wähle { $target }
    }
text-do-look =
    { $order ->
        [infinitive] dir { $target } ansehen
       *[main] sieh dir { $target } an
    }
    .opponent = sich { $target } ansehen
text-do-hatch =
    { $order ->
        [infinitive] in deinem leeren Aufzuchtbereich ein Digi-Egg schlüpfen lassen
       *[main] lass in deinem leeren Aufzuchtbereich ein Digi-Egg schlüpfen
    }
    .opponent = in seinem leeren Aufzuchtbereich ein Digi-Egg schlüpfen lassen
text-do-by-hand =
    { $order ->
        [infinitive] den gedruckten Text von Hand ausführen
       *[main] führe den gedruckten Text von Hand aus
    }
text-do-digisorb =
    { $order ->
        [infinitive] 1 deiner Digimon quer legen
       *[main] lege 1 deiner Digimon quer
    }
    .opponent = 1 seiner Digimon quer legen
text-do-digisorb-instead =
    { $order ->
        [infinitive] stattdessen { $target } quer legen
       *[main] lege stattdessen { $target } quer
    }
text-do-win =
    { $order ->
        [infinitive] das Spiel gewinnen
        [inverted] gewinnst du das Spiel
       *[main] du gewinnst das Spiel
    }
text-do-end-attack =
    { $order ->
        [infinitive] den Angriff beenden
       *[main] beende den Angriff
    }
text-do-end-burst =
    { $order ->
        [infinitive] die oberste Karte des Burst-digitierten Digimon in den Trash legen
       *[main] lege die oberste Karte des Burst-digitierten Digimon in den Trash
    }
text-danger =
    { $danger ->
        [would-be-deleted] gelöscht { $size ->
            [many] werden
           *[one] wird
        }
       *[other] { $danger ->
            [leaving] den Kampfbereich
           *[none] das Feld
        } { $size ->
            [many] verlassen
           *[one] verlässt
        }
    }
text-do-prevent =
    { $order ->
        [infinitive] verhindern
       *[main] verhindere
    }, dass { AS($target, case: "nom") } { text-danger }
text-do-recolor =
    { $order ->
        [infinitive] { $target } { $until } umfärben, in { $colors }
       *[main] färbe { $target } { $until } um, in { $colors }
    }
text-do-give = { AS($target, case: "dat") } { $until } { $what } geben
text-do-trash-leaders-security = die oberste Sicherheitskarte des Spielers mit den meisten Sicherheitskarten in den Trash legen (bei Gleichstand wählst du einen)
    .opponent = die oberste Sicherheitskarte des Spielers mit den meisten Sicherheitskarten in den Trash legen (bei Gleichstand wählt er einen)
text-owners =
    { $whose ->
        [you] dein Deck
        [own] sein Deck
        [opponent] das Deck deines Gegners
       *[any] das Deck des Besitzers
    }
text-owners-security =
    { $whose ->
        [you] deinen Sicherheitsstapel
        [own] seinen Sicherheitsstapel
        [opponent] den Sicherheitsstapel deines Gegners
       *[any] den Sicherheitsstapel des Besitzers
    }
text-do-take =
    { $order ->
        [infinitive] { $target } { $face } auf { text-takers-hand } nehmen
       *[main] nimm { $target } { $face } auf { text-takers-hand }
    }
text-takers-hand =
    { $whose ->
        [you] die Hand
       *[own] seine Hand
    }
text-do-send-hand =
    { $order ->
        [infinitive] { $target } { $face } auf { text-owners-hand } zurückschicken
       *[main] schicke { $target } { $face } auf { text-owners-hand } zurück
    }
text-do-hand-over =
    { $order ->
        [infinitive] { $target } { $face } auf { text-owners-hand } geben
       *[main] gib { $target } { $face } auf { text-owners-hand }
    }
text-owners-hand =
    { $whose ->
        [you] deine Hand
        [own] seine Hand
        [opponent] die Hand deines Gegners
       *[any] die Hand des Besitzers
    }
text-do-send-trash =
    { $order ->
        [infinitive] { $target } { $face } in den Trash legen
       *[main] lege { $target } { $face } in den Trash
    }
text-do-send-deck-top =
    { $order ->
        [infinitive] { $target } { $face } auf { text-owners } legen
       *[main] lege { $target } { $face } auf { text-owners }
    }
text-do-send-deck-bottom =
    { $order ->
        [infinitive] { $target } { $face } unter { text-owners } legen
       *[main] lege { $target } { $face } unter { text-owners }
    }
text-do-send-security-top =
    { $order ->
        [infinitive] { $target } { $face } auf { text-owners-security } legen
       *[main] lege { $target } { $face } auf { text-owners-security }
    }
text-do-send-security-bottom =
    { $order ->
        [infinitive] { $target } { $face } unter { text-owners-security } legen
       *[main] lege { $target } { $face } unter { text-owners-security }
    }
text-face-up = offen
text-face-down = verdeckt
text-shown-first = (vorher vorzeigen)
text-stack-end =
    { $end ->
        [top] direkt
        [bottom] ganz unten
       *[any] { "" }
    }
text-do-place-under =
    { $order ->
        [infinitive] { $target } { $face } { text-stack-end } unter { $host } legen
       *[main] lege { $target } { $face } { text-stack-end } unter { $host }
    }
text-free = kostenlos
text-discount =
    { $count ->
        [0] für die üblichen Kosten
       *[other] { $sign ->
            [minus] für { $count } Speicher mehr
           *[plus] für { $count } Speicher weniger
        }
    }
text-cheaper = günstiger
text-cheaper-by = (du sparst { $count } Speicher { BARE($tail) })
    .opponent = (er spart { $count } Speicher { BARE($tail) })
text-cheaper-by-cost = (du sparst die Ausspielkosten { $owner })
    .opponent = (er spart die Ausspielkosten { $owner })
text-and-suspended = und quer liegend
text-for-cost = für { $cost } Speicher
text-ignoring =
    { $what ->
        [level] und ohne Rücksicht auf das Level
       *[requirements] und ohne Rücksicht auf Digitationsbedingungen
    }
text-into-breeding = in deinen leeren Aufzuchtbereich
    .opponent = in seinen leeren Aufzuchtbereich
text-silent = (ohne [On Play]-Effekte zu aktivieren)
text-do-play =
    { $order ->
        [infinitive] { $target } { $price } ausspielen
       *[main] spiele { $target } { $price } aus
    }
text-do-play-or-use =
    { $order ->
        [infinitive] { $target } { $price } ausspielen oder einsetzen
       *[main] spiele { $target } { $price } aus oder setze die Karte so ein
    }
text-do-use =
    { $order ->
        [infinitive] { $target } { $price } einsetzen
       *[main] setze { $target } { $price } ein
    }
text-do-play-token =
    { $order ->
        [infinitive] { $count } { $name }-Token { $tail } ausspielen
       *[main] spiele { $count } { $name }-Token { $tail } aus
    }
text-do-digivolve =
    { $order ->
        [infinitive] { $target } { $price } zu { AS($card, case: "dat") } digitieren
       *[main] digitiere { $target } { $price } zu { AS($card, case: "dat") }
    }
text-do-dna-digivolve =
    { $order ->
        [infinitive] { $target } { $price } per DNA zu { AS($card, case: "dat") } digitieren
       *[main] digitiere { $target } { $price } per DNA zu { AS($card, case: "dat") }
    }
text-do-link =
    { $order ->
        [infinitive] { $target } { $price } mit { AS($host, case: "dat") } verlinken
       *[main] verlinke { $target } { $price } mit { AS($host, case: "dat") }
    }
text-attack-at =
    { $at ->
        [player] den Spieler
        [digimon] ein gegnerisches Digimon
       *[any] { "" }
    }
    .opponent =
        { $at ->
            [player] dich
            [digimon] eines deiner Digimon
           *[any] { "" }
        }
text-do-attack =
    { $order ->
        [infinitive] mit { AS($target, case: "dat") } { $at } angreifen
       *[main] greife mit { AS($target, case: "dat") } { $at } an
    }
text-without-suspending = ohne es quer zu legen
text-unsuspended-too = auch aufrechte Digimon sind als Ziel erlaubt
text-even-if-new = auch wenn es in diesem Zug ausgespielt wurde
text-do-redirect =
    { $order ->
        [infinitive] den Angriff auf { $target } umlenken
       *[main] lenke den Angriff auf { $target } um
    }
text-do-de-digivolve =
    { $order ->
        [infinitive] { $icon } auf { $target } anwenden
       *[main] wende { $icon } auf { $target } an
    }
text-do-gain-memory =
    { $order ->
        [infinitive] { $count } Speicher { $tail } erhalten
       *[main] erhalte { $count } Speicher { $tail }
    }
text-do-lose-memory =
    { $order ->
        [infinitive] { $count } Speicher { $tail } verlieren
       *[main] verliere { $count } Speicher { $tail }
    }
text-do-set-memory =
    { $order ->
        [infinitive] deinen Speicher auf { $count } setzen
       *[main] setze deinen Speicher auf { $count }
    }
    .opponent = seinen Speicher auf { $count } setzen
text-do-pay-memory =
    { $order ->
        [infinitive] { $count } Speicher bezahlen
       *[main] bezahle { $count } Speicher
    }
text-cost-of =
    { $event ->
        [would-play] die Ausspielkosten
        [would-digivolve] die Digitationskosten
        [would-use] die Einsatzkosten
        [would-link] die Link-Kosten
       *[none] die Kosten
    }
text-own-cost = (auf der Hand zählen diese Kosten auch für andere Effekte)
text-do-lower-cost =
    { $order ->
        [infinitive] { $cost } um { $count } { $tail } senken
       *[main] senke { $cost } um { $count } { $tail }
    }
text-do-raise-cost =
    { $order ->
        [infinitive] { $cost } um { $count } { $tail } erhöhen
       *[main] erhöhe { $cost } um { $count } { $tail }
    }
text-do-save-materials =
    { $order ->
        [infinitive] { $count } der im DigiXros genannten Digitationskarten dieses Digimon unter 1 deiner Tamer legen
       *[main] lege { $count } der im DigiXros genannten Digitationskarten dieses Digimon unter 1 deiner Tamer
    }
    .opponent = { $count } der im DigiXros genannten Digitationskarten dieses Digimon unter 1 seiner Tamer legen
text-do-draw =
    { $order ->
        [infinitive] { $cards } ziehen
       *[main] ziehe { $cards }
    }
text-do-draw-up-to =
    { $order ->
        [infinitive] Karten ziehen, bis du { $count } auf der Hand hast
       *[main] ziehe Karten, bis du { $count } auf der Hand hast
    }
    .opponent = Karten ziehen, bis er { $count } auf der Hand hat
text-do-recover-up-to =
    { $order ->
        [infinitive] Karten oben von deinem Deck auf deinen Sicherheitsstapel legen, bis dort { $count } liegen (<Recovery>)
       *[main] lege Karten oben von deinem Deck auf deinen Sicherheitsstapel, bis dort { $count } liegen (<Recovery>)
    }
    .opponent = Karten oben von seinem Deck auf seinen Sicherheitsstapel legen, bis dort { $count } liegen (<Recovery>)
text-do-let-draw =
    { $order ->
        [infinitive] { text-drawer } { $cards } ziehen lassen
       *[main] lass { text-drawer } { $cards } ziehen
    }
text-drawer =
    { $side ->
        [you] dich
        [opponent] deinen Gegner
       *[any] jeden Spieler
    }
text-do-recovery =
    { $order ->
        [infinitive] { $cards } auf deinen Sicherheitsstapel legen ({ $icon })
       *[main] lege { $cards } auf deinen Sicherheitsstapel ({ $icon })
    }
    .opponent = { $cards } auf seinen Sicherheitsstapel legen ({ $icon })
text-as-an-effect-of = als Effekt { $owner }
text-do-activate =
    { $order ->
        [infinitive] 1 { $timing }-Effekt { $owner } aktivieren
       *[main] aktiviere 1 { $timing }-Effekt { $owner }
    }
text-do-activate-own =
    { $order ->
        [infinitive] den { $timing }-Effekt { $owner } aktivieren
       *[main] aktiviere den { $timing }-Effekt { $owner }
    }
