Q4285 Bakemon returns to the hand, and the other inherited effect lapses:
  active: opponent
  memory: -9
  you: {battle: [BT20-068/BT20-063/BT20-006]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, first BT20-006, yes BT20-006, choose BT20-068]
  expect: {memory: -1}

Q4286 A digivolution card that left the trash still has its waiting effect:
  active: opponent
  memory: -9
  you: {battle: [ST1-05/BT20-063/BT20-006]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, first BT20-006, yes BT20-006]
  expect: {memory: 0, you: {hand: [BT20-063]}}

Q4302 One Digimon is shielded and another attacks:
  memory: 5
  you: {hand: [BT20-019], battle: [BT6-016, ST1-10]}
  moves: [digivolve BT6-016 into BT20-019 for 1, choose BT20-019, yes BT20-019, choose ST1-10]
  expect:
    you: {battle: [{cards: BT20-019/BT6-016, suspended: false}, {cards: ST1-10, suspended: true}]}
    opponent: {security: 4}

Q4308 An effect given to Jesmon while it is unaffected doesn't trigger:
  active: opponent
  memory: -10
  you: {hand: [BT20-019], battle: [BT20-017]}
  opponent: {hand: [EX7-058]}
  moves: [play EX7-058, pass, digivolve BT20-017 into BT20-019, yes BT20-019, choose player]
  expect: {you: {battle: [BT20-019/BT20-017]}, opponent: {security: 4}}

Q4314 In the battle area it stands in for the named level 6:
  memory: 5
  you: {battle: [BT20-025, BT20-044], hand: [BT20-045]}
  moves: [dna BT20-025 + BT20-044 into BT20-045]
  expect: {you: {hand: 1}}

Q4334 Boutmon's ban silences a digivolution:
  memory: 10
  you: {hand: [ST1-02], battle: [BT20-034, BT20-089]}
  opponent: {hand: [BT21-035], battle: [ST2-02]}
  moves: [play ST1-02, yes BT20-089, pass, digivolve ST2-02 into BT21-035]
  expect: {cites: [15-1-3]}

Q4336 Boutmon bars a borrowed When Digivolving effect:
  memory: 5
  you: {battle: [BT20-034, BT16-086]}
  opponent: {battle: [{cards: BT16-102, suspended: true}]}
  moves: [activate BT16-086, attack BT20-034 -> player, yes BT16-102]
  expect: {opponent: {battle: [{cards: BT16-102, suspended: true}]}}

Q4337 Under Boutmon's ban not even the cost can be paid:
  memory: 10
  you: {hand: [ST1-02], battle: [BT20-034, BT20-089]}
  opponent: {hand: [BT18-036], battle: [ST3-02]}
  moves: [play ST1-02, yes BT20-089, pass, digivolve ST3-02 into BT18-036, yes BT18-036]
  expect: {refused: true, opponent: {security: 5}}

Q4359 Groundramon in the hand is no Breakdramon for a Blast DNA:
  active: opponent
  memory: -3
  you: {battle: [BT20-027], hand: [BT20-045, BT20-042]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, counter BT20-045]
  expect: {refused: true}

Q4363 Another Digimon with Dracomon in its text sets Breakdramon off:
  memory: 3
  you: {battle: [BT20-044, BT20-023]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST1-10, suspended: true}]}
  moves: [attack BT20-023 -> ST1-02]
  expect: {opponent: {battle: []}}

Q4370 The first face-down card is turned:
  memory: 5
  you: {hand: [BT20-050], battle: [BT2-052]}
  opponent: {security: [ST1-02!, ST1-05, BT1-020]}
  moves: [digivolve BT2-052 into BT20-050]
  expect: {opponent: {security: [ST1-02!, ST1-05!, BT1-020]}}

Q4383 Invisimon's top card lies face up under security:
  memory: 3
  you: {battle: [BT20-055/ST5-02], security: 0}
  opponent: {security: [ST1-02!]}
  moves: [attack BT20-055 -> player, yes BT20-055]
  expect: {you: {security: [BT20-055!]}}

