### Was ein falscher Versuch bewirkt hat, und was zum Ziel fehlt.

went-wrong =
    .battle = { $power } DP verlieren gegen { $against } DP: Dein { $own } wird im Kampf mit { went-wrong-other } gelöscht.
    .tie = { $power } DP gegen { $against } DP ist Gleichstand: Dein { $own } wird im Kampf mit { went-wrong-other } gelöscht.
    .beaten = Du hast keine Sicherheitskarte mehr, und nichts hält { $piece } auf.
    .played-instead = Ausspielen ist nicht Digitieren: { $card } kostet so { $cost } Speicher{ $ends ->
            [yes] , und dein Zug endet
           *[no] {" "}und wird ein neues Digimon
        }.
    .pushed = Ein Effekt schiebt den Marker auf die Seite deines Gegners, und dein Zug endet.
    .blocked = { $piece } blockt, also erreicht dein { $attacker } sein Ziel nicht.
    .blocks = Dein { $piece } blockt { $attacker } und liegt dann quer.
    .result = Die Folge: { $obstacle }
    .let-pass = Du lässt diese Gelegenheit aus.
    .passed = Passen beendet deinen Zug sofort.
    .overpaid = { $card } kostet { $cost } Speicher, aber du hattest { $had ->
            [0] keinen
           *[other] nur { $had }
        }: Dein Zug endet, und dein Gegner bekommt { $given }.
    .spent = Du { $base ->
            [none] gibst { $cost } Speicher für { $card } aus
           *[other] digitierst { $base } für { $cost } Speicher zu { $card }
        } und hast { $left ->
            [0] keinen mehr
           *[other] noch { $left }
        }.
    .attacked = Dein { $piece } { $target ->
            [none] { $checks ->
                [0] greift deinen Gegner an
                [1] prüft 1 Sicherheitskarte
               *[other] prüft { $checks } Sicherheitskarten
            }
           *[other] greift { $target } an
        }, liegt dann quer und kann so nicht mehr { $guard ->
            [yes] blocken
           *[no] angreifen
        }.
    .joined = Du vereinst { $cards } zu { $piece }.
    .declined = Du verzichtest auf den Effekt von { $card }{ $lost ->
            [none] { $ends ->
                [yes] , und dein Zug endet
               *[no] {""}
            }
           *[other] {" "}und verlierst { $itself ->
                [yes] es
               *[no] { $lost }
            }
        }.
    .unblocked = Niemand hält { $piece } auf, also prüft es deine Sicherheitskarte.
    .fight = { $other_power } verliert gegen { $power }: { $card } besiegt dein { $other }.
    .direct = Ein direkter Angriff auf Bahn { $lane } kostet dich { $due } LP.
    .done = Du beendest deinen Zug in der { $phase } zu früh.
went-wrong-other =
    { $security ->
        [yes] der Sicherheitskarte { $other }
       *[no] { $other }
    }

short-of =
    .asked = Gefragt ist etwas anderes: { $move }
    .win = { $life ->
            [lp] { $left ->
                [0] Ihr fallt beide auf 0 LP, und das reicht dir nicht zum Sieg.
               *[other] Dein Gegner hat noch { $left } LP, und zum Sieg musst du ihn auf 0 bringen.
            }
           *[security] { $left ->
                [0] Zum Sieg fehlt noch ein Angriff, der durchkommt.
                [1] Zum Sieg fehlen noch 1 Sicherheitskarte und der letzte Treffer.
               *[other] Zum Sieg fehlen noch { $left } Sicherheitskarten und der letzte Treffer.
            }
        }
    .survive = Damit verlierst du das Spiel.
    .keep-turn = Du sollst aber am Zug bleiben.
    .has = Am Ende { $cards_count ->
            [1] soll
           *[other] sollen
        } aber { $cards } { $place } liegen.
    .stack = { $cards } soll aber auf { $base } liegen.
    .dp = { $cards } soll aber { $dp } DP haben.
    .turned = { $cards } soll aber { $suspended ->
            [yes] quer liegen
           *[no] aufrecht stehen
        }.
    .deleted = So wirst du { $cards } nicht los.
    .count = So { $found ->
            [0] liegt keine Karte
            [1] liegt 1 Karte
           *[other] liegen { $found } Karten
        } { $place }, es { $wanted ->
            [0] soll aber keine übrig bleiben
            [1] soll aber { short-bound }1 sein
           *[other] sollen aber { short-bound }{ $wanted } sein
        }.
    .lp = So { $seat ->
            [you] hast du
           *[opponent] hat dein Gegner
        } { $found } LP, es sollen aber { short-bound }{ $wanted } sein.
    .memory = Der Marker soll aber { short-bound }{ dcg-marker-place } stehen.
    .first = { $seat ->
            [you] Du sollst aber anfangen.
           *[opponent] Dein Gegner soll aber anfangen.
        }
    .made = Du sollst hier aber { $verb ->
            [digivolve] digitieren
            [dna] eine DNA-Digitation machen
            [use] eine Optionskarte einsetzen
            [attack] angreifen
            [block] blocken
            [activate] einen Effekt aktivieren
            [mulligan] eine neue Hand ziehen
            [pass] passen
            [play] eine Karte ausspielen
           *[other] einen Effekt nutzen
        }.
    .rule = Üben sollst du hier aber: { $title }.
    .time = So kommst du nicht bis zu dem Moment, den die Aufgabe verlangt.
    .other = Danach ist das Ziel der Aufgabe nicht mehr zu erreichen.
