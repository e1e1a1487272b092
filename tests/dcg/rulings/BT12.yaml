Q2151 Counted as a Digimon, the Tamer falls under the ban:
  active: opponent
  memory: -2
  you: {hand: [BT12-024], battle: [ST2-12]}
  opponent: {hand: [EX7-049], battle: [BT5-066]}
  moves: [digivolve BT5-066 into EX7-049, digivolve ST2-12 into BT12-024]
  expect: {refused: 15-1-3}

Q2166 The cards beneath the placed Digimon are trashed:
  memory: 5
  you: {hand: [BT12-027], battle: [ST2-05, BT1-038/ST1-05/ST1-02]}
  moves: [digivolve ST2-05 into BT12-027, yes BT12-027]
  expect: {memory: 4, you: {battle: [BT12-027/ST2-05/BT1-038], trash: [ST1-05, ST1-02]}}

Q2171 A lowered Security Attack counts too:
  memory: 8
  you: {hand: [BT12-039, ST3-15], battle: [ST3-02]}
  opponent: {battle: [ST1-10]}
  moves: [use ST3-15, play BT12-039]
  expect: {memory: 3}

Q2173 ShineGreymon's whole loss goes to one Digimon:
  memory: 5
  you: {hand: [BT12-043], battle: [BT1-057, ST3-12, BT8-089]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [digivolve BT1-057 into BT12-043, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}, {cards: ST2-10, dp: 12000}]}}

Q2174 A plain Marcus gets no DP:
  you: {battle: [BT12-043, BT13-095]}
  expect: {you: {battle: [BT12-043, {cards: BT13-095, dp: null}]}}

Q2182 Without a target GranKuwagamon makes no attack:
  memory: 5
  you: {hand: [BT12-056], battle: [ST4-09]}
  moves: [digivolve ST4-09 into BT12-056, yes BT12-056]
  expect: {refused: true, opponent: {security: 5}}

Q2201 Mercurymon on a Tamer draws:
  memory: 5
  you: {hand: [BT12-066], battle: [ST5-14]}
  moves: [digivolve ST5-14 into BT12-066]
  expect: {you: {hand: [ST1-02]}}

Q2210 Another Digimon's switched attack stands WarGreymon up:
  you: {battle: [{cards: BT12-070, suspended: true}, ST1-10]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST1-10 -> player, block ST1-06]
  expect: {you: {battle: [{cards: BT12-070, suspended: false}, ST1-10]}}

Q2215 With Wizardmon beneath, nothing is milled:
  memory: 3
  you: {hand: [BT12-078], battle: [BT6-034]}
  moves: [digivolve BT6-034 into BT12-078 for 0]
  expect: {you: {deck: 9, trash: []}}

Q2216 Tamers of different colours raise the level:
  memory: 10
  you: {hand: [BT12-083], battle: [ST6-07, ST1-12, ST1-12, ST2-12]}
  opponent: {battle: [BT1-020, ST1-10, ST4-14]}
  moves: [digivolve ST6-07 into BT12-083, choose ST4-14]
  expect: {opponent: {battle: [ST1-10, ST4-14/BT1-020]}}

Q2220 Below 10000 DP at its activation there is no memory:
  you: {battle: [BT2-060/BT12-088]}
  opponent: {security: [ST3-16, ST1-02]}
  moves: [attack BT2-060 -> player]
  expect: {memory: 0}

Q2222 The memory comes before the battle with the Security Digimon:
  you: {battle: [BT2-060/BT12-088]}
  opponent: {security: [ST1-10, ST1-02]}
  moves: [attack BT2-060 -> player]
  expect: {memory: 2, you: {battle: []}}

Q2223 The cards stay underneath without a digivolution:
  memory: 5
  you: {battle: [BT12-089, EX4-006], trash: [BT12-010, BT12-016]}
  moves: [activate BT12-089]
  expect: {you: {trash: []}}

Q2226 Blue alone is not enough:
  memory: 5
  you: {hand: [BT12-030], battle: [BT12-090, BT1-038]}
  moves: [attack BT1-038 -> player, yes BT12-090]
  expect: {refused: true}

Q2227 The Tamer attacks like a Digimon:
  phase: breeding
  memory: 3
  you: {battle: [BT12-092, BT16-029]}
  moves: [skip, yes BT12-092, attack BT12-092 -> player]
  expect: {memory: 2, opponent: {security: 4}}

Q2233 A suspended Digimon doesn't attack:
  memory: 8
  you: {hand: [BT12-099], battle: [{cards: BT4-011, suspended: true}]}
  moves: [use BT12-099, yes BT12-099]
  expect: {refused: true}

