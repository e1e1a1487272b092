Q2049 Biyomon's Tamer needs no Vaccine trait:
  memory: 5
  you: {hand: [BT11-007], deck: [ST1-12, BT1-013, BT1-013]}
  moves: [play BT11-007]
  expect: {you: {hand: [ST1-12]}}

Q2052 A Tamer deleted at the same time is no longer there:
  memory: 10
  you: {hand: [BT5-110], battle: [BT1-084, ST1-05/BT11-007, ST1-12]}
  moves: [use BT5-110, yes BT5-110]
  expect: {memory: 0, you: {battle: []}}

Q2060 Each red Tamer adds 2000 to the limit:
  active: opponent
  memory: -10
  you: {battle: [BT11-016, ST1-12], hand: [BT3-009]}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16, yes BT11-016]
  expect: {you: {battle: [ST1-12, BT3-009]}}

Q2063 Shoutmon DX in the hand is an OmniShoutmon:
  memory: 10
  you: {hand: [BT11-018, BT11-018]}
  moves: [play BT11-018 with BT11-018]
  expect: {memory: 0}

Q2069 A copy beneath counts as Cyberdramon:
  memory: 5
  you: {hand: [BT11-030], battle: [BT11-030]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT11-030 into BT11-030 for 2]
  expect: {opponent: {battle: []}}

Q2074 Two Sukamon can't shield each other for ever:
  active: opponent
  memory: -8
  you: {battle: [{cards: BT11-040/BT11-040, as: a}, {cards: BT14-034/BT11-040, as: b}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose a, yes BT11-040, yes BT11-040, yes BT11-040]
  expect: {refused: true}

Q2083 The changed name and DP stay after digivolving:
  memory: 4
  you: {hand: [BT11-043], battle: [ST3-06], trash: [BT11-040, BT11-040, BT11-040]}
  opponent: {hand: [BT16-082, BT17-102], battle: [BT1-010]}
  moves: [digivolve ST3-06 into BT11-043, pass, digivolve BT1-010 into BT17-102]
  expect: {refused: 8-1-3-1}

Q2085 Less than the limit may be played:
  memory: 5
  you: {hand: [BT11-044], battle: [BT1-057], deck: [ST1-02, BT11-041, BT11-036, ST1-02, ST1-02]}
  moves: [digivolve BT1-057 into BT11-044, yes BT11-044, choose BT11-036]
  expect: {you: {battle: [BT11-044/BT1-057, BT11-036]}}

Q2088 Two Tamers suspend two but hold only one:
  memory: 5
  you: {hand: [BT11-055], battle: [ST4-07, ST4-14, ST5-14]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [digivolve ST4-07 into BT11-055, "choose ST1-02, ST2-02", choose ST1-02, pass]
  expect:
    opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST2-02, suspended: false}]}

Q2090 A Tamer counts once:
  you: {battle: [BT11-056, ST4-14], deck: [ST1-02, BT1-064, ST1-02]}
  moves: [attack BT11-056 -> player]
  expect: {you: {deck: [BT1-064, ST1-02, ST1-02]}}

Q2091 Titamon may trash more than there are targets:
  memory: 5
  you: {hand: [BT11-057, ST2-02, ST2-05, BT1-038], battle: [ST4-09]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST4-09 into BT11-057, yes BT11-057, "choose ST2-02, ST2-05, BT1-038"]
  expect: {memory: 2, you: {hand: 1}}

Q2096 Agumon must take both:
  memory: 5
  you: {hand: [BT11-062], deck: [ST1-07, ST5-14, ST1-02]}
  moves: [play BT11-062]
  expect: {you: {hand: [ST1-07, ST5-14]}}