Q4388 The Digimon that comes to the top has its End of Attack:
  memory: 3
  you: {battle: [BT20-055/BT20-050]}
  opponent: {security: [ST1-02!]}
  moves: [attack BT20-055 -> player, yes BT20-055]
  expect: {you: {hand: 1, battle: [BT20-050]}}

Q4389 What Alphamon has digivolve in the breeding area stays silent:
  memory: 10
  you: {hand: [BT20-056, BT20-015], breeding: BT20-012, battle: [BT20-053, BT20-087]}
  moves: [attack BT20-053 -> player, yes BT20-087, yes BT20-087, choose BT20-053, yes BT20-056]
  expect: {you: {breeding: BT20-015/BT20-012, battle: [{cards: BT20-056/BT20-053, dp: 11000}, BT20-087]}}

Q4391 A Machine may cost 11 at most too:
  you: {battle: [BT20-058/ST5-12/EX7-048]}
  opponent: {battle: [{cards: BT1-084, suspended: true}]}
  moves: [attack BT20-058 -> BT1-084, yes BT20-058, choose EX7-048]
  expect: {refused: true}

Q4408 DeathXmon can't pay with two cards:
  active: opponent
  memory: -9
  you: {battle: [BT20-082], trash: [BT20-082, BT20-082]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT20-082]
  expect: {refused: true}

Q4414 Digivolving first loses the On Play effect:
  memory: 5
  you: {hand: [ST12-13], trash: [BT20-084]}
  moves: [play ST12-13, first BT20-084, yes BT20-084]
  expect: {you: {battle: [BT20-084/ST12-13], trash: [], deck: 9}}

Q4415 The opponent's suspension stands Zephagamon up:
  active: opponent
  you: {battle: [{cards: BT20-101, suspended: true}]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, yes BT20-101]
  expect: {you: {battle: [{cards: BT20-101, suspended: false}]}}

Q4436 The DNA Digimon is not the one that would leave:
  active: opponent
  memory: -9
  you: {hand: [BT20-045], battle: [BT20-093, BT20-044, BT20-027]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, choose BT20-044, yes BT20-093, yes BT20-093, "choose BT20-044, BT20-027"]
  expect: {you: {battle: 1, trash: [BT20-093]}}

Q4438 Black Sabbath's trash effect doesn't work from the hand:
  memory: 10
  you: {hand: [BT20-096]}
  opponent: {battle: [ST1-10]}
  moves: [activate BT20-096]
  expect: {refused: true}

Q4605 Falling to 0 DP by an own effect allows Partition:
  active: opponent
  you: {battle: [BT20-037/ST3-10/BT1-080/BT20-099]}
  moves: [pass, yes BT20-037]
  expect: {you: {battle: [ST3-10, BT1-080]}}

Q4666 A banned play still reveals:
  memory: 6
  you: {hand: [BT20-020], battle: [BT1-020]}
  opponent: {battle: [BT14-060], deck: [ST1-02, BT3-059, ST1-02, ST1-02, ST2-02]}
  moves: [digivolve BT1-020 into BT20-020, pass, attack BT14-060 -> player, "choose BT3-059, ST1-02, ST1-02"]
  expect: {opponent: {battle: [BT14-060], deck: [ST2-02, BT3-059, ST1-02, ST1-02]}}

Q4667 Our own effect still plays a Digimon for the barred opponent:
  memory: 10
  you: {battle: [ST1-08], hand: [BT20-020, EX5-060]}
  opponent: {trash: [ST1-02]}
  moves: [digivolve ST1-08 into BT20-020, play EX5-060]
  expect: {opponent: {battle: [ST1-02]}}

Q4722 Invisimon leaves an empty stack behind, and the late attack wins:
  active: opponent
  memory: -1
  you: {security: [BT20-055!]}
  opponent: {battle: [ST1-02/ST1-01/ST1-01, AD1-004]}
  moves: [pass, yes AD1-004, choose ST1-02, choose player, choose AD1-004]
  expect: {winner: opponent}

Q4905 Leopardmon gains memory after The Last Guardian has kept Omnimon:
  active: opponent
  memory: -9
  you: {battle: [BT22-052, BT22-015, BT20-100]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT22-015, first BT20-100, yes BT20-100]
  expect: {memory: 1, you: {battle: [BT22-052, BT22-015]}}

