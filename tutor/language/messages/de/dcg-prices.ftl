### Kosten, die ein Kartentext festlegt.

text-do-set-cost =
    { $order ->
        [infinitive] die Kosten statt auf { $printed } auf { $count } { $tail } setzen
       *[main] setze die Kosten statt auf { $printed } auf { $count } { $tail }
    }
text-do-open-way =
    { $order ->
        [infinitive] diesmal auch { AS($base, case: "acc") } in diese Karte digitieren
       *[main] darfst du diesmal auch { AS($base, case: "acc") } in diese Karte digitieren
    }
text-unsuspend-toll = nur aufgerichtet werden, wenn ihr Spieler dafür je 1 Handkarte in den Trash legt
step-cost-set = Durch den eigenen Text kostet { $card } jetzt { $cost } statt { $printed }.
step-toll-unpaid = { $piece } bleibt quer liegen: Wegen { $card } hätte das Aufrichten Handkarten gekostet.
