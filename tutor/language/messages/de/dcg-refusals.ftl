### Warum etwas im Digimon Card Game nicht erlaubt ist, gesagt zu dem, der es versucht hat.

## Der falsche Moment

refusal-game-over = Das Spiel ist vorbei.
refusal-redraw-is-over = Neu ziehen darfst du nur einmal, und zwar vor dem ersten Zug.
refusal-keep-or-redraw-first = Entscheide zuerst, ob du deine Hand behältst oder neu ziehst.
refusal-not-the-breeding-phase = Schlüpfen lassen, verschieben oder nichts tun: Das wählst du nur einmal pro Zug, in deiner Aufzuchtphase. Jetzt geht es nicht.
refusal-not-the-main-phase =
    { $phase ->
        [breeding] Das geht erst in deiner Hauptphase. Beende zuerst die Aufzuchtphase: schlüpfen lassen, verschieben oder nichts tun.
       *[other] Das geht erst in deiner Hauptphase. Noch läuft die { dcg-phase-name }.
    }
refusal-answer-first = Es wird noch etwas abgehandelt. Beantworte zuerst die offene Frage.
refusal-not-block-timing = Blocken kannst du nur zum Block-Zeitpunkt, wenn dein Gegner angreift.
refusal-one-block-only = Ein Angriff kann nur einmal geblockt werden.
refusal-not-counter-timing = Einen [Counter]-Effekt kannst du nur zum Konter-Zeitpunkt nutzen, wenn dein Gegner angreift.
refusal-one-counter-only = Pro Angriff darfst du nur einen [Counter]-Effekt nutzen.
refusal-nothing-to-order = Gerade warten keine Effekte, deren Reihenfolge du bestimmen könntest.
refusal-nothing-to-choose = Gerade sollst du keine Karte wählen.
refusal-nothing-to-declare = Gerade sollst du keine Zahl ansagen.
refusal-no-offer = Gerade gibt es nichts, was du so annehmen oder ablehnen könntest.

## Der Aufzuchtbereich

refusal-breeding-area-taken = In deinem Aufzuchtbereich ist schon { $piece }, und dort ist nur Platz für eins.
refusal-no-eggs = Dein Digi-Egg-Deck ist leer, also kann nichts schlüpfen.
refusal-nothing-to-move = Dein Aufzuchtbereich ist leer, also gibt es nichts zu verschieben.
refusal-no-dp-to-move = { $piece } hat keine DP und kann den Aufzuchtbereich deshalb noch nicht verlassen. Digitiere es zuerst.
refusal-not-in-battle-area = { $piece } ist noch im Aufzuchtbereich. Dafür muss es im Kampfbereich sein.
refusal-in-breeding-area = { $piece } ist im Aufzuchtbereich. Dort können es nur Effekte wählen, die diesen Bereich nennen.
refusal-no-effects-in-breeding = { $piece } ist im Aufzuchtbereich, und dort lässt sich dieser Effekt nicht aktivieren.

## Karten ausspielen und einsetzen

refusal-not-yours = Das geht nur mit deinen eigenen Karten.
refusal-not-in-hand = Dafür brauchst du die Karte auf der Hand, und worauf sie soll, muss auf dem Feld liegen.
refusal-too-costly = { $card } kostet { $cost } Speicher, aber du kannst höchstens { $most } bezahlen: Bei der 10 auf der Seite deines Gegners ist Schluss.
refusal-needed-to-pay = Sonst könntest du die angesagten Kosten nicht bezahlen. Deshalb darfst du bei { $card } nicht verzichten.
refusal-options-are-used = { $card } ist eine Optionskarte. Die spielst du nicht aufs Feld aus, sondern setzt sie ein.
refusal-no-play-cost = { $card } hat keine Ausspielkosten und kann deshalb nicht ausgespielt werden.
refusal-not-an-option = { $card } ist keine Optionskarte, und nur Optionskarten setzt man ein.
refusal-color-missing =
    { $rule ->
        [CR-4-22-2] Um { $card } einzusetzen, brauchst du auf deinem Feld ein Digimon oder einen Tamer in { $colors }.
       *[other] Um { $card } einzusetzen, brauchst du jede Farbe der Karte bei deinen Digimon und Tamern auf dem Feld. Dir fehlt: { $colors }.
    }
refusal-takes-no-materials = { $card } hat weder DigiXros noch Assembly, also kannst du beim Ausspielen keine Karten darunterlegen.
refusal-materials-elsewhere =
    { $xros ->
        [yes] Für DigiXros bei { $card } müssen die Karten von deiner Hand oder aus deinem Kampfbereich kommen, jede nur einmal.
       *[no] Für Assembly bei { $card } müssen die Karten aus deinem Trash kommen, jede nur einmal.
    }
refusal-assembly-count = Für Assembly braucht { $card } genau { $count } der genannten Karten.
refusal-wrong-materials = Das sind nicht die Karten, die { $card } für { dcg-recipe-name } verlangt.

