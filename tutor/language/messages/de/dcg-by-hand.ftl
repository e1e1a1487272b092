text-unknown-line = Dort steht: „{ $text }“
ask-by-hand = Der Tutor kennt einen Text von { $card } nicht, der jetzt wichtig sein kann. { $line } Schau auf deine Karte. Führe von Hand aus, was gilt und noch fehlt, oder übergehe den Text.
step-done-by-hand = Das machst du von Hand, der Tutor prüft es nicht:
    .opponent = Das macht dein Gegner von Hand, der Tutor prüft es nicht:
step-passed-over = Du übergehst einen Text von { $card }, den der Tutor nicht kennt.
    .opponent = Dein Gegner übergeht einen Text von { $card }, den der Tutor nicht kennt.
step-dp-by-hand = { $piece } hat für diesen Zug { $dp } DP, von Hand geändert.
step-keyword-by-hand = { $piece } erhält für diesen Zug { $keyword }.
step-spared-by-hand = { $piece } bleibt von dem ausgenommen, was gerade geschehen sollte.
step-extended-by-hand =
    { $change } gilt für { $piece } { $ending ->
        [next-turn] bis zum Ende des nächsten Zugs
        [turn-after] bis zum Ende des übernächsten Zugs
       *[leaving] so lange, wie es auf dem Spielfeld bleibt
    }.
step-ban-extended-by-hand =
    Das gilt { $ending ->
        [next-turn] bis zum Ende des nächsten Zugs
        [turn-after] bis zum Ende des übernächsten Zugs
       *[leaving] von jetzt an
    }: { $grants }.
step-tucked-on-top-by-hand =
    { $cards ->
        [one] 1 Karte kommt
       *[other] { $cards } Karten kommen
    } direkt unter die oberste Karte von { $piece }.
step-tucked-by-hand =
    { $cards ->
        [one] 1 Karte kommt
       *[other] { $cards } Karten kommen
    } ganz nach unten unter { $piece }.
refusal-unknown-text = Hier hält der Tutor an, denn er kennt einen Text von { $card } ({ $number }) nicht, der das Ergebnis ändern könnte. { $line } Führe ihn von Hand aus oder übergehe ihn mit „decline“.
refusal-unknown-may-allow = Ob das erlaubt ist, kann der Tutor nicht sagen, denn er kennt nicht den ganzen Text von { $card } ({ $number }). { $line } Wenn die Karte es erlaubt, führe es von Hand aus.
refusal-nothing-by-hand = Von Hand führst du nur den Text von Karten aus, die der Tutor nicht kennt: in deiner Hauptphase oder wenn der Tutor danach fragt.
refusal-impossible-by-hand = Das geht auch von Hand nicht.
notice-dp-in-doubt = In den DP von { $piece } fehlt ein Text von { $card } ({ $number }), den der Tutor nicht kennt. { $line }
