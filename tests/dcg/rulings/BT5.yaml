Q1286 Digisorption gives nothing against Gaossmon:
  memory: 5
  you: {hand: [BT2-047], battle: [ST4-07, BT1-064]}
  opponent: {battle: [BT5-008]}
  moves: [digivolve ST4-07 into BT2-047, yes BT2-047, choose BT1-064]
  expect: {memory: 2}

Q1287 A fixed cost is no reduction:
  memory: 5
  you: {hand: [BT2-111], battle: [BT2-068], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [BT5-008]}
  moves: [digivolve BT2-068 into BT2-111]
  expect: {memory: 1}

Q1292 Having Blitz is enough for the extra check:
  you: {battle: [EX1-009/BT5-014]}
  moves: [attack EX1-009 -> player]
  expect: {opponent: {security: 3}}

Q1294 Dorbickmon's two bonuses add up:
  memory: 9
  you: {hand: [ST1-02, ST1-03, ST15-15], battle: [BT5-018, BT2-052]}
  moves: [attack BT5-018 -> player, yes BT5-018, choose ST1-02, use ST15-15, choose BT5-018, attack BT5-018 -> player, yes BT5-018]
  expect: {you: {battle: [{cards: BT5-018, dp: 16000}, BT2-052]}}

Q1295 A level 3 may go under Shoutmon DX:
  memory: 5
  you: {hand: [BT5-019, ST1-02], battle: [BT1-020], deck: [ST2-02]}
  moves: [digivolve BT1-020 into BT5-019, yes BT5-019]
  expect: {you: {battle: [BT5-019/ST1-02/BT1-020]}}

Q1296 De-Digivolve bares the level 3 that was placed on top:
  memory: 5
  you: {hand: [BT5-019, ST1-02], battle: [BT1-020/ST1-05]}
  opponent: {hand: [ST5-15], battle: [BT2-052]}
  moves: [digivolve BT1-020 into BT5-019, yes BT5-019, choose ST1-02, pass, use ST5-15]
  expect: {you: {battle: [ST1-02/BT1-020/ST1-05]}}

Q1297 De-Digivolve stops at a level 3 in mid-stack:
  memory: 8
  you: {hand: [BT5-105], battle: [BT2-052]}
  opponent: {battle: [BT5-019/BT2-011/BT1-020/ST1-05]}
  moves: [use BT5-105]
  expect: {opponent: {battle: [BT2-011/BT1-020/ST1-05]}}

