## Conditions. $order is "sub" after "if", "while" and "when", and "main" where one stands alone.

text-not =
    { $truth ->
        [no] nicht
       *[yes] { "" }
    }
text-player-has =
    { $side ->
        [opponent] hat
       *[you] hast
    }
text-player-who =
    { $side ->
        [opponent] dein Gegner
       *[you] du
    }
text-if-player-has =
    { $order ->
        [sub] { text-player-who } { AS($things, case: "acc") } { text-player-has }
       *[main] { text-player-who } { text-player-has } { AS($things, case: "acc") }
    }
text-if-has =
    { $order ->
        [sub] { AS($host, case: "nom") } { AS($things, case: "acc") } hat
       *[main] { AS($host, case: "nom") } hat { AS($things, case: "acc") }
    }
text-if-there =
    { $order ->
        [sub] es { AS($things, case: "acc") } gibt
       *[main] es gibt { AS($things, case: "acc") }
    }
text-if-colors =
    { $order ->
        [sub] { AS($owners, case: "nom") } zusammen { AS($colors, case: "acc") } haben
       *[main] { AS($owners, case: "nom") } haben zusammen { AS($colors, case: "acc") }
    }
text-if-is =
    { $order ->
        [sub] { AS($thing, case: "nom") } { text-not } { AS($what, case: "nom") } ist
       *[main] { AS($thing, case: "nom") } ist { text-not } { AS($what, case: "nom") }
    }
text-if-memory =
    { $order ->
        [sub] { text-player-who } { text-not } { $bound } Speicher { text-player-has }
       *[main] { text-player-who } { text-player-has } { text-not } { $bound } Speicher
    }
text-if-battling =
    { $order ->
        [sub] { AS($this, case: "nom") } { text-not } gegen { AS($foe, case: "acc") } kämpft
       *[main] { AS($this, case: "nom") } kämpft { text-not } gegen { AS($foe, case: "acc") }
    }
text-if-xros =
    { $order ->
        [sub] { AS($this, case: "nom") } { text-not } per DigiXros mit mindestens { $count } { text-xros-cards } ausgespielt wurde
       *[main] { AS($this, case: "nom") } wurde { text-not } per DigiXros mit mindestens { $count } { text-xros-cards } ausgespielt
    }
text-xros-cards =
    { $count ->
        [one] Karte
       *[other] Karten
    }
text-if-your-turn =
    { $order ->
        [sub] du { text-not } am Zug bist
       *[main] du bist { text-not } am Zug
    }
    .opponent =
        { $order ->
            [sub] dein Gegner { text-not } am Zug ist
           *[main] dein Gegner ist { text-not } am Zug
        }
text-if-opponent-turn =
    { $order ->
        [sub] dein Gegner { text-not } am Zug ist
       *[main] dein Gegner ist { text-not } am Zug
    }
    .opponent =
        { $order ->
            [sub] du { text-not } am Zug bist
           *[main] du bist { text-not } am Zug
        }
text-if-did =
    { $order ->
        [sub] { $side ->
            [opponent] er das { text-not } tut
           *[you] du das { text-not } tust
        }
       *[main] der Schritt davor ist { text-not } geschehen
    }
text-done =
    { $done ->
        [deleted] gelöscht
        [suspended] quer gelegt
        [unsuspended] aufgerichtet
        [played] ausgespielt
        [used] eingesetzt
        [digivolved] digitiert
        [placed] daruntergelegt
        [linked] verlinkt
        [drawn] gezogen
        [flipped] umgedreht
        [hand] auf die Hand gebracht
        [deck] ins Deck gelegt
        [security] in den Sicherheitsstapel gelegt
       *[trash] in den Trash gelegt
    }
text-was =
    { $size ->
        [many] wurden
       *[one] wurde
    }
text-if-done =
    { $order ->
        [sub] durch diesen Effekt { AS($things, case: "nom") } { text-done } { text-was }
       *[main] durch diesen Effekt { text-was } { AS($things, case: "nom") } { text-done }
    }
text-if-came-about =
    { $order ->
        [sub] { AS($that, case: "nom") } { text-not } { $how } { $done } wurde
       *[main] { AS($that, case: "nom") } wurde { text-not } { $how } { $done }
    }
text-belongs-to =
    { $side ->
        [you] dir
        [opponent] deinem Gegner
       *[any] einem Spieler
    }
text-if-owned =
    { $order ->
        [sub] { AS($thing, case: "nom") } { text-not } { text-belongs-to } gehört
       *[main] { AS($thing, case: "nom") } gehört { text-not } { text-belongs-to }
    }
