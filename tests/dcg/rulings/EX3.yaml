Q3369 One that stands already doesn't become unsuspended:
  memory: 5
  you: {hand: [ST15-15], battle: [BT2-024/EX3-001, BT2-052]}
  moves: [use ST15-15, choose BT2-024]
  expect: {you: {battle: [{cards: BT2-024/EX3-001, dp: 4000}, BT2-052]}}

Q3370 Dragonkin has Dragon in it:
  you: {battle: [EX3-003], deck: [ST1-11, ST1-02, ST1-02]}
  moves: [attack EX3-003 -> player]
  expect: {you: {hand: [ST1-11]}}

Q3377 A Dragonkin beneath raises Dorbickmon's limit:
  memory: 10
  you: {hand: [EX3-014, BT8-013]}
  opponent: {battle: [ST1-05]}
  moves: [play EX3-014 with BT8-013]
  expect: {opponent: {battle: []}}

Q3378 It is the chosen Digimon:
  memory: 10
  you: {hand: [ST2-15, ST2-02], battle: [ST2-05/EX3-015]}
  moves: [use ST2-15, choose ST2-05, yes EX3-015]
  expect: {you: {battle: [ST2-05/ST2-02, EX3-015]}}

Q3379 Two SnowAgumon add two to the cost:
  memory: 5
  you: {hand: [ST1-05], battle: [ST1-02]}
  opponent: {battle: [ST2-05/EX3-016/EX3-016]}
  moves: [digivolve ST1-02 into ST1-05]
  expect: {memory: 1}

Q3380 A DNA digivolution costs one more, not two:
  memory: 5
  you: {hand: [ST9-05], battle: [ST2-05, ST4-07]}
  opponent: {battle: [ST2-10/EX3-016]}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {memory: 4}

Q3381 One bare partner makes the DNA digivolution dearer:
  memory: 5
  you: {hand: [EX9-021], battle: [ST2-10, ST1-10/BT1-020]}
  opponent: {battle: [ST2-05/EX3-016]}
  moves: [dna ST2-10 + ST1-10 into EX9-021]
  expect: {memory: 4}

Q3383 A Tamer with cards beneath pays no surcharge:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12/ST1-02]}
  opponent: {battle: [ST2-05/EX3-016]}
  moves: [digivolve ST1-12 into BT4-011]
  expect: {memory: 3}

Q3387 Two bare partners add only 1:
  memory: 5
  you: {hand: [EX9-021], battle: [ST2-10, ST1-10]}
  opponent: {battle: [BT1-038/EX3-019]}
  moves: [dna ST2-10 + ST1-10 into EX9-021]
  expect: {memory: 4}

Q3388 One bare partner is enough for the surcharge:
  memory: 5
  you: {hand: [ST9-05], battle: [ST2-05/ST2-02, ST4-07]}
  opponent: {battle: [ST2-10/EX3-019]}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {memory: 4}

Q3389 A bare Tamer pays the surcharge:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12]}
  opponent: {battle: [BT1-038/EX3-019]}
  moves: [digivolve ST1-12 into BT4-011]
  expect: {memory: 2}

Q3392 CrysPaledramon strips one Digimon and stuns another:
  memory: 3
  you: {hand: [EX3-021], battle: [ST2-05]}
  opponent: {battle: [BT1-020/ST1-05/ST1-02, ST4-07]}
  moves: [digivolve ST2-05 into EX3-021, choose BT1-020, "choose ST1-05, ST1-02", choose ST4-07, pass, attack ST4-07 -> player]
  expect: {refused: true, opponent: {battle: [BT1-020, ST4-07]}}

Q3393 CrysPaledramon picks cards that aren't neighbours:
  memory: 3
  you: {hand: [EX3-021], battle: [ST2-05]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05/ST1-02/ST1-01]}
  moves: [digivolve ST2-05 into EX3-021, "choose BT1-020, ST1-02"]
  expect: {opponent: {battle: [ST1-10/ST1-05/ST1-01]}}

Q3395 The opponent picks the attacker:
  memory: 1
  you: {battle: [EX3-024], hand: [ST1-02], security: [ST1-02, ST1-02]}
  opponent: {battle: [ST1-02, BT1-080]}
  moves: [play ST1-02, yes EX3-024, choose BT1-080, choose player]
  expect:
    you: {security: 1}
    opponent: {battle: [{cards: ST1-02, suspended: false}, {cards: BT1-080, suspended: true}]}

Q3400 Two Slayerdramon force only one attack:
  active: opponent
  phase: breeding
  memory: -3
  you: {battle: [{cards: EX3-024, as: one}, {cards: EX3-024, as: two}]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [yes EX3-024, choose one, choose ST1-10, choose player, yes EX3-024, choose two, choose ST2-10]
  expect: {you: {security: 4}, opponent: {battle: [{cards: ST1-10, suspended: true}, {cards: ST2-10, suspended: false}]}}

Q3401 Examon is attacked before it stands up again:
  active: opponent
  phase: breeding
  memory: -3
  you: {battle: [EX3-074/EX3-024]}
  opponent: {battle: [ST1-10]}
  moves: [yes EX3-024, choose EX3-074, choose EX3-074]
  expect: {you: {security: 5, battle: [{cards: EX3-074/EX3-024, suspended: false}]}, opponent: {battle: []}}

Q3417 Jazardmon takes Hina without a dragon:
  memory: 5
  you: {hand: [EX3-048], deck: [EX3-065, ST1-02, ST1-02, ST1-02]}
  moves: [play EX3-048]
  expect: {you: {hand: [EX3-065]}}

Q3418 Jazardmon must take both:
  memory: 5
  you: {hand: [EX3-048], deck: [BT2-011, EX3-065, ST1-02, ST1-02]}
  moves: [play EX3-048]
  expect: {you: {hand: [BT2-011, EX3-065]}}

Q3424 The colour goes for both sorts:
  memory: 10
  you: {hand: [EX3-055], deck: [BT12-030, BT3-111, ST1-02]}
  moves: [play EX3-055]
  expect: {you: {hand: 0, trash: 0}}

Q3397 They may pick a Digimon that can't attack:
  active: opponent
  phase: breeding
  memory: -3
  you: {battle: [EX3-024]}
  opponent: {battle: [EX2-007, ST1-02]}
  moves: [yes EX3-024, choose EX2-007]
  expect: {you: {security: 5}, opponent: {battle: [EX2-007, {cards: ST1-02, suspended: false}]}}

Q3384 A raised cost that can't be paid:
  memory: 0
  you: {hand: [BT12-057], battle: [BT12-041]}
  opponent: {battle: [ST2-05/EX3-016, ST2-08/EX3-016]}
  moves: [digivolve BT12-041 into BT12-057]
  expect: {refused: true}
