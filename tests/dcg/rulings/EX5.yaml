Q3526 Placing the top card underneath sets it off:
  memory: 3
  you: {hand: [ST1-05], battle: [BT16-029/EX5-007/EX5-001]}
  moves: [activate BT16-029, yes EX5-001]
  expect: {memory: 4, you: {battle: [ST1-05/EX5-007/EX5-001/BT16-029]}}

Q3527 The top card goes to the bottom:
  memory: 0
  you: {battle: [EX5-012/EX5-007]}
  moves: [activate EX5-012]
  expect: {memory: 2, you: {battle: [EX5-007/EX5-012]}}

Q3528 Two Coronamon beneath give their memory once each:
  memory: 1
  you: {battle: [{cards: EX5-008/EX5-007/EX5-007, as: sun}]}
  moves: [activate sun, activate sun, activate sun]
  expect: {refused: true, memory: 5}

Q3531 A name in the trash rules a card out:
  memory: 10
  you: {hand: [EX5-009, EX5-010], trash: [EX5-010]}
  moves: [play EX5-009, yes EX5-009]
  expect: {refused: true}

Q3532 A name among digivolution cards doesn't:
  memory: 10
  you: {hand: [EX5-009, EX5-010], battle: [ST1-10/EX5-010]}
  moves: [play EX5-009, yes EX5-009]
  expect: {you: {breeding: EX5-010}}

Q3535 Nothing sees Indramon's play into the breeding area:
  memory: 8
  you: {hand: [EX5-009, EX5-019], battle: [ST6-07/BT11-076]}
  moves: [play EX5-009, yes EX5-009]
  expect: {memory: 1, you: {breeding: EX5-019}}

Q3549 No discount for digivolving from it:
  memory: 5
  you: {hand: [BT8-017], battle: [EX5-012/ST1-05/ST1-02/ST1-01]}
  moves: [digivolve EX5-012 into BT8-017]
  expect: {memory: 2}

Q3568 Pomumon stops Antylamon's play into the breeding area:
  memory: 8
  you: {hand: [EX5-019, EX5-009]}
  opponent: {battle: [BT9-047]}
  moves: [play EX5-019, yes EX5-019]
  expect: {refused: true, you: {breeding: null}}

Q3580 What Mihiramon played can't attack once moved out:
  memory: 10
  you: {hand: [EX5-022, EX5-009, P-130]}
  moves: [play EX5-022, yes EX5-022, play P-130, yes P-130, attack EX5-009 -> player]
  expect: {refused: 7-1-2-1}

Q3583 No return without the two cards:
  memory: 3
  you: {hand: [EX5-023, ST2-02, ST2-05], battle: [{cards: ST2-08, suspended: true}], trash: [ST2-06]}
  moves: [digivolve ST2-08 into EX5-023 for 1, no EX5-023, yes EX5-023]
  expect: {refused: true, you: {trash: [ST2-06]}}

Q3585 Your own effects can't suspend them either:
  memory: 5
  you: {hand: [ST4-15], battle: [EX5-025, BT1-064]}
  opponent: {battle: [ST1-05]}
  moves: [attack EX5-025 -> player, use ST4-15]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: false}]}}

Q3586 A Digimon that comes later can't suspend either:
  memory: 4
  you: {hand: [EX5-025], battle: [BT1-038]}
  opponent: {breeding: ST1-02}
  moves: [digivolve BT1-038 into EX5-025, pass, move, attack ST1-02 -> player]
  expect: {refused: 11-2-5}

Q3588 MetalGarurumon X may return a card that matches nobody:
  you: {battle: [EX5-026], trash: [BT1-020]}
  opponent: {battle: [ST1-05]}
  moves: [attack EX5-026 -> player, yes EX5-026, choose BT1-020]
  expect: {you: {trash: [], deck: 11}, opponent: {battle: [ST1-05]}}

