text-ban-have-stack-trashed = keine Stapelkarten durch { text-foes-effects } an den Trash verlieren
text-ban-have-stack-returned = keine Stapelkarten durch { text-foes-effects } an Hand oder Deck verlieren
text-ban-activate-when-attacking = keine [When Attacking]-Effekte aktivieren
text-ban-activate-on-play = keine [On Play]-Effekte aktivieren
text-ban-fall-below = nicht unter { $dp } DP fallen
text-allow-vortex-player = mit <Vortex> auch den Spieler angreifen
text-for-that-side =
    auf { $side ->
        [opponent] der Seite deines Gegners
       *[you] deiner Seite
    }
text-counts-for = für die Bedingungen von { $card } auch als { $what }
text-ban-be-trashed = nicht durch Effekte in den Trash gelegt werden
text-ban-move = keine { AS($others, number: "many", declension: "weak", case: "acc") } aus dem Aufzuchtbereich bewegen
text-colors-of-sources = zusätzlich die Farben seiner Digitationskarten
text-immune-to-all =
    { $count ->
        [0] immun gegen die Effekte aller anderen Karten
       *[other] immun gegen die Effekte aller anderen { AS($kinds, number: "many", case: "gen") }
    }
text-ban-be-deleted-by-effects = nicht durch Effekte gelöscht werden
text-ban-lose-source = durch Effekte keine { AS($others, number: "many", declension: "weak", case: "acc") } aus seinen Digitationskarten in den Trash verlieren
text-ban-add-security = mit Effekten keine Karten zu Sicherheitsstapeln hinzufügen
text-ban-ignore-requirements = keine Digitationsbedingungen ignorieren
text-trait-part = { $words } in einem anderen Merkmal als { $but }
text-costing-at-most = (nur wenn das sonst höchstens { $cost } kosten würde)
text-do-shuffle-their-security =
    { $order ->
        [infinitive] den gegnerischen Sicherheitsstapel mischen
       *[main] mische den gegnerischen Sicherheitsstapel
    }
    .opponent =
        { $order ->
            [infinitive] deinen Sicherheitsstapel mischen
           *[main] mische deinen Sicherheitsstapel
        }
