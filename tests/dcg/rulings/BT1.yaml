Q869 Wanyamon ignores the breeding area:
  you: {battle: [ST2-05/BT1-004]}
  opponent: {battle: [ST1-02], breeding: ST1-02}
  expect: {you: {battle: [{cards: ST2-05/BT1-004, dp: 5000}]}}

Q870 A digivolution in the breeding area doesn't count:
  memory: 5
  you: {hand: [ST4-07], battle: [BT1-080/BT1-007], breeding: BT1-064}
  moves: [digivolve BT1-064 into ST4-07, attack BT1-080 -> player]
  expect: {you: {battle: [{cards: BT1-080/BT1-007, dp: 12000}]}}

Q871 A digivolution by an effect counts:
  memory: 5
  you: {hand: [ST4-07], battle: [BT1-080/BT1-007, BT1-064, P-106]}
  moves: [activate P-106, yes P-106, attack BT1-080 -> player]
  expect: {you: {battle: [{cards: BT1-080/BT1-007, dp: 13000}, ST4-07/BT1-064]}}

Q874 A longer name counts for Agumon Expert:
  memory: 5
  you: {hand: [BT1-011], trash: [BT7-007]}
  moves: [play BT1-011]
  expect: {you: {hand: [BT7-007]}}

Q881 Hammer Spark takes away Flarerizamon's second check:
  memory: 3
  you: {battle: [BT1-018]}
  opponent: {security: [ST2-13, ST1-02]}
  moves: [attack BT1-018 -> player]
  expect: {memory: 1, opponent: {security: 1}}

Q887 Gomamon's memory takes the turn:
  active: opponent
  memory: 0
  you: {battle: [{cards: ST2-05/BT1-030, suspended: true}]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> ST2-05]
  expect: {active: you, memory: 1}

Q888 Piercing checks before the turn changes:
  active: opponent
  memory: 0
  you: {battle: [ST2-07/BT1-030]}
  opponent: {battle: [ST4-13]}
  moves: [attack ST4-13 -> player, block ST2-07]
  expect: {active: you, you: {security: 4}}

Q891 A bare Blocker can't block:
  you: {battle: [ST2-10/BT1-034]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST2-10 -> player, block ST1-06]
  expect: {refused: true}