Q3589 No level is not the same level:
  you: {battle: [EX5-026], trash: [BT22-079]}
  opponent: {battle: [BT22-080]}
  moves: [attack EX5-026 -> player, yes EX5-026, choose BT22-079]
  expect: {you: {trash: []}, opponent: {battle: [BT22-080]}}

Q3590 A later arrival also loses memory when it attacks:
  memory: 3
  you: {hand: [EX5-026], battle: [ST2-11]}
  opponent: {breeding: ST1-05/ST1-02}
  moves: [digivolve ST2-11 into EX5-026 for 1, pass, move, attack ST1-05 -> player]
  expect: {memory: 1}

Q3600 BanchoLeomon adds both stacks up:
  memory: 8
  you: {hand: [EX5-034], security: 4}
  opponent: {security: 2}
  moves: [play EX5-034]
  expect: {memory: 1}

Q3625 Two Etemon force one attack:
  memory: 8
  you: {hand: [EX5-048, EX5-048], battle: [ST5-07, ST3-06]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [digivolve ST5-07 into EX5-048, choose ST1-10, digivolve ST3-06 into EX5-048, choose ST2-10, pass]
  expect: {you: {security: 4}}

Q3635 What Caturamon played can't attack once moved out:
  memory: 10
  you: {hand: [EX5-051, EX5-009, P-130]}
  moves: [play EX5-051, yes EX5-051, play P-130, yes P-130, attack EX5-009 -> player]
  expect: {refused: 7-1-2-1}

Q3644 An attacking Deva sets nothing off:
  active: opponent
  you: {battle: [EX5-053], security: [BT2-052, ST1-02]}
  opponent: {battle: [BT10-079]}
  moves: [attack BT10-079 -> player]
  expect: {you: {battle: [EX5-053], trash: [BT2-052]}}

Q3645 A checked Deva must be played, and doesn't battle:
  active: opponent
  you: {battle: [EX5-053], security: [BT10-079, ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player]
  expect:
    you: {battle: [EX5-053, BT10-079]}
    opponent: {battle: [{cards: ST1-02, suspended: true}]}

Q3648 Fortitude first loses the On Deletion effect:
  you: {battle: [EX5-055/BT5-066]}
  opponent: {battle: [{cards: BT1-084/ST1-10, suspended: true}]}
  moves: [attack EX5-055 -> BT1-084, first EX5-055#1]
  expect: {you: {battle: [EX5-055]}, opponent: {battle: [BT1-084/ST1-10]}}

Q3653 A token's On Deletion works though it leaves the game:
  memory: 10
  you: {hand: [EX5-058, ST1-16], battle: [ST1-12]}
  opponent: {hand: [ST2-02]}
  moves: [play EX5-058, use ST1-16]
  expect: {opponent: {battle: [], trash: [ST2-02]}}

Q3657 The opponent must play a card:
  memory: 8
  you: {hand: [EX5-060]}
  opponent: {trash: [EX6-013]}
  moves: [play EX5-060]
  expect: {opponent: {battle: [{cards: EX6-013, suspended: true}], hand: []}}

Q3658 Dragomon goes by the level that the Digimon was played with:
  active: opponent
  memory: -5
  you: {battle: [EX5-060], trash: [ST6-09]}
  opponent: {hand: [ST2-15], battle: [ST2-10/ST2-05]}
  moves: [use ST2-15, yes EX5-060]
  expect: {refused: true, you: {trash: [ST6-09]}}

Q3659 Dragomon remembers the level of a Digimon that is gone:
  memory: 10
  you: {hand: [EX5-060], battle: [P-114], trash: [ST6-07]}
  opponent: {trash: [ST1-05]}
  moves: [play EX5-060, first P-114, yes P-114, yes EX5-060]
  expect: {you: {battle: [P-114, EX5-060, ST6-07]}, opponent: {battle: []}}

Q3666 The lowest level goes though the first part is skipped:
  memory: 8
  you: {hand: [EX5-063], battle: [BT3-085, ST1-12, ST2-12]}
  opponent: {battle: [ST1-02, ST1-10]}
  moves: [digivolve BT3-085 into EX5-063]
  expect: {opponent: {battle: [ST1-10]}}

Q3667 Leviamon finishes though it is deleted halfway:
  memory: 8
  you: {hand: [EX5-063], battle: [ST6-09]}
  opponent: {battle: [EX7-061/BT3-091, ST2-02]}
  moves: [digivolve ST6-09 into EX5-063, yes EX7-061, choose EX5-063]
  expect: {you: {battle: []}, opponent: {battle: [EX7-061/BT3-091]}}

Q3668 Another Digimon may digivolve:
  memory: 3
  you: {hand: [BT1-020], battle: [EX5-064, EX5-012/ST1-02, ST1-05]}
  moves: [activate EX5-064, yes EX5-064]
  expect:
    memory: 3
    you: {battle: [{cards: EX5-064, suspended: true}, ST1-02/EX5-012, BT1-020/ST1-05]}

Q3671 Phoebus Blow returns a card with nothing to delete:
  memory: 6
  you: {hand: [EX5-066], battle: [ST1-12], trash: [P-191]}
  moves: [use EX5-066]
  expect: {you: {hand: [P-191]}}

Q3674 It is the trashed card that counts:
  memory: 8
  you: {hand: [EX5-069, ST1-02], battle: [ST6-14]}
  opponent: {battle: [EX5-063]}
  moves: [use EX5-069, yes EX5-069]
  expect: {you: {battle: [ST6-14]}, opponent: {battle: []}}

Q5393 Sunmon on top doesn't see the card go under:
  memory: 5
  you: {hand: [EX5-007, ST1-05], battle: [EX5-064, EX5-016/EX5-001]}
  moves: [activate EX5-064, yes EX5-064, yes EX5-001]
  expect: {refused: true, you: {battle: [EX5-064, EX5-007/EX5-001/EX5-016]}}

Q6036 Leviamon's memory comes after both deletions:
  memory: 5
  you: {hand: [EX5-063], battle: [ST6-09]}
  opponent: {battle: [ST2-02, ST2-05, ST2-10]}
  moves: [digivolve ST6-09 into EX5-063]
  expect: {memory: 2, opponent: {battle: [ST2-05]}}

Q6037 Leviamon gains one memory for each of two deleted together:
  memory: 6
  you: {hand: [ST1-15], battle: [EX5-063, ST1-02, ST1-02]}
  opponent: {battle: [ST2-02, ST3-02, ST2-10]}
  moves: [use ST1-15, "choose ST2-02, ST3-02"]
  expect: {memory: 2}

Q6038 Leviamon doesn't count its own side's losses:
  memory: 7
  you: {hand: [BT6-105], battle: [EX5-063, BT2-052]}
  opponent: {battle: [ST2-02, ST2-10]}
  moves: [use BT6-105]
  expect: {memory: 1, you: {battle: [EX5-063]}}

Q3652 Your own effect still plays the token for the opponent:
  memory: 10
  you: {hand: [BT8-097, EX5-058], battle: [ST1-12, BT2-067]}
  moves: [use BT8-097, digivolve BT2-067 into EX5-058]
  expect: {opponent: {battle: [TOKEN-Fujitsumon]}}

Q3646 The cost may be paid and the target kept:
  you: {battle: [ST1-10]}
  opponent: {hand: [BT11-043], battle: [{cards: EX5-054, suspended: true}]}
  moves: [attack ST1-10 -> EX5-054, yes EX5-054, no EX5-054]
  expect: {opponent: {security: 6, battle: []}}

Q6035 The effect goes on without its Digimon:
  memory: 6
  you: {hand: [EX5-063], battle: [ST6-09]}
  opponent: {battle: [EX10-052, ST1-02]}
  moves: [digivolve ST6-09 into EX5-063, yes EX10-052]
  expect: {memory: 1, opponent: {battle: []}, you: {battle: []}}