Q4439 Levels that add up to less than 9 don't pay:
  memory: 10
  you: {hand: [BT20-098], battle: [ST6-02], trash: [BT7-067]}
  opponent: {trash: [ST1-02, ST1-08]}
  moves: [use BT20-098, yes BT20-098]
  expect: {refused: true, opponent: {trash: [ST1-02, ST1-08]}}

Q4439 A choice that falls short of 9 is refused:
  memory: 10
  you: {hand: [BT20-098], battle: [ST6-02]}
  opponent: {trash: [ST1-02, ST1-05, ST1-08, ST1-10]}
  moves: [use BT20-098, yes BT20-098, "choose ST1-02, ST1-08"]
  expect: {refused: true}

Q4440 A level 3 and a level 6 bring one Ghost of each level:
  memory: 10
  you: {hand: [BT20-098], battle: [ST6-02], trash: [BT7-067, BT7-067, BT20-078]}
  opponent: {trash: [ST1-02, ST1-10, ST1-08]}
  moves: [use BT20-098, yes BT20-098, "choose ST1-02, ST1-10", yes BT20-098, "choose BT7-067, BT20-078"]
  expect: {you: {battle: [ST6-02, BT7-067, BT20-078], trash: [BT7-067, BT20-098]}, opponent: {trash: [ST1-08]}}

Q4441 Three of level 3 bring three Ghosts:
  memory: 10
  you: {hand: [BT20-098], battle: [ST6-02], trash: [BT7-067, BT7-067, BT7-067, BT7-067, BT20-078]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02]}
  moves: [use BT20-098, yes BT20-098, yes BT20-098, attack BT7-067 -> player]
  expect: {you: {trash: [BT7-067, BT20-078, BT20-098]}, opponent: {security: 4}}

Q4305 An immune Digimon doesn't have the keyword that it was given:
  memory: 10
  you: {hand: [BT10-042], battle: [BT1-057]}
  opponent: {battle: [{cards: BT15-047, suspended: true}]}
  moves: [digivolve BT1-057 into BT10-042]
  expect: {opponent: {battle: [{cards: BT15-047, keywords: []}]}}

Q4307 What was given takes hold when the immunity ends:
  memory: 10
  you: {hand: [BT26-015]}
  opponent: {battle: [{cards: BT15-053, suspended: true}]}
  moves: [play BT26-015, pass, skip]
  expect: {opponent: {battle: [{cards: BT15-053, dp: 8000}]}}

Q6245 The ban on playing reaches the breeding area:
  memory: 2
  you: {hand: [BT20-020], battle: [BT1-020]}
  opponent: {hand: [BT22-043], battle: [BT23-084, BT23-037]}
  moves: [digivolve BT1-020 into BT20-020, pass, yes BT23-084]
  expect: {opponent: {breeding: null}}

Q4347 Two level 6 cards suspend two and give two memory:
  memory: 1
  you: {hand: [BT20-037], battle: [ST3-10, BT1-080]}
  opponent: {battle: [ST1-02, ST1-12]}
  moves: [dna ST3-10 + BT1-080 into BT20-037]
  expect: {memory: 3, opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST1-12, suspended: true}]}}

Q4351 A Digimon under the ban can't borrow an On Play:
  memory: 1
  you: {hand: [BT20-037], battle: [ST3-10, BT2-064, ST1-04]}
  opponent: {battle: [BT23-060, ST1-02, ST1-03], security: [BT23-045!], trash: [BT23-045]}
  moves: [dna ST3-10 + BT2-064 into BT20-037, "choose ST1-02, ST1-03", pass, attack BT23-060 -> player]
  expect: {not_offered: [yes BT23-060, yes BT23-045]}

Q4321 GigaSeadramon sees itself played from under a Digimon:
  active: opponent
  memory: -10
  you: {battle: [BT22-028/BT20-028]}
  opponent: {hand: [ST1-16], battle: [ST1-10/BT1-020/BT1-014]}
  moves: [use ST1-16, yes BT22-028]
  expect: {opponent: {battle: [BT1-014]}}