text-x-bound =
    { $shape ->
        [at-most] { $truth ->
            [no] mehr als X
           *[yes] höchstens X
        }
       *[at-least] { $truth ->
            [no] weniger als X
           *[yes] mindestens X
        }
    }
text-x-is-per = (X = { $each } { $per })
text-x-is-number = (X steht für die Zahl { AS($things, case: "gen") })
text-as-many =
    { $shape ->
        [at-most] { $truth ->
            [no] mehr
           *[yes] höchstens so viele
        }
       *[at-least] { $truth ->
            [no] weniger
           *[yes] mindestens so viele
        }
    }
text-than =
    { $clause } { $truth ->
        [no] als
       *[yes] wie
    } { AS($other, case: "nom") }
text-if-it-is =
    { $order ->
        [sub] es { AS($what, case: "nom") } ist
       *[main] es ist { AS($what, case: "nom") }
    }
text-if-main-phase =
    { $order ->
        [sub] die Hauptphase gerade { text-not } läuft
       *[main] die Hauptphase läuft gerade { text-not }
    }
text-if-unsuspend-phase =
    { $order ->
        [sub] die Aufrichtphase gerade { text-not } läuft
       *[main] die Aufrichtphase läuft gerade { text-not }
    }
text-if-digivolved-this-turn =
    { $order ->
        [sub] du in diesem Zug { text-not-yet } digitiert hast
       *[main] du hast in diesem Zug { text-not-yet } digitiert
    }
    .opponent =
        { $order ->
            [sub] dein Gegner in diesem Zug { text-not-yet } digitiert hat
           *[main] dein Gegner hat in diesem Zug { text-not-yet } digitiert
        }
text-if-dna =
    { $order ->
        [sub] { AS($that, case: "nom") } { text-not } gerade per DNA digitiert ist
       *[main] { AS($that, case: "nom") } ist { text-not } gerade per DNA digitiert
    }
text-if-by-effect =
    { $order ->
        [sub] das { text-not } durch einen Effekt geschieht
       *[main] das geschieht { text-not } durch einen Effekt
    }
text-if-attacking =
    { $order ->
        [sub] { AS($this, case: "nom") } { text-not } angreift
       *[main] { AS($this, case: "nom") } greift { text-not } an
    }
text-if-attacking-player =
    { $order ->
        [sub] der Angriff { text-not } auf einen Spieler zielt
       *[main] der Angriff zielt { text-not } auf einen Spieler
    }
text-if-attacking-digimon =
    { $order ->
        [sub] der Angriff { text-not } auf ein Digimon zielt
       *[main] der Angriff zielt { text-not } auf ein Digimon
    }
text-if-attack-this-turn =
    { $order ->
        [sub] in diesem Zug { text-not-yet } angegriffen wurde
       *[main] in diesem Zug wurde { text-not-yet } angegriffen
    }
text-not-yet =
    { $truth ->
        [no] noch nicht
       *[yes] schon
    }
text-if-arrived-now =
    { $order ->
        [sub] { AS($this, case: "nom") } { text-not } in diesem Zug aufs Feld gekommen ist
       *[main] { AS($this, case: "nom") } ist { text-not } in diesem Zug aufs Feld gekommen
    }
text-if-not =
    { $order ->
        [sub] es nicht stimmt, dass { AS($clause, order: "sub") }
       *[main] es stimmt nicht, dass { AS($clause, order: "sub") }
    }

## Events, to follow "when"

text-or-when = { $start } oder wenn { $last }
text-given = und { AS($clause, order: "sub") }
text-into = zu { AS($card, case: "dat") }
text-when-alone = wenn { AS($clause, order: "sub", case: "nom") }
text-when-quoted = „wenn { AS($clause, order: "sub", case: "nom") }“
text-cause =
    { $cause ->
        [effect] durch einen Effekt
        [your-effect] durch einen deiner Effekte
        [opponent-effect] durch einen gegnerischen Effekt
        [battle] im Kampf
        [zero-dp] wegen 0 DP
        [not-your-effect] (außer durch deine eigenen Effekte)
        [not-battle] (außer im Kampf)
        [not-digixros] (außer für DigiXros)
       *[not-your-effect-or-battle] (außer durch deine eigenen Effekte oder im Kampf)
    }
    .opponent =
        { $cause ->
            [your-effect] durch einen gegnerischen Effekt
            [opponent-effect] durch einen deiner Effekte
            [not-your-effect] (außer durch gegnerische Effekte)
            [not-your-effect-or-battle] (außer durch gegnerische Effekte oder im Kampf)
           *[other] { text-cause }
        }
