# Each reason, with the abilities that it keeps from working. `make all-cards` fails unless these are
# exactly the abilities that no run puts to work.

The tutor doesn't know the line, so it asks the player, and the runs make no move by hand:
  - BT10-098 own 3 (security)
  - BT24-056 own 2 (played/digivolved)