## Digitieren und verlinken

refusal-not-a-digimon-card = { $card } ist keine Digimon-Karte, also kann nichts dazu digitieren.
refusal-requirements-unmet =
    { $requirements_count ->
        [0] { $card } hat keine Digitationsbedingungen, also kann { $piece } so nicht dazu digitieren.
       *[other]
            { $flaw ->
                [level] { $piece } hat das falsche Level für { $card }.
                [color] { $piece } hat die falsche Farbe für { $card }.
               *[other] { $piece } kann nicht zu { $card } digitieren.
            } Verlangt ist: { $requirements }.
    }
refusal-no-such-cost = Für { $cost } Speicher kann dieses Digimon nicht zu { $card } digitieren. Mögliche Kosten: { $costs }.
refusal-tokens-do-not-stack = { $piece } ist ein Token, und Token können nicht digitieren.
refusal-tokens-do-not-link = { $piece } ist ein Token, und mit einem Token lässt sich nichts verlinken.
dcg-method-name =
    { $method ->
        [dna] eine DNA-Digitation
        [burst] eine Burst-Digitation
        [fusion] eine App Fusion
       *[link] das Verlinken
    }
refusal-lacks-method = Auf { $card } stehen keine Bedingungen für { dcg-method-name }, also geht das mit dieser Karte nicht.
refusal-method-unmet = { $card } verlangt für { dcg-method-name }: { $needs }. Deine Wahl passt nicht dazu.
text-needs-pair = { $first } + { $second }
text-needs-linked = zwei von { $names }, miteinander verlinkt
refusal-dna-needs-two = Für eine DNA-Digitation brauchst du zwei einzelne Digimon.
refusal-wrong-tamer = { $piece } ist nicht der Tamer, den du für die Burst-Digitation zu { $card } aus deinem Kampfbereich zurücknehmen musst.
refusal-not-its-link-card = Für eine App Fusion muss die Karte mit { $piece } verlinkt sein.
refusal-no-base = Nichts auf deinem Feld kann zu { $card } digitieren.

## Angreifen und blocken

refusal-not-the-turn-player = Angreifen darf nur, wer am Zug ist, und nur mit eigenen Digimon.
refusal-attack-under-way = Es läuft noch ein Angriff. Der nächste kann erst danach beginnen.
refusal-not-your-piece = Dafür brauchst du ein eigenes Digimon im Kampfbereich.
refusal-only-digimon-attack = { $piece } ist kein Digimon, und nur Digimon können angreifen.
refusal-attacker-is-suspended = { $piece } liegt schon quer. Zum Angreifen muss ein Digimon aufrecht sein, damit du es quer legen kannst.
refusal-played-this-turn = { $piece } ist erst in diesem Zug aufs Feld gekommen, daran ändert auch Digitieren nichts. Ohne <Rush> darf es erst in deinem nächsten Zug angreifen.
refusal-effect-names-the-target =
    { $at ->
        [player] Mit diesem Effekt darfst du nur deinen Gegner angreifen, kein Digimon.
       *[digimon] Mit diesem Effekt darfst du nur ein Digimon angreifen, nicht deinen Gegner.
    }
refusal-no-target = { $piece } ist kein Digimon deines Gegners. Greife deinen Gegner an oder eines seiner Digimon, das quer liegt.
refusal-no-such-target = Das kannst du nicht angreifen. Greife deinen Gegner an oder eines seiner Digimon, das quer liegt.
refusal-target-is-breeding = { $piece } ist im Aufzuchtbereich und kann dort nicht angegriffen werden.
refusal-target-is-unsuspended = { $piece } ist aufrecht. Angreifen kannst du nur Digimon, die quer liegen, oder deinen Gegner.
refusal-no-blocker = { $piece } kann nicht blocken, denn das können nur Digimon mit <Blocker>.
refusal-blocker-is-suspended = { $piece } liegt schon quer. Zum Blocken muss es aufrecht sein, damit du es quer legen kannst.
refusal-target-cannot-block = { $piece } ist schon das Ziel des Angriffs und kann deshalb nicht blocken.
refusal-attacker-is-gone = Der Angreifer { $piece } ist weg, also gibt es nichts zu blocken.
refusal-must-block = { $piece } hat <Collision>, also musst du blocken, wenn du kannst.

## Was eine Karte verbietet

