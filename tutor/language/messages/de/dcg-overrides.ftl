text-turn-ends-at = so lange am Zug, bis die Gegenseite mindestens { $memory } Speicher hat
text-checks-reversed = statt jedem <Security A. -> ein <Security A. +> mit derselben Zahl
text-also-at-attack-end = für alle seine [On Deletion]-Effekte zusätzlich den Zeitpunkt [End of Attack]
text-ban-play = keine { AS($others, number: "many", declension: "weak", case: "acc") } ausspielen
text-ban-be-deleted = nicht gelöscht werden
text-ban-leave = den Kampfbereich nur durch Löschen verlassen
text-ban-leave-by-others = den Kampfbereich nur durch Löschen oder durch Effekte der eigenen Seite verlassen
step-turn-prolonged = Wegen { $card } endet dein Zug erst, wenn dein Gegner mindestens { $memory } Speicher hat.
    .opponent = Wegen { $card } endet der Zug deines Gegners erst, wenn du mindestens { $memory } Speicher hast.
text-has-xros = DigiXros-Bedingungen
text-and-token = und 1 { $name }-Token
text-only-new-names = (aber keinen, der wie eines deiner Digimon heißt)
text-do-cede-memory =
    { $order ->
        [infinitive] den Marker auf { $count } auf der Seite deines Gegners setzen
       *[main] setze den Marker auf { $count } auf der Seite deines Gegners
    }
    .opponent = den Marker auf { $count } auf deiner Seite setzen
text-any-color = und ohne Rücksicht auf Farbbedingungen
text-used-to-security = (danach kommt sie oben auf den Sicherheitsstapel statt in den Trash)
text-xros-from-trash = (für ein DigiXros sind dabei auch Karten aus dem Trash erlaubt)
text-in-their-turn = im Zug der Gegenseite
text-if-played-alone =
    { $order ->
        [sub] sie { text-not } allein ausgespielt wird
       *[main] sie wird { text-not } allein ausgespielt
    }
refusal-too-many-materials = Der Effekt, der für das DigiXros von { $card } weitere Karten zulässt, erlaubt nicht so viele von dort.