text-by-an-effect-of = durch einen Effekt { $owner }
text-out-of =
    { $zone ->
        [hand] aus der Hand
        [trash] aus dem Trash
        [deck] aus dem Deck
        [eggs] aus dem Digi-Egg-Deck
        [security] aus dem Sicherheitsstapel
        [revealed] von den aufgedeckten Karten
        [top] vom Feld
        [under] aus den Digitationskarten
        [link] aus den Link-Karten
       *[aside] von außerhalb aller Bereiche
    }
text-from-links = aus den Link-Karten von { AS($host, case: "dat") }
text-actor =
    { $whose ->
        [you] du
        [opponent] dein Gegner
       *[any] ein Spieler
    }
text-actors =
    { $whose ->
        [you] deinem
        [opponent] dem gegnerischen
       *[any] einem
    }
text-when-main = du dies in deiner Hauptphase aktivierst
    .opponent = dein Gegner dies in seiner Hauptphase aktiviert
text-when-counter = du dies zum Konter-Zeitpunkt aktivierst
    .opponent = dein Gegner dies zum Konter-Zeitpunkt aktiviert
text-when-use = du diese Karte einsetzt
    .opponent = dein Gegner diese Karte einsetzt
text-when-security = diese Karte geprüft wird
text-when-turn-starts =
    { $whose ->
        [you] dein Zug beginnt
        [opponent] der Zug deines Gegners beginnt
       *[any] ein Zug beginnt
    }
text-when-main-phase-starts =
    { $whose ->
        [you] deine Hauptphase beginnt
        [opponent] die Hauptphase deines Gegners beginnt
       *[any] eine Hauptphase beginnt
    }
text-when-turn-ends =
    { $whose ->
        [you] dein Zug endet
        [opponent] der Zug deines Gegners endet
       *[any] ein Zug endet
    }
text-when-hatched = { $piece } { $how } schlüpft
text-when-moved = { $piece } { $how } aus dem Aufzuchtbereich in den Kampfbereich verschoben wird
text-when-played = { $piece } { $how } ausgespielt wird
text-when-digivolved = { $piece } { $how } { $into } digitiert
text-when-linked = { $card } { $how } mit { AS($piece, case: "dat") } verlinkt wird
text-when-option-used = { text-actor } { AS($card, case: "acc") } { $how } einsetzt
text-when-suspended = { $piece } { $how } quer gelegt wird
text-when-unsuspended = { $piece } { $how } aufgerichtet wird
text-when-attacks = { $piece } { AS($other, case: "acc") } { $how } angreift
text-when-target-changed = das Angriffsziel von { AS($piece, case: "dat") } { $how } wechselt
text-when-blocks = { $piece } { AS($other, case: "acc") } { $how } blockt
text-when-blocked =
    { $piece } { $has_other ->
        [yes] von { AS($other, case: "dat") } { $how }
       *[no] { $how }
    } geblockt wird
text-when-checks = { $piece } { AS($card, case: "acc") } im Sicherheitsstapel { $how } prüft
text-when-deletes-in-battle =
    { $piece } im Kampf { $has_other ->
        [yes] { AS($other, case: "acc") }
       *[no] ein gegnerisches Digimon
    } löscht und selbst überlebt
    .opponent =
        { $piece } im Kampf { $has_other ->
            [yes] { AS($other, case: "acc") }
           *[no] eines deiner Digimon
        } löscht und selbst überlebt
text-when-fells-in-battle =
    { $piece } im Kampf { $has_other ->
        [yes] { AS($other, case: "acc") }
       *[no] ein gegnerisches Digimon
    } löscht
    .opponent =
        { $piece } im Kampf { $has_other ->
            [yes] { AS($other, case: "acc") }
           *[no] eines deiner Digimon
        } löscht
text-when-attack-ends = ein Angriff von { AS($piece, case: "dat") } { $how } endet
text-when-deleted =
    { $piece } { $how } { $has_other ->
        [yes] gegen { AS($other, case: "acc") }
       *[no] { "" }
    } gelöscht wird
text-when-returned = { $piece } { $how } auf die Hand oder ins Deck zurückgelegt wird
text-when-card-trashed =
    { $card } { $whose ->
        [you] von dir
        [opponent] deines Gegners
       *[any] { "" }
    } { $how } { $has_other ->
        [yes] aus dem Stapel unter { AS($other, case: "dat") }
       *[no] { "" }
    } in den Trash gelegt wird
text-when-placed-under = { $card } { $how } unter { AS($piece, case: "acc") } gelegt wird
text-when-added-to-hand =
    { $card } { $how } auf { $whose ->
        [you] deine Hand
        [opponent] die Hand deines Gegners
       *[any] eine Hand
    } kommt
