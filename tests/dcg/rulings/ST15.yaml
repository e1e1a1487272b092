Q807 Agumon doesn't see the breeding area:
  memory: 1
  phase: breeding
  you: {battle: [ST15-02]}
  opponent: {breeding: ST1-02}
  expect: {memory: 1}

Q808 A block switches the target:
  memory: 1
  you: {battle: [ST1-10/ST15-02]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST1-10 -> player, block ST1-06]
  expect: {memory: 2}

Q809 Another Digimon's switched attack counts:
  memory: 1
  you: {battle: [ST1-05/ST15-02, ST1-10]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST1-10 -> player, block ST1-06]
  expect: {memory: 2}

Q811 Agumon Expert is not an Agumon:
  active: opponent
  you: {hand: [BT1-011], security: [ST15-08]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes ST15-08]
  expect: {refused: true}

Q814 Another's check stands WarGreymon up:
  you: {battle: [{cards: ST15-12, suspended: true}, ST1-10]}
  moves: [attack ST1-10 -> player, yes ST15-12]
  expect: {you: {battle: [{cards: ST15-12, suspended: false}, ST1-10]}}

Q816 An immune Greymon can be blocked:
  memory: 5
  you: {hand: [ST15-15], battle: [ST1-11, BT2-052]}
  opponent: {battle: [ST1-06]}
  moves: [use ST15-15, choose ST1-11, attack ST1-11 -> player, block ST1-06]
  expect: {opponent: {security: 5, battle: []}}

Q817 A Security Digimon's effect is a Digimon's effect:
  memory: 5
  you: {hand: [ST15-15], battle: [ST1-07, BT2-052]}
  opponent: {security: [P-066]}
  moves: [use ST15-15, choose ST1-07, attack ST1-07 -> player]
  expect: {you: {battle: [ST1-07, BT2-052]}}

Q819 Of two Digimon made to attack, only the first does:
  memory: 10
  you: {hand: [ST15-16, ST15-16], battle: [BT2-052]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [use ST15-16, choose ST1-10, choose ST1-10, use ST15-16, choose ST2-10, choose ST2-10]
  expect: {turn: 4, phase: main, you: {security: 4}}

Q6160 Greymon battles after its Security effect:
  active: opponent
  you: {hand: [ST1-03], security: [ST15-08]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, yes ST15-08]
  expect: {you: {battle: [ST1-03]}, opponent: {battle: []}}