Q2240 Two Tamers give three Digimon a double loss:
  memory: 5
  you: {hand: [BT12-104], battle: [ST1-12, ST3-12]}
  opponent: {battle: [ST1-10, ST2-10, BT1-080, BT2-064]}
  moves: [use BT12-104, "choose ST1-10, ST2-10, BT1-080"]
  expect:
    opponent: {battle: [{cards: ST1-10, dp: 8000}, {cards: ST2-10, dp: 8000}, {cards: BT1-080, dp: 8000}, {cards: BT2-064, dp: 12000}]}

Q2241 A security card trashed in the attack leaves it the win:
  memory: 3
  you: {hand: [BT12-105], battle: [BT1-064, ST7-09]}
  opponent: {battle: [ST1-02], security: 1}
  moves: [use BT12-105, attack ST7-09 -> player]
  expect: {winner: you}

Q2243 A ban on attacking beats the forced attack:
  memory: 5
  you: {hand: [BT12-107, ST2-14], battle: [BT2-052, ST2-02]}
  opponent: {battle: [ST1-05]}
  moves: [use BT12-107, use ST2-14, pass]
  expect:
    active: opponent
    you: {security: 5}
    opponent: {battle: [{cards: ST1-05, suspended: false}]}

Q2244 Of two forced attacks only one happens:
  memory: 5
  you: {hand: [BT12-107, BT12-107], battle: [BT2-052]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [use BT12-107, choose ST1-10, use BT12-107, choose ST2-10, pass]
  expect: {active: opponent, you: {security: 4}}

Q2247 The effect from the trash needs no cost:
  memory: 5
  you: {hand: [BT12-085], battle: [BT2-111], trash: [BT12-110]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT2-111 into BT12-085 for 1, first BT12-110, yes BT12-110]
  expect: {memory: 4, you: {trash: []}, opponent: {battle: []}}

Q2253 What lay under Shoutmon can then be placed from the trash:
  memory: 10
  you: {hand: [BT12-112], battle: [BT10-008/BT10-029]}
  moves: [play BT12-112 with BT10-029]
  expect: {memory: -3, you: {battle: [BT12-112/BT10-008/BT10-029]}}

Q4998 It attacks though it is suspended:
  you: {battle: [{cards: BT12-083/ST6-07/BT2-067/BT2-067/ST6-01, suspended: true}]}
  moves: [pass, yes BT12-083]
  expect: {opponent: {security: 4}}

Q5528 A Trash effect is silent in the hand:
  memory: 5
  you: {hand: [BT12-085, BT12-110], battle: [BT2-111]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT2-111 into BT12-085, yes BT12-110]
  expect: {refused: true, opponent: {battle: [ST1-10]}}

Q5980 A Tamer that counts as a Digimon has Digimon effects:
  memory: 3
  you: {battle: [BT13-008, BT13-095]}
  opponent: {battle: [{cards: BT15-047, suspended: true}]}
  moves: [activate BT13-008, attack BT13-095 -> player]
  expect: {opponent: {battle: [{cards: BT15-047, dp: 5000}]}}

Q6543 Digivolving from the Tamer draws a card:
  memory: 5
  you: {hand: [BT12-013], battle: [BT7-085]}
  moves: [digivolve BT7-085 into BT12-013]
  expect: {memory: 3, you: {hand: [ST1-02]}}

Q2250 The Shoutmon's own stack is trashed:
  memory: 10
  you: {hand: [BT12-112], battle: [BT12-008/ST1-01]}
  moves: [play BT12-112, yes BT12-112]
  expect: {memory: -4, you: {battle: [BT12-112/BT12-008], trash: [ST1-01]}}

Q2252 Materials go beneath the Shoutmon:
  memory: 10
  you: {hand: [BT12-112, BT10-009], battle: [BT12-008]}
  moves: [play BT12-112 with BT10-009, yes BT12-112]
  expect: {memory: -3, you: {battle: [BT12-112/BT12-008/BT10-009]}}

Q2256 The same number may follow as a material:
  memory: 10
  you: {hand: [BT12-112, BT12-008], battle: [{cards: BT12-008, as: A}]}
  moves: [play BT12-112 with BT12-008#1, yes BT12-112]
  expect: {memory: -3, you: {battle: [BT12-112/BT12-008/BT12-008]}}

Q2245 An order to attack bites once the protection has ended:
  active: opponent
  memory: -3
  you: {hand: [BT12-107], battle: [ST5-14]}
  opponent: {hand: [BT13-108], battle: [ST5-10]}
  moves: [use BT13-108, use BT12-107, pass]
  expect: {you: {security: 4}}

Q2218 Nothing goes under an immune Digimon:
  memory: 6
  you: {hand: [BT12-083], battle: [ST6-07]}
  opponent: {battle: [ST1-02, EX2-007]}
  moves: [digivolve ST6-07 into BT12-083]
  expect: {opponent: {battle: [ST1-02, EX2-007]}}