Q898 Zudomon gains one memory for two bare Digimon:
  memory: 1
  you: {battle: [ST2-10/BT1-041]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [attack ST2-10 -> player]
  expect: {memory: 2}

Q899 Zudomon ignores the breeding area:
  memory: 1
  you: {battle: [ST2-10/BT1-041]}
  opponent: {breeding: ST1-02}
  moves: [attack ST2-10 -> player]
  expect: {memory: 1}

Q900 MetalGarurumon plays no egg:
  you: {battle: [BT1-044/ST2-01]}
  moves: [attack BT1-044 -> player]
  expect: {you: {battle: [BT1-044/ST2-01]}}

Q901 What MetalGarurumon plays stands:
  you: {battle: [BT1-044/ST2-05]}
  moves: [attack BT1-044 -> player]
  expect: {you: {battle: [{cards: BT1-044, suspended: true}, {cards: ST2-05, suspended: false}]}}

Q902 What MetalGarurumon plays takes no bonus along:
  memory: 3
  you: {hand: [ST1-13], battle: [BT1-044/ST1-05, ST1-12]}
  moves: [use ST1-13, attack BT1-044 -> player]
  expect: {you: {battle: [{cards: BT1-044, dp: 15000}, {cards: ST1-05, dp: 6000}, ST1-12]}}

Q904 The On Play effect goes before a waiting attack effect:
  you: {battle: [BT1-044/ST6-03/ST8-06], deck: [ST2-02, ST2-05, BT1-038]}
  moves: [attack BT1-044 -> player, first BT1-044, choose ST8-06, choose ST2-05]
  expect: {you: {hand: [ST2-02, BT1-038], trash: [ST2-05]}}

Q905 What MetalGarurumon plays can't attack:
  you: {battle: [BT1-044/ST2-05]}
  moves: [attack BT1-044 -> player, attack ST2-05 -> player]
  expect: {refused: 7-1-2-1}

Q908 Patamon reveals a short deck:
  memory: 5
  you: {hand: [BT1-048], deck: [ST3-12, BT8-089]}
  moves: [play BT1-048]
  expect: {you: {hand: [ST3-12, BT8-089]}}

Q911 Darcmon draws for a play by an effect:
  memory: 5
  you: {hand: [ST2-15], battle: [{cards: BT1-053, suspended: true}, ST2-05/ST3-02]}
  moves: [use ST2-15]
  expect: {you: {hand: 1}}

Q912 Darcmon draws nothing for a move:
  phase: breeding
  you: {battle: [{cards: BT1-053, suspended: true}], breeding: ST3-02/ST3-01}
  moves: [move]
  expect: {you: {hand: []}}

Q914 Liamon's DP loss stays when the memory drops:
  memory: 3
  you: {hand: [ST1-02], battle: [BT1-054]}
  opponent: {battle: [ST1-10]}
  moves: [attack BT1-054 -> player, play ST1-02]
  expect: {memory: 1, opponent: {battle: [{cards: ST1-10, dp: 10000}]}}

Q916 The Tinkermon that Petermon plays can't attack:
  memory: 6
  you: {hand: [BT1-056, BT1-047]}
  moves: [play BT1-056, yes BT1-056, attack BT1-047 -> player]
  expect: {refused: 7-1-2-1}

Q917 Chirinmon's debt outlasts it:
  memory: 0
  you: {battle: [BT1-058]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT1-058 -> ST1-10, pass]
  expect: {memory: -6, you: {battle: []}}

Q918 After a pass Chirinmon's debt makes six:
  memory: 0
  you: {battle: [BT1-058]}
  moves: [attack BT1-058 -> player, pass]
  expect: {memory: -6}

Q920 Mistymon must choose two:
  memory: 8
  you: {hand: [BT1-061]}
  opponent: {battle: [ST1-10, ST2-10, BT1-080]}
  moves: [play BT1-061, choose ST1-10]
  expect: {refused: 15-10-2-1}

Q921 Six security cards give one more check:
  you: {battle: [BT1-063], security: 6}
  moves: [attack BT1-063 -> player]
  expect: {opponent: {security: 3}}

Q923 Woodmon attacks without the memory for it:
  memory: 0
  you: {battle: [BT1-072]}
  moves: [attack BT1-072 -> player]
  expect: {memory: -2, active: opponent, opponent: {security: 4}}

Q928 A Security Digimon gives Okuwamon nothing:
  memory: 1
  you: {battle: [BT1-080/BT1-077]}
  moves: [attack BT1-080 -> player]
  expect: {memory: 1}

Q929 Okuwamon beneath counts a beaten blocker:
  memory: 1
  you: {battle: [BT1-080/BT1-077]}
  opponent: {battle: [ST1-06]}
  moves: [attack BT1-080 -> player, block ST1-06]
  expect: {memory: 2}

Q931 Jagamon's bonus draw comes from the unrevealed deck:
  you: {battle: [BT1-078], deck: [BT1-080, ST1-02, ST1-02, ST2-02, ST2-05]}
  moves: [attack BT1-078 -> player, yes BT1-078, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [ST2-02], deck: [ST2-05, ST1-02, ST1-02]}}

Q934 The turn passes after the attack:
  memory: 1
  you: {battle: [BT1-081]}
  moves: [attack BT1-081 -> player, yes BT1-081]
  expect: {active: opponent, memory: -2, you: {battle: [{cards: BT1-081, suspended: false}]}}

Q936 Rosemon's player picks who is suspended:
  active: opponent
  you: {battle: [{cards: BT1-082, suspended: true}]}
  opponent: {battle: [ST1-10, ST2-02, ST2-05]}
  moves: [attack ST1-10 -> player, choose ST2-05]
  expect:
    opponent: {battle: [{cards: ST1-10, suspended: true}, {cards: ST2-02, suspended: false}, {cards: ST2-05, suspended: true}]}

Q940 Omnimon deletes the chosen Digimon too:
  memory: 7
  you: {hand: [BT1-084], battle: [ST1-10]}
  opponent: {battle: [ST1-02, BT11-007, ST2-02]}
  moves: [digivolve ST1-10 into BT1-084, choose ST1-02]
  expect: {opponent: {battle: [ST2-02]}}

