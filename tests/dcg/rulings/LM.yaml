Q3990 The first draw stops the second:
  you: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], battle: [BT1-038/LM-002/LM-002]}
  moves: [attack BT1-038 -> player]
  expect: {you: {hand: 8}}

Q3994 The cards may come from under different Digimon:
  memory: 10
  you: {hand: [LM-005, ST2-02, ST2-05]}
  opponent: {battle: [ST1-05/ST1-02, ST3-06/ST3-02]}
  moves: [play LM-005, yes LM-005, "choose ST2-02, ST2-05", choose ST1-05]
  expect: {opponent: {battle: [ST3-06], trash: 2}}

Q3996 A digivolution frees a Digimon from Cthyllamon's ban:
  memory: 1
  you: {hand: [LM-006], battle: [BT1-038]}
  opponent: {hand: [ST1-05], battle: [ST1-02]}
  moves: [digivolve BT1-038 into LM-006, digivolve ST1-02 into ST1-05, attack ST1-05 -> player]
  expect: {you: {security: 4}}

Q4004 Digi-Egg may be named, and protects from nothing:
  memory: 3
  you: {battle: [LM-020]}
  opponent: {hand: [ST1-16], battle: [ST1-02], deck: [ST1-15, ST1-02]}
  moves: [pass, declare 1, declare 1, use ST1-16]
  expect: {you: {battle: []}}

Q4008 A Digi-Egg pays the cost:
  memory: 10
  you: {hand: [LM-020], battle: [BT1-057, EX2-007]}
  opponent: {security: [ST1-02, ST1-05]}
  moves: [digivolve BT1-057 into LM-020, yes LM-020, choose EX2-007, choose ST1-05]
  expect: {opponent: {security: [ST1-02]}}

Q4013 Blast Digivolve uses the requirement for few security cards:
  active: opponent
  memory: -3
  you: {hand: [LM-021], battle: [ST1-03], security: 2}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, counter LM-021]
  expect: {you: {security: 2, battle: [LM-021/ST1-03]}, opponent: {battle: []}}

Q4017 The DP add up to its own:
  memory: 10
  you: {hand: [LM-021]}
  opponent: {battle: [ST1-02, ST1-05, BT1-080]}
  moves: [play LM-021, "choose ST1-02, ST1-05"]
  expect: {opponent: {battle: [BT1-080]}}

Q4030 It goes under the played Guilmon:
  active: opponent
  memory: -10
  you: {battle: [LM-026], trash: [ST7-03]}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16, yes LM-026]
  expect: {you: {battle: [ST7-03/LM-026]}}

Q4034 Red Scramble does no DNA digivolution:
  memory: 5
  you: {hand: [LM-027, EX9-021], battle: [BT1-020, BT1-038]}
  moves: [use LM-027, yes LM-027]
  expect: {refused: true}

Q4035 Red Scramble digivolves no Tamer:
  memory: 5
  you: {hand: [LM-027, BT4-011], battle: [ST1-12]}
  moves: [use LM-027, yes LM-027]
  expect: {refused: true}

Q4036 Red Scramble's Delay with an empty trash:
  phase: unsuspend
  you: {battle: [LM-027]}
  opponent: {battle: [ST1-02]}
  moves: [yes LM-027]
  expect: {you: {trash: [LM-027]}}

Q4037 The only red card must go back to the deck:
  phase: unsuspend
  you: {battle: [LM-027], trash: [ST1-03]}
  opponent: {battle: [ST1-02]}
  moves: [yes LM-027, yes LM-027]
  expect: {refused: true, you: {hand: [ST1-03], battle: []}}

Q4064 A black Digimon in the breeding area meets the colour:
  memory: 10
  you: {hand: [LM-033], breeding: BT2-052}
  moves: [use LM-033]
  expect: {you: {battle: [LM-033]}}

Q3999 Airdramon is covered before it can give Rush:
  memory: 5
  you: {hand: [BT13-055], battle: [{cards: LM-009, new: true}]}
  moves: [digivolve LM-009 into BT13-055, yes LM-009]
  expect: {memory: 4, you: {battle: [{cards: BT13-055/LM-009, keywords: []}]}}

Q4002 Bokomon saves another while it is itself to go:
  active: opponent
  memory: -8
  you: {battle: [LM-019, P-059]}
  opponent: {hand: [BT6-105], battle: [ST5-14]}
  moves: [use BT6-105, yes LM-019]
  expect: {you: {battle: [P-059]}}

Q4007 Quantumon ignores its own side's Digimon too:
  memory: 3
  you: {battle: [LM-020/ST5-11, BT13-017, BT6-082]}
  moves: [pass, declare 2]
  expect: {you: {battle: [{cards: LM-020/ST5-11, dp: 13000, keywords: [Blocker]}, BT13-017, BT6-082]}}

Q4016 An effect may use the conditional requirement:
  memory: 3
  you: {hand: [LM-021], battle: [ST1-03, P-103], security: 2}
  moves: [activate P-103, yes P-103]
  expect: {memory: 2, you: {battle: [LM-021/ST1-03]}}

Q4005 A Tamer's inherited effect is a Digimon's:
  memory: 3
  you: {battle: [LM-020]}
  opponent: {deck: [ST1-12, ST1-02, ST1-02], battle: [ST1-10/ST3-08]}
  moves: [pass, declare 3, attack ST1-10 -> player]
  expect: {you: {battle: [{cards: LM-020, dp: 12000}]}}

Q4015 Security is counted at the Blast Digivolve:
  you: {battle: [EX2-073]}
  opponent: {hand: [LM-021], battle: [BT3-007], security: 3}
  moves: [attack EX2-073 -> player, counter LM-021]
  expect: {opponent: {battle: [LM-021/BT3-007]}}

Q4014 A security card that comes in time spoils the requirement:
  you: {battle: [ST1-10]}
  opponent: {hand: [LM-021, BT11-043], battle: [BT3-007, EX5-054], security: 2}
  moves: [attack ST1-10 -> player, yes EX5-054, no EX5-054, counter LM-021]
  expect: {refused: true}