short-bound =
    { $bound ->
        [at_least] mindestens{" "}
        [at_most] höchstens{" "}
       *[exactly] {""}
    }

# In einem Rätsel: was danach auch der beste Versuch nicht mehr schafft.
at-best =
    .win = Danach { $life ->
            [lp] { $left ->
                [0] gewinnst du nicht mehr
               *[other] behält dein Gegner mindestens { $left } LP
            }
           *[security] { $left ->
                [0] fehlt dir der letzte Treffer
                [1] behält dein Gegner mindestens 1 Sicherheitskarte
               *[other] behält dein Gegner mindestens { $left } Sicherheitskarten
            }
        }.
    .survive = Danach verlierst du.
    .keep-turn = Der Rest kostet dich den Zug.
    .short = Danach reicht es nicht mehr.
    .has = So { $cards_count ->
            [1] liegt
           *[other] liegen
        } { $cards } am Ende nicht { $place }.
    .count = Bestenfalls { $found ->
            [1] liegt am Ende 1 Karte
           *[other] liegen am Ende { $found } Karten
        } { $place }.
    .first = So { $seat ->
            [you] fängt dein Gegner
           *[opponent] fängst du
        } die nächste Runde an.
    .other = Danach erreichst du das Ziel nicht mehr.
# Steht hinter einem Doppelpunkt.
obstacle =
    .attackers = Dir gehen die Angreifer aus.
    .blocked = { $piece } blockt einen Angriff.
    .removed = { $card } nimmt dein { $piece } vom Feld.
    .dear = { $card } kostet { $cost } Speicher, und du hast dann { $had ->
            [0] keinen
           *[other] nur { $had }
        }.
    .marker = Der Marker landet zu früh bei deinem Gegner.
    .beaten = Nichts hält { $piece } auf.
    .no-card = Dein Deck ist leer, wenn du ziehen musst.
    .fight = { $card } besiegt dein { $other } mit { $power } gegen { $other_power }.
    .tie = Auf Bahn { $lane } steht es nur unentschieden.
    .too-weak = { $attacker } kommt mit { $power } DP nicht gegen { $defence } DP an.
    .stays = Für { $piece } fehlt dir { $cause ->
            [battle] ein Angreifer
           *[other] der passende Effekt
        }.
    .little = Auf Bahn { $lane } verliert dein Gegner { $dealt ->
            [0] keine
           *[other] nur { $dealt }
        } LP.
    .fights = Du gewinnst zu wenige Kämpfe.
    .last-lp = { $direct ->
            [yes] Ein direkter Angriff
           *[no] Der Kampf
        } auf Bahn { $lane } kostet dich deine letzten LP.

tapped =
    .card = Das ist { $card } { $place }.{ tapped-side }
    .place = { $place }{ tapped-side }
    .lane = Das ist Bahn { $lane }. Hier kämpfen die beiden Boxen darüber und darunter.
    .memory = Das ist die Memory Gauge. Sie zeigt, wer wie viel Speicher hat.
    .other = Das ist kein Bereich des Spieltischs.
tapped-side =
    { $side ->
        [you] {" "}Deine Seite ist unten.
        [opponent] {" "}Dein Gegner sitzt oben.
       *[same] {""}
    }

