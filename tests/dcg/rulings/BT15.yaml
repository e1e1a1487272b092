Q2489 A Digimon's draw counts:
  memory: 5
  you: {hand: [EX6-013], battle: [ST2-02/BT15-002]}
  moves: [play EX6-013]
  expect: {you: {battle: [{cards: ST2-02/BT15-002, dp: 4000}, EX6-013]}}

Q2490 A suspended Digimon gets no attack from Motimon:
  you: {battle: [{cards: ST4-09/BT15-004, suspended: true}]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [pass, yes BT15-004]
  expect: {refused: true, opponent: {battle: [ST1-02]}}

Q2499 The extra check stays after the gauge has crossed:
  memory: 0
  you: {battle: [BT15-015]}
  moves: [activate BT15-015, yes BT15-015]
  expect: {opponent: {security: 3}}

Q2501 At exactly 4 memory both parts happen:
  memory: 3
  you: {hand: [BT15-016]}
  opponent: {battle: [ST1-10, ST1-05]}
  moves: [play BT15-016, attack ST1-10 -> player]
  expect: {refused: true, opponent: {battle: [ST1-10]}}

Q2502 Four memory on the other side is enough:
  memory: 0
  you: {hand: [ST1-05], battle: [BT15-018]}
  opponent: {battle: [ST1-02]}
  moves: [play ST1-05]
  expect: {opponent: {battle: []}}

Q2510 A play into the breeding area wakes no trigger:
  you: {hand: [BT15-031], battle: [BT15-027, ST2-02]}
  opponent: {battle: [BT8-028]}
  moves: [pass, yes BT15-027, choose ST2-02, yes BT15-027]
  expect: {memory: -3, you: {breeding: BT15-031}}

Q2511 What Scorpiomon played is still new when the turn goes on:
  memory: 1
  you: {hand: [ST1-02, BT15-066], battle: [BT15-027, ST6-14, BT1-089, ST4-09]}
  moves:
    - play ST1-02
    - yes BT15-027
    - choose ST1-02
    - yes BT15-027
    - yes ST6-14
    - activate BT1-089
    - attack BT15-066 -> player
  expect: {refused: 7-1-2-1}

Q2512 A ban on playing reaches the breeding area:
  you: {hand: [BT15-031], battle: [BT15-027, ST2-02]}
  opponent: {battle: [BT9-047]}
  moves: [pass, yes BT15-027, choose ST2-02, yes BT15-027]
  expect: {refused: true, you: {breeding: null}}

Q2515 The second part sees the stack that the first left:
  phase: breeding
  memory: 3
  you: {battle: [BT15-034], security: 3, hand: [ST3-02]}
  moves: [skip, yes BT15-034, yes BT15-034, declare 1]
  expect: {you: {security: 3, hand: [ST1-02]}}

Q2519 Played from security, Gatomon sees its own removal:
  memory: 6
  you: {hand: [ST10-06], battle: [BT1-057, BT3-085], security: [BT15-037, ST1-02]}
  moves: [dna BT1-057 + BT3-085 into ST10-06, yes ST10-06, choose BT15-037]
  expect: {memory: 7}

Q2521 A gained effect triggers on digivolving:
  memory: 1
  you: {hand: [BT15-039], battle: [BT8-013]}
  opponent: {security: [ST1-02, ST1-02]}
  moves: [digivolve BT8-013 into BT15-039, yes BT8-013]
  expect: {opponent: {security: 1}}

Q2523 Inherited effects aren't gained twice:
  you: {battle: [BT15-039/BT21-019]}
  expect: {you: {battle: [{cards: BT15-039/BT21-019, dp: 9000}]}}

Q2527 Suspended, it shakes off the ban on unsuspending:
  active: opponent
  memory: -10
  you: {battle: [BT15-049]}
  opponent: {hand: [BT7-053], battle: [ST4-09]}
  moves: [digivolve ST4-09 into BT7-053, pass]
  expect: {you: {battle: [{cards: BT15-049, suspended: false}]}}

Q2528 A Security Digimon's effect is a Digimon's effect:
  you: {battle: [BT15-049/ST4-09]}
  opponent: {security: [BT6-056]}
  moves: [attack BT15-049 -> player]
  expect: {you: {battle: [BT15-049/ST4-09]}}

Q2532 Played into the breeding area, it is still new once moved out:
  memory: 10
  you: {hand: [EX5-009, EX5-010, P-130], battle: []}
  moves: [play EX5-009, yes EX5-009, play P-130, yes P-130, attack EX5-010 -> player]
  expect: {refused: 7-1-2-1}

Q2536 Once suspended, Hercules shakes off the hold:
  memory: 5
  you: {hand: [BT3-057], battle: [ST4-09]}
  opponent: {battle: [BT15-053]}
  moves: [digivolve ST4-09 into BT3-057, pass]
  expect: {opponent: {battle: [{cards: BT15-053, suspended: false}]}}

Q2543 Revealed, it is found as an Omnimon:
  memory: 5
  you: {hand: [BT5-007], deck: [BT15-060, ST1-16, ST1-16, ST1-02]}
  moves: [play BT5-007]
  expect: {you: {hand: [BT15-060]}}

Q2550 A single match goes underneath, not to the hand:
  memory: 9
  you: {hand: [BT15-064], deck: [BT2-052, ST2-02, ST2-02, ST1-02]}
  moves: [play BT15-064]
  expect: {you: {battle: [BT15-064/BT2-052], hand: [], trash: [ST2-02, ST2-02]}}

Q2557 Exactly 1 memory gives Candlemon both:
  active: opponent
  memory: -1
  you: {battle: [{cards: BT15-069, suspended: true}]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> BT15-069]
  expect: {memory: 0, you: {hand: 1}}

Q2570 With nothing to play, the target stays:
  you: {battle: [BT15-078]}
  moves: [attack BT15-078 -> player]
  expect: {opponent: {security: 4}}

Q2578 Leviamon digivolves from the trash in the middle of its checks:
  you: {battle: [EX5-063], trash: [BT15-081]}
  opponent: {security: [ST1-02, ST2-12, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX5-063 -> player, yes BT15-081]
  expect: {you: {battle: [BT15-081/EX5-063]}, opponent: {security: 2}}

Q2587 Three security cards leave a limit of 9000:
  memory: 5
  you: {hand: [BT15-089], battle: [ST1-12]}
  opponent: {battle: [BT2-060, BT1-024], security: 3}
  moves: [use BT15-089]
  expect: {opponent: {battle: [BT1-024]}}

Q2590 Both halves may hit one Digimon:
  memory: 8
  you: {hand: [BT15-093], battle: [ST3-12]}
  opponent: {battle: [ST1-10]}
  moves: [use BT15-093, yes BT15-093, declare 2]
  expect: {you: {security: 4}, opponent: {battle: []}}

Q2593 A single match goes to the hand:
  memory: 5
  you: {hand: [BT15-096], battle: [ST5-14], deck: [BT2-052, ST2-02, ST2-02, ST2-02, ST2-02, ST1-02]}
  moves: [use BT15-096]
  expect: {you: {hand: [BT2-052], trash: []}}

Q2594 The lowest cost is sought among Digimon and Tamers:
  memory: 5
  you: {hand: [BT15-097, BT1-024], battle: [BT2-052]}
  opponent: {battle: [ST1-04, BT1-085]}
  moves: [use BT15-097, yes BT15-097, choose BT1-085]
  expect: {refused: true}

Q2595 Mist Barrier isn't placed unpaid:
  memory: 5
  you: {hand: [BT15-098], battle: [BT2-067]}
  moves: [use BT15-098, no BT15-098]
  expect: {you: {battle: [BT2-067], trash: [BT15-098]}}

Q2597 Both levels must be deleted:
  memory: 8
  you: {hand: [BT15-100, ST1-02], battle: [ST6-14]}
  opponent: {battle: [ST1-05, BT1-020, ST1-10]}
  moves: [use BT15-100, yes BT15-100]
  expect: {opponent: {battle: [BT1-020]}}

Q2599 Only top cards go under it:
  memory: 10
  you: {hand: [BT15-102], battle: [BT15-031/BT1-038, ST1-10/BT15-052], trash: [BT15-079]}
  moves: [play BT15-102, yes BT15-102, "choose BT15-031, BT15-079"]
  expect:
    memory: 3
    you: {battle: [ST1-10/BT15-052, BT15-102/BT15-031/BT15-079], trash: [BT1-038]}

Q4707 The three levels go although the first part is skipped:
  memory: 8
  you: {hand: [BT15-081], battle: [BT3-085, ST1-12, ST2-12, ST4-14, ST3-12]}
  opponent: {battle: [ST1-02, BT1-020, ST5-14]}
  moves: [digivolve BT3-085 into BT15-081]
  expect: {opponent: {battle: [ST5-14]}}

Q5531 Seventh Lightning may go before Leviamon's own effect:
  memory: 5
  you: {hand: [BT15-081], battle: [EX5-063], trash: [BT15-100]}
  opponent: {battle: [ST1-05, BT1-020]}
  moves: [digivolve EX5-063 into BT15-081, first BT15-100, yes BT15-100]
  expect: {opponent: {trash: [ST1-05, BT1-020]}}

Q5531 Or after it:
  memory: 5
  you: {hand: [BT15-081], battle: [EX5-063], trash: [BT15-100]}
  opponent: {battle: [ST1-05, BT1-020]}
  moves: [digivolve EX5-063 into BT15-081, first BT15-081, yes BT15-100]
  expect: {opponent: {trash: [ST1-05, BT1-020]}}

Q6241 Apocalymon may take an Option from the battle area:
  memory: 10
  you: {hand: [BT15-102], battle: [EX10-072, BT15-052]}
  moves: [play BT15-102, yes BT15-102, "choose EX10-072, BT15-052"]
  expect: {memory: 3, you: {battle: [BT15-102/EX10-072/BT15-052]}}

Q2520 The given effect works on the deletion that comes with it:
  memory: 8
  you: {hand: [BT15-039]}
  opponent: {battle: [ST1-02]}
  moves: [play BT15-039]
  expect: {memory: 2}

Q2522 Bombermon has the Blitz from beneath:
  memory: 1
  you: {hand: [BT15-039], battle: [BT8-013]}
  moves: [digivolve BT8-013 into BT15-039, yes BT8-013]
  expect: {opponent: {security: 4}}

Q2576 My own effect playing their Digimon wakes Leviamon:
  memory: 8
  you: {hand: [EX5-058], battle: [EX6-061], trash: [BT15-081]}
  moves: [play EX5-058, yes BT15-081]
  expect: {you: {battle: [BT15-081/EX6-061, EX5-058]}}

Q2579 One more check after growing in the second:
  memory: 3
  you: {battle: [EX5-063], trash: [BT15-081]}
  opponent: {security: [ST1-02, ST1-12, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX5-063 -> player, yes BT15-081]
  expect: {opponent: {security: 2}}

Q4735 Leviamon is played and then digivolves:
  memory: 3
  you: {battle: [EX5-069, ST1-10], trash: [EX5-063, BT15-081]}
  opponent: {security: [BT3-082, ST1-02]}
  moves: [attack ST1-10 -> player, yes EX5-069, yes EX5-069, yes BT15-081]
  expect: {you: {battle: [ST1-10, BT15-081/EX5-063]}}

Q2596 No level matches no level:
  memory: 8
  you: {hand: [BT15-099, EX2-046], battle: [ST6-14]}
  opponent: {battle: [EX2-046]}
  moves: [use BT15-099, yes BT15-099]
  expect: {opponent: {battle: [EX2-046]}}
