Q785 A card that Pomumon stops goes to the hand:
  memory: 5
  you: {hand: [ST13-09], battle: [BT9-047, ST1-05], deck: [BT3-010, ST1-02]}
  moves: [play ST13-09, yes ST13-09]
  expect: {you: {hand: [BT3-010], battle: [BT9-047, ST1-05/ST13-09]}}

Q1807 The trait X Antibody is not the name:
  memory: 5
  you: {hand: [BT9-014], battle: [BT9-011]}
  opponent: {battle: [ST2-02]}
  moves: [digivolve BT9-011 into BT9-014, yes BT9-014]
  expect: {refused: true, opponent: {battle: [ST2-02]}}

Q1817 Each Tamer gives memory:
  memory: 10
  you: {hand: [BT9-018], battle: [BT1-020]}
  opponent: {battle: [ST1-02, ST1-12, ST2-12]}
  moves: [digivolve BT1-020 into BT9-018, no BT9-018]
  expect: {memory: 7, opponent: {battle: [{cards: ST1-02, suspended: true}, ST1-12, ST2-12]}}

Q1818 Declining keeps Dinorexmon's use:
  memory: 5
  you: {hand: [ST4-15, ST4-15], battle: [BT9-018]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [use ST4-15, choose ST1-02, no BT9-018, use ST4-15, choose ST2-02, yes BT9-018]
  expect: {opponent: {battle: [ST1-02]}}

Q1819 A blocker deleted on suspending ends the attack:
  you: {battle: [BT9-018]}
  opponent: {battle: [ST1-06]}
  moves: [attack BT9-018 -> player, block ST1-06, yes BT9-018]
  expect: {opponent: {battle: [], security: 5}}

Q1820 Dinorexmon deletes both that were suspended at once:
  memory: 5
  you: {hand: [P-044], battle: [BT9-018, ST4-09]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [digivolve ST4-09 into P-044, "choose ST1-02, ST2-02", yes BT9-018]
  expect: {opponent: {battle: []}}

Q1824 A draw counts though a card is trashed after it:
  you: {battle: [ST2-10/ST6-03/BT9-021]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST2-10 -> player]
  expect: {opponent: {battle: [], hand: [ST1-02]}}

Q1825 The two cards need only match each other:
  you: {battle: [ST2-08/BT9-024/ST2-02/ST1-02]}
  opponent: {battle: [{cards: BT1-080, suspended: true}]}
  moves: [attack ST2-08 -> BT1-080, yes BT9-024]
  expect: {you: {battle: [ST2-08/BT9-024], trash: 2}}

Q1836 The trait X Antibody is not the name:
  memory: 5
  you: {hand: [BT9-043], battle: [BT9-040]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT9-040 into BT9-043]
  expect: {opponent: {battle: [{dp: 12000}]}}

Q1844 Pomumon doesn't stop a move:
  you: {battle: [ST4-09, BT1-089], breeding: ST1-02}
  opponent: {battle: [BT9-047]}
  moves: [activate BT1-089]
  expect: {you: {battle: [ST4-09, BT1-089, ST1-02]}}

Q1848 Panjyamon X has Leomon in its name:
  you: {battle: [BT9-056/BT9-051]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT9-056 -> player]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q1852 The trait X Antibody doesn't arm Dinotigermon:
  you: {battle: [BT9-056/BT9-014]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT9-056 -> player]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: false}]}}

Q1855 Four colours give Raidenmon both parts:
  you: {battle: [BT9-067/ST1-10/ST2-10/ST3-10/BT1-080]}
  opponent: {battle: [BT1-020/ST1-05]}
  moves: [attack BT9-067 -> player]
  expect: {you: {battle: [{dp: 15000}]}, opponent: {battle: [ST1-05]}}

Q1859 Baihumon stands up one on each side:
  memory: 6
  you: {hand: [BT9-069], battle: [BT5-066, {cards: ST1-02, suspended: true}]}
  opponent: {battle: [{cards: ST1-12, suspended: true}]}
  moves: [digivolve BT5-066 into BT9-069, "choose ST1-02, ST1-12"]
  expect: {memory: 2, opponent: {battle: [{cards: ST1-12, suspended: false}]}}