refusal-forbidden =
    Wegen eines Effekts von { $card } { $what ->
        [attack] kann { $piece } nicht angreifen
        [attack-player] kann { $piece } den Spieler nicht angreifen
        [attack-digimon] kann { $piece } dieses Digimon nicht angreifen
        [block] kann { $piece } nicht blocken
        [suspend] kann { $piece } nicht quer gelegt werden
        [unsuspend] kann { $piece } nicht aufgerichtet werden
        [digivolve] kann { $piece } nicht zu dieser Karte digitieren
        [be-attacked] kann { $piece } nicht angegriffen werden
        [be-blocked] kann { $piece } von diesem Digimon nicht geblockt werden
        [be-redirected] behält { $piece } sein Angriffsziel
        [be-deleted] kann { $piece } nicht gelöscht werden
        [be-deleted-by-effects] kann { $piece } nicht durch Effekte gelöscht werden
        [lose-source] bleibt diese Digitationskarte unter { $piece } liegen
        [leave] kann { $piece } den Kampfbereich so nicht verlassen
        [be-deleted-in-battle] kann { $piece } im Kampf nicht gelöscht werden
        [be-deleted-by-opponent] kann { $piece } nicht durch Effekte der Gegenseite gelöscht werden
        [be-returned] kann { $piece } nicht auf die Hand oder ins Deck geschickt werden
        [be-returned-by-opponent] kann { $piece } nicht durch Effekte der Gegenseite auf die Hand oder ins Deck geschickt werden
        [have-stack-trashed] können Effekte der Gegenseite keine Karten aus dem Stapel von { $piece } in den Trash legen
        [have-stack-returned] können Effekte der Gegenseite keine Karten aus dem Stapel von { $piece } zurücklegen
        [be-de-digivolved] ist { $piece } vor <De-Digivolve> geschützt
        [be-de-digivolved-by-opponent] ist { $piece } vor <De-Digivolve> der Gegenseite geschützt
        [activate-checked-cards] wird der [Security]-Effekt der Karte, die { $piece } prüft, nicht aktiviert
       *[other] kann { $piece } das nicht
    }.
dcg-player-ban =
    { $what ->
        [move] dieses Digimon nicht bewegen
        [use-options] diese Optionskarte nicht einsetzen
        [add-security] mit Effekten keine Karten zu Sicherheitsstapeln hinzufügen
        [play] diese Karte nicht ausspielen
        [play-by-effect] das nicht durch einen Effekt ausspielen
       *[gain-memory-but-by-tamers] nur durch Tamer-Effekte Speicher erhalten
    }
refusal-forbidden-to-player = Wegen { $card } kannst du { dcg-player-ban }.

## Effekte und Auswahl

refusal-not-its-main-phase = Den [Main]-Effekt von { $piece } darf nur aktivieren, wem die Karte gehört, und nur in der eigenen Hauptphase.
refusal-no-main-effect = Diese Karte hat keinen [Main]-Effekt, den du von ihrem Platz aus aktivieren könntest.
refusal-effect-works-elsewhere =
    Den { $timing ->
        [counter] [Counter]
       *[main] [Main]
    }-Effekt von { $card } kannst du nur aktivieren, solange die Karte { $place ->
        [hand] auf deiner Hand
        [trash] in deinem Trash
        [breeding] in deinem Aufzuchtbereich
        [security] in deinem Sicherheitsstapel
       *[battle] in deinem Kampfbereich
    } ist.
refusal-no-counter-effect = Diese Karte hat keinen [Counter]-Effekt, den du von ihrem Platz aus aktivieren könntest.
refusal-used-up = Diesen Effekt von { $card } hast du schon so oft genutzt, wie es in einem Zug erlaubt ist.
refusal-wrong-turn = Dieser Effekt von { $card } wirkt im Zug dieses Spielers nicht.
refusal-delay-too-early = { $card } ist erst in diesem Zug in den Kampfbereich gekommen. <Delay> geht erst ab dem nächsten Zug.
refusal-condition-unmet = Für den Effekt von { $card } müsste das hier stimmen: „{ $condition }“.
refusal-cannot-pay = Für { $card } müsstest du zuerst das hier vollständig tun, und das kannst du nicht: „{ $costs }“
refusal-nothing-possible = Für den Effekt von { $card } gibt es gerade nichts Passendes.
refusal-loop-is-over = Die Schleife ist so oft gelaufen wie angesagt. Jetzt musst du sie beenden.
refusal-not-waiting = Dieser Effekt gehört nicht zu denen, die als Nächstes drankommen können.
refusal-chosen-twice = Du kannst dieselbe Karte nicht zweimal wählen.
refusal-choose-at-least-one = Es gibt etwas Passendes, also musst du mindestens eins wählen.
refusal-wrong-count =
    { $rule ->
        [CR-15-10-2-2] Wähle mindestens { $fewest } und höchstens { $most }.
       *[other] Wähle genau { $most }.
    }
dcg-who-asks =
    { $card ->
        [none] der Effekt
       *[other] { $card }
    }
refusal-not-together = Einzeln würden diese Karten passen, aber zusammen erlaubt { dcg-who-asks } sie nicht.
refusal-cannot-be-chosen =
    { $chosen ->
        [none] Diese Karte
       *[other] { $chosen }
    } gehört nicht zu dem, was { dcg-who-asks } dich hier wählen lässt.
refusal-wrong-number = Nenne eine Zahl von { $lowest } bis { $highest }.