Q941 Omnimon deletes only the exact name:
  memory: 6
  you: {hand: [BT1-084], battle: [ST1-10]}
  opponent: {battle: [ST1-07, ST5-06, ST1-09, ST1-11]}
  moves: [digivolve ST1-10 into BT1-084, choose ST1-07]
  expect: {opponent: {battle: [ST1-09, ST1-11]}}

Q944 Having paid, Omnimon stands up:
  you: {battle: [BT1-084/ST1-10]}
  moves: [attack BT1-084 -> player, yes BT1-084]
  expect: {you: {battle: [{cards: BT1-084, suspended: false}], hand: [ST1-10]}}

Q945 Tai first and Matt second makes four:
  memory: 1
  phase: unsuspend
  you: {battle: [BT1-085, ST2-12]}
  opponent: {battle: [ST1-02]}
  moves: [first BT1-085]
  expect: {memory: 4}

Q946 Two Tais give two more checks:
  you: {battle: [ST1-10/BT1-020/ST1-05/ST1-02/ST1-01, BT1-085, BT1-085]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {security: 2}}

Q947 Losing a digivolution card loses the second check:
  you: {battle: [ST1-10/BT1-024/ST1-05/ST1-02/ST1-01, BT1-085]}
  opponent: {security: [ST5-15, ST1-02, ST1-02]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {security: 2}}

Q950 T.K. first and Matt second makes four:
  memory: 1
  phase: unsuspend
  you: {battle: [BT1-087, ST2-12]}
  opponent: {battle: [ST1-02]}
  moves: [first BT1-087]
  expect: {memory: 4}

Q952 A card that isn't yellow brings no recovery:
  memory: 5
  you: {hand: [BT1-087], security: [ST2-02, ST3-02]}
  moves: [play BT1-087, choose ST2-02]
  expect: {you: {hand: [ST2-02], security: [ST3-02]}}

Q958 Mimi sets the memory while suspended:
  phase: unsuspend
  memory: 1
  you: {battle: [{cards: BT1-089, suspended: true}]}
  expect: {memory: 3}

Q959 A Digimon hatched this turn attacks once Mimi moved it:
  memory: 5
  phase: breeding
  you: {eggs: [ST4-01], hand: [BT1-064], battle: [BT1-089, ST4-09]}
  moves: [hatch, digivolve ST4-01 into BT1-064, activate BT1-089, attack BT1-064 -> player]
  expect: {opponent: {security: 4}}

Q960 Nuclear Laser draws and strengthens:
  memory: 5
  you: {hand: [BT1-092], battle: [ST1-02]}
  moves: [use BT1-092]
  expect: {you: {hand: 2, battle: [{cards: ST1-02, dp: 5000}]}}

Q962 A Blocker by an effect can be deleted:
  memory: 6
  you: {hand: [BT1-094], battle: [ST1-02]}
  opponent: {battle: [BT24-010, BT25-065], security: [BT25-102!]}
  moves: [use BT1-094, choose BT25-065]
  expect: {opponent: {battle: [BT24-010]}}

Q967 Golden Ripper reaches a Digimon that comes later:
  memory: 9
  you: {hand: [BT1-104, BT4-038], battle: [ST3-02]}
  opponent: {battle: [ST1-10]}
  moves: [use BT1-104, play BT4-038, attack BT4-038 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 10000}]}}

Q968 Golden Ripper in security is just trashed:
  active: opponent
  you: {security: [BT1-104]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {you: {trash: [BT1-104], hand: []}}

Q969 The granted effect survives a digivolution in the attack:
  memory: 8
  you: {hand: [BT1-104, ST4-13], battle: [ST3-02, EX1-040]}
  opponent: {battle: [ST1-10]}
  moves: [use BT1-104, attack EX1-040 -> player, first EX1-040, yes EX1-040]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 10000}]}}

Q971 Two Golden Rippers give two effects:
  memory: 8
  you: {hand: [BT1-104, BT1-104], battle: [ST3-06]}
  opponent: {battle: [ST1-10]}
  moves: [use BT1-104, use BT1-104, attack ST3-06 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 8000}]}}

