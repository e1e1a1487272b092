### Ein Satz für jeden Schritt des Digimon Card Game. `$rule` ist die Regel, die der Schritt nennt.

## Teile, die mehrere Sätze nutzen

dcg-marker-place =
    { $memory_side ->
        [viewer] auf deiner Seite bei { $memory_size }
        [opponent] auf der Seite deines Gegners bei { $memory_size }
       *[middle] in der Mitte bei 0
    }
dcg-marker-now = Der Marker steht jetzt { dcg-marker-place }.
dcg-card-names =
    { $cards ->
        [none]
            { $cards_count ->
                [1] 1 Karte
               *[other] { $cards_count } Karten
            }
       *[other] { $cards }
    }
dcg-cards-go =
    { dcg-card-names } { $cards_count ->
        [1] kommt
       *[other] kommen
    }
dcg-goes-to =
    { $to ->
        [hand] auf deine Hand
        [deck-top] oben auf dein Deck
        [deck-bottom] unter dein Deck
        [security-top] oben auf deinen Sicherheitsstapel
        [security-bottom] unter deinen Sicherheitsstapel
       *[trash] in deinen Trash
    }
    .opponent =
        { $to ->
            [hand] auf die Hand deines Gegners
            [deck-top] oben auf das Deck deines Gegners
            [deck-bottom] unter das Deck deines Gegners
            [security-top] oben auf den Sicherheitsstapel deines Gegners
            [security-bottom] unter den Sicherheitsstapel deines Gegners
           *[trash] in den Trash deines Gegners
        }
dcg-phase-name =
    { $phase ->
        [unsuspend] Aufrichtphase
        [draw] Ziehphase
        [breeding] Aufzuchtphase
       *[main] Hauptphase
    }

## Vorbereitung

step-decks-shuffled = Beide Decks werden gemischt.
step-eggs-shuffled = Beide Digi-Egg-Decks werden gemischt.
step-goes-first = Du fängst an.
    .opponent = Dein Gegner fängt an.
step-kept-hand = Du behältst deine Hand.
    .opponent = Dein Gegner behält seine Hand.
step-hand-returned = Du mischst deine ganze Hand zurück ins Deck.
    .opponent = Dein Gegner mischt seine ganze Hand zurück ins Deck.
step-security-laid = Du legst { $cards_count } Karten von deinem Deck verdeckt hin, ohne sie anzusehen. Sie sind dein Sicherheitsstapel.
    .opponent = Dein Gegner legt { $cards_count } Karten von seinem Deck verdeckt als Sicherheitsstapel hin.
step-marker-at-zero = Der Marker startet auf der 0 der Memory Gauge.

## Der Zug

step-turn-began = Zug { $turn }: Du bist dran.
    .opponent = Zug { $turn }: Dein Gegner ist dran.
step-phase-began = Deine { dcg-phase-name } beginnt.
    .opponent = Die { dcg-phase-name } deines Gegners beginnt.
step-unsuspended-all =
    { $pieces_count ->
        [0] Du hast nichts aufzurichten.
       *[other] Du richtest { $pieces } auf.
    }
    .opponent =
        { $pieces_count ->
            [0] Dein Gegner hat nichts aufzurichten.
           *[other] Dein Gegner richtet { $pieces } auf.
        }
step-rebooted = Dank <Reboot> richtest du { $piece } auch in der Aufrichtphase deines Gegners auf.
    .opponent = Dank <Reboot> richtet dein Gegner { $piece } auch in deiner Aufrichtphase auf.
step-no-first-draw = Du fängst an, deshalb ziehst du in diesem ersten Zug keine Karte.
    .opponent = Dein Gegner fängt an, deshalb zieht er in diesem ersten Zug keine Karte.
dcg-draw-reason =
    { $rule ->
        [CR-5-2-1-4] { " " }als Starthand
        [CR-5-2-1-5] { " " }als neue Starthand
        [CR-6-3-1] { "" }
        [CR-16-8-1] { "" }
       *[digivolution] { " " }als Bonus fürs Digitieren
    }