Q1861 Digimon and Tamers are counted together:
  you: {battle: [BT9-069]}
  opponent: {battle: [ST1-02, ST2-02, BT1-064, ST1-12]}
  moves: [pass]
  expect: {opponent: {security: 3}}

Q1863 Dracmon's only find goes to the hand:
  memory: 5
  you: {hand: [BT9-071], deck: [BT9-071, ST1-02, ST1-02]}
  moves: [play BT9-071, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [BT9-071], trash: []}}

Q1865 An attack effect gained in the attack stays silent:
  memory: 8
  you: {battle: [BT3-085/BT9-071], trash: [EX1-063, BT2-074]}
  moves: [attack BT3-085 -> player, yes BT9-071, yes EX1-063]
  expect: {refused: true, you: {battle: [EX1-063/BT3-085/BT9-071]}}

Q1877 Ordinemon comes back alone:
  active: opponent
  memory: -8
  you: {battle: [BT9-082/BT3-089]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT9-082]
  expect: {you: {battle: [BT9-082], trash: [BT3-089, ST1-02]}}

Q1878 Ordinemon comes back without its boost:
  memory: 5
  you: {hand: [ST1-13, ST6-15], battle: [BT9-082, BT2-084]}
  opponent: {battle: [ST1-05]}
  moves: [use ST1-13, use ST6-15, yes ST6-15, yes BT9-082]
  expect: {you: {battle: [{cards: BT9-082, dp: 15000}, BT2-084], security: 4}}

Q1880 Merciful Mode's player orders the cards:
  memory: 6
  you: {hand: [BT9-083], battle: [ST1-10]}
  opponent: {trash: [ST2-02, ST2-05], deck: 0}
  moves: [digivolve ST1-10 into BT9-083, "choose ST2-05, ST2-02"]
  expect: {opponent: {deck: [ST2-05, ST2-02]}}

Q1881 An egg goes back to the egg deck:
  memory: 6
  you: {hand: [BT9-083], battle: [ST1-10]}
  opponent: {trash: [ST1-01, ST1-02]}
  moves: [digivolve ST1-10 into BT9-083]
  expect: {opponent: {eggs: [ST1-01], deck: 11}}

Q1882 Ten cards go back, however many Mega there are:
  memory: 6
  you: {hand: [BT9-083], battle: [ST1-10/ST2-10]}
  opponent: {battle: [ST1-02, ST1-02], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve ST1-10 into BT9-083, "choose ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02"]
  expect: {opponent: {battle: [], trash: 4}}

Q1883 Fewer than ten go back too:
  memory: 6
  you: {hand: [BT9-083], battle: [ST1-10]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02]}
  moves: [digivolve ST1-10 into BT9-083]
  expect: {opponent: {trash: [], deck: 13}}

Q1885 A bare Merciful Mode isn't trashed:
  phase: unsuspend
  you: {battle: [BT9-083]}
  expect: {you: {battle: [BT9-083]}, opponent: {security: 5}}

Q1886 The bared copy missed the start of the turn:
  phase: unsuspend
  you: {battle: [BT9-083/BT9-083/ST1-10]}
  expect: {you: {battle: [BT9-083/ST1-10]}, opponent: {security: 4}}

