Q1508 BurningGreymon on a Tamer draws:
  memory: 5
  you: {hand: [BT7-011], battle: [ST1-12]}
  moves: [digivolve ST1-12 into BT7-011]
  expect: {you: {hand: [ST1-02]}}

Q1510 The Tamer under BurningGreymon is trashed with it:
  memory: 5
  you: {hand: [BT7-011, ST6-15], battle: [ST1-12, ST6-14]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST1-12 into BT7-011, use ST6-15, yes ST6-15]
  expect: {you: {trash: [BT7-011, ST1-12, ST6-15]}}

Q1514 The Tamer that it plays brings no memory:
  memory: 8
  you: {hand: [BT7-013, ST1-12]}
  moves: [play BT7-013, yes BT7-013]
  expect: {memory: 1, you: {battle: [BT7-013, ST1-12]}}

Q1520 Chaosdramon takes a Cyborg with nothing to delete:
  memory: 5
  you: {hand: [BT7-017], battle: [BT1-020], trash: [BT1-024]}
  moves: [digivolve BT1-020 into BT7-017, yes BT7-017, choose BT1-024]
  expect: {you: {battle: [BT7-017/BT1-024/BT1-020]}}

Q1568 The cost is the number of security cards:
  memory: 5
  you: {hand: [BT7-040], battle: [BT1-057], security: [ST1-02, ST1-02]}
  moves: [digivolve BT1-057 into BT7-040]
  expect: {memory: 3}

Q1570 One Digimon takes it all:
  you: {battle: [BT7-040/BT1-057/ST3-06]}
  opponent: {battle: [BT1-080]}
  moves: [activate BT7-040, "choose BT1-057, ST3-06"]
  expect: {opponent: {battle: [{cards: BT1-080, dp: 6000}]}}

Q1592 RhinoKabuterimon needn't digivolve:
  memory: 5
  you: {hand: [ST4-13], battle: [BT7-051/ST4-07]}
  moves: [attack BT7-051 -> player, no BT7-051]
  expect: {you: {hand: [ST4-13]}}

Q1595 RhinoKabuterimon keeps to the requirements:
  memory: 5
  you: {hand: [ST4-09], battle: [BT7-051/ST4-07]}
  moves: [attack BT7-051 -> player, yes BT7-051]
  expect: {refused: true, you: {hand: [ST4-09]}}

Q1598 Each Digimon costs a card:
  memory: 1
  you: {battle: [BT7-055], hand: [ST1-02]}
  opponent: {battle: [{cards: ST1-05, suspended: true}, {cards: BT1-020, suspended: true}], hand: [ST1-02]}
  moves: [play ST1-02, yes BT7-055]
  expect:
    opponent: {battle: [{cards: ST1-05, suspended: false}, {cards: BT1-020, suspended: true}], trash: [ST1-02]}

Q1599 Tamers unsuspend for free:
  memory: 1
  you: {battle: [BT7-055], hand: [ST1-02]}
  opponent: {battle: [{cards: ST1-12, suspended: true}], hand: [ST1-02]}
  moves: [play ST1-02]
  expect: {opponent: {battle: [{cards: ST1-12, suspended: false}], trash: 0}}

Q1600 Two Ebonwumon ask two cards:
  memory: 3
  you: {battle: [BT7-055, BT7-055]}
  opponent: {hand: [ST2-02], battle: [{cards: ST1-10, suspended: true}]}
  moves: [pass]
  expect: {opponent: {hand: 2, battle: [{cards: ST1-10, suspended: true}]}}

Q1605 A bare DeadlyAxemon may go under SkullKnightmon:
  you: {hand: [BT10-066], battle: [BT7-058, BT7-059]}
  moves: [attack BT7-058 -> player, yes BT7-058]
  expect: {you: {battle: [BT10-066/BT7-058/BT7-059]}}

Q1626 A Tamer as a Digimon wakes digivolve triggers:
  memory: 5
  you: {hand: [BT7-071], battle: [ST6-14, BT5-091]}
  moves: [digivolve ST6-14 into BT7-071, yes BT5-091]
  expect: {you: {hand: 2}}

