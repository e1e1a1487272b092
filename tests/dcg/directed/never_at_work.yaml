# Each reason, with the abilities that it keeps from working. `make all-cards` fails unless these are
# exactly the abilities that no run puts to work.

The tutor doesn't know the line, so it asks the player, and the runs make no move by hand:
  - BT10-098 own 3 (security)
  - BT12-102 own 2 (use)
  - BT13-096 own 2 (played)
  - BT19-102 own 1 (played/digivolved)
  - BT20-098 own 1 (use)