step-drew = Du ziehst { dcg-card-names }{ dcg-draw-reason }.
    .opponent = Dein Gegner zieht { dcg-card-names }{ dcg-draw-reason }.
step-no-card =
    { $rule ->
        [CR-8-1-2-8] Dein Deck ist leer, also digitierst du, ohne zu ziehen.
       *[other] Von deinem Deck gibt es keine Karte zu nehmen. Das Spiel geht weiter.
    }
    .opponent =
        { $rule ->
            [CR-8-1-2-8] Das Deck deines Gegners ist leer, also digitiert er, ohne zu ziehen.
           *[other] Vom Deck deines Gegners gibt es keine Karte zu nehmen. Das Spiel geht weiter.
        }
step-hatched = Du lässt { $piece } in deinem Aufzuchtbereich schlüpfen.
    .opponent = Dein Gegner lässt { $piece } in seinem Aufzuchtbereich schlüpfen.
step-moved = Du verschiebst { $piece } vom Aufzuchtbereich in den Kampfbereich.
    .opponent = Dein Gegner verschiebt { $piece } vom Aufzuchtbereich in den Kampfbereich.
step-moved-back = Du verschiebst { $piece } vom Kampfbereich in den Aufzuchtbereich.
    .opponent = Dein Gegner verschiebt { $piece } vom Kampfbereich in den Aufzuchtbereich.
step-more-materials = Dank { $card } kommen für dieses DigiXros weitere Karten in Frage.
step-breeding-skipped =
    { $could ->
        [yes] Du tust in dieser Aufzuchtphase nichts.
       *[no] Du kannst in dieser Aufzuchtphase nichts schlüpfen lassen und nichts verschieben.
    }
    .opponent =
        { $could ->
            [yes] Dein Gegner tut in dieser Aufzuchtphase nichts.
           *[no] Dein Gegner kann in dieser Aufzuchtphase nichts schlüpfen lassen und nichts verschieben.
        }
step-passed = Du passt. Deshalb steht der Marker jetzt { dcg-marker-place }.
    .opponent = Dein Gegner passt. Deshalb steht der Marker jetzt { dcg-marker-place }.
step-turn-ending = Der Marker steht { dcg-marker-place }, also geht dein Zug zu Ende.
    .opponent = Der Marker steht { dcg-marker-place }, also geht der Zug deines Gegners zu Ende.
step-turn-goes-on = Der Marker steht wieder { dcg-marker-place }, also endet dein Zug doch nicht: Die { dcg-phase-name } geht weiter.
    .opponent = Der Marker steht wieder { dcg-marker-place }, also endet der Zug deines Gegners doch nicht: Die { dcg-phase-name } geht weiter.

## Das Ende des Spiels

step-won-by-attack = Dein { $piece } kommt durch, und dein Gegner hat keine Sicherheitskarte mehr. Du gewinnst!
    .opponent = Das gegnerische { $piece } kommt durch, und du hast keine Sicherheitskarte mehr. Dein Gegner gewinnt.
step-won-by-effect = Durch den Effekt von { $card } gewinnst du das Spiel!
    .opponent = Durch den Effekt von { $card } gewinnt dein Gegner das Spiel.
step-decked-out = Du musst in deiner Ziehphase ziehen, aber dein Deck ist leer. Dein Gegner gewinnt.
    .opponent = Dein Gegner muss in seiner Ziehphase ziehen, aber sein Deck ist leer. Du gewinnst!
step-conceded = Du gibst auf. Dein Gegner gewinnt.
    .opponent = Dein Gegner gibt auf. Du gewinnst!
step-endless-loop = Es würde endlos immer dasselbe passieren, also endet das Spiel unentschieden.
step-loop-declared = Du sagst an, wie oft du die Schleife wiederholst: { $times }-mal.
    .opponent = Dein Gegner sagt an, wie oft er die Schleife wiederholt: { $times }-mal.

## Speicher und Kosten

step-paid =
    { $cost ->
        [0] { $card } kostet dich 0 Speicher. Der Marker bleibt { dcg-marker-place }.
       *[other] Du bezahlst { $cost } Speicher für { $card }. { dcg-marker-now }
    }
    .opponent =
        { $cost ->
            [0] { $card } kostet deinen Gegner 0 Speicher. Der Marker bleibt { dcg-marker-place }.
           *[other] Dein Gegner bezahlt { $cost } Speicher für { $card }. { dcg-marker-now }
        }
