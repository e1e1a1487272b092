# Each reason, with the abilities that it keeps from working. `make all-cards` fails unless these are
# exactly the abilities that no run puts to work.

The card list doesn't say to which end of the deck the Digimon goes, so the line is left to the player:
  - BT10-098 own 3 (security)

The card list has only the end of one sentence, so the line is left to the player:
  - BT24-056 own 2 (played/digivolved)
