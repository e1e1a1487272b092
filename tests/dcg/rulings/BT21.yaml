Q4517 Digivolving in mid-check into an extra check gives it:
  memory: 5
  you: {hand: [BT5-069], battle: [BT5-066/BT21-001]}
  moves: [attack BT5-066 -> player, yes BT21-001, choose BT5-069]
  expect: {opponent: {security: 3}}

Q4532 Canoweissmon can't pay with two cards:
  active: opponent
  memory: -9
  you: {battle: [RB1-010/BT21-022/ST1-05]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT21-022]
  expect: {refused: true}

Q4540 A short stack is trashed down to its last card:
  memory: 10
  you: {battle: [ST1-10], hand: [BT21-030]}
  opponent: {battle: [BT1-020/ST1-05/ST1-02]}
  moves: [play BT21-030]
  expect: {opponent: {battle: [ST1-02], trash: [BT1-020, ST1-05]}}

Q4541 A stack stripped to its egg is trashed, and is not deleted:
  memory: 10
  you: {hand: [BT21-030]}
  opponent: {battle: [ST1-05/BT20-063/BT20-006], trash: [BT20-063]}
  moves: [play BT21-030]
  expect: {opponent: {battle: [], trash: 4}}

Q4543 Sangomon gives no discount in the breeding area:
  memory: 5
  you: {hand: [BT5-023], breeding: BT21-031}
  moves: [digivolve BT21-031 into BT5-023]
  expect: {memory: 3}

Q4549 Marcus may make the attack himself:
  memory: 5
  you: {hand: [BT21-044], battle: [ST3-06, {cards: BT17-087, new: true}]}
  moves: [digivolve ST3-06 into BT21-044, yes BT21-044, choose BT17-087, choose BT21-044]
  expect: {opponent: {security: 4}}

Q4551 Marcus deleted as a Digimon goes to security:
  memory: 5
  you: {hand: [BT21-044], battle: [ST3-06, BT17-087]}
  opponent: {security: [ST1-10]}
  moves: [digivolve ST3-06 into BT21-044, yes BT21-044, choose BT17-087, choose BT21-044, no BT21-044, yes BT21-044]
  expect: {you: {security: 6}}

Q4583 Charismon may pay with the other link card:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT21-101, links: [BT21-073, P-190]}]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes BT21-073, choose P-190]
  expect: {you: {battle: [{cards: BT21-101, links: [BT21-073]}]}}

Q4598 Two Taiki give one attack:
  memory: 5
  you: {hand: [BT10-063], battle: [BT21-083, BT21-083, BT2-052]}
  moves: [digivolve BT2-052 into BT10-063, yes BT21-083, yes BT21-083, yes BT21-083, yes BT21-083]
  expect: {refused: true, opponent: {security: 4}}

Q4600 Stripping the top card doesn't renew Once Per Turn:
  memory: 10
  you: {hand: [BT8-012, BT8-012], battle: [BT21-085, P-117]}
  moves: [digivolve P-117 into BT8-012 for 2, activate BT21-085, digivolve P-117 into BT8-012 for 2]
  expect: {memory: 8}

Q5001 Suspended, Tyrant loses the given Collision:
  memory: 3
  you: {hand: [BT21-077, RB1-005], battle: [ST1-05]}
  opponent: {battle: [BT16-048]}
  moves: [digivolve ST1-05 into BT21-077, yes BT21-077, choose RB1-005, pass]
  expect: {you: {security: 4, battle: [BT21-077/ST1-05]}}
