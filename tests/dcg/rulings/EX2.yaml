Q3281 Its owner's effect sends Mother D-Reaper to the Digi-Egg deck:
  phase: breeding
  memory: 1
  you: {battle: [EX5-016, EX2-007]}
  moves: [yes EX5-016, choose EX2-007]
  expect: {you: {hand: [], eggs: [EX2-007], battle: [EX5-016]}}

Q3293 WarGrowlmon raises the limit of an Option too:
  memory: 6
  you: {hand: [ST1-15], battle: [ST1-10/EX2-010]}
  opponent: {battle: [ST1-05]}
  moves: [use ST1-15]
  expect: {opponent: {battle: []}}

Q3298 Megidramon mills when nothing is small enough:
  memory: 6
  you: {hand: [EX2-012], battle: [BT1-020]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT1-020 into EX2-012]
  expect: {you: {deck: 4}, opponent: {deck: 5}}

Q3302 A Decoy's deletion is not Megidramon's:
  memory: 6
  you: {hand: [EX2-012], battle: [BT1-020]}
  opponent: {battle: [BT19-031, BT10-063]}
  moves: [digivolve BT1-020 into EX2-012, choose BT10-063, yes BT19-031]
  expect: {opponent: {battle: [BT10-063], deck: 5}}

Q3304 It stops at five:
  memory: 10
  you: {hand: [EX2-018], security: [ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02, ST2-02, ST3-02]}
  moves: [play EX2-018]
  expect: {you: {security: 5}}

Q3305 Renamon gains its memory after the Option's effect:
  memory: 3
  you: {hand: [ST3-14], battle: [ST3-06/EX2-019]}
  opponent: {battle: [ST1-03]}
  moves: [use ST3-14]
  expect: {memory: 2, opponent: {battle: []}}

Q3306 Delay is no use of an Option:
  memory: 1
  you: {battle: [ST3-06/EX2-019, P-037]}
  moves: [activate P-037]
  expect: {memory: 3}

Q3307 Crimson Blaze at cost 1 is too cheap for Renamon:
  memory: 5
  you: {hand: [BT8-097], battle: [ST1-05/EX2-019]}
  opponent: {battle: [ST2-10, ST2-10, ST2-10, ST2-10, ST2-10]}
  moves: [use BT8-097]
  expect: {memory: 4}

Q3309 A free use still has its printed cost:
  memory: 5
  you: {hand: [BT6-017, ST2-16], battle: [BT1-020/EX2-019, ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT1-020 into BT6-017, yes BT6-017]
  expect: {memory: 2, opponent: {battle: []}}

Q3320 Parasitemon goes under alone:
  you: {battle: [EX2-028/ST4-09/ST4-07, BT1-064]}
  moves: [attack EX2-028 -> player, yes EX2-028]
  expect: {you: {battle: [BT1-064/EX2-028], trash: [ST4-09, ST4-07]}}

Q3321 Parasitemon goes under a Digimon without a level:
  you: {battle: [EX2-028, BT22-080]}
  moves: [attack EX2-028 -> player, yes EX2-028]
  expect: {you: {battle: [BT22-080/EX2-028]}}

Q3323 Parasitemon can't go under itself:
  you: {battle: [EX2-028/ST4-09]}
  moves: [attack EX2-028 -> player, yes EX2-028]
  expect: {refused: true}

Q3326 GroundLocomon battles a blocker as usual:
  you: {battle: [EX2-036]}
  opponent: {battle: [ST1-06]}
  moves: [attack EX2-036 -> player, block ST1-06]
  expect: {opponent: {battle: []}}

Q3337 Each player picks their own:
  memory: 10
  you: {hand: [EX2-043], battle: [BT3-085]}
  opponent: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-05]}
  moves: [digivolve BT3-085 into EX2-043, choose ST1-05]
  expect: {opponent: {trash: [ST1-05]}}

Q3342 The Searcher is cheaper on an empty field:
  memory: 5
  you: {hand: [EX2-046]}
  moves: [play EX2-046]
  expect: {memory: 4}

Q3344 Jeri may be activated without her Mother:
  you: {battle: [EX2-049]}
  moves: [activate EX2-049, "choose ST1-02, ST1-02, ST1-02, ST1-02, ST1-02"]
  expect: {you: {battle: [{cards: EX2-049, suspended: true}]}}

Q3345 Gatekeeper in play is no Security Digimon:
  active: opponent
  you: {security: [EX2-054], battle: [ST3-12]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {you: {battle: [{cards: EX2-054, dp: 10000}, ST3-12]}}

Q3346 Gatekeeper comes out of security and stops the second check:
  active: opponent
  memory: -3
  you: {battle: [EX2-007/EX2-046/EX2-046/EX2-046/EX2-046/EX2-046/EX2-046], security: [EX2-054, ST2-02], deck: [ST3-02, ST1-02]}
  opponent: {battle: [ST5-13]}
  moves: [attack ST5-13 -> player]
  expect: {you: {security: [ST3-02, ST2-02]}}

Q3353 Fire Ball can't spare a target to draw:
  memory: 5
  you: {hand: [EX2-067], battle: [ST1-12]}
  opponent: {battle: [ST1-02, BT1-046]}
  moves: [use EX2-067, choose nothing]
  expect: {refused: true, you: {hand: []}}

Q3364 The rest goes back before the When Digivolving effect:
  memory: 5
  you: {hand: [EX2-072], battle: [ST3-06, ST3-12], security: 2, deck: [ST3-09, ST2-13, ST2-13, ST2-13, ST2-13, ST2-02, ST2-05]}
  moves: [use EX2-072, yes EX2-072, "choose ST2-13, ST2-13, ST2-13, ST2-13"]
  expect: {you: {security: [ST2-05, ST1-02, ST1-02], hand: [ST2-02]}}

Q3368 A revealed Blast Mode deletes nothing:
  memory: 5
  you: {hand: [ST12-13], deck: [EX2-074, ST1-02, ST1-02]}
  opponent: {battle: [ST1-05]}
  moves: [play ST12-13]
  expect: {you: {trash: 3}, opponent: {battle: [ST1-05]}}

Q5483 An Option paid with less still counts by its use cost:
  memory: 1
  you: {hand: [BT24-092], battle: [ST3-10/EX2-023, BT26-090]}
  opponent: {battle: [ST1-10, BT1-046]}
  moves: [pass, yes BT26-090, yes BT26-090, choose ST1-10, choose BT1-046]
  expect: {memory: -3, opponent: {battle: [ST1-10]}}
