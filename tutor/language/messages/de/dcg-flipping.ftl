### Sicherheitskarten, die offen liegen.

text-do-flip-up =
    { $order ->
        [infinitive] { $target } aufdecken und offen liegen lassen
       *[main] decke { $target } auf und lass sie offen liegen
    }
text-do-flip-down =
    { $order ->
        [infinitive] { $target } auf die Rückseite drehen
       *[main] drehe { $target } auf die Rückseite
    }
text-if-was-face-up =
    { $order ->
        [sub] die geprüfte Karte { text-not } offen lag
       *[main] die geprüfte Karte lag { text-not } offen
    }
dcg-flipped =
    { $face_up ->
        [yes] liegt jetzt offen
       *[no] liegt jetzt wieder verdeckt
    }
step-flipped = Deine Sicherheitskarte { $card } wird umgedreht und { dcg-flipped }.
    .opponent = Die gegnerische Sicherheitskarte { $card } wird umgedreht und { dcg-flipped }.
