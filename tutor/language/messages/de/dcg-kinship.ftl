### Karten im Vergleich miteinander.

text-has-different =
    verschieden{ text-ending-plural } { $what ->
        [name] Namen
        [level] Leveln
        [color] Farben
       *[number] Kartennummern
    }
text-has-one-level =
    { $case ->
        [dat] gleichem
       *[acc] gleiches
    } Level
text-has-levels-adding-up =
    zusammen genau { $total } { $case ->
        [dat] Leveln
       *[acc] Level
    }
text-has-one-per-level =
    { $case ->
        [dat] den Leveln
       *[acc] die Level
    } { $owner } (für jede davon 1)
text-has-same-level =
    { $case ->
        [dat] demselben
       *[acc] dasselbe
    } Level wie { AS($thing, case: "nom") }
text-has-same-color =
    { $case ->
        [dat] derselben
       *[acc] dieselbe
    } Farbe wie { AS($thing, case: "nom") }
text-has-longer-name =
    { $case ->
        [dat] einem
       *[acc] einen
    } längeren Namen, in dem der Name { $owner } steckt,
text-has-twin-levels = mindestens 2 Karten mit gleichem Level im eigenen Stapel
text-per-level-pair = für je 2 Karten mit gleichem Level im Stapel { $owner }
text-if-kept-level =
    { $order ->
        [sub] das Level dabei { text-not } gleich geblieben ist
       *[main] das Level ist dabei { text-not } gleich geblieben
    }
text-as-many-as-possible = möglichst viel{ text-ending-plural }
text-new-card =
    { $case ->
        [dat] der neuen Karte
        [gen] der neuen Karte
       *[nom] die neue Karte
    }
