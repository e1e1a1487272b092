Q2604 It looks at the Digimon after digivolving:
  memory: 5
  you: {hand: [BT18-037], battle: [BT16-007, ST2-02]}
  moves: [digivolve ST2-02 into BT18-037]
  expect: {memory: 3}

Q2605 Helloogarmon may delete itself for nothing:
  active: opponent
  you: {battle: [BT16-010]}
  moves: [pass, yes BT16-010]
  expect: {you: {trash: [BT16-010]}}

Q2617 ExVeemon survives a Security Digimon:
  memory: 5
  you: {hand: [BT16-018], battle: [BT1-064]}
  opponent: {security: [ST1-10]}
  moves: [digivolve BT1-064 into BT16-018, attack BT16-018 -> player]
  expect: {you: {battle: [BT16-018/BT1-064]}}

Q2618 With exactly 3 security cards both parts happen:
  memory: 8
  you: {hand: [BT16-023], battle: [{cards: ST1-10, suspended: true}], security: 3}
  opponent: {battle: [ST1-05]}
  moves: [play BT16-023, choose ST1-10]
  expect: {you: {battle: [{cards: ST1-10, suspended: false}, BT16-023]}, opponent: {battle: []}}

Q2619 MagnaAngemon may search and stay as it is:
  memory: 10
  you: {hand: [BT16-024], security: [BT1-063, ST2-02]}
  moves: [play BT16-024, no BT16-024]
  expect: {you: {battle: [BT16-024], security: 2}}

Q2621 Seraphimon recovers only after MagnaAngemon has finished:
  memory: 10
  you: {hand: [BT16-024, ST3-08], security: [BT1-063, ST2-02], deck: [ST1-04, ST1-05, ST1-02]}
  moves: [play BT16-024, yes BT16-024, yes BT16-024]
  expect: {you: {security: [ST1-05, ST2-02, ST3-08]}}

Q2625 Only one of the second kind is taken:
  memory: 5
  you: {hand: [BT16-029], deck: [BT18-043, BT18-021, ST1-02, ST1-02]}
  moves: [play BT16-029, "choose BT18-043, BT18-021"]
  expect: {refused: true}

Q2632 Pulsemon takes the one card that fits:
  memory: 5
  you: {hand: [BT16-039], deck: [BT7-032, ST1-02, ST1-02, ST1-02]}
  moves: [play BT16-039]
  expect: {you: {hand: [BT7-032]}}

Q2636 Exactly three security cards give both:
  memory: 5
  you: {hand: [BT16-044], battle: [ST4-07], security: 3}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST4-07 into BT16-044]
  expect: {memory: 4, opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q2637 The attack is turned onto the holder itself:
  active: opponent
  you: {battle: [{cards: ST4-09/BT16-045, suspended: true}]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes BT16-045]
  expect: {you: {security: 5}, opponent: {battle: []}}

Q2640 A Security Digimon's effect doesn't reach Tyrant:
  you: {battle: [BT16-048]}
  opponent: {security: [AD1-017]}
  moves: [attack BT16-048 -> player]
  expect: {you: {battle: [{cards: BT16-048, dp: 14000}]}}

Q2648 Only Digimon on the field get cheaper, and one falls under the limit:
  memory: 8
  you: {hand: [BT16-060], deck: [BT3-059, BT3-059, ST1-02, ST1-02]}
  opponent: {battle: [BT2-060, BT1-024]}
  moves: [play BT16-060, declare 2, "choose BT3-059, BT3-059, ST1-02"]
  expect: {opponent: {battle: [BT1-024]}}

Q2652 The two stacks are not added up:
  memory: 5
  you: {hand: [BT16-063], battle: [ST5-07, ST3-06], security: 3}
  opponent: {security: 3, battle: [ST1-05]}
  moves: [dna ST5-07 + ST3-06 into BT16-063]
  expect: {opponent: {battle: [ST1-05], security: 3}}

Q2653 The larger stack counts:
  memory: 5
  you: {hand: [BT16-063], battle: [ST5-07, ST3-06], security: 5}
  opponent: {security: 1, battle: [BT1-020]}
  moves: [dna ST5-07 + ST3-06 into BT16-063]
  expect: {opponent: {battle: [], security: 2}}

Q2656 The opponent picks the card to trash:
  memory: 1
  phase: breeding
  you: {battle: [BT16-066]}
  opponent: {hand: [ST2-02, ST2-05]}
  moves: [yes BT16-066, choose ST2-05]
  expect: {memory: 1, opponent: {hand: [ST2-02]}}

Q2667 It recovers until there are 3:
  active: opponent
  memory: -10
  you: {battle: [BT16-080], security: 1}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {security: 3, battle: []}}

Q2672 Big Ukkomon returns both players' Tamers:
  you: {battle: [BT16-083, ST1-12]}
  opponent: {battle: [{cards: BT1-084, suspended: true}, ST2-12]}
  moves: [attack BT16-083 -> BT1-084, no BT16-083]
  expect: {you: {hand: [ST1-12]}, opponent: {hand: [ST2-12]}}