text-when-security-removed = { $card } { $how } aus { text-actors } Sicherheitsstapel entfernt wird
text-when-security-added = { $card } { $how } zu { text-actors } Sicherheitsstapel hinzukommt
text-when-digi-burst = { $piece } { $how } <Digi-Burst> aktiviert
text-when-trashed-for-digi-burst = { $card } { $how } für <Digi-Burst> in den Trash gelegt wird
text-when-would-play =
    { $whose ->
        [you] du { AS($card, case: "acc") } { $how } ausspielen würdest
        [opponent] dein Gegner { AS($card, case: "acc") } { $how } ausspielen würde
       *[any] { $card } { $how } ausgespielt würde
    }
text-when-would-digivolve = { $piece } { $into } { $how } digitieren würde
text-when-would-dna-digivolve = { $piece } per DNA { $into } { $how } digitieren würde
text-when-top-card-trashed = { $card } als oberste Karte von { AS($piece, case: "dat") } { $how } in den Trash gelegt wird
text-when-would-use =
    { text-actor } { AS($card, case: "acc") } { $how } einsetzen { $whose ->
        [you] würdest
        [opponent] würde
       *[any] würde
    }
text-when-would-link = { $card } { $how } mit { AS($piece, case: "dat") } verlinkt würde
text-when-would-be-deleted = { $piece } { $how } gelöscht würde
text-when-would-leave = { $piece } den Kampfbereich { $how } verlassen würde
text-when-would-be-returned = { $piece } { $how } auf die Hand oder ins Deck zurückgelegt würde
text-when-would-digisorb =
    { text-actor } für <Digisorption> ein Digimon quer legen { $whose ->
        [you] würdest
        [opponent] würde
       *[any] würde
    }

## Statements. $order is "inverted" after a clause or a word such as "then".

text-statement =
    { $order ->
        [inverted] { $verb } { AS($subject, case: "nom") } { $rest }
       *[main] { AS($subject, case: "nom") } { $verb } { $rest }
    }
text-statement-until =
    { $order ->
        [inverted] { $verb } { AS($subject, case: "nom") } { $until } { $rest }
       *[main] { AS($subject, case: "nom") } { $verb } { $until } { $rest }
    }
text-until-statement =
    { $order ->
        [inverted] gilt { $until }: { CAPITAL(AS($subject, case: "nom")) } { $verb } { $rest }
       *[main] { $until } { $verb } { AS($subject, case: "nom") } { $rest }
    }
text-until =
    { $end ->
        [leaving] von jetzt an
       *[other] bis zum Ende { text-span }
    }
text-span =
    { $end ->
        [your-turn] deines Zuges
        [opponent-turn] des gegnerischen Zuges
        [own-turn] seines Zuges
        [your-next-turn] deines nächsten Zuges
        [opponent-next-turn] des nächsten gegnerischen Zuges
        [attack] des Angriffs
        [battle] des Kampfes
       *[turn] des Zuges
    }
text-verb-get =
    { $person ->
        [you] erhältst
        [many] erhalten
       *[one] erhält
    }
text-verb-cannot =
    { $person ->
        [you] kannst
        [many] können
       *[one] kann
    }
text-verb-can = { text-verb-cannot }
text-verb-have =
    { $person ->
        [you] hast
        [many] haben
       *[one] hat
    }
text-verb-may =
    { $person ->
        [you] darfst
        [many] dürfen
       *[one] darf
    }
text-verb-be =
    { $person ->
        [you] bist
        [many] sind
       *[one] ist
    }
text-verb-count =
    { $person ->
        [you] giltst
        [many] gelten
       *[one] gilt
    }
text-dp = { $amount } DP
text-security-dp = { $amount } DP für Sicherheits-Digimon
text-deletion-limit = mit eigenen Lösch-Effekten { $amount } DP über die genannte Grenze gehen
text-quoted =
    „{ AS($effect, order: "main", case: "nom", holder: "you") }“{ $side ->
        [opponent] { " " }(aus Sicht deines Gegners)
       *[you] { "" }
    }
text-the-effect = den Effekt { $quoted }
# The other player, seen from the $side that has the grant.
text-foes =
    { $side ->
        [opponent] deine
       *[you] gegnerische
    }
text-foes-pieces =
    { $side ->
        [opponent] deine { AS($others, number: "many", declension: "weak", case: "acc") }
       *[you] gegnerische { AS($others, number: "many", declension: "strong", case: "acc") }
    }