Q973 Blast Fire and Seraphimon delete together:
  memory: 5
  you: {hand: [BT1-105], battle: [ST3-11]}
  opponent: {battle: [ST1-10]}
  moves: [use BT1-105, attack ST3-11 -> player]
  expect: {opponent: {battle: []}}

Q974 A boost adds to the changed original DP:
  memory: 3
  you: {hand: [BT1-105], battle: [ST3-02]}
  opponent: {hand: [ST1-13], battle: [ST1-10]}
  moves: [use BT1-105, use ST1-13]
  expect: {opponent: {battle: [{dp: 6000}]}}

Q975 A bonus is added to the new original DP:
  memory: 5
  you: {hand: [BT1-105], battle: [ST3-02]}
  opponent: {battle: [BT2-064/BT25-068]}
  moves: [use BT1-105]
  expect: {opponent: {battle: [{cards: BT2-064/BT25-068, dp: 4000}]}}

Q976 The new original DP survives a digivolution:
  memory: 5
  you: {hand: [BT1-105], battle: [ST3-02]}
  opponent: {battle: [ST1-05], hand: [BT1-020]}
  moves: [use BT1-105, pass, digivolve ST1-05 into BT1-020]
  expect: {opponent: {battle: [{cards: BT1-020/ST1-05, dp: 3000}]}}

Q981 An inherited Blocker is spared by Flower Cannon:
  active: opponent
  you: {security: [BT1-110]}
  opponent: {battle: [ST1-10, BT2-064/ST5-11, ST2-02]}
  moves: [attack ST1-10 -> player]
  expect:
    opponent: {battle: [{cards: ST1-10, suspended: true}, {cards: BT2-064/ST5-11, suspended: false}, {cards: ST2-02, suspended: true}]}

Q982 Giga Blaster can't mix its two ways:
  memory: 5
  you: {hand: [BT1-111], battle: [BT1-064]}
  opponent: {battle: [ST1-02, ST2-02, ST1-10]}
  moves: [use BT1-111, "choose ST1-02, ST1-10"]
  expect: {refused: true}

Q983 Giga Blaster may suspend a single small Digimon:
  memory: 5
  you: {hand: [BT1-111], battle: [ST4-02]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [use BT1-111, declare 1, choose ST1-02]
  expect: {opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST2-02, suspended: false}]}}

Q985 A Security Digimon doesn't count for Dimension Scissor:
  memory: 3
  you: {hand: [BT1-112], battle: [BT1-080]}
  moves: [use BT1-112, attack BT1-080 -> player]
  expect: {you: {battle: [{cards: BT1-080, suspended: true}]}}

Q1263 A deletion before the battle doesn't unsuspend:
  memory: 8
  you: {hand: [BT1-112, BT4-101], battle: [ST4-09, ST2-12]}
  opponent: {battle: [{cards: ST2-05, suspended: true}]}
  moves: [use BT1-112, use BT4-101, attack ST4-09 -> ST2-05]
  expect: {you: {battle: [{cards: ST4-09, suspended: true}, ST2-12]}, opponent: {battle: []}}

Q4252 A bonus rests in the breeding area:
  memory: 5
  you: {hand: [BT4-109], battle: [P-143, ST5-14]}
  moves: [use BT4-109, pass, yes P-143]
  expect: {you: {breeding: {cards: P-143, dp: 5000}}}

Q970 A later Digimon has Golden Ripper's effect:
  memory: 10
  you: {hand: [BT1-104, BT10-024], battle: [ST3-12]}
  opponent: {battle: [ST2-10]}
  moves: [use BT1-104, play BT10-024, attack BT10-024 -> player]
  expect: {opponent: {battle: [{cards: ST2-10, dp: 10000}]}}

Q938 Unsuspended first, Rosemon does nothing:
  you: {battle: [ST1-10, ST1-02]}
  opponent: {battle: [{cards: BT1-082/BT7-037, suspended: true}]}
  moves: [attack ST1-10 -> player, first BT7-037]
  expect: {you: {battle: [ST1-10, {cards: ST1-02, suspended: false}]}}