step-gained-memory = Du erhältst { $amount } Speicher. { dcg-marker-now }
    .opponent = Dein Gegner erhält { $amount } Speicher. { dcg-marker-now }
step-lost-memory = Du verlierst { $amount } Speicher. { dcg-marker-now }
    .opponent = Dein Gegner verliert { $amount } Speicher. { dcg-marker-now }
step-memory-set = Der Effekt versetzt den Marker: Er steht jetzt { dcg-marker-place }.
step-gauge-ends = Die Memory Gauge endet bei 10, der Rest von { $excess } Speicher zählt nicht.
step-overflow = { $card } hat <Overflow> und verlässt das Feld, also verlierst du { $amount } Speicher. { dcg-marker-now }
    .opponent = { $card } hat <Overflow> und verlässt das Feld, also verliert dein Gegner { $amount } Speicher. { dcg-marker-now }
step-cost-reduced = Die Kosten für { $card } sinken um { $amount } auf { $cost }.
step-cost-raised = Die Kosten für { $card } steigen um { $amount } auf { $cost }.
step-cost-stops-at-zero = Die Kosten für { $card } sinken nicht unter 0: Es gibt keinen Speicher zurück.
step-no-discount = Die Kosten für { $card } sinken nicht, weil { $by } das verbietet.
step-called-off = Mit { $card } klappt es nicht mehr. Die Karte bleibt, wo sie war, und du bezahlst ihre Kosten nicht.
    .opponent = Mit { $card } klappt es nicht mehr. Die Karte bleibt, wo sie war, und dein Gegner bezahlt ihre Kosten nicht.

## Ausspielen, digitieren, einsetzen und verlinken

dcg-played-how =
    { $free ->
        [yes] { " " }kostenlos
       *[no] { "" }
    }{ $out_of ->
        [trash] { " " }aus dem Trash
        [deck] { " " }vom Deck
        [security] { " " }aus dem Sicherheitsstapel
        [revealed] { " " }aus den aufgedeckten Karten
        [under] { " " }aus dem Stapel unter einer Karte
        [link] { " " }aus den Link-Karten
       *[other] { "" }
    }{ $area ->
        [breeding] { " " }in den Aufzuchtbereich
       *[battle] { "" }
    }
step-played = Du spielst { $piece }{ dcg-played-how } aus.
    .opponent = Dein Gegner spielt { $piece }{ dcg-played-how } aus.
step-token-played = Du spielst { $piece } als Token aus.
    .opponent = Dein Gegner spielt { $piece } als Token aus.
dcg-recipe-name =
    { $xros ->
        [yes] DigiXros
       *[no] Assembly
    }
step-materials-placed = { dcg-recipe-name }: Du legst { $cards } unter { $card }.
    .opponent = { dcg-recipe-name }: Dein Gegner legt { $cards } unter { $card }.
step-digivolved = Du digitierst { $base } zu { $piece }.
    .opponent = Dein Gegner digitiert { $base } zu { $piece }.
step-dna-digivolved = DNA-Digitation: Du vereinst { $cards } zu { $piece }. Es ist ein neues, aufrechtes Digimon und muss mit dem Angreifen keinen Zug warten.
    .opponent = DNA-Digitation: Dein Gegner vereint { $cards } zu { $piece }. Es ist ein neues, aufrechtes Digimon und muss mit dem Angreifen keinen Zug warten.
step-link-stacked = App Fusion: Die Link-Karte { $card } kommt oben auf { $piece }.
step-silent-in-breeding = { $piece } ist im Aufzuchtbereich, deshalb werden seine Effekte beim Digitieren nicht ausgelöst.
step-used = Du setzt die Optionskarte { $card } ein.
    .opponent = Dein Gegner setzt die Optionskarte { $card } ein.
dcg-color-waiver =
    { $rule ->
        [CR-16-42-1] Dank <Use Req.>
       *[other] Dank des eigenen Kartentexts
    }