Q2677 The delayed return follows a digivolution:
  memory: 5
  phase: breeding
  you: {hand: [BT11-023, ST2-05], battle: [BT16-085]}
  moves: [yes BT16-085, "choose ST1-02, ST1-02, ST1-02", digivolve BT11-023 into ST2-05, no BT16-085, pass, pass, no BT16-085]
  expect: {you: {hand: [ST2-05, ST1-02, ST1-02], trash: [BT11-023]}}

Q2678 No trashing unless Davis and Ken suspend:
  memory: 5
  you: {hand: [EX9-021], battle: [BT16-085, ST2-10, ST1-10]}
  opponent: {battle: [BT6-018, BT1-020/ST1-05]}
  moves: [dna ST2-10 + ST1-10 into EX9-021, no BT16-085]
  expect: {opponent: {battle: [BT1-020/ST1-05]}}

Q2683 The delayed deletion follows a digivolution:
  memory: 8
  you: {hand: [BT16-072, BT3-089], battle: [BT16-089], trash: [BT2-075]}
  moves: [play BT16-072, yes BT16-089, first BT16-089, yes BT16-089, choose BT2-075, "choose ST1-02, ST1-02, ST1-02, ST1-02, ST1-02", digivolve BT2-075 into BT3-089, pass, pass]
  expect: {you: {battle: [BT16-072]}}

Q2684 A Digi-Egg in the breeding area can pay:
  memory: 5
  you: {hand: [BT16-083], battle: [BT16-090, P-123], breeding: ST1-01}
  moves: [activate BT16-090, yes BT16-090]
  expect: {memory: 2, you: {breeding: BT16-083, battle: [BT16-090]}}

Q2685 Half of the cost is not enough:
  memory: 5
  you: {hand: [BT16-083], battle: [BT16-090, P-123]}
  moves: [activate BT16-090]
  expect: {refused: true}

Q2687 Trashing an ACE in the breeding area costs its Overflow:
  memory: 5
  you: {battle: [BT16-090, P-123], breeding: BT14-049}
  moves: [activate BT16-090]
  expect: {memory: 2, you: {breeding: null}}

Q2693 It may DNA digivolve without playing:
  memory: 5
  you: {hand: [BT16-092, ST9-05], battle: [ST2-05, ST4-07]}
  moves: [use BT16-092, yes BT16-092, choose ST2-05]
  expect: {you: {battle: [ST9-05/ST2-05/ST4-07]}}

Q2697 One trashed security card takes 2 off:
  memory: 5
  you: {hand: [BT16-100], battle: [ST6-14, ST3-12]}
  moves: [use BT16-100, yes BT16-100, declare 1]
  expect: {memory: 1, you: {security: 4}}

Q2699 Raid may turn onto an immune Digimon:
  memory: 6
  you: {hand: [BT16-102], battle: [BT8-038]}
  opponent: {battle: [BT26-011]}
  moves: [digivolve BT8-038 into BT16-102, pass, attack BT26-011 -> player, yes BT26-011]
  expect: {you: {security: 5}, opponent: {battle: []}}

Q2700 Your own effect on your stack wakes Magnamon:
  memory: 5
  you: {hand: [BT19-029], battle: [{cards: BT16-102, suspended: true}]}
  moves: [play BT19-029, yes BT19-029, yes BT16-102]
  expect: {you: {battle: [{cards: BT16-102, suspended: false}, BT19-029]}}

Q4288 Whoever gets the Rush must attack:
  memory: 5
  you: {hand: [BT16-077], battle: [ST6-07]}
  moves: [digivolve ST6-07 into BT16-077, yes BT16-077]
  expect: {opponent: {security: 4}}

Q4710 The attack is declared before the On Play effect:
  memory: 5
  you: {hand: [BT16-077], battle: [ST6-07, ST1-05], trash: [BT11-023], deck: [ST2-02, ST2-12, ST1-02, ST1-02]}
  moves: [dna ST6-07 + ST1-05 into BT16-077, yes BT16-077, yes BT16-077, choose BT11-023, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [ST2-02, ST2-12]}, opponent: {security: 4}}

Q5452 At 0 DP the attacker goes before its effect:
  active: opponent
  memory: -3
  you: {battle: [BT16-101/BT9-109]}
  opponent: {battle: [ST1-02/ST6-03]}
  moves: [attack ST1-02 -> player]
  expect: {memory: -1, you: {security: 5}, opponent: {deck: 10, battle: []}}

Q2624 Deputymon's digivolution isn't by an effect:
  memory: 8
  you: {hand: [BT6-065], battle: [BT6-060]}
  opponent: {hand: [BT8-032], battle: [BT16-028, ST2-12]}
  moves: [digivolve BT6-060 into BT6-065]
  expect: {not_offered: [yes BT16-028], you: {battle: [BT6-065/BT6-060]}}

Q2674 DigiXros into the breeding area:
  memory: 3
  you: {hand: [BT10-009, BT12-008], battle: [BT16-083], trash: [ST1-01]}
  moves: [pass, yes BT16-083, yes BT16-083, choose BT10-009, yes BT10-009]
  expect: {you: {breeding: BT10-009/BT12-008, hand: 0}}

Q3747 Either of the two effects may go first:
  memory: 10
  you: {hand: [BT16-024, BT2-037], security: [EX6-028, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [play BT16-024, yes BT16-024, yes BT16-024, first EX6-028 effect 3]
  expect: {order: [EX6-028 effect 3, EX6-028 effect 2], opponent: {battle: []}}
