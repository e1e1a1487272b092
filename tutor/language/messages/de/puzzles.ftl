page-puzzles = Rätsel
    .blurb = Gewinne in diesem Zug, überstehe den Angriff, bleib am Zug. Dein Gegner wehrt sich, so gut es nur geht.
puzzle-count = { $done } von { $count } Rätseln gelöst
puzzle-problem = Die Datei { $file } fehlt in dieser Liste. { $problem }
puzzle-shelf =
    .grade-1 = Stufe 1: Erste Schritte
    .grade-2 = Stufe 2: Vorausdenken
    .grade-3 = Stufe 3: Tricks
    .grade-4 = Stufe 4: Turnierreif
    .grade-5 = Stufe 5: Für Judges
    .own = Eigene Rätsel
puzzle-kind =
    .win = Gewinnen
    .survive = Überstehen
    .keep-turn = Am Zug bleiben
    .other = Sonderaufgabe
puzzle-task =
    .dcg-win = Gewinne in diesem Zug.
    .dcg-survive = Überstehe den Zug deines Gegners.
    .ultimate-battle-win = Gewinne in dieser Runde.
    .ultimate-battle-survive = Überstehe diese Runde.
puzzle-size =
    Stufe { $grade } · { $actions ->
        [0] keine Aktion
        [one] 1 Aktion
       *[other] { $actions } Aktionen
    }
puzzle-all = Alle Rätsel
puzzle-next = Nächstes Rätsel
puzzle-solved = Gelöst!
    .mark = Gelöst
puzzle-play-on = Zu Ende spielen
puzzle-hint =
    .more = Zeig’s mir
    .named = So geht es weiter: { $step }
    .marked = Was jetzt dran ist, ist auf dem Brett markiert.
puzzle-nudge =
    { $fresh ->
        [yes] {""}
       *[no] Du kannst es noch schaffen.{" "}
    }{ $about ->
        [digivolve] Wer könnte jetzt digitieren?
        [play] Welche deiner Handkarten gehört auf den Tisch?
        [effect] Jetzt hilft dir ein Effekt.
        [wait] Manchmal ist es am besten, nichts zu tun.
        [option] Sieh dir deine Optionskarten an.
        [move] Stehen alle am richtigen Platz, und fehlt noch jemand?
        [attack] Zeit für einen Angriff. Wer greift wen an?
        [block] Kannst du es dir leisten, diesen Angriff durchzulassen?
        [plan] Wozu willst du nachher digitieren?
       *[choose] Überlege bei jeder Wahl, wohin sie führt.
    }
puzzle-hidden = Die verdeckten Karten
    .about = Mehr als das weißt du nicht. Dein Plan muss in jedem Fall aufgehen, denn die Karten liegen immer so, wie es für dich am schlechtesten ist.
puzzle-pile =
    .opponent-security = Sicherheitskarten des Gegners
    .opponent-hand = Hand des Gegners
    .opponent-deck = Deck des Gegners
    .opponent-eggs = Digi-Eggs des Gegners
    .you-security = Deine Sicherheitskarten
    .you-deck = Dein Deck
    .you-eggs = Deine Digi-Eggs
    .opponent-slots = Verdeckte Optionen des Gegners
    .opponent-plans = Evolution Box { $box } des Gegners
    .you-net-ocean = Dein Net Ocean
    .opponent-net-ocean = Net Ocean des Gegners
puzzle-or = {" "}oder{" "}
puzzle-run =
    { $copies ->
        [one] { $names }
       *[other] { $copies } × { $names }
    }
puzzle-order = , dann{" "}
    .shuffled = { $cards }, Reihenfolge unbekannt

puzzle-check-sound = „{ $title }“ ist gegen die beste Verteidigung lösbar. Nötige Aktionen: { $actions }. Mögliche Lagen der verdeckten Karten: { $worlds }
puzzle-folder-added = Eigene Rätsel: { $count }
error-puzzle-unknown = Es gibt kein Rätsel „{ $id }“.
error-puzzle-doubled-id = Ein anderes Rätsel hat schon die Kennung „{ $id }“.
error-puzzle-many-worlds = Die verdeckten Karten können auf mehr als { $most } Arten liegen. Verwende seltener „|“, oder mische weniger Karten.
error-puzzle-not-hidden = „|“ steht nur zwischen Kartennummern, für eine verdeckte Karte an einem dieser Orte: { $places }.
error-puzzle-shuffled-plain = Ein gemischter Stapel nennt nur Kartennummern, ohne „|“ und „!“.
error-puzzle-face-down = Ein Rätsel kann nicht mit einer verdeckten Karte auf dem Feld des Gegners beginnen.
error-puzzle-by-hand = { $card } muss von Hand gespielt werden. Darum lässt sich keine Lösung beweisen.
error-puzzle-shuffles = In diesem Rätsel können Karten gemischt werden. Darum lässt sich keine Lösung beweisen.
error-puzzle-too-open = Diese Stellung hat zu viele Möglichkeiten: Die Suche hat nach { $most } Aktionen aufgegeben. Nimm Karten aus den Händen oder vom Tisch.
error-puzzle-goal-of-the-way = Das Ziel eines Rätsels beschreibt die Stellung am Ende. Darum geht „{ $word }“ hier nicht. Nimm „has“, „at_most“ oder „state“.
error-puzzle-nothing-to-do = Dieses Ziel ist erreicht, bevor man irgendetwas tut.
error-puzzle-unsolvable = Gegen die beste Verteidigung und die ungünstigsten verdeckten Karten ist dieses Ziel nicht zu erreichen.
error-puzzle-solution-fails = Nach „{ $move }“ ist das Ziel gegen die beste Verteidigung nicht mehr zu erreichen.
error-puzzle-solution-short = Die Lösung endet vor dem Ziel, oder sie übergeht ein Angebot, das sie braucht.
error-puzzle-trap-works = Das ist keine Falle: Nach diesen Aktionen ist das Ziel noch zu erreichen.
