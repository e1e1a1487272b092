Q4076 Gammamon's own inherited text doesn't count:
  you: {battle: [ST1-05/RB1-005]}
  expect: {you: {battle: [{cards: ST1-05/RB1-005, dp: 5000}]}}

Q4077 A Hiro may be the one card with Gammamon in its text:
  memory: 5
  you: {hand: [RB1-005], deck: [RB1-032, RB1-005, ST1-02]}
  moves: [play RB1-005, choose RB1-032]
  expect: {you: {hand: [RB1-032]}}

Q4085 The placed card's bonus counts for the deletion:
  memory: 5
  you: {hand: [RB1-010, RB1-005], battle: [BT1-020]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT1-020 into RB1-010, yes RB1-010]
  expect: {opponent: {battle: []}}

Q4086 Declining keeps the use for later:
  memory: 5
  you: {hand: [RB1-010, RB1-005], battle: [BT1-020]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, ST2-02]}
  moves: [digivolve BT1-020 into RB1-010, yes RB1-010, choose ST2-02, no RB1-010, attack RB1-010 -> ST1-02, yes RB1-010]
  expect: {you: {battle: [{cards: RB1-010/BT1-020/RB1-005, suspended: false}]}}

Q4087 Kiyoshiro may fill the first place and leave the second empty:
  memory: 5
  you: {hand: [RB1-011], deck: [RB1-033, BT13-026, ST1-02, ST1-04]}
  moves: [play RB1-011, choose RB1-033, "choose BT13-026, ST1-02"]
  expect: {you: {hand: [RB1-033], deck: [ST1-04, BT13-026, ST1-02]}}

Q4101 Ruli stands Diarbbitmon up in time:
  you: {battle: [{cards: RB1-025, suspended: true}, RB1-034]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [pass, first RB1-034, yes RB1-034, yes RB1-025]
  expect: {opponent: {battle: []}}

Q4102 The effect's player moves the card down:
  memory: 10
  you: {hand: [RB1-027]}
  opponent: {security: [ST1-02, ST1-05]}
  moves: [play RB1-027, yes RB1-027]
  expect: {opponent: {security: [ST1-05, ST1-02]}}

Q4107 Arcturusmon may delete a friend:
  memory: 6
  you: {hand: [RB1-031], battle: [BT3-085/ST6-07/BT2-067, ST1-02]}
  moves: [digivolve BT3-085 into RB1-031, yes RB1-031, choose ST1-02]
  expect: {you: {battle: [RB1-031/BT3-085/ST6-07/BT2-067]}}

Q4109 Hokuto may suspend for a Digimon without a level, and gets nothing:
  active: opponent
  memory: -5
  you: {battle: [RB1-035]}
  opponent: {hand: [EX2-046]}
  moves: [play EX2-046, yes RB1-035]
  expect: {you: {hand: 0, battle: [{cards: RB1-035, suspended: true}]}}

Q4110 A level 3 draws:
  active: opponent
  memory: -5
  you: {battle: [RB1-035]}
  opponent: {hand: [ST1-02]}
  moves: [play ST1-02, yes RB1-035]
  expect: {memory: -3, you: {hand: 1}}

Q4111 Two played together give each reward once:
  memory: 10
  you: {hand: [ST6-16], trash: [ST6-02, ST6-07], battle: [ST6-14]}
  opponent: {battle: [RB1-035]}
  moves: [use ST6-16, yes ST6-16, yes RB1-035]
  expect: {memory: 2, opponent: {hand: 1}}

Q4112 The DP from the placed card counts at once:
  memory: 1
  you: {hand: [BT21-019], battle: [RB1-036]}
  opponent: {battle: [BT12-112]}
  moves: [pass, yes RB1-036]
  expect: {opponent: {battle: []}}