step-color-waived = { dcg-color-waiver } darf { $card } auch ohne passende Farbe auf dem Feld eingesetzt werden.
step-arts = Arts Digivolve: Statt { $card } in den Trash zu legen, digitierst du kostenlos zu dieser Karte.
    .opponent = Arts Digivolve: Statt { $card } in den Trash zu legen, digitiert dein Gegner kostenlos zu dieser Karte.
step-linked = Du verlinkst { $card } mit { $piece }.
    .opponent = Dein Gegner verlinkt { $card } mit { $piece }.
step-extra-link = Dank <Link +> hat { $piece } Platz für { $limit } Link-Karten.

## Angriffe

dcg-attack-suspends =
    { $suspends ->
        [yes] wird quer gelegt und greift
       *[no] wird nicht quer gelegt und greift trotzdem
    }
step-attacked =
    Dein { $piece } { dcg-attack-suspends } { $target ->
        [none] deinen Gegner
       *[other] das gegnerische { $target }
    } an.
    .opponent =
        Das gegnerische { $piece } { dcg-attack-suspends } { $target ->
            [none] dich
           *[other] dein { $target }
        } an.
step-rush = { $piece } ist neu auf dem Feld, darf dank <Rush> aber sofort angreifen.
step-stage-began =
    { $stage ->
        [counter] Konter-Zeitpunkt: Der Verteidiger darf jetzt einen [Counter]-Effekt nutzen, falls er einen hat.
        [block] Block-Zeitpunkt: Der Verteidiger darf jetzt blocken, falls er ein Digimon mit <Blocker> hat.
        [confirm] Jetzt entscheidet sich, ob der Angriff gelingt.
        [battle] Der Angriff trifft das Digimon, also kämpfen die beiden.
        [security]
            { $came_from ->
                [battle] Nach dem Kampf folgt durch <Piercing> eine Sicherheitsprüfung.
               *[other] Der Angriff trifft den Spieler, also folgt eine Sicherheitsprüfung.
            }
       *[end] Der Angriff endet.
    }
step-has-blocker = Dein { $piece } hat <Blocker> und darf deshalb blocken.
    .opponent = Das gegnerische { $piece } hat <Blocker> und darf deshalb blocken.
step-blocked = Dein { $piece } wird quer gelegt und blockt: Es ist jetzt das Ziel von { $attacker }.
    .opponent = Das gegnerische { $piece } wird quer gelegt und blockt: Es ist jetzt das Ziel von { $attacker }.
step-collision = { $piece } hat <Collision>: Alle deine Digimon haben jetzt <Blocker>, und du musst blocken.
    .opponent = { $piece } hat <Collision>: Alle Digimon deines Gegners haben jetzt <Blocker>, und er muss blocken.
step-redirected =
    Das Ziel wechselt: Dein { $piece } greift jetzt { $target ->
        [none] deinen Gegner
       *[other] { $target }
    } an.
    .opponent =
        Das Ziel wechselt: Das gegnerische { $piece } greift jetzt { $target ->
            [none] dich
           *[other] dein { $target }
        } an.
step-attacker-gone = Das Digimon { $piece } ist nicht mehr im Kampfbereich, also geht sein Angriff ins Leere.
step-target-gone = Das angegriffene Digimon { $piece } ist nicht mehr im Kampfbereich, also geht der Angriff ins Leere.
step-attack-cut-short = Der Effekt von { $card } beendet den Angriff vorzeitig.
step-no-second-attack = { $card } kann jetzt keinen Angriff starten, weil noch ein anderer läuft.

## Kämpfe und Sicherheitsprüfungen

dcg-battle-result =
    { $outcome ->
        [won] gewinnt den Kampf gegen
        [lost] verliert den Kampf gegen
       *[tied] ist genauso stark wie
    }
dcg-battle-tie =
    { $outcome ->
        [tied] { " " }Bei Gleichstand verlieren beide.
       *[other] { "" }
    }
dcg-dp-change = { $amount } DP für { $digimon } durch { $source }
dcg-dp-changes =
    { $changes_count ->
        [0] { "" }
       *[other] { " " }Mitgezählt sind { $changes }.
    }
