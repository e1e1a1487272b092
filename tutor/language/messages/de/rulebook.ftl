error-unknown-rule = Eine Regel { $rule } gibt es nicht.
error-rule-query-too-long = Eine Suche darf höchstens { $limit } Zeichen lang sein.
error-rule-query-empty = Gib ein Wort oder eine Regelnummer ein, zum Beispiel Blocker oder CR 6-6-4.

rulebook-no-hit = Zu „{ $query }“ wurde nichts gefunden.
rulebook-suggestions = Meintest du:
rulebook-see-also = Siehe auch:
rulebook-below = Im Einzelnen:
rulebook-nearest-above = { $rule } hat keine eigene Erklärung. Du siehst die nächste darüber, { $explained }.
rulebook-term = Begriff: { $english } (sinngemäß: { $german })
rulebook-german-is-unofficial = Die Karten gibt es nicht auf Deutsch. Alle deutschen Begriffe sind deshalb „sinngemäß“ und nicht offiziell.
rulebook-book-cr = Digimon Card Game
rulebook-book-ub = Ultimate Battle
rulebook-authority-cr = Diese Erklärung stammt von uns. Maßgeblich sind Bandais Comprehensive Rules, Version { $version }.
rulebook-authority-ub = Diese Erklärung stammt von uns. Maßgeblich ist das deutsche Regelblatt zu Ultimate Battle.
rulebook-origin = Herkunft: { $origins }
rulebook-origin-sheet = das Regelblatt
rulebook-origin-source = eine andere Quelle
rulebook-origin-ruling = unsere eigene Festlegung (nicht offiziell)

page-rules = Regeln
    .blurb = Schlag jede Regel und jedes Schlüsselwort nach, auf Deutsch oder Englisch.
rulebook-search = In den Regeln suchen
    .example = Blocker, Zugende, 6-6-4 …
    .try = Probier mal:
    .tries = Blocker, quer legen, Zugende, Mulligan, Piercing
rulebook-hits =
    { $count ->
        [one] Eine Regel passt.
       *[other] Diese { $count } Regeln passen am besten.
    }
rulebook-views = Teile des Nachschlagewerks
rulebook-view-chapters = Kapitel
rulebook-view-keywords = Schlüsselwörter
rulebook-view-glossary = Glossar
rulebook-path = Du bist hier
rulebook-previous = Vorige Regel
rulebook-next = Nächste Regel
rulebook-copy-link = Link kopieren
rulebook-open = Im Regelbuch öffnen
rulebook-explain = Regel { $rule } erklären
rulebook-in-spirit = sinngemäß
rulebook-whole-chapter = Das Kapitel im Überblick

glossary-english = Englisch, wie gedruckt
glossary-german = Deutsch (sinngemäß)
glossary-rule = Regel
glossary-cards = Karten
glossary-areas = Bereiche und Speicher
glossary-turn = Der Zug und seine Aktionen
glossary-attacks = Angriffe
glossary-effects = Effekte
glossary-timings = Zeitpunkte und Symbole
glossary-keywords = Schlüsselwörter
glossary-ultimate = Ultimate Battle
rulebook-example = Beispiel
