Q1398 A blocked attack on the player keeps its bonus:
  you: {battle: [ST1-05/BT6-001]}
  opponent: {battle: [ST4-08]}
  moves: [attack ST1-05 -> player, block ST4-08]
  expect: {you: {battle: [{cards: ST1-05/BT6-001, dp: 6000}]}, opponent: {battle: []}}

Q1399 A returned Digimon's cards aren't trashed by the effect:
  memory: 5
  you: {hand: [ST8-10], battle: [BT1-038/BT6-002]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [digivolve BT1-038 into ST8-10]
  expect: {you: {hand: 1}, opponent: {battle: []}}

Q1400 Being blocked is not attacking a Digimon:
  you: {battle: [BT1-080/BT6-004]}
  opponent: {battle: [ST1-06]}
  moves: [attack BT1-080 -> player, block ST1-06]
  expect: {you: {hand: []}}

Q1401 Draw and trash sets Tsunomon off:
  you: {battle: [ST6-07/ST6-03/BT6-006]}
  moves: [attack ST6-07 -> player]
  expect: {you: {hand: 1, deck: 8}}

Q1402 Two Agumon gain a memory each:
  memory: 5
  you: {hand: [ST1-12], battle: [BT6-007, BT6-007]}
  moves: [play ST1-12]
  expect: {memory: 5}

Q1403 Memory from a Tamer in security doesn't cut the attack short:
  active: opponent
  memory: 0
  you: {battle: [BT6-007], security: [ST1-12, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {active: you, you: {security: 1}}

Q1410 MagnaKidmon may pass on the Option and delete:
  memory: 5
  you: {hand: [BT6-017, BT6-095], battle: [BT1-020]}
  opponent: {battle: [ST2-02]}
  moves: [digivolve BT1-020 into BT6-017, no BT6-017]
  expect: {you: {hand: [BT6-095, ST1-02]}, opponent: {battle: []}}

Q1411 One deletion feeds Agumon's second effect:
  you: {battle: [BT6-018, ST2-12]}
  opponent: {battle: [ST1-10]}
  moves: [attack BT6-018 -> player]
  expect: {opponent: {security: 3, battle: []}}

Q1418 Majiramon unsuspends against an empty field:
  you: {battle: [ST2-10/BT6-027]}
  moves: [attack ST2-10 -> player]
  expect: {you: {battle: [{cards: ST2-10/BT6-027, suspended: false}]}}

Q1423 Pulsemon does nothing at three security cards:
  memory: 5
  you: {hand: [BT6-033], security: 3}
  moves: [play BT6-033, yes BT6-033]
  expect: {refused: true, you: {security: 3}}

Q1424 Pulsemon may trash just one:
  memory: 5
  you: {hand: [BT6-033]}
  moves: [play BT6-033, yes BT6-033, declare 1]
  expect: {memory: 3, you: {security: 4}}

Q1427 Manticoremon can't pay without security:
  you: {battle: [BT6-041], security: []}
  opponent: {battle: [ST1-10]}
  moves: [attack BT6-041 -> player, yes BT6-041]
  expect: {refused: true, opponent: {battle: [{dp: 12000}]}}

Q1429 Dynasmon can't pay from an empty stack:
  memory: 5
  you: {hand: [BT6-044], battle: [BT1-057], security: 0}
  moves: [digivolve BT1-057 into BT6-044, yes BT6-044]
  expect: {refused: true, you: {hand: 1}}

Q1430 Dynasmon's own cost sets off its recovery:
  memory: 5
  you: {hand: [BT6-044], battle: [BT1-057], security: 4, deck: [ST2-02, ST2-13, ST2-13, ST2-13, ST2-13, ST2-13, ST2-13, ST2-05]}
  moves: [digivolve BT1-057 into BT6-044, yes BT6-044]
  expect: {you: {security: [ST2-05, ST1-02, ST1-02, ST1-02]}}

Q1431 The second Dynasmon keeps its recovery for later:
  active: opponent
  you: {battle: [BT6-044, BT6-044], security: 4}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [attack ST1-10 -> player, attack ST2-10 -> player]
  expect: {you: {security: 4, deck: 8}}

Q1432 The Security effect comes before Dynasmon's recovery:
  active: opponent
  you: {battle: [BT6-044], security: [BT18-098], deck: 5}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {you: {security: 2}}

Q1454 An effect may use Deputymon's shortcut:
  memory: 6
  you: {hand: [EX7-048], battle: [BT6-060, P-107]}
  moves: [activate P-107, yes P-107]
  expect: {memory: 2}

Q1457 The block takes Volcanomon's extra check away:
  you: {battle: [ST4-13/BT6-062]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST4-13 -> player, block ST1-06]
  expect: {opponent: {security: 4}}

Q1462 Impmon may keep the hand and get nothing:
  memory: 5
  you: {hand: [BT6-068, ST1-02], trash: [BT6-112]}
  moves: [play BT6-068, no BT6-068]
  expect: {you: {hand: [ST1-02], trash: [BT6-112]}}

Q1464 Ginkakumon Promote is no Ginkakumon:
  memory: 8
  you: {hand: [BT6-075], trash: [BT6-075]}
  moves: [play BT6-075, yes BT6-075]
  expect: {refused: true}

Q1465 With both in the trash, both are placed:
  memory: 8
  you: {hand: [BT6-075], trash: [BT6-071, BT6-073]}
  moves: [play BT6-075, yes BT6-075, choose BT6-071]
  expect: {refused: true}

Q1469 The opponent may play a Tamer though you didn't:
  memory: 5
  you: {hand: [BT6-083]}
  opponent: {hand: [ST1-12]}
  moves: [play BT6-083, yes BT6-083]
  expect: {opponent: {battle: [ST1-12]}}

Q1476 Matt works with one security card:
  memory: 8
  you: {hand: [BT6-030], battle: [BT6-088, ST2-03], security: 1}
  moves: [activate BT6-088]
  expect: {you: {security: 0, battle: [BT6-088, BT6-030/ST2-03]}}

Q1477 Emptying the stack later doesn't save the Bond:
  memory: 8
  you: {hand: [BT6-030, BT4-104], battle: [BT6-088, ST2-03, ST3-12], security: 3}
  moves: [activate BT6-088, use BT4-104, pass]
  expect: {you: {battle: [BT6-088, ST3-12]}}

Q1478 With an empty stack the Bond stays:
  memory: 8
  you: {hand: [BT6-030], battle: [BT6-088, ST2-03], security: 2}
  moves: [activate BT6-088, pass]
  expect: {you: {battle: [BT6-088, BT6-030/ST2-03]}}

Q1487 The only revealed card goes to security:
  memory: 6
  you: {hand: [BT6-100], battle: [ST3-02], deck: [ST2-02]}
  moves: [use BT6-100]
  expect: {you: {security: 6, hand: [], battle: [ST3-02, BT6-100]}}

Q1489 A Musketeer lifts the colour requirement:
  memory: 7
  you: {hand: [BT6-105], battle: [BT6-017]}
  opponent: {battle: [ST1-02]}
  moves: [use BT6-105]
  expect: {opponent: {battle: []}}

Q1495 Alphamon comes to the hand after losing:
  active: opponent
  you: {security: [BT6-111]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {you: {hand: [BT6-111]}}

Q1496 Alphamon's ban doesn't end the attack under way:
  active: opponent
  you: {battle: [BT6-111], security: [BT6-111, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {you: {security: 1}}

Q1497 Piercing still checks under Alphamon's ban:
  active: opponent
  you: {battle: [BT6-111, {cards: ST1-02, suspended: true}], security: [BT6-111, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10, ST4-13]}
  moves: [attack ST1-10 -> player, "choose ST1-10, ST4-13", attack ST4-13 -> ST1-02]
  expect: {you: {security: 1}}

Q1498 A later Rush Digimon is free of Alphamon's ban:
  active: opponent
  memory: -8
  you: {battle: [BT6-111], security: [BT6-111, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10], hand: [BT4-038]}
  moves: [attack ST1-10 -> player, play BT4-038, attack BT4-038 -> player]
  expect: {you: {security: 1}}

Q1499 A deleted Alphamon has no End of Attack:
  memory: 1
  you: {battle: [BT6-111]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT6-111 -> ST1-10]
  expect: {memory: 1, you: {battle: []}}

Q1500 BeelStarmon's free Option needs its colour:
  memory: 10
  you: {hand: [BT6-112], trash: [ST2-16]}
  opponent: {battle: [ST1-10]}
  moves: [play BT6-112]
  expect: {you: {hand: [ST2-16]}, opponent: {battle: [ST1-10]}}

Q6237 Deputymon's shortcut works for an effect that digivolves:
  memory: 5
  you: {hand: [BT6-065], battle: [BT6-060, P-107]}
  moves: [activate P-107, yes P-107]
  expect: {memory: 1, you: {battle: [BT6-065/BT6-060]}}

Q1449 The De-Digivolve comes before the next check:
  you: {battle: [BT20-028/BT1-042]}
  opponent: {security: [BT6-056, ST1-02, ST1-02]}
  moves: [attack BT20-028 -> player]
  expect: {you: {battle: [BT1-042]}, opponent: {security: 2}}
