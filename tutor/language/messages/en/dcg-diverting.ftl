### A Digimon that gives up its digivolution cards in another's place.

text-when-would-lose-sources = { $piece } would have digivolution cards trashed { $how }
text-do-lose-sources-instead = have it trash the digivolution cards { $owner } instead
step-diverted = The effect now trashes digivolution cards of { $piece } instead.