Q1627 A Tamer's digivolution draws a card:
  memory: 5
  you: {hand: [BT7-071], battle: [ST6-14]}
  moves: [digivolve ST6-14 into BT7-071]
  expect: {you: {hand: [ST1-02]}}

Q1628 A Tamer played this turn can't attack as a Digimon:
  memory: 5
  you: {hand: [BT7-071, ST6-14]}
  moves: [play ST6-14, digivolve ST6-14 into BT7-071, attack BT7-071 -> player]
  expect: {refused: 7-1-2-1}

Q1629 The Tamer beneath is trashed with its Digimon:
  you: {battle: [BT7-071/ST6-14]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT7-071 -> ST1-10]
  expect: {you: {trash: [BT7-071, ST6-14], battle: []}}

Q1631 A Tamer's inherited effect works:
  you: {battle: [BT7-071/BT7-085]}
  expect: {you: {battle: [{cards: BT7-071/BT7-085, dp: 7000}]}}

Q1641 Rhihimon plays the Tamer that was beneath it:
  you: {battle: [BT7-075/BT7-071/ST6-14]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT7-075 -> ST1-10, yes BT7-075]
  expect: {you: {battle: [ST6-14]}}

Q1642 AncientSphinxmon pays with itself:
  memory: 5
  you: {hand: [BT7-078], battle: [BT3-085]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT3-085 into BT7-078, yes BT7-078]
  expect: {you: {battle: []}, opponent: {battle: []}}

Q1644 Neemon plays the Tamer that was beneath:
  you: {battle: [BT7-080, BT7-071/ST6-14]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT7-071 -> ST1-10, yes BT7-080]
  expect: {you: {battle: [BT7-080, ST6-14]}}

