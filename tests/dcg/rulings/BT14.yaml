Q2371 The trashed card's requirements still count:
  memory: 10
  you: {hand: [BT15-099, BT4-082], battle: [ST6-07/BT14-006]}
  moves: [use BT15-099, yes BT15-099, yes BT14-006]
  expect: {refused: true}

Q2372 Digivolving into the trashed card costs as usual:
  memory: 10
  you: {hand: [BT15-099, BT4-082], battle: [BT2-067/BT14-006], trash: [BT4-082]}
  moves: [use BT15-099, yes BT15-099, yes BT14-006]
  expect: {memory: 2, you: {battle: [BT4-082/BT2-067/BT14-006], trash: [BT4-082, BT15-099]}}

Q2374 Gotsumon doesn't stop a discount:
  memory: 5
  you: {hand: [ST9-04], battle: [ST4-02]}
  opponent: {battle: [BT14-009]}
  moves: [play ST9-04]
  expect: {memory: 2, you: {battle: [ST4-02, ST9-04]}}

Q2379 No small Digimon is played at 1 memory:
  memory: 1
  you: {hand: [ST1-02]}
  opponent: {battle: [BT14-017]}
  moves: [play ST1-02]
  expect: {refused: 15-1-3}

Q2380 Nor does an effect play one:
  memory: 8
  you: {hand: [BT16-092, BT3-050], battle: [ST2-12, ST4-14]}
  opponent: {battle: [BT14-017]}
  moves: [use BT16-092, yes BT16-092]
  expect: {refused: true}

Q2381 Nor a token of 6000 DP:
  memory: 5
  you: {hand: [BT14-018], battle: [BT1-020]}
  opponent: {battle: [BT14-017]}
  moves: [digivolve BT1-020 into BT14-018]
  expect: {you: {battle: [BT14-018/BT1-020]}}

Q2383 At 0 memory a small Digimon may be played:
  memory: 0
  you: {hand: [BT2-052]}
  opponent: {battle: [BT14-017]}
  moves: [play BT2-052]
  expect: {active: opponent, you: {battle: [BT2-052]}}

Q2387 One token is enough for Goldramon's recovery:
  active: opponent
  memory: -8
  you: {battle: [BT14-018, TOKEN-Amon of Crimson Flame]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT14-018]
  expect: {you: {battle: [], security: 6}}

Q2388 Two deleted tokens give one Recovery:
  memory: 8
  you: {hand: [BT14-018, BT1-084], battle: [BT1-020]}
  moves: [digivolve BT1-020 into BT14-018, digivolve BT14-018 into BT1-084]
  expect: {you: {security: 6}}

Q2392 Ikkakumon's ban stays when the stack grows:
  you: {battle: [BT14-023]}
  opponent: {battle: [ST1-05], hand: [BT1-020]}
  moves: [attack BT14-023 -> player, pass, digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {refused: true}

Q2393 Ikkakumon takes one card from each of two:
  memory: 5
  you: {hand: [BT14-023], battle: [ST2-02]}
  opponent: {battle: [ST1-05/ST1-02, ST4-07/BT1-064/ST4-01]}
  moves: [digivolve ST2-02 into BT14-023, "choose ST1-02, BT1-064"]
  expect: {opponent: {battle: [ST1-05, ST4-07/ST4-01]}}

Q2397 Retaliation gets past a ban on deletion in battle:
  memory: 5
  you: {battle: [BT14-028/ST2-03]}
  opponent: {battle: [{cards: BT2-074/BT2-067, suspended: true}]}
  moves: [attack BT14-028 -> BT2-074]
  expect: {you: {battle: []}}

Q2400 An own Digimon of any level pays for it:
  memory: 5
  you: {hand: [BT14-030], battle: [BT1-038, ST1-10]}
  opponent: {battle: [BT1-080]}
  moves: [digivolve BT1-038 into BT14-030, yes BT14-030, choose ST1-10]
  expect: {you: {security: 6}, opponent: {battle: [], hand: [BT1-080]}}

Q2401 It may be paid with no target in sight:
  memory: 5
  you: {hand: [BT14-030], battle: [BT1-038, ST1-10]}
  moves: [digivolve BT1-038 into BT14-030, yes BT14-030, choose ST1-10]
  expect: {you: {battle: [BT14-030/BT1-038], hand: [ST1-02, ST1-10]}}

Q2402 Mother D-Reaper pays the cost, and goes to the eggs:
  memory: 5
  you: {hand: [BT14-030], battle: [BT1-038, EX2-007]}
  moves: [digivolve BT1-038 into BT14-030, yes BT14-030, choose EX2-007]
  expect: {you: {eggs: [EX2-007], security: 5, battle: [BT14-030/BT1-038]}}

Q2403 A returned Digimon without a level returns nothing:
  memory: 5
  you: {hand: [BT14-030], battle: [BT1-038, EX2-007]}
  opponent: {battle: [ST4-07]}
  moves: [digivolve BT1-038 into BT14-030, yes BT14-030, choose EX2-007]
  expect: {you: {security: 5}, opponent: {battle: [ST4-07]}}

Q2404 A token pays too, and reaches no hand:
  memory: 5
  you: {hand: [BT14-030], battle: [BT1-038, TOKEN-Diaboromon]}
  moves: [digivolve BT1-038 into BT14-030, yes BT14-030, choose TOKEN-Diaboromon]
  expect: {you: {battle: [BT14-030/BT1-038], security: 5, hand: [ST1-02]}}

Q2405 Chuumon fills an empty stack:
  memory: 5
  you: {hand: [BT14-032, BT13-065], security: 0}
  moves: [play BT14-032, yes BT14-032]
  expect: {you: {security: [BT13-065]}}

Q2408 Patamon draws before it places a card:
  phase: breeding
  you: {battle: [BT14-033], security: [ST3-05, ST1-02], deck: [ST3-05]}
  moves: [yes BT14-033, yes BT14-033]
  expect: {you: {security: [ST1-02, ST3-05]}}

Q2411 MagnaAngemon lowers DP with six security cards:
  memory: 5
  you: {hand: [BT14-037], security: 6}
  opponent: {battle: [ST1-10]}
  moves: [play BT14-037]
  expect: {you: {security: 6}, opponent: {battle: [{cards: ST1-10, dp: 6000}]}}

Q2412 MagnaAngemon's loss goes to one Digimon:
  memory: 5
  you: {hand: [BT14-037], security: 1}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [play BT14-037, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 10000}, {cards: ST2-10, dp: 12000}]}}

