### Ein Digimon gibt anstelle eines anderen seine Digitationskarten her.

text-when-would-lose-sources = { $piece } { $how } Digitationskarten an den Trash verlieren würde
text-do-lose-sources-instead =
    { $order ->
        [infinitive] stattdessen die Digitationskarten { $owner } dafür hergeben
       *[main] gib stattdessen die Digitationskarten { $owner } dafür her
    }
step-diverted = Der Effekt trifft jetzt stattdessen die Digitationskarten von { $piece }.