place-in =
    .hand = { $seat ->
            [you] auf deiner Hand
           *[opponent] auf der Hand deines Gegners
        }
    .deck = { $seat ->
            [you] in deinem Deck
           *[opponent] im Deck deines Gegners
        }
    .eggs = { $seat ->
            [you] in deinem Digi-Egg-Deck
           *[opponent] im Digi-Egg-Deck deines Gegners
        }
    .security = { $seat ->
            [you] in deinem Sicherheitsstapel
           *[opponent] im Sicherheitsstapel deines Gegners
        }
    .trash = { $seat ->
            [you] in deinem Trash
           *[opponent] im Trash deines Gegners
        }
    .battle = { $seat ->
            [you] in deinem Kampfbereich
           *[opponent] im Kampfbereich deines Gegners
        }
    .breeding = { $seat ->
            [you] in deinem Aufzuchtbereich
           *[opponent] im Aufzuchtbereich deines Gegners
        }
    .lp = { $seat ->
            [you] auf deiner LP-Anzeige
           *[opponent] auf der LP-Anzeige deines Gegners
        }
    .net-ocean = { $seat ->
            [you] in deinem Net Ocean
           *[opponent] im Net Ocean deines Gegners
        }
    .dark-area = { $seat ->
            [you] in deiner Dark Area
           *[opponent] in der Dark Area deines Gegners
        }
    .slots = { $seat ->
            [you] in deinem Option Slot
           *[opponent] im Option Slot deines Gegners
        }
    .support = { $seat ->
            [you] in deiner Support Box
           *[opponent] in der Support Box deines Gegners
        }
    .boxes = { $box ->
            [none] { $seat ->
                [you] in deinen Boxen
               *[opponent] in den Boxen deines Gegners
            }
           *[other] { $seat ->
                [you] in deiner Box { $box }
               *[opponent] in Box { $box } deines Gegners
            }
        }
    .plans = { $seat ->
            [you] in deiner Evolution { place-box }
           *[opponent] in der Evolution { place-box } deines Gegners
        }
place-is =
    .hand = Das ist { $seat ->
            [you] deine Hand
           *[opponent] die Hand deines Gegners
        }.
    .deck = Das ist { $seat ->
            [you] dein Deck
           *[opponent] das Deck deines Gegners
        }: Von dort werden Karten gezogen.
    .eggs = Das ist { $seat ->
            [you] dein Digi-Egg-Deck
           *[opponent] das Digi-Egg-Deck deines Gegners
        }, der Stapel mit den Eiern.
    .security = Das ist { $seat ->
            [you] dein Sicherheitsstapel
           *[opponent] der Sicherheitsstapel deines Gegners
        }: Er fängt Angriffe ab.
    .trash = Das ist { $seat ->
            [you] dein Trash
           *[opponent] der Trash deines Gegners
        }, der offene Ablagestapel.
    .battle = Das ist { $seat ->
            [you] dein Kampfbereich
           *[opponent] der Kampfbereich deines Gegners
        }.
    .breeding = Das ist { $seat ->
            [you] dein Aufzuchtbereich
           *[opponent] der Aufzuchtbereich deines Gegners
        }: Dort wächst ein Digimon heran.
    .lp = Das ist { $seat ->
            [you] deine LP-Anzeige
           *[opponent] die LP-Anzeige deines Gegners
        }: Sie zählt die Lebenspunkte.
    .net-ocean = Das ist { $seat ->
            [you] dein Net Ocean
           *[opponent] der Net Ocean deines Gegners
        }, der Nachziehstapel.
    .dark-area = Das ist { $seat ->
            [you] deine Dark Area
           *[opponent] die Dark Area deines Gegners
        }, der Ablagestapel.
    .slots = Das ist { $seat ->
            [you] dein Option Slot
           *[opponent] der Option Slot deines Gegners
        }, ein Platz für Optionskarten.
    .support = Das ist { $seat ->
            [you] deine Support Box
           *[opponent] die Support Box deines Gegners
        }.
    .boxes = Das ist { $seat ->
            [you] deine { place-box }
           *[opponent] die { place-box } deines Gegners
        }.
    .plans = Das ist { $seat ->
            [you] deine Evolution { place-box }
           *[opponent] die Evolution { place-box } deines Gegners
        }.
place-box =
    { $box ->
        [none] Box
       *[other] Box { $box }
    }