Q1305 A returned Digimon's cards give Bulucomon nothing:
  memory: 8
  you: {hand: [ST2-16], battle: [ST2-05/BT5-022]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [use ST2-16]
  expect: {memory: 1}

Q1308 Chaosmon can't attack Neptunemon:
  memory: 6
  you: {hand: [BT4-090], battle: [BT1-080]}
  opponent: {battle: [BT5-030]}
  moves: [digivolve BT1-080 into BT4-090, yes BT4-090]
  expect: {refused: true, opponent: {battle: [BT5-030]}}

Q1309 A switched attack may hit Neptunemon:
  you: {battle: [BT4-075]}
  opponent: {battle: [BT5-030]}
  moves: [attack BT4-075 -> player, yes BT4-075]
  expect: {opponent: {battle: [], security: 5}}

Q1316 Kotemon takes two cards of either trait:
  memory: 5
  you: {hand: [BT5-034], deck: [BT5-042, BT6-044, ST13-12, ST1-02, ST1-02]}
  moves: [play BT5-034, "choose BT5-042, BT6-044"]
  expect: {you: {hand: [BT5-042, BT6-044]}}

Q1324 The played Security Digimon has its full DP:
  you: {battle: [ST3-10/BT5-038]}
  opponent: {security: [BT3-024]}
  moves: [attack ST3-10 -> player]
  expect: {opponent: {battle: [{cards: BT3-024, dp: 4000}]}}

Q1338 A new name loses the Rush:
  memory: 8
  you: {hand: [ST5-07, BT5-066], battle: [ST5-07/BT5-063]}
  moves: [play ST5-07, digivolve ST5-07#2 into BT5-066, attack BT5-066 -> player]
  expect: {refused: 7-1-2-1}

Q1341 Shademon is in play before the next check:
  # Woodmon suspends it, and the second security card unsuspends it again.
  you: {battle: [ST1-10/ST1-07, {cards: BT21-049, suspended: true}]}
  opponent: {security: [BT5-065, BT2-103, ST1-02]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: [{cards: BT5-065, suspended: false}], security: 1}}

Q1342 No shortcut from a Keramon in the breeding area:
  memory: 5
  you: {hand: [BT5-067], breeding: BT2-053}
  moves: [digivolve BT2-053 into BT5-067]
  expect: {refused: true}

Q1347 A protected target gives MetalGarurumon the security card:
  memory: 5
  you: {hand: [BT5-070], battle: [BT5-066/ST5-07]}
  opponent: {battle: [BT8-012/ST1-02, ST1-02]}
  moves: [digivolve BT5-066 into BT5-070, yes BT5-070, choose BT8-012, yes BT8-012]
  expect: {opponent: {security: 4}}

Q1348 Falling to 0 DP is no deletion by an effect:
  active: opponent
  memory: -3
  you: {battle: [BT5-071]}
  opponent: {hand: [ST3-14], battle: [ST3-02]}
  moves: [use ST3-14]
  expect: {memory: -1, you: {battle: []}}

Q1351 Tactimon alone does all three:
  memory: 1
  you: {battle: [BT5-082]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [attack BT5-082 -> player, "choose ST1-02, ST2-02"]
  expect: {memory: 2, you: {battle: [{cards: BT5-082, dp: 13000}]}, opponent: {battle: []}}

Q1356 Blitz first, then Omnimon stands up:
  memory: 0
  you: {hand: [BT5-086], battle: [ST1-10]}
  moves: [digivolve ST1-10 into BT5-086, first BT5-086#1, yes BT5-086]
  expect: {you: {battle: [{cards: BT5-086/ST1-10, suspended: false}]}, opponent: {security: 4}}

Q1357 A prevented deletion wakes no trigger:
  active: opponent
  memory: -9
  you: {battle: [BT5-086/ST1-10, BT13-095]}
  opponent: {hand: [ST1-16], battle: [ST1-05/ST7-05]}
  moves: [use ST1-16, yes BT5-086]
  expect: {memory: -1, you: {battle: [BT5-086, BT13-095]}}

Q1360 The start of the turn comes before Reboot:
  memory: 1
  phase: unsuspend
  you: {battle: [BT5-089]}
  opponent: {battle: [{cards: BT5-069, suspended: true}]}
  expect: {memory: 3, opponent: {battle: [{cards: BT5-069, suspended: false}]}}

Q1366 Digivolving first loses the attack effect:
  memory: 5
  you: {hand: [ST4-13], battle: [BT5-089, EX1-040], deck: [BT1-080, ST1-02, ST1-02, ST2-02]}
  moves: [attack EX1-040 -> player, first BT5-089, yes BT5-089, yes BT5-089, "choose ST1-02, ST1-02", yes EX1-040]
  expect: {refused: true}

Q1367 Becoming level 5 in the attack is too late:
  memory: 5
  you: {hand: [ST4-09], battle: [BT5-089, EX1-035], deck: [ST1-02, BT1-080, ST1-02, ST1-02]}
  moves: [attack EX1-035 -> player, yes EX1-035, yes BT5-089]
  expect: {refused: true}

Q1374 Both losses may hit one Digimon:
  memory: 5
  you: {hand: [BT5-099], battle: [ST3-02, ST3-06]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [use BT5-099, choose ST1-10, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}, {cards: ST2-10, dp: 12000}]}}

Q1379 Ultimate Flare deletes with nothing to de-digivolve:
  memory: 8
  you: {hand: [BT5-105], battle: [BT2-052]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [use BT5-105, choose ST1-02]
  expect: {opponent: {battle: []}}

Q1382 Earth Shaker deletes one of each level:
  memory: 6
  you: {hand: [BT5-108], battle: [BT2-067]}
  opponent: {battle: [ST1-05, BT1-020, {cards: BT1-038, suspended: true}]}
  moves: [use BT5-108]
  expect: {opponent: {battle: [BT1-038]}}

Q1384 All Delete takes your own side too:
  memory: 10
  you: {hand: [BT5-110], battle: [BT1-084, ST1-02, ST1-12]}
  opponent: {battle: [ST2-02, ST2-12]}
  moves: [use BT5-110, yes BT5-110]
  expect: {you: {battle: [], hand: [BT1-084]}, opponent: {battle: []}}

Q1385 No shortcut from an Omnimon in the breeding area:
  memory: 5
  you: {hand: [BT5-111], breeding: BT1-084}
  moves: [digivolve BT1-084 into BT5-111]
  expect: {refused: true}

Q1390 An ended attack has its End of Attack:
  active: opponent
  memory: -1
  you: {battle: [BT5-111/ST1-10/BT1-020]}
  opponent: {battle: [BT6-111]}
  moves: [attack BT6-111 -> player, yes BT5-111]
  expect: {memory: -3, you: {security: 5}}

Q1395 Zwart Defeat is played with no battle:
  active: opponent
  you: {security: [BT5-112]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player]
  expect: {you: {battle: [BT5-112]}, opponent: {battle: [ST1-02]}}

Q1396 The checks go on after Zwart Defeat:
  active: opponent
  you: {security: [BT5-112, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {you: {security: 1, battle: [BT5-112]}}

Q1397 A Tamer beneath a Digimon can't be deleted:
  memory: 5
  you: {hand: [BT5-112], battle: [BT2-064]}
  opponent: {battle: [BT7-071/ST6-14]}
  moves: [digivolve BT2-064 into BT5-112]
  expect: {opponent: {battle: [BT7-071/ST6-14]}}

Q1349 An inherited On Deletion doesn't count:
  memory: 3
  you: {battle: [BT5-072], trash: [BT14-032]}
  moves: [attack BT5-072 -> player]
  expect: {not_offered: [yes BT5-072], you: {hand: 0}}