Q2416 A Digimon weakened later stays suspended:
  memory: 9
  you: {hand: [BT14-047, BT13-106], battle: [BT1-064, ST3-02]}
  opponent: {battle: [ST4-07]}
  moves: [digivolve BT1-064 into BT14-047, use BT13-106, pass]
  expect: {opponent: {battle: [{cards: ST4-07, suspended: true}]}}

Q2417 A stronger blocker comes too late:
  memory: 8
  you: {hand: [BT13-056], battle: [BT14-048]}
  opponent: {battle: [ST1-06]}
  moves: [attack BT14-048 -> player, block ST1-06]
  expect: {you: {battle: [], hand: [BT13-056]}}

Q2418 Only the declared target counts for Leomon:
  you: {hand: [BT14-054], battle: [BT14-048]}
  opponent: {battle: [ST1-10]}
  moves: [attack BT14-048 -> player, yes BT14-048]
  expect: {refused: true}

Q2430 Hi-Commandramon plays a Tamer:
  you: {battle: [BT14-060], deck: [BT14-086, ST1-02, ST1-02]}
  moves: [attack BT14-060 -> player, yes BT14-060, "choose ST1-02, ST1-02"]
  expect: {you: {battle: [BT14-060, BT14-086]}}

Q2431 A return to the hand is leaving:
  active: opponent
  memory: -8
  you: {battle: [BT5-066/BT14-060, BT3-059]}
  opponent: {hand: [ST2-16], battle: [ST2-02]}
  moves: [use ST2-16, choose BT5-066, yes BT14-060]
  expect: {you: {battle: [BT5-066/BT14-060], hand: []}}

Q2433 Datamon is deleted at 0 DP:
  memory: 7
  you: {hand: [ST3-16], battle: [ST3-02]}
  opponent: {battle: [BT14-062]}
  moves: [use ST3-16]
  expect: {opponent: {battle: []}}

Q2437 Each revealed Digimon card takes one card off:
  memory: 5
  you: {hand: [BT14-065], battle: [ST5-07]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05/ST1-02], deck: [ST2-02, ST1-16, ST3-02, BT2-052]}
  moves: [digivolve ST5-07 into BT14-065]
  expect: {opponent: {battle: [ST1-05/ST1-02]}}

Q2438 The effect's player says where the cards go back:
  memory: 5
  you: {hand: [BT14-065], battle: [ST5-07]}
  opponent: {deck: [ST1-16, ST2-13, ST1-13, BT2-052]}
  moves: [digivolve ST5-07 into BT14-065, declare 1]
  expect: {opponent: {deck: [ST1-16, ST2-13, ST1-13, BT2-052]}}

Q2438 The end and the order are named after a forced target:
  memory: 5
  you: {hand: [BT14-065], battle: [ST5-07]}
  opponent: {battle: [ST1-10/BT1-020], deck: [ST2-02, ST1-16, ST1-15, BT2-052]}
  moves: [digivolve ST5-07 into BT14-065, declare 1, "choose ST1-15, ST2-02, ST1-16"]
  expect: {opponent: {battle: [BT1-020], deck: [ST1-15, ST2-02, ST1-16, BT2-052]}}

Q2439 The chosen card's cost is a total, not a count:
  memory: 5
  you: {hand: [BT14-067], battle: [BT5-066]}
  opponent: {battle: [BT2-052, BT3-059, BT1-027], deck: [BT10-079, ST1-16, ST1-16]}
  moves: [digivolve BT5-066 into BT14-067, "choose BT2-052, BT3-059, BT1-027"]
  expect: {refused: true}

