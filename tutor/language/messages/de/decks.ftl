cards-compiling = Kartentexte werden gelesen
cards-downloading = Die Kartenliste wird von { $source } geladen …
cards-imported =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } aus der { $source }-Liste gelesen und in { $path } gespeichert.
cards-merged = Neu: { $added }. Geändert: { $updated }. Jetzt in der Liste: { $total }.
cards-set-aside = Die bisherige Liste war ganz oder teilweise unlesbar. Eine Kopie davon liegt in { $path }.
cards-damaged =
    { $count ->
        [one] 1 Karte hat in dieser Liste eine bekannte Lücke. Ihre Effekte laufen deshalb nicht automatisch.
       *[other] { $count } Karten haben in dieser Liste bekannte Lücken. Ihre Effekte laufen deshalb nicht automatisch.
    }
cards-skipped =
    { $count ->
        [one] 1 Eintrag wurde ausgelassen:
       *[other] { $count } Einträge wurden ausgelassen, darunter:
    }
cards-unchanged = Es wurde nichts verändert.

card-damage-keywords-lost = In der Kartenliste können Schlüsselwörter dieser Karte fehlen.
card-damage-digivolution-missing = In der Kartenliste fehlt vielleicht ein Weg, zu dieser Karte zu digitieren.
card-damage-dna-missing = In der Kartenliste fehlt anscheinend die Bedingung für die DNA-Digitation dieser Karte.
card-damage-digixros-missing = In der Kartenliste fehlt die DigiXros-Bedingung dieser Karte.
card-damage-burst-missing = In der Kartenliste fehlt die Bedingung für die Burst-Digitation dieser Karte.
card-damage-link-missing = In der Kartenliste fehlen die Link-Bedingung oder die Link-DP dieser Karte.
card-damage-rule-missing = In der Kartenliste fehlt eine Regel, die auf dieser Karte steht.
card-damage-text-doubtful = Der Text dieser Karte ist in der Kartenliste zweifelhaft. Halte dich an die gedruckte Karte.

error-card-list-not-json = Das ist keine vollständige JSON-Datei. Vielleicht wurde ihr Download abgebrochen, oder hier steht ein Kommentar oder ein Komma zu viel.
error-card-list-format = Das ist keine Kartenliste im Format von TakaOtaku oder Aegis.
error-card-list-too-long = Eine Kartenliste darf höchstens { $most } Einträge haben.
error-card-list-entry = In Eintrag { $place } lässt sich das Feld „{ $field }“ nicht lesen.
error-card-store-damaged = Die gespeicherte Kartenliste { $path } lässt sich nicht lesen. Lade sie neu, mit „digimon-tutor cards update“ oder „digimon-tutor cards import DATEI“.
error-card-store-newer = Die Kartenliste { $path } stammt von einem neueren Tutor. Aktualisiere den Tutor oder lade die Liste mit „digimon-tutor cards update“ neu.
error-card-store-unwritable = Die Kartenliste lässt sich nicht als { $path } speichern ({ $cause }). Mit DIGIMON_TUTOR_HOME kannst du einen anderen Ordner wählen.
error-download-source = Nenne eine der Quellen ({ $known }) oder eine Adresse, die mit https:// beginnt.
error-download-unreachable = Der Server ist nicht erreichbar ({ $cause }). Bist du online?
error-download-timeout = Der Server hat zu lange gebraucht. Versuch es später noch einmal.
error-download-busy = Der Server hat zu viele Anfragen bekommen (HTTP { $code }). Warte ein paar Minuten und versuch es noch einmal.
error-download-status = Der Server hat die Liste nicht geschickt (HTTP { $code }).
error-download-cut-off = Der Download ist abgebrochen. Versuch es noch einmal.
error-download-wrong-body = Der Server hat keine vollständige Kartenliste geschickt. Wenn dein Netzwerk eine Anmeldeseite hat, melde dich dort zuerst an.

error-deck-no-cards = Hier stehen keine Karten. Schreib jede Karte in eine eigene Zeile, mit Anzahl und Kartennummer, etwa „4 Agumon ST1-03“.
error-deck-unreadable-lines =
    { $count ->
        [one] „{ $found }“ sieht aus wie eine Karte, lässt sich aber nicht lesen.
       *[other] „{ $found }“ sieht aus wie eine Karte, lässt sich aber nicht lesen. Dasselbe gilt für: { $others }.
    } Jede Karte braucht genau eine Anzahl und ihre ganze Kartennummer, etwa „4 Agumon ST1-03“. Setze // vor eine Zeile, die keine Karte ist.
