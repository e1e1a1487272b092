Q634 MagnaAngemon beneath takes the last 1000 DP:
  you: {battle: [ST3-10/ST3-08]}
  opponent: {battle: [BT1-046]}
  moves: [attack ST3-10 -> player]
  expect: {opponent: {battle: []}}

Q636 After the block it is too late to weaken the blocker:
  you: {battle: [ST3-10/ST3-08]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, ST1-06]}
  moves: [attack ST3-10 -> ST1-02, choose ST1-02, block ST1-06, choose ST1-06]
  expect: {refused: true, opponent: {battle: [{cards: ST1-02, dp: 2000}]}}

Q638 The attack ends when its target is gone:
  you: {battle: [ST3-11]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [attack ST3-11 -> ST1-02]
  expect: {you: {battle: [{cards: ST3-11, suspended: true}]}, opponent: {battle: [], security: 5}}