dcg-battle =
    { $counted ->
        [cards] { $attacker } { dcg-battle-result } { $defender }: Mit <Iceclad> zählen Digitationskarten statt DP, und es steht { $power } zu { $defence }.
       *[dp] { $attacker } ({ $power } DP) { dcg-battle-result } { $defender } ({ $defence } DP).
    }{ dcg-dp-changes }{ dcg-battle-tie }
step-battled = Dein { dcg-battle }
    .opponent = Das gegnerische { dcg-battle }
step-jamming = Dank <Jamming> wird { $piece } im Kampf gegen ein Sicherheits-Digimon nicht gelöscht.
step-security-digimon-stays = { $card } ist ein Sicherheits-Digimon: Es verliert zwar, gilt aber nicht als gelöscht.
step-pierces = { $piece } hat sein Gegenüber im Kampf gelöscht. Dank <Piercing> folgt deshalb vor dem Ende des Angriffs eine Sicherheitsprüfung.
step-nothing-to-pierce = Für { $piece } gibt es keine Sicherheitskarte zu prüfen, und mit <Piercing> gewinnt man das Spiel nicht.
dcg-which-check =
    { $nth ->
        [1] oberste
       *[other] nächste
    }
step-checked = { $piece } prüft deine { dcg-which-check } Sicherheitskarte: Es ist { $card }.
    .opponent = { $piece } prüft die { dcg-which-check } Sicherheitskarte deines Gegners: Es ist { $card }.
step-check-trashed = Die geprüfte Karte { $card } kommt in deinen Trash.
    .opponent = Die geprüfte Karte { $card } kommt in den Trash deines Gegners.
dcg-check-number =
    { $checks ->
        [0] keine Sicherheitskarte
        [1] 1 Sicherheitskarte
       *[other] { $checks } Sicherheitskarten
    }
step-check-count =
    { $done ->
        [0] { $checks ->
            [1] Plus und Minus von <Security A.> heben sich auf, also prüft { $piece } wie üblich 1 Sicherheitskarte.
           *[other] Wegen <Security A.> prüft { $piece } { dcg-check-number }.
        }
       *[other] <Security A.> hat sich geändert: { $piece } prüft jetzt insgesamt { dcg-check-number } und hat schon { $done } geprüft.
    }
step-checks-stop = Das Digimon { $piece } ist nicht mehr im Kampfbereich und kann deshalb keine Sicherheitskarte mehr prüfen.
step-no-win-without-checks = { $piece } dürfte keine einzige Karte prüfen. Deshalb gewinnt sein Angriff das Spiel nicht, obwohl keine Sicherheitskarte mehr da ist.

## Karten wechseln den Ort

step-deleted = { dcg-deletion } und kommt in deinen Trash.
    .opponent = { dcg-deletion } und kommt in den Trash deines Gegners.
dcg-deletion =
    { $cause ->
        [battle] { $piece } hat den Kampf verloren: Es wird gelöscht
        [zero-dp] { $piece } hat 0 DP: Es wird gelöscht
        [effect] { $piece } wird durch den Effekt gelöscht
       *[rule] { $piece } wird gelöscht
    }
dcg-leaving-reason =
    { $rule ->
        [CR-17-1-3-2-1] Ohne DP kann ein Digimon nicht im Kampfbereich bleiben:{ " " }
        [CR-17-1-3-2-2] Eine Optionskarte bleibt nur im Kampfbereich, wenn ein Effekt sie dorthin gelegt hat:{ " " }
        [CR-17-1-3-2-3] Im Aufzuchtbereich können nur Digimon bleiben:{ " " }
        [CR-17-1-3-2-4] Eine verdeckte Karte kann nicht allein auf dem Feld bleiben:{ " " }
        [CR-8-3-3-2] Das verlangt die Burst-Digitation:{ " " }
       *[other] { "" }
    }
dcg-no-deletion =
    { $to ->
        [trash] { " " }Das zählt nicht als Löschen.
       *[other] { "" }
    }
