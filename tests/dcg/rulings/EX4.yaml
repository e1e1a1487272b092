Q3437 Missimon's own Digimon is gone by then:
  you: {battle: [ST2-02/EX4-001]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST2-02 -> ST1-10]
  expect: {you: {hand: []}}

Q3438 A forced attack suspends by no effect:
  active: opponent
  memory: -3
  you: {battle: [BT1-080/EX4-002]}
  opponent: {hand: [BT12-107], battle: [BT2-052]}
  moves: [use BT12-107, pass]
  expect: {you: {hand: 1}, opponent: {security: 4}}

Q3440 The two trashes are added up:
  memory: 5
  you: {hand: [EX4-006], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play EX4-006, attack EX4-006 -> player]
  expect: {opponent: {security: 4}}

Q3449 24 cards in both trashes add 4000:
  memory: 10
  you: {hand: [EX4-011], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], battle: [BT14-065, ST1-10, BT1-024]}
  moves: [play EX4-011, choose BT1-024]
  expect: {opponent: {battle: [BT14-065, ST1-10]}}

Q3452 With its effect barred, MedievalGallantmon battles and is trashed:
  memory: 5
  you: {hand: [EX3-073], battle: [ST9-06]}
  opponent: {security: [EX4-013, ST1-02]}
  moves: [digivolve ST9-06 into EX3-073, yes EX3-073, attack EX3-073 -> player]
  expect: {opponent: {battle: [], trash: [EX4-013]}}

Q3461 Digivolving past level 4 lifts the ban:
  memory: 9
  you: {hand: [EX4-021]}
  opponent: {battle: [ST1-05], hand: [BT1-020]}
  moves: [play EX4-021, digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {you: {security: 4}}

Q3462 The returned card makes the eighth:
  memory: 5
  you: {hand: [EX4-022], battle: [BT1-038]}
  opponent: {battle: [ST1-05, ST1-10], hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve BT1-038 into EX4-022]
  expect: {opponent: {battle: []}}

Q3470 The weakened Digimon may be the one that is held:
  memory: 5
  you: {hand: [EX4-027], battle: [ST3-02, ST3-12]}
  opponent: {battle: [BT6-038]}
  moves: [digivolve ST3-02 into EX4-027, pass, attack BT6-038 -> player]
  expect: {refused: true}

Q3484 Two colours don't spare it the level:
  memory: 5
  you: {hand: [EX4-036], battle: [BT18-043]}
  moves: [digivolve BT18-043 into EX4-036]
  expect: {refused: true}

Q3493 A De-Digivolve between the checks takes the second away:
  active: opponent
  you: {battle: [EX4-050]}
  opponent: {battle: [ST5-13/BT5-066]}
  moves: [attack ST5-13 -> player]
  expect: {you: {security: 4}}

Q3499 The opponent picks the discard, and then has 7:
  active: opponent
  memory: -10
  you: {battle: [EX4-058]}
  opponent: {battle: [ST1-12], hand: [ST1-16, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST2-02]}
  moves: [use ST1-16, choose ST2-02]
  expect:
    opponent: {security: 4, hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}

Q3505 Deletion by an effect gives both:
  active: opponent
  memory: -10
  you: {battle: [EX4-064, EX4-053]}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16, yes EX4-064]
  expect: {memory: -1, you: {hand: [ST1-02]}}

Q3507 Each round of Heaven's Judgement has its own target:
  memory: 8
  you: {hand: [EX4-068], battle: [ST3-02]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [use EX4-068, choose ST1-10, choose ST2-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}, {cards: ST2-10, dp: 6000}]}}

Q3509 Two colours make three activations:
  memory: 10
  you: {hand: [EX4-068], battle: [BT10-008, ST3-12, ST3-02]}
  opponent: {battle: [BT1-080, ST1-05]}
  moves: [use EX4-068, choose BT1-080, choose BT1-080, choose ST1-05]
  expect: {opponent: {battle: []}}

Q3512 The user picks both survivors:
  memory: 6
  you: {hand: [EX4-069], battle: [BT2-064, BT1-080]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [use EX4-069, "choose BT2-064, ST2-10"]
  expect: {you: {battle: [BT2-064]}, opponent: {battle: [ST2-10]}}

Q3514 Without a discard, you gain the memory:
  memory: 0
  you: {battle: [EX4-070]}
  opponent: {hand: [ST1-16]}
  moves: [activate EX4-070, no EX4-070]
  expect: {memory: 2}

Q3515 Any level 6 may take a longer name:
  memory: 5
  you: {hand: [EX4-072, BT11-074], battle: [ST1-11, ST1-12]}
  moves: [use EX4-072, yes EX4-072]
  expect: {memory: 2, you: {battle: [BT11-074/ST1-11, ST1-12]}}

Q3516 A card treated as having the name fits:
  memory: 10
  you: {hand: [EX4-072, EX4-030], battle: [BT5-044, ST1-12]}
  moves: [use EX4-072, yes EX4-072]
  expect: {you: {battle: [EX4-030/BT5-044, ST1-12]}}

Q3517 It doesn't work the other way round:
  memory: 10
  you: {hand: [EX4-072, BT5-044], battle: [EX4-030, ST1-12]}
  moves: [use EX4-072, yes EX4-072]
  expect: {refused: true}

Q3519 At least one must be deleted:
  memory: 8
  you: {hand: [EX4-073], battle: [BT2-064]}
  opponent: {battle: [BT2-052]}
  moves: [digivolve BT2-064 into EX4-073, declare 1]
  expect: {opponent: {battle: []}}

Q3521 Each trashed card deletes the cheapest that is left:
  you: {battle: [EX4-073/BT2-064/ST1-10]}
  opponent: {battle: [BT2-052, BT2-060, ST1-10]}
  moves: [attack EX4-073 -> player, yes EX4-073, "choose BT2-064, ST1-10"]
  expect: {opponent: {battle: [ST1-10], security: 4}}

Q6031 Alter-S must play both:
  active: opponent
  memory: -9
  you: {battle: [EX4-060/ST5-13/ST6-13]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {battle: [ST5-13, ST6-13], security: 6}}

Q6032 Alter-S plays the one that it has:
  active: opponent
  memory: -9
  you: {battle: [EX4-060/ST5-13]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {battle: [ST5-13], security: 6}}

Q3510 Three colours make four activations:
  memory: 8
  you: {hand: [EX4-068], battle: [BT10-009, BT10-059]}
  opponent: {battle: [ST1-02, ST1-04, ST1-05, ST2-02, ST2-04]}
  moves: [use EX4-068, choose ST1-02, choose ST1-04, choose ST1-05, choose ST2-02]
  expect: {opponent: {battle: [ST2-04]}}

Q3450 A deleted MedievalGallantmon stays in the trash:
  memory: 10
  you: {hand: [ST1-16], battle: [ST1-10]}
  opponent: {security: [EX4-013]}
  moves: [attack ST1-10 -> player, use ST1-16, pass]
  expect: {opponent: {trash: [EX4-013], hand: [ST1-02]}}