Q1888 Two full hands give two memory:
  memory: 1
  phase: breeding
  you: {battle: [BT9-085], hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  expect: {memory: 3}

Q1889 Matt and Sora answer the unsuspend phase:
  memory: 1
  phase: unsuspend
  you: {battle: [BT9-085, {cards: ST1-05, suspended: true}]}
  opponent: {battle: [ST2-02]}
  moves: [yes BT9-085]
  expect: {opponent: {battle: [], hand: [ST2-02]}}

Q1893 A revealed card has only its printed colours:
  memory: 5
  you: {hand: [BT9-090], deck: [BT6-061, ST1-02, ST1-02]}
  moves: [play BT9-090, choose BT6-061]
  expect: {refused: true, you: {hand: []}}

Q1897 The total's limit is raised too:
  memory: 6
  you: {hand: [BT9-094], battle: [ST1-10/EX2-010]}
  opponent: {battle: [ST1-05, ST4-07]}
  moves: [use BT9-094, "choose ST1-05, ST4-07"]
  expect: {opponent: {battle: []}}

Q1903 Grandis Scissor gives a new Digimon no attack:
  memory: 5
  you: {hand: [BT9-100], battle: [{cards: ST4-09, new: true, suspended: true}]}
  opponent: {battle: [ST1-02]}
  moves: [use BT9-100, yes BT9-100]
  expect: {opponent: {battle: [{cards: ST1-02, suspended: true}]}}

Q1904 Grandis Scissor can't aim at a standing Digimon:
  memory: 5
  you: {hand: [BT9-100], battle: [{cards: ST4-09, suspended: true}]}
  opponent: {battle: [ST1-02, ST2-02, {cards: ST2-05, suspended: true}]}
  moves: [use BT9-100, choose ST1-02, yes BT9-100, choose ST2-02]
  expect: {refused: true}

Q1905 Grandis Scissor can't aim at one that can't be attacked:
  memory: 5
  you: {hand: [BT9-100], battle: [BT1-080, {cards: ST4-09, suspended: true}]}
  opponent: {battle: [BT4-030/ST2-12]}
  moves: [use BT9-100, yes BT9-100]
  expect:
    you: {battle: [BT1-080, {cards: ST4-09, suspended: false}]}
    opponent: {battle: [{cards: BT4-030/ST2-12, suspended: true}]}

Q1906 Ground Fang takes a Tamer alone:
  memory: 8
  you: {hand: [BT9-101], battle: [BT1-064]}
  opponent: {battle: [{cards: ST1-12, suspended: true}]}
  moves: [use BT9-101]
  expect: {opponent: {battle: [], deck: 11}}

Q1913 DeathXDigivolution keeps the requirements:
  memory: 5
  you: {hand: [BT9-106], battle: [BT2-067], trash: [BT9-081]}
  moves: [use BT9-106]
  expect: {you: {battle: [BT2-067]}}

Q1915 One Digimon takes every De-Digivolve:
  memory: 10
  you: {hand: [BT9-107, ST1-02, ST1-05], battle: [ST6-14, ST5-14]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05, ST2-10/BT1-038]}
  moves: [use BT9-107, "choose ST1-02, ST1-05", choose ST1-10]
  expect: {opponent: {battle: [ST2-10/BT1-038]}}

Q1926 Memory from the end of the turn keeps the turn:
  memory: 1
  you: {hand: [ST1-02], battle: [BT9-111/BT9-014/BT9-011]}
  moves: [play ST1-02, yes BT9-111, "choose BT9-014, BT9-011"]
  expect: {active: you, memory: 1}

Q1928 DeathXmon counts Digimon and Tamers alike:
  memory: 10
  you: {hand: [BT9-112]}
  opponent: {battle: [ST1-10, ST2-10, ST1-12]}
  moves: [play BT9-112]
  expect: {memory: -1}

Q4287 DP gained after the trigger doesn't save the attacker:
  active: opponent
  you: {battle: [BT9-018]}
  opponent: {battle: [ST4-07/ST7-02]}
  moves: [attack ST4-07 -> player, yes BT9-018]
  expect: {you: {security: 5}, opponent: {battle: []}}

Q6733 Pomumon stops the play but not the activation:
  memory: 8
  you: {hand: [BT20-013, BT6-084], battle: [BT20-013]}
  opponent: {battle: [BT9-047]}
  moves: [activate BT20-013, activate BT20-013]
  expect: {refused: 15-14-1-2, you: {hand: 2}}

Q1870 An added colour counts on deletion:
  memory: 3
  you: {battle: [BT4-017/BT9-076]}
  opponent: {security: [ST1-10]}
  moves: [attack BT4-017 -> player]
  expect: {memory: 5}

Q1876 The small Digimon may still be played:
  memory: 3
  you: {battle: [BT9-081], trash: [BT9-081, BT9-081, BT9-081, BT9-112, ST6-02]}
  opponent: {security: [ST1-16]}
  moves: [attack BT9-081 -> player, no BT9-081, yes BT9-081]
  expect: {you: {battle: [ST6-02]}}

Q1811 The Security effect goes before the memory:
  memory: 1
  you: {battle: [BT9-016]}
  opponent: {security: [ST1-12, ST1-02]}
  moves: [attack BT9-016 -> player]
  expect: {memory: 2, order: [ST1-12, BT9-016 effect 1]}