step-left-field = { dcg-leaving-reason }{ $piece } kommt vom Feld { dcg-goes-to }.{ dcg-no-deletion }
    .opponent = { dcg-leaving-reason }{ $piece } kommt vom Feld { dcg-goes-to.opponent }.{ dcg-no-deletion }
step-stack-trashed = { dcg-cards-go } aus dem Stapel unter { $piece } in den Trash.
step-links-trashed = { $piece } ist weg, also kommt in den Trash, was damit verlinkt war: { $cards }.
dcg-sending-reason =
    { $rule ->
        [CR-9-1-5] Die Optionskarte ist abgehandelt:{ " " }
        [CR-16-6-1] <Recovery>:{ " " }
        [CR-16-12-1] <De-Digivolve>:{ " " }
        [CR-15-15-3-6] Der Rest wird weggelegt:{ " " }
        [CR-8-3-2-1] Eine Burst-Digitation hält nur bis zum Zugende:{ " " }
        [CR-8-2-2-1-2] Link-Karten kommen bei einer DNA-Digitation nicht mit:{ " " }
        [CR-4-9-5] Die neue Link-Karte braucht Platz:{ " " }
        [CR-17-1-3-2-5] Es sind zu viele Link-Karten:{ " " }
        [CR-17-1-3-2-6] Die Link-Bedingung ist nicht mehr erfüllt:{ " " }
        [CR-17-1-3-2-7] Nur Digimon können Link-Karten haben:{ " " }
       *[other] { "" }
    }
dcg-comes-from =
    { $out_of ->
        [hand] von der Hand{ " " }
        [trash] aus dem Trash{ " " }
        [deck] vom Deck{ " " }
        [eggs] vom Digi-Egg-Deck{ " " }
        [security] vom Sicherheitsstapel{ " " }
        [top] oben vom Stapel{ " " }
        [under] aus dem Stapel unter { $host }{ " " }
        [link] aus den Link-Karten von { $host }{ " " }
       *[other] { "" }
    }
dcg-sending =
    { dcg-sending-reason }{ dcg-cards-go } { $face_up ->
        [yes] offen{ " " }
       *[no] { "" }
    }{ dcg-comes-from }
dcg-new-top =
    { $out_of ->
        [top] { " " }Jetzt liegt { $host } oben.
       *[other] { "" }
    }
step-sent = { dcg-sending }{ dcg-goes-to }.{ dcg-new-top }
    .opponent = { dcg-sending }{ dcg-goes-to.opponent }.{ dcg-new-top }
step-token-vanished = { $card } ist ein Token und verschwindet stattdessen aus dem Spiel.
step-egg-returned = { $card } ist ein Digi-Egg und kommt stattdessen in dein Digi-Egg-Deck.
    .opponent = { $card } ist ein Digi-Egg und kommt stattdessen ins Digi-Egg-Deck deines Gegners.
dcg-placing =
    { dcg-cards-go } { $face_down ->
        [yes] verdeckt{ " " }
       *[no] { "" }
    }{ $end ->
        [top] direkt unter
       *[bottom] ganz unten unter
    }
step-placed-under = { dcg-placing } deine Karte { $piece }.
    .opponent = { dcg-placing } die gegnerische Karte { $piece }.
step-placed-in-battle-area = Du legst { $piece } in deinen Kampfbereich.
    .opponent = Dein Gegner legt { $piece } in seinen Kampfbereich.
step-revealed = Du deckst oben von deinem Deck auf: { $cards }.
    .opponent = Dein Gegner deckt oben von seinem Deck auf: { $cards }.
dcg-search-finds =
    { $cards_count ->
        [0] , aber der ist leer
       *[other] : { dcg-card-names }
    }
step-searched = Du durchsuchst deinen Sicherheitsstapel{ dcg-search-finds }.
    .opponent = Dein Gegner durchsucht seinen Sicherheitsstapel{ dcg-search-finds }.
step-looked = Du siehst dir { dcg-card-names } an.
    .opponent = Dein Gegner sieht sich { dcg-card-names } an.
step-area-is-revealed = { $card } kann keine Karten in einen Bereich legen, solange dort alle Karten aufgedeckt sind.
step-security-shuffled = Du mischst deinen Sicherheitsstapel.
    .opponent = Dein Gegner mischt seinen Sicherheitsstapel.