Q2445 The card picked blind lands in the trash:
  active: opponent
  memory: -10
  you: {battle: [BT14-075]}
  opponent: {hand: [ST1-16, ST2-10], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {opponent: {trash: [ST2-10, ST1-16], hand: []}}

Q2446 Alone, SkullGreymon deletes itself:
  memory: 5
  you: {hand: [BT14-076, ST2-02], battle: [ST6-07]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST6-07 into BT14-076, yes BT14-076, choose ST2-02]
  expect: {you: {battle: []}, opponent: {battle: []}}

Q2447 SkullGreymon may pay with no opposing Digimon:
  memory: 5
  you: {hand: [BT14-076, ST2-02], battle: [ST6-07, BT2-067]}
  moves: [digivolve ST6-07 into BT14-076, yes BT14-076, choose ST2-02]
  expect: {you: {battle: [BT14-076/ST6-07], trash: [ST2-02, BT2-067]}}

Q2455 Tai's memory comes before the security battle:
  memory: 1
  you: {battle: [BT14-082, ST1-02]}
  opponent: {security: [ST1-10]}
  moves: [attack ST1-02 -> player, yes BT14-082]
  expect: {memory: 2}

Q2456 T.K. sees the card that he put into security:
  memory: 5
  you: {hand: [BT14-084, ST3-05]}
  moves: [play BT14-084, yes BT14-084, yes BT14-084, choose ST3-05, yes BT14-084]
  expect: {memory: 3}

Q2458 Mimi answers any suspension by an effect:
  memory: 3
  you: {hand: [ST4-15], battle: [BT14-085]}
  opponent: {battle: [ST1-02]}
  moves: [use ST4-15, yes BT14-085]
  expect: {memory: 2}

Q2463 Gennai can't move an egg:
  active: opponent
  you: {battle: [BT14-088], breeding: ST1-01}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT14-088]
  expect: {you: {breeding: ST1-01, battle: [{cards: BT14-088, suspended: true}]}}

Q2464 The Digimon that Gennai moved may blast digivolve:
  active: opponent
  you: {hand: [EX10-074], battle: [BT14-088], breeding: BT3-085}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT14-088, counter EX10-074]
  expect: {you: {battle: [{cards: BT14-088, suspended: true}, EX10-074/BT3-085]}}

Q2465 With a Greymon, Mega Flame takes the lowest DP:
  memory: 5
  you: {hand: [BT14-089], battle: [ST1-07]}
  opponent: {battle: [ST4-07, BT1-014]}
  moves: [use BT14-089, choose ST4-07]
  expect: {refused: true}

Q2470 The recovery comes before the When Digivolving effect:
  memory: 3
  you: {hand: [BT14-093], battle: [ST3-06, ST3-12], security: [ST3-09, ST1-02, ST1-02, ST1-02]}
  moves: [use BT14-093, yes BT14-093]
  expect: {you: {security: 4, battle: [ST3-09/ST3-06, ST3-12]}}

Q2478 The Digimon has 3000 DP in place of its own:
  active: opponent
  you: {security: [BT14-097]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 3000}]}}

Q2482 A Tamer left on top takes no DP from the curse:
  active: opponent
  memory: -3
  you: {hand: [ST5-15], battle: [BT2-052], security: [BT14-097]}
  opponent: {battle: [BT7-011/ST1-12]}
  moves: [attack BT7-011 -> player, pass, use ST5-15, choose BT7-011]
  expect: {opponent: {battle: [{cards: ST1-12, dp: null}]}}

Q2612 The borrowed When Digivolving triggers at once:
  memory: 5
  you: {hand: [BT16-014], battle: [BT14-018]}
  moves: [digivolve BT14-018 into BT16-014]
  expect: {you: {battle: 3}}

Q3522 Datamon stays the cheapest both times:
  you: {battle: [EX4-073/ST1-10/ST2-10]}
  opponent: {battle: [BT14-062, ST1-09]}
  moves: [attack EX4-073 -> player, yes EX4-073, "choose ST1-10, ST2-10"]
  expect: {opponent: {battle: [BT14-062, ST1-09]}}

Q2410 Patamon's inherited effect sees the end of its own effect:
  phase: breeding
  memory: 3
  you: {hand: [ST3-05], battle: [BT14-033], security: [ST3-06]}
  moves: [yes BT14-033, yes BT14-033]
  expect: {memory: 4, you: {security: [ST3-05]}}

Q2426 Being placed under another is leaving:
  memory: 8
  you: {hand: [BT11-109], battle: [BT11-077]}
  opponent: {battle: [ST5-07/BT14-056, ST5-05, ST1-10]}
  moves: [use BT11-109, choose ST5-07, choose ST1-10, yes BT14-056]
  expect: {opponent: {battle: [ST5-07/BT14-056, ST1-10]}}

Q2481 The changed DP stays after digivolving:
  memory: 10
  you: {hand: [BT17-077, BT7-112], battle: [ST1-10]}
  opponent: {security: [BT14-097]}
  moves: [attack ST1-10 -> player, digivolve ST1-10 into BT7-112]
  expect: {you: {battle: [{cards: BT7-112/ST1-10, dp: 3000}]}}
