Q6057 Gaiamon links one from the hand and one from beneath:
  you: {hand: [P-190], battle: [AD1-005/P-190]}
  moves: [attack AD1-005 -> player, yes AD1-005, "choose P-190, P-190"]
  expect: {you: {battle: [{cards: AD1-005, links: [P-190, P-190]}]}}

Q6077 Garurumon has no effect left once it is a Greymon itself:
  memory: 10
  you: {hand: [BT19-025, AD1-014], battle: [AD1-010]}
  moves: [digivolve AD1-010 into BT19-025, yes AD1-010]
  expect: {refused: true}

Q6082 The leaving ZeigGreymon can be a material of what it plays:
  active: opponent
  memory: -9
  you: {battle: [AD1-013/BT21-016]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes AD1-013, yes BT21-016]
  expect: {you: {battle: [BT21-016/AD1-013]}}

Q6083 Beowolfmon draws without playing a Tamer:
  memory: 3
  you: {hand: [BT18-011], battle: [AD1-015]}
  moves: [attack AD1-015 -> player, yes AD1-015]
  expect: {you: {hand: 2, battle: [AD1-015/BT18-011]}}

Q6084 The DP loss comes before the deletion:
  memory: 5
  you: {hand: [AD1-017], battle: [BT1-057]}
  opponent: {battle: [ST1-05, ST1-10]}
  moves: [digivolve BT1-057 into AD1-017, yes AD1-017, declare 1, yes AD1-017]
  expect: {opponent: {battle: []}}

Q6113 Two cards of the same two colours can differ:
  memory: 10
  you: {hand: [AD1-023], trash: [BT18-018, BT18-018]}
  moves: [play AD1-023, yes AD1-023, "choose BT18-018, BT18-018"]
  expect: {you: {battle: [AD1-023/BT18-018/BT18-018]}}

Q6117 Going to the hand is leaving:
  memory: 10
  you: {hand: [ST2-16], battle: [AD1-025, ST2-02]}
  opponent: {battle: [ST1-02], security: [ST1-02, ST1-02]}
  moves: [use ST2-16]
  expect: {opponent: {security: 1}}

Q6518 Having suspended, Fighter Mode stands up:
  memory: 5
  you: {hand: [ST1-02], battle: [{cards: AD1-024, suspended: true}]}
  opponent: {battle: [ST1-05]}
  moves: [play ST1-02, yes AD1-024]
  expect:
    you: {battle: [{cards: AD1-024, suspended: false}, ST1-02]}
    opponent: {battle: [{cards: ST1-05, suspended: true}]}

Q6519 A first use spends Fighter Mode's turn:
  memory: 9
  you: {hand: [ST1-02, ST2-15], battle: [{cards: AD1-024/BT1-038, suspended: true}]}
  opponent: {battle: [ST1-05]}
  moves: [play ST1-02, yes AD1-024, use ST2-15, yes AD1-024]
  expect: {refused: true}

Q6910 Beowolfmon from a Tamer draws a card:
  memory: 10
  you: {hand: [AD1-015], battle: [BT7-087/BT18-011/BT18-011]}
  moves: [digivolve BT7-087 into AD1-015]
  expect: {you: {hand: [ST1-02]}}

Q6916 Fighter Mode stands up with nobody to suspend:
  memory: 5
  you: {hand: [ST1-02], battle: [{cards: AD1-024, suspended: true}]}
  moves: [play ST1-02, yes AD1-024]
  expect: {you: {battle: [{cards: AD1-024, suspended: false}, ST1-02]}}

Q6118 A Digimon that was saved hasn't left:
  memory: 10
  you: {hand: [ST1-16], battle: [AD1-025]}
  opponent: {battle: [BT8-012/ST1-02]}
  moves: [use ST1-16, yes BT8-012]
  expect: {opponent: {battle: [ST1-02], security: 5}}

Q6116 The rest is done though Omnimon has gone:
  memory: 10
  you: {hand: [AD1-025], battle: [ST1-10]}
  opponent: {battle: [EX7-061/BT3-091, ST1-10/ST1-02/ST1-02]}
  moves: [digivolve ST1-10 into AD1-025, yes EX7-061, choose AD1-025, choose ST1-10]
  expect: {you: {battle: []}, opponent: {battle: [EX7-061/BT3-091]}}