step-de-digivolve-stops =
    { $alone ->
        [yes] <De-Digivolve> hört hier auf, weil unter { $piece } keine Karte liegt.
       *[no] <De-Digivolve> hört bei { $piece } auf, denn Karten mit Level 3 oder weniger nimmt es nie weg.
    }

## Effekte: auslösen und aktivieren

dcg-trigger-reason =
    { $rule ->
        [CR-15-8-3-1] { "." } Das geschieht, { $timing }
       *[icon] { "" }
    }
step-triggered = Bei dir wird { $effect } ausgelöst{ dcg-trigger-reason }.
    .opponent = Bei deinem Gegner wird { $effect } ausgelöst{ dcg-trigger-reason }.
step-overtakes =
    { $count ->
        [1] Der gerade ausgelöste Effekt kommt
       *[other] Die { $count } gerade ausgelösten Effekte kommen
    } vor denen dran, die schon warten.
step-goes-next =
    { $rule ->
        [CR-15-4-3-5-1] Mehrere Effekte warten, und deine gehen vor, weil du am Zug bist. Jetzt kommt { $effect }.
       *[other] Mehrere deiner Effekte warten, und du bestimmst die Reihenfolge. Jetzt kommt { $effect }.
    }
    .opponent =
        { $rule ->
            [CR-15-4-3-5-1] Mehrere Effekte warten, und die deines Gegners gehen vor, weil er am Zug ist. Jetzt kommt { $effect }.
           *[other] Mehrere Effekte deines Gegners warten, und er bestimmt die Reihenfolge. Jetzt kommt { $effect }.
        }
step-declared = Du sagst an: Jetzt kommt { $effect }.
    .opponent = Dein Gegner sagt an: Jetzt kommt { $effect }.
step-activated = Bei dir wird { $effect } aktiviert.
    .opponent = Bei deinem Gegner wird { $effect } aktiviert.
step-activates-other = Dadurch wird bei dir { $effect } aktiviert.
    .opponent = Dadurch wird bei deinem Gegner { $effect } aktiviert.
step-interrupts =
    { $would ->
        [would-play] Kurz vor dem Ausspielen
        [would-digivolve] Kurz vor der Digitation
        [would-use] Kurz vor dem Einsetzen der Optionskarte
        [would-link] Kurz vor dem Verlinken
        [would-be-deleted] Kurz vor dem Löschen
        [would-be-returned] Kurz bevor die Karte auf die Hand oder ins Deck zurückkehrt,
        [would-leave] Kurz bevor die Karte das Feld verlässt,
        [would-lose-sources] Kurz bevor Digitationskarten in den Trash kommen,
       *[would-digisorb] Kurz bevor ein Digimon für <Digisorption> quer gelegt wird,
    } greift { $effect } ein.
step-use-counted =
    { $limit ->
        [1] Dieser Effekt von { $card } geht nur einmal pro Zug und ist jetzt für diesen Zug verbraucht.
       *[other] Dieser Effekt von { $card } geht { $limit }-mal pro Zug. Das war das { $used }. Mal.
    }
step-keyword-used = { $card } nutzt ein Schlüsselwort: „{ $action }“
dcg-left-unused =
    { $is_a_part ->
        [yes] { $rule ->
            [CR-18-2-2] der Teil mit „stattdessen“ von { $card }
           *[other] der freiwillige Teil von { $card }
        }
       *[no] { $effect }
    }
dcg-could-not =
    { $could ->
        [no] , weil es gerade nicht geht
       *[other] { "" }
    }
    .opponent = { dcg-could-not }
step-not-taken = Bei dir bleibt { dcg-left-unused } ungenutzt{ dcg-could-not }.
    .opponent = Bei deinem Gegner bleibt { dcg-left-unused } ungenutzt{ dcg-could-not.opponent }.
dcg-unmet-result =
    { $rule ->
        [CR-15-6-2] { $effect } lässt einen Teil aus
       *[other] { $effect } bewirkt nichts
    }