text-foes-effects = { text-foes } Effekte
text-immune =
    { $count ->
        [0] immun gegen { text-foes-effects }
       *[other] immun gegen Effekte { text-foes }r { AS($kinds, number: "many", case: "gen") }
    }
text-treated-as = auch als { AS($what, number: "one", case: "nom", declension: "strong") }
text-base-dp = { $dp } DP als Grundwert
text-changed-to = statt der aufgedruckten Angaben als { AS($what, number: "one", case: "nom", declension: "strong") }
text-bans = { $start } und { $last }
text-ban-attack = nicht angreifen
text-ban-attack-player = keine Spieler angreifen
text-ban-attack-digimon = keine { AS($others, number: "many", declension: "weak", case: "acc") } angreifen
text-ban-block =
    { $narrowed ->
        [yes] keine { AS($others, number: "many", declension: "weak", case: "acc") } blocken
       *[no] nicht blocken
    }
text-ban-suspend = nicht quer gelegt werden
text-ban-unsuspend = nicht aufgerichtet werden
text-ban-unsuspend-in-phase = in der Aufrichtphase nicht aufgerichtet werden
text-ban-unsuspend-next-phase = in der nächsten Aufrichtphase deines Gegners nicht aufgerichtet werden
text-digivolve-only = nur zu { AS($card, case: "dat") } digitieren
text-ban-digivolve =
    { $narrowed ->
        [yes] nicht zu { AS($others, number: "many", declension: "strong", case: "dat") } digitieren
       *[no] nicht digitieren
    }
text-ban-be-attacked =
    { $narrowed ->
        [yes] nicht von { AS($others, number: "many", declension: "strong", case: "dat") } angegriffen werden
       *[no] nicht angegriffen werden
    }
text-ban-be-blocked =
    { $narrowed ->
        [yes] nicht von { AS($others, number: "many", declension: "strong", case: "dat") } geblockt werden
       *[no] nicht geblockt werden
    }
text-ban-be-redirected = nicht geblockt oder auf ein anderes Angriffsziel umgelenkt werden
text-ban-be-deleted-in-battle = nicht im Kampf gelöscht werden
text-ban-be-deleted-by-opponent = nicht durch { text-foes-effects } gelöscht werden
text-ban-be-returned = nicht auf die Hand oder ins Deck zurückgelegt werden
text-ban-be-returned-by-opponent = nicht durch { text-foes-effects } auf die Hand oder ins Deck zurückgelegt werden
text-ban-be-de-digivolved = keine Karten durch <De-Digivolve> verlieren
text-ban-be-de-digivolved-by-opponent = keine Karten durch { text-foes }s <De-Digivolve> verlieren
text-ban-lose-dp = keine DP verlieren
text-ban-lose-dp-by-opponent = keine DP durch { text-foes-effects } verlieren
text-ban-activate-checked-cards = keine [Security]-Effekte von geprüften { AS($others, number: "many", declension: "strong", case: "dat") } auslösen
text-ban-reduce-play-cost =
    { $narrowed ->
        [yes] die Ausspielkosten von { AS($others, number: "many", declension: "strong", case: "dat") } nicht senken
       *[no] keine Ausspielkosten senken
    }
text-ban-reduce-digivolution-cost =
    { $narrowed ->
        [yes] die Kosten für Digitationen zu { AS($others, number: "many", declension: "strong", case: "dat") } nicht senken
       *[no] keine Digitationskosten senken
    }
text-ban-gain-memory-but-by-tamers = nur durch Tamer-Effekte Speicher erhalten
text-ban-play-by-effect = keine { AS($others, number: "many", declension: "weak", case: "acc") } durch Effekte ausspielen
text-ban-use-options = keine { AS($others, number: "many", declension: "weak", case: "acc") } einsetzen
text-allow-blitz-unsuspended = mit <Blitz> auch { text-foes-pieces } angreifen
text-allow-attack-unsuspended = auch { text-foes-pieces } angreifen
text-ban-activate-when-digivolving = keine [When Digivolving]-Effekte aktivieren
text-shortcut =
    für { $cost } Speicher und ohne Rücksicht auf Digitationsbedingungen zu { AS($card, case: "dat") } aus { $side ->
        [opponent] der gegnerischen
       *[you] deiner
    } Hand digitieren
text-allow-ignore-color = eingesetzt werden, ohne dass ihre Farbbedingung erfüllt ist
text-allow-replace-material =
    { $narrowed ->
        [yes] beim DigiXros von { AS($others, number: "many", declension: "strong", case: "dat") } eine der genannten Karten ersetzen
       *[no] bei einem DigiXros eine der genannten Karten ersetzen
    }