Q1645 Bokomon takes a Tamer without a Hybrid:
  memory: 5
  you: {hand: [BT7-081], deck: [ST1-12, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play BT7-081]
  expect: {you: {hand: [ST1-12]}}

Q1646 The Awakened card is no Sistermon Blanc:
  memory: 5
  you: {hand: [BT7-082, BT7-082]}
  moves: [play BT7-082, yes BT7-082]
  expect: {refused: true, you: {security: 5}}

Q1647 A longer name is returned from the trash:
  you: {battle: [BT7-082], trash: [BT20-084]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT7-082 -> ST1-10]
  expect: {you: {hand: [BT20-084]}}

Q1652 It need not digivolve:
  memory: 5
  you: {battle: [BT7-085], hand: [BT7-016], trash: [BT7-011, BT7-011, BT7-011, BT7-011, BT7-011]}
  moves: [activate BT7-085, no BT7-085]
  expect: {you: {trash: 0, hand: [BT7-016]}}

Q1653 Four cards are too few:
  memory: 5
  you: {battle: [BT7-085], hand: [BT7-016], trash: [BT7-011, BT7-011, BT7-011, BT7-011]}
  moves: [activate BT7-085]
  expect: {refused: true}

Q1654 It digivolves as a red level 5:
  memory: 5
  you: {battle: [BT7-085], hand: [BT7-016], trash: [BT7-011, BT7-011, BT7-011, BT7-011, BT7-011]}
  moves: [activate BT7-085, yes BT7-085]
  expect: {you: {battle: [BT7-016/BT7-085/BT7-011/BT7-011/BT7-011/BT7-011/BT7-011]}}

Q1656 Tommy's ban stays when the stack grows:
  you: {battle: [ST2-10/BT7-086]}
  opponent: {battle: [ST1-05], hand: [BT1-020]}
  moves: [attack ST2-10 -> player, pass, digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {refused: true}

Q1657 Koji's inherited effect works under Kumamon:
  memory: 6
  you: {hand: [BT7-021, BT1-029], battle: [BT7-087]}
  moves: [digivolve BT7-087 into BT7-021, play BT1-029]
  expect: {memory: 2}

Q1664 A Tamer beneath passes on its Piercing:
  memory: 5
  you: {hand: [BT7-046], battle: [BT7-089]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [digivolve BT7-089 into BT7-046, "choose ST1-02, ST1-02, ST1-02, ST1-02, ST1-02", attack BT7-046 -> ST1-02]
  expect: {opponent: {security: 4}}

Q1666 A Security Digimon at 0 DP still battles:
  memory: 3
  you: {hand: [BT7-098], battle: [ST3-02]}
  moves: [use BT7-098, attack ST3-02 -> player]
  expect: {cites: [14-2], you: {battle: [ST3-02]}, opponent: {trash: [ST1-02]}}

Q1672 The first way stays open:
  memory: 10
  you: {hand: [BT7-106], battle: [BT7-065/BT5-066/ST5-07/BT2-052/ST5-01/ST1-02]}
  opponent: {battle: [BT9-012]}
  moves: [use BT7-106, no BT7-106]
  expect: {opponent: {battle: []}}

Q1675 Hybrids and Tamers are added up:
  memory: 10
  you: {hand: [BT7-108], battle: [BT7-011, ST6-14, ST1-12]}
  opponent: {battle: [ST1-02, ST2-02, ST3-02]}
  moves: [use BT7-108]
  expect: {opponent: {battle: []}}

Q1682 The cards may come from hand and trash:
  memory: 10
  you: {hand: [BT7-112, ST3-12], battle: [ST1-12], trash: [ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12]}
  moves: [digivolve ST1-12 into BT7-112]
  expect: {memory: 3, you: {battle: [BT7-112/ST1-12], trash: 0}}

Q1684 Nine cards are too few:
  memory: 10
  you: {hand: [BT7-112], battle: [ST1-12], trash: [ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12]}
  moves: [digivolve ST1-12 into BT7-112]
  expect: {refused: true}

Q1685 The ten cards may be returned where a Digimon digivolves:
  memory: 10
  you: {hand: [BT7-112], battle: [ST1-10], trash: &ten [ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12]}
  moves: [digivolve ST1-10 into BT7-112, yes BT7-112]
  expect: {memory: 3, you: {battle: [BT7-112/ST1-10], trash: 0, deck: 19}}

Q1685 A Digimon doesn't need them:
  memory: 10
  you: {hand: [BT7-112], battle: [ST1-10], trash: *ten}
  moves: [digivolve ST1-10 into BT7-112, no BT7-112]
  expect: {memory: 3, you: {battle: [BT7-112/ST1-10], trash: 10}}

Q1680 A Tamer does need them:
  memory: 10
  you: {hand: [BT7-112], battle: [ST1-12], trash: *ten}
  moves: [digivolve ST1-12 into BT7-112, no BT7-112]
  expect: {refused: 1-3-11-3}

Q1687 They may be returned where an Option digivolves a Digimon:
  memory: 7
  you: {hand: [BT18-096, BT7-112], battle: [ST3-10, ST1-02], trash: *ten}
  moves: [use BT18-096, yes BT18-096, yes BT7-112]
  expect: {you: {battle: [BT7-112/ST3-10, ST1-02], trash: [BT18-096]}}

Q1686 From the trash, Susanoomon can't go onto a Tamer:
  memory: 7
  you:
    hand: [BT18-096]
    battle: [ST1-12, ST3-02]
    trash: [BT7-112, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12]
  moves: [use BT18-096]
  expect: {not_offered: [yes BT18-096], you: {battle: [ST1-12, ST3-02]}}

Q1686 An Option may digivolve a Tamer into Susanoomon:
  memory: 7
  you:
    hand: [BT18-096, BT7-112]
    battle: [ST1-12, ST3-02]
    trash: [ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12, ST2-12]
  moves: [use BT18-096, yes BT18-096]
  expect: {memory: 1, you: {battle: [BT7-112/ST1-12, ST3-02], trash: [BT18-096]}}

Q1661 A Tamer keeps what it got as a Digimon:
  memory: 8
  you: {hand: [BT7-021], battle: [P-153/BT7-087/ST6-03]}
  opponent: {battle: [ST2-07]}
  moves: [attack P-153 -> player, choose ST1-02, yes P-153, digivolve BT7-087 into BT7-021, attack BT7-021 -> player, choose ST1-02]
  expect: {not_offered: [block ST2-07], opponent: {security: 3}}