step-condition-unmet = { dcg-unmet-result }, denn das hier stimmt nicht: „{ $condition }“.
step-cost-failed = Was { $card } zuerst verlangt, ist nicht vollständig geschehen. Deshalb fällt der Rest des Effekts aus.
step-instead = Bei { $card } gilt der Teil mit „stattdessen“. Er ersetzt den üblichen Effekt.
step-option-picked = Du wählst: „{ $actions }“
    .opponent = Dein Gegner wählt: „{ $actions }“
step-put-off = { $card } merkt etwas für später vor: „{ $action }“
step-lapsed-card-left = { $effect } wird nicht mehr aktiviert, weil die Karte ihren Platz verlassen hat.
step-lapsed-used-up = { $effect } wird nicht aktiviert, denn der Effekt ist für diesen Zug verbraucht.
step-lapsed-forbidden = { $effect } wird nicht aktiviert, weil ein anderer Effekt das verbietet.
step-lapsed-moved = { $effect } wird nicht mehr aktiviert, weil das Digimon in einen anderen Bereich verschoben wurde.
step-lapsed-effect-lost = { $effect } wird nicht mehr aktiviert, denn der Effekt ist beim Warten verloren gegangen.
step-lapsed-trigger-unmet = { $effect } wird nicht mehr aktiviert, weil die Bedingung fürs Auslösen nicht mehr stimmt.

## Effekte: was sie tun

step-nothing-to-do =
    { $rule ->
        [CR-1-3-4] Es kommt 0 heraus, also bewirkt dieser Teil von { $card } nichts: „{ $action }“
        [CR-8-3-2-1] Die Burst-Digitation endet, aber auf dem Stapel liegt keine Digimon-Karte, die in den Trash müsste.
       *[other] Dieser Teil von { $card } findet nichts Passendes und fällt aus: „{ $action }“
    }
step-unaffected = Der Effekt von { $card } wirkt nicht auf { $piece }, dank { $rule ->
        [CR-16-39-1] <Progress>
       *[other] des Effekts von { $by }
    }.
step-prevented =
    { $would ->
        [would-be-deleted] { $piece } ist gerettet und wird nicht gelöscht.
       *[other] { $piece } ist gerettet und bleibt auf dem Feld.
    }
dcg-turned-how =
    { $suspended ->
        [yes] quer gelegt
       *[no] aufgerichtet
    }
step-turned = Bei dir wird { $piece } { dcg-turned-how }.
    .opponent = Bei deinem Gegner wird { $piece } { dcg-turned-how }.
step-already-so = { $piece } ist schon { dcg-turned-how }, also ändert sich nichts.
dcg-lasts =
    { $until ->
        [your-turn] bis zum Ende deines Zuges
        [opponent-turn] bis zum Ende des gegnerischen Zuges
        [opponent-next-turn] bis zum Ende des nächsten gegnerischen Zuges
        [leaving] von jetzt an
        [attack] in diesem Angriff
        [battle] in diesem Kampf
       *[turn] in diesem Zug
    }
    .opponent =
        { $until ->
            [your-turn] bis zum Ende des gegnerischen Zuges
            [opponent-turn] bis zum Ende deines Zuges
            [opponent-next-turn] bis zum Ende deines nächsten Zuges
           *[other] { dcg-lasts }
        }
step-given = Für { $piece } gilt { dcg-lasts }: { $grants }.
    .opponent = Für { $piece } gilt { dcg-lasts.opponent }: { $grants }.
step-given-to-all = Durch { $card } gilt { dcg-lasts }: { $grants }. Betroffen: { $group }.
    .opponent = Durch { $card } gilt { dcg-lasts.opponent }: { $grants }. Betroffen: { $group }.
step-expired =
    { $span ->
        [attack] Der Angriff ist vorbei
        [battle] Der Kampf ist vorbei
       *[turn] Der Zug ist vorbei
    }, und damit endet auch die Wirkung von { $cards }.
step-forbidden = { refusal-forbidden }
step-forbidden-to-player = { refusal-forbidden-to-player }
    .opponent = Wegen { $card } kann dein Gegner { dcg-player-ban }.
