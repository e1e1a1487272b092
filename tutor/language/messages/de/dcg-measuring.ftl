text-per-memory =
    pro Speicher auf { $side ->
        [opponent] der Seite deines Gegners
       *[you] deiner Seite
    }
text-has-fewest-sources =
    { $case ->
        [dat] den
       *[acc] die
    } wenigsten Digitationskarten
text-has-the-highest =
    { $measure ->
        [level]
            { $case ->
                [dat] dem höchsten
               *[acc] das höchste
            } Level
       *[other]
            { $case ->
                [dat] den
               *[acc] die
            } höchsten { $measure ->
                [dp] DP
               *[cost] Ausspielkosten
            }
    } ihrer Seite
text-if-total-levels =
    { $order ->
        [sub] die Level aller Digimon zusammen { text-not } { $bound } ergeben
       *[main] die Level aller Digimon ergeben zusammen { text-not } { $bound }
    }
text-top-cards =
    { $case ->
        [dat] den
       *[nom] die
    } obersten { $count } Karten { $owner } (die letzte Karte bleibt)
text-per-face-down = für jede verdeckte Karte unter dem digitierenden Digimon