error-deck-unreadable-entry = Der Eintrag „{ $found }“ lässt sich nicht als Karte lesen. Exportiere das Deck noch einmal, am besten als Text.
error-deck-unknown-keys = Der Eintrag { $found } braucht eine Kartennummer unter „number“ oder „id“ und eine Anzahl unter „count“ oder „quantity“. Benenne die Schlüssel um oder exportiere das Deck als Text.
error-deck-broken-json = Die Liste ist hier beschädigt oder abgeschnitten. Kopiere sie noch einmal, von der ersten bis zur letzten Klammer.
error-deck-broken-code = Dieser Deck-Code ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal ganz, mit seinen großen und kleinen Buchstaben.
error-deck-newer-code = Dieser Deck-Code hat die Version { $version }, dieser Tutor liest nur bis { $supported }. Exportiere das Deck als Text.
error-deck-link-without-cards = Dieser Link führt zu einem Deck, enthält aber selbst keine Karten. Öffne ihn, wähle „Export“ und dann das Format Text oder Tabletop Simulator, und füge das Ergebnis ein.
error-deck-link-tcg-plus = Ein Link von Bandai TCG+ enthält selbst keine Karten. Öffne ihn und tippe jede Karte in eine eigene Zeile, etwa „4 ST1-03“. Oder baue das Deck auf einer Deck-Seite nach und exportiere es als Text.
error-deck-several = Hier steht mehr als ein Deck. Gib immer nur eines an.
error-deck-too-many-lines = Das hat mehr als { $most } Zeilen und kann deshalb keine Deckliste sein.
error-deck-too-many-cards = Diese Liste hat mehr als { $most } Karten und kann deshalb kein Deck sein.

refusal-deck-size = Ein Deck braucht genau 50 Karten, Digi-Eggs nicht mitgezählt. Dieses hat { $count }.
refusal-too-many-eggs = Ein Digi-Egg-Deck darf höchstens 5 Karten haben. Dieses hat { $count }.
refusal-too-many-copies = { $name } ({ $number }) ist { $count }-mal im Deck. Erlaubt sind höchstens { $most } Exemplare.
refusal-token-in-deck = { $name } ist ein Token, und Token dürfen nicht ins Deck.
refusal-deck-total = Ein Deck braucht genau 50 Karten, dazu höchstens 5 Digi-Eggs. Mit diesen { $count } Karten geht das nicht auf, ganz gleich, wohin die unbekannten gehören.
refusal-unknown-cards =
    { $numbers_count ->
        [one] Die Karte { $numbers } ist unbekannt und lässt sich deshalb nicht prüfen. Sieh dir ihre Nummer noch einmal an
       *[other] Die Karten { $numbers } sind unbekannt und lassen sich deshalb nicht prüfen. Sieh dir ihre Nummern noch einmal an
    } oder lade mit „digimon-tutor cards update“ die neueste Kartenliste.

deck-counts = Deck: { $main } · Digi-Eggs: { $eggs }{ $unknown ->
        [0] { "" }
       *[other] { " " }· unbekannt: { $unknown }
    }
deck-day = { $day }.{ $month }.{ $year }
deck-note-other-name = Hier steht { $written }, aber { $number } ist { $name }. Es gilt die Nummer, im Deck ist also { $name }.{ $meant ->
        [none] { "" }
       *[other] { " " }Wenn du { $written } meinst, schreib { $meant }.
    }
deck-note-more-names =
    { $count ->
        [one] In 1 weiteren Zeile
       *[other] In { $count } weiteren Zeilen
    } gehören Name und Nummer zu verschiedenen Karten.
deck-note-no-count = In „{ $found }“ ist keine Anzahl zu erkennen, die Zeile zählt deshalb als 1 Exemplar.{ $others ->
        [0] { "" }
        [one] { " " }Das gilt auch für 1 weitere Zeile.
       *[other] { " " }Das gilt auch für { $others } weitere Zeilen.
    } Für mehr Exemplare schreib eine Ziffer davor, etwa „4 Agumon ST1-03“.
deck-unknown-card = (unbekannt)
deck-legal = Das Deck hält die Regeln für den Deckbau ein (CR 1-4-1).
deck-illegal = Das Deck verstößt gegen die Regeln für den Deckbau (CR 1-4-1).
deck-open = Ob das Deck die Regeln für den Deckbau einhält (CR 1-4-1), bleibt offen.
deck-restrictions-kept = Es hält die Beschränkungsliste für Turniere ein (Stand: { $date }).
deck-restrictions-broken = Es verstößt gegen die Beschränkungsliste für Turniere (Stand: { $date }):
restriction-banned = { $cards } ist seit { $since } verboten.
restriction-limited = { $cards } ist seit { $since } auf 1 Exemplar beschränkt. Im Deck sind { $count }.
restriction-pair = { $cards } sind seit { $since } ein verbotenes Paar: Sie dürfen nicht ins selbe Deck.
cards-coverage = Ganz automatisiert: { $automated } von { $count }. Auf den übrigen Karten führst du nur die unbekannten Zeilen von Hand aus.
cards-coverage-lines = Unbekannte Zeilen: { $count }. Karten mit bekannter Lücke in der Liste, auf denen mehr stehen kann: { $damaged }.
cards-why =
    .grammar = Grammatik
    .engine = Engine
    .unclear = (mehrere Lesarten)
    .no-text = Karten, deren gedruckter Text dafür fehlt: { $count }. Gib eine Kartenliste an, oder importiere eine.
cards-built = Gebaut: { $count }. Neu: { $added }. Geändert: { $changed }. Ganz automatisiert: { $automated }, davon allein vom Compiler: { $compiled }.
cards-build-unlisted = In der Liste gibt es keine Karte und kein Set { $names }.
cards-build-change =
    .new = neu
    .gained = jetzt automatisiert
    .lost = NICHT MEHR AUTOMATISIERT
    .changed = geändert