Q2100 The second part needs no Analogman:
  memory: 5
  you: {hand: [BT11-072], battle: [BT5-066], deck: [ST1-02, BT2-052, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve BT5-066 into BT11-072, declare 2]
  expect: {you: {battle: [BT11-072/BT5-066/BT2-052]}}

Q2102 DP gained in the attack doesn't make it the highest:
  active: opponent
  you: {battle: [BT11-074]}
  opponent: {battle: [ST1-05/ST7-02, ST4-07]}
  moves: [attack ST1-05 -> player, yes BT11-074]
  expect: {refused: true, you: {security: 4}}

Q2103 The opponent's unsuspending counts too:
  active: opponent
  you: {battle: [BT11-074/BT5-069]}
  opponent: {battle: [ST2-11, ST1-02, BT1-084]}
  moves: [attack ST2-11 -> player, yes BT11-074]
  expect: {opponent: {battle: [ST2-11, BT1-084]}}

Q2106 Yuu stays though Tuwarmon goes at the same time:
  active: opponent
  memory: -8
  you: {battle: [BT11-082, BT12-094]}
  opponent: {hand: [BT11-107], battle: [ST1-11, BT2-052]}
  moves: [use BT11-107, "choose BT11-082, BT12-094"]
  expect: {you: {battle: [BT12-094]}}

Q2108 A blue card is played from under a purple Digimon:
  memory: 5
  you: {hand: [BT11-085], battle: [ST6-07/ST2-02]}
  moves: [digivolve ST6-07 into BT11-085, yes BT11-085]
  expect: {you: {battle: [BT11-085/ST6-07, ST2-02]}}

Q2110 Its material may come from the trash:
  memory: 10
  you: {hand: [BT11-086], trash: [BT10-049]}
  moves: [play BT11-086 with BT10-049]
  expect: {memory: 2, you: {battle: [BT11-086/BT10-049]}}

Q2111 With a DigiXros, two are played or none:
  memory: 10
  you: {hand: [BT11-086, BT10-049], trash: [BT2-067, ST6-07, BT4-082]}
  moves: [play BT11-086 with BT10-049, yes BT11-086, choose BT2-067]
  expect: {refused: true}

Q2112 With nothing added, Lilithmon places nothing:
  memory: 10
  you: {hand: [BT11-087], battle: [ST6-14], trash: [BT10-073, BT10-075]}
  moves: [play BT11-087, choose BT10-073]
  expect: {you: {hand: [BT10-073], battle: [BT11-087, ST6-14/BT10-075]}}

Q2115 A Sea Animal gets no Rush from Akiho:
  memory: 6
  you: {hand: [ST2-15], battle: [BT11-089, ST2-05/BT14-008]}
  moves: [use ST2-15, yes BT11-089]
  expect: {refused: true}

Q2118 A Raid doesn't undo the attack on the player:
  active: opponent
  you: {battle: [BT11-092, {cards: ST5-12, suspended: true}, ST1-02]}
  opponent: {battle: [BT26-011]}
  moves: [attack BT26-011 -> player, yes BT26-011, yes BT11-092]
  expect:
    you: {battle: [{cards: BT11-092, suspended: true}, ST5-12, ST1-02]}
    opponent: {battle: []}

Q2121 Yuuya's protection ends what Ice Wall gave:
  active: opponent
  memory: -3
  you: {hand: [BT11-064], battle: [BT11-093, ST1-07]}
  opponent: {hand: [EX1-068], battle: [ST2-02]}
  moves: [use EX1-068, pass, digivolve ST1-07 into BT11-064, yes BT11-093, attack BT11-064 -> player]
  expect: {memory: 3}

Q2122 The other of the two is played:
  memory: 10
  you: {hand: [BT2-037, BT3-088], battle: [BT11-094, ST3-06]}
  moves: [digivolve ST3-06 into BT2-037, yes BT11-094, yes BT11-094]
  expect: {you: {battle: [{cards: BT11-094, suspended: true}, BT2-037/ST3-06, BT3-088]}}

Q2123 The same name can't be played:
  memory: 10
  you: {hand: [BT2-037, BT2-037], battle: [BT11-094, ST3-06]}
  moves: [digivolve ST3-06 into BT2-037, yes BT11-094, yes BT11-094]
  expect: {refused: true}

Q2127 What lies under a former Tamer is no material:
  memory: 10
  you: {hand: [BT10-009], battle: [BT11-095, BT7-011/ST1-12/BT10-049]}
  moves: [play BT10-009 with BT10-049]
  expect: {refused: true}

Q2132 Buster Dive reaches no unsuspended Digimon:
  memory: 5
  you: {hand: [BT11-104], battle: [ST4-07]}
  opponent: {battle: [ST1-02, {cards: ST2-02, suspended: true}, {cards: ST3-02, suspended: true}]}
  moves: [use BT11-104, yes BT11-104, choose ST1-02]
  expect: {refused: true, opponent: {battle: 3}}

Q2133 Fusionize places Vemmon with nothing to digivolve into:
  memory: 3
  you: {hand: [BT11-105], battle: [BT2-052], trash: [BT11-061]}
  moves: [use BT11-105, yes BT11-105]
  expect: {you: {battle: [BT2-052/BT11-061]}}

Q2138 De-Digivolve is no leaving:
  active: opponent
  memory: -5
  you: {battle: [BT11-111/BT5-066/BT11-061/BT11-061/BT11-061/BT11-061]}
  opponent: {hand: [ST5-15], battle: [BT2-052]}
  moves: [use ST5-15, yes BT11-111]
  expect: {refused: true}

Q2139 A move to the breeding area is leaving too:
  you: {battle: [P-143/BT26-055]}
  moves: [pass, yes P-143]
  expect: {you: {breeding: P-143/BT26-055}, opponent: {security: 4}}

Q2140 Galacticmon resists going to security:
  active: opponent
  memory: -9
  you: {battle: [BT11-111/BT11-061/BT11-061/BT11-061/BT11-061]}
  opponent: {hand: [BT10-101], battle: [ST3-02], security: 2}
  moves: [use BT10-101, yes BT11-111]
  expect: {you: {battle: [BT11-111]}}

Q2142 The Tamer may suspend though there is no effect to activate:
  you: {battle: [BT11-112, ST8-05]}
  moves: [attack ST8-05 -> player, yes BT11-112]
  expect: {you: {battle: [{cards: BT11-112, suspended: true}, {cards: ST8-05, suspended: true}]}}

Q2214 A borrowed On Deletion works:
  active: opponent
  memory: -8
  you: {battle: [BT12-072/BT11-072, BT11-092]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT11-072]
  expect: {you: {battle: [], deck: 11}}

Q5977 The placed Digimon's stack is trashed:
  memory: 8
  you: {hand: [BT11-109], battle: [BT10-077]}
  opponent: {battle: [ST1-05/ST1-02, ST1-10]}
  moves: [use BT11-109, choose ST1-05]
  expect: {opponent: {battle: [ST1-10/ST1-05], trash: [ST1-02]}}

Q2046 No draw when both are deleted together:
  active: opponent
  memory: -3
  you: {battle: [{cards: ST1-07/BT11-005, suspended: true}]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> ST1-07]
  expect: {you: {battle: [], hand: 0}}

Q2081 A new original name replaces the name from a rule:
  memory: 10
  you: {hand: [BT11-043, BT1-084], trash: [BT14-097, BT14-097, BT14-097], battle: [ST1-10]}
  opponent: {battle: [BT15-035, BT2-056]}
  moves: [play BT11-043, choose BT15-035, digivolve ST1-10 into BT1-084, choose BT2-056]
  expect: {opponent: {battle: [BT15-035]}}

Q2109 Placed after the play it gains nothing:
  memory: 8
  you: {hand: [EX3-023, BT11-085], battle: [ST2-08/ST2-02]}
  moves: [digivolve ST2-08 into EX3-023, yes EX3-023, yes EX3-023]
  expect: {memory: 5, you: {battle: [EX3-023/ST2-08/BT11-085, ST2-02]}}

Q2119 Yuuya's protection covers an Option from security:
  memory: 8
  you: {hand: [BT9-015], battle: [ST1-09, BT11-093]}
  opponent: {security: [ST1-16, ST1-02]}
  moves: [digivolve ST1-09 into BT9-015, yes BT11-093, attack BT9-015 -> player]
  expect: {you: {battle: [BT9-015/ST1-09, BT11-093]}, opponent: {security: 0}}

Q2120 Ice Wall bites once the protection has ended:
  memory: 3
  you: {hand: [BT9-015], battle: [ST1-09, BT11-093]}
  opponent: {hand: [EX1-068], battle: [ST2-12]}
  moves: [digivolve ST1-09 into BT9-015, yes BT11-093, pass, use EX1-068, pass, attack BT9-015 -> player]
  expect: {memory: 1, turn: 5}

Q5208 Nothing is placed under an immune Digimon:
  memory: 8
  you: {hand: [BT11-109], battle: [BT11-077]}
  opponent: {battle: [EX2-007, ST1-05]}
  moves: [use BT11-109]
  expect: {opponent: {battle: [EX2-007, ST1-05]}}

Q2079 Each Sukamon interrupts once:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-12]}
  opponent: {battle: [{cards: BT11-043/BT11-043, as: A}, {cards: BT11-043/BT11-043, as: B}]}
  moves: [use ST1-16, choose A, yes BT11-043, yes BT11-043, yes BT11-043]
  expect: {refused: true, opponent: {battle: 1}}
