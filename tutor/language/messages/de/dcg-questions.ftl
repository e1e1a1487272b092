### Was das Digimon Card Game den fragt, der entscheiden muss.

ask-redraw = Behältst du deine Hand, oder mischst du sie zurück und ziehst 5 neue Karten? Das darfst du einmal.
ask-breeding = Aufzuchtphase: ein Digi-Egg schlüpfen lassen, dein Digimon verschieben oder nichts tun?
ask-main = Deine Hauptphase: Was möchtest du tun?
ask-counter = { $attacker } greift an. Möchtest du einen [Counter]-Effekt nutzen?
ask-block =
    { $attacker } greift { $target ->
        [none] dich
       *[other] dein { $target }
    } an. { $compulsory ->
        [yes] Wegen <Collision> musst du blocken. Mit welchem Digimon?
       *[no] Möchtest du blocken?
    }
ask-offer =
    { $purpose ->
        [arts] Arts Digivolve: Möchtest du kostenlos zu { $card } digitieren, statt die Karte in den Trash zu legen?
        [toll] Wegen { $card } kostet es Handkarten, { $piece } aufzurichten. Möchtest du { $count } davon in den Trash legen?
        [xros] Möchtest du für DigiXros Karten unter { $card } legen?
        [assembly] Möchtest du für Assembly Karten aus deinem Trash unter { $card } legen?
       *[effect] { $effect } lässt dir die Wahl: „{ $action }“ Möchtest du das?
    }
ask-order = Mehrere deiner Effekte warten. Welcher kommt als Nächstes?
dcg-how-many =
    { $exact ->
        [yes] { $most }
       *[no] { $fewest } bis { $most }
    }
dcg-order-hint =
    { $ordered ->
        [yes] { " " }Die Reihenfolge zählt: Was du zuerst wählst, liegt am weitesten oben.
       *[no] { "" }
    }
ask-choose =
    { $purpose ->
        [attack-target] Wen greift { $card } an?
        [base] Welche deiner Karten digitiert zu { $card }?
        [materials] Welche Karten kommen unter { $card }? Wähle { dcg-how-many }.
        [own-hand] Ein Text, der von Hand ausgeführt wird, verlangt 1 Karte aus deiner Hand. Welche wählst du?
        [other-hand] Das ist die Hand deines Gegners. Wähle 1 Karte oder keine.
        [surplus-link] { $card } hat keinen Platz für so viele Link-Karten. Wähle { dcg-how-many } für den Trash.
        [rest] In welcher Reihenfolge kommen die übrigen aufgedeckten Karten zurück? Was du zuerst wählst, liegt am weitesten oben.
        [foe] Gegen welches Digimon wird gekämpft?
        [fusion-link] Welche Link-Karte kommt für die App Fusion oben auf das Digimon?
        [toll] Wähle { dcg-how-many } aus deiner Hand für den Trash.
        [dna-partner] Wähle einen Partner für die DNA-Digitation.
        [into] Wähle die Karte, zu der du digitierst.
        [stack] Wähle zuerst, auf wessen Stapel { $card } wirkt: „{ $action }“
        [host] Wähle, zu welcher Karte es kommt. { $card } sagt: „{ $action }“
       *[target] Wähle { dcg-how-many } für { $card }: „{ $action }“{ dcg-order-hint }
    }
ask-declare =
    { $purpose ->
        [de-digivolve] Wie viele Karten soll <De-Digivolve> von { $card } oben wegnehmen?
        [spend] { $what ->
            [security] Wie viele Sicherheitskarten legst du für { $card } in den Trash?
           *[memory] Wie viel Speicher bezahlst du für { $card }?
        }
        [security-place] Welche Sicherheitskarte deines Gegners wählst du für { $card }? Zähle von oben.
        [digivolution-cost] Dein Digimon erfüllt mehrere Digitationsbedingungen von { $card }. Welche Digitationskosten sollen gelten?
        [deck-end] Kommen die übrigen aufgedeckten Karten oben auf das Deck (1) oder darunter (2)?
        [option] { $card } lässt dir die Wahl. Welchen Effekt nimmst du? { $options }
       *[repeats] Das ist eine Schleife, die du stoppen kannst. Wie oft möchtest du sie noch wiederholen?
    }
