Q2762 A deletion for the turn's end that is set too late never comes:
  memory: 0
  you: {hand: [BT17-022, BT17-028], battle: [BT17-023/BT18-088]}
  moves: [pass, yes BT18-088, yes BT17-023, yes BT17-022]
  expect: {you: {battle: [BT17-028/BT17-022/BT17-023/BT18-088]}}

Q2908 Frimon counts each colour once:
  you: {battle: [BT2-067/BT18-006]}
  opponent: {battle: [{cards: BT8-016, suspended: true}, BT17-087]}
  moves: [attack BT2-067 -> BT8-016]
  expect: {you: {deck: 7}}

Q2917 Digivolving from a Tamer draws a card:
  memory: 5
  you: {hand: [BT18-012], battle: [ST1-12]}
  moves: [digivolve ST1-12 into BT18-012]
  expect: {memory: 3, you: {hand: [ST1-02], battle: [BT18-012/ST1-12]}}

Q2918 From a Tamer played this turn it can't attack:
  memory: 5
  you: {hand: [BT18-012], battle: [{cards: ST1-12, new: true}]}
  moves: [digivolve ST1-12 into BT18-012, attack BT18-012 -> player]
  expect: {refused: true}

Q2927 EmperorGreymon attacks on arriving, stands up, and attacks at the turn's end:
  memory: 4
  you: {hand: [BT18-018], battle: [BT18-088/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT18-088 into BT18-018, yes BT18-018, choose ST1-02, yes BT18-088]
  expect: {opponent: {battle: [], security: 3}}

Q2936 A Tamer that becomes Lanamon is no Digimon that digivolves:
  memory: 10
  you: {hand: [BT18-023], battle: [ST2-12, BT21-089]}
  moves: [digivolve ST2-12 into BT18-023, yes BT21-089]
  expect: {refused: true}

Q2947 One of the two cards is not enough:
  memory: 5
  you: {hand: [BT18-026], battle: [ST2-12], trash: [BT7-021]}
  moves: [activate BT18-026]
  expect: {refused: 15-8-4-4-1}

Q2949 DaiPenmon from a Tamer draws a card:
  memory: 10
  you: {hand: [BT18-026], battle: [ST2-12], trash: [BT18-022, BT18-025]}
  moves: [activate BT18-026]
  expect: {memory: 7, you: {hand: [ST1-02]}}

Q2952 A first digivolution card lifts the ban on suspending:
  memory: 3
  you: {hand: [BT18-028], battle: [BT1-038]}
  opponent: {battle: [ST1-05], hand: [BT1-020]}
  moves: [digivolve BT1-038 into BT18-028, pass, digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {you: {security: 4}}

Q2955 Patamon is activated from the hand:
  memory: 3
  you: {hand: [BT18-033], trash: [BT1-063]}
  moves: [activate BT18-033]
  expect: {you: {breeding: BT18-033, trash: []}}

Q2956 The opponent's refusal gives Lucemon the recovery:
  phase: breeding
  you: {hand: [ST2-02], battle: [BT18-034]}
  moves: [yes BT18-034, no BT18-034]
  expect: {you: {security: 6, trash: [ST2-02]}, opponent: {security: 5}}

Q2960 Lobomon may leave the card where it is:
  memory: 10
  you: {hand: [BT18-037], battle: [ST3-02], security: [BT18-011]}
  moves: [digivolve ST3-02 into BT18-037, no BT18-037]
  expect: {you: {security: [BT18-011]}}

Q2961 Mistymon replaces the printed DP:
  memory: 5
  you: {hand: [BT18-039], battle: [ST3-06]}
  opponent: {battle: [ST1-10/ST1-03]}
  moves: [digivolve ST3-06 into BT18-039, yes BT18-039, choose ST1-10, pass]
  expect: {opponent: {battle: [{cards: ST1-10/ST1-03, dp: 7000}]}}

Q2963 The later change of original DP wins:
  memory: 10
  you: {hand: [BT11-043, BT18-039], trash: [BT11-040, BT11-040, BT11-040]}
  opponent: {battle: [ST1-10]}
  moves: [play BT11-043, play BT18-039, yes BT18-039, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}]}}

Q2968 No discount in the breeding area:
  memory: 5
  you: {hand: [BT18-048], breeding: BT18-043}
  moves: [digivolve BT18-043 into BT18-048]
  expect: {memory: 2}

Q2974 Arbormon from a Tamer draws a card:
  memory: 10
  you: {hand: [BT18-047], battle: [ST4-14]}
  moves: [digivolve ST4-14 into BT18-047]
  expect: {you: {hand: [ST1-02]}}

Q2991 Marcus as a Digimon gains memory past Zenimon:
  memory: 6
  you: {hand: [BT17-087], battle: [{cards: BT17-087, as: old}, BT3-007]}
  opponent: {battle: [BT18-059]}
  moves: [play BT17-087, choose old, attack old -> player, choose BT3-007]
  expect: {memory: 3}

Q3006 Knightmon can't make a Digimon attack that may not:
  active: opponent
  memory: -1
  you: {battle: [BT18-069]}
  opponent: {battle: [BT19-077]}
  moves: [pass, yes BT18-069]
  expect: {you: {security: 5}}

Q3016 The deleted Machinedramon is its own partner in the trash:
  active: opponent
  memory: -9
  you: {battle: [BT18-073, BT18-015], hand: [BT18-019]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT18-073, yes BT18-073]
  expect: {you: {battle: [BT18-019/BT18-015/BT18-073]}}

Q3017 Machinedramon joins the DNA digivolution from the trash:
  you: {hand: [BT18-019], battle: [BT18-073, BT19-070]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT18-073 -> ST1-10, yes BT18-073]
  expect: {you: {battle: 1, trash: []}}

Q3037 Each colour counts once:
  memory: 10
  you: {hand: [BT18-079], deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02, ST1-05, ST2-12, ST3-12], deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play BT18-079]
  expect: {you: {trash: 3, battle: [{cards: BT18-079, dp: 13000}]}, opponent: {trash: 3}}

Q3044 At 0 DP it survives a deleting effect and the rule check:
  active: opponent
  memory: -10
  you: {battle: [BT18-086, EX6-018]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT18-086]
  expect: {you: {battle: [BT18-086, EX6-018]}}

Q3050 Dragon's Roar doesn't reach the stack unpaid:
  memory: 6
  you: {hand: [BT18-098], battle: [ST3-02, ST1-02], security: 2}
  opponent: {battle: [ST1-10]}
  moves: [use BT18-098, no BT18-098]
  expect: {you: {security: 2, trash: [BT18-098]}}

Q3055 More than 10 cards under the Tamer will do:
  memory: 8
  you: {hand: [BT18-102], battle: [BT7-085/BT4-011/BT4-011/BT4-011/BT4-011/BT4-013/BT4-013/BT4-013/BT4-013/BT7-021/BT7-021/BT7-023]}
  moves: [digivolve BT7-085 into BT18-102]
  expect: {memory: 2}

Q6014 With no Digimon at all the trash is open:
  memory: 6
  you: {hand: [BT18-065], trash: [BT11-061]}
  moves: [play BT18-065 with BT11-061]
  expect: {memory: 1, you: {battle: [BT18-065/BT11-061]}}

Q6586 The Tamer under EmperorGreymon is trashed with it:
  active: opponent
  memory: -9
  you: {battle: [BT18-018/BT21-082]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {trash: [BT18-018, BT21-082]}}

Q6634 The Tamer under Beetlemon is trashed with it:
  active: opponent
  memory: -9
  you: {battle: [BT18-063/ST5-14]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {trash: [BT18-063, ST5-14]}}

Q6666 Susanoomon from a Tamer draws a card:
  memory: 10
  you: {hand: [BT18-102], battle: [BT21-082/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011/BT18-011]}
  moves: [digivolve BT21-082 into BT18-102]
  expect: {you: {hand: [ST1-02]}}

Q2962 A bonus adds to the changed original DP:
  memory: 10
  you: {hand: [BT18-039], battle: [ST1-12, ST1-02]}
  moves: [play BT18-039, yes BT18-039, choose ST1-02]
  expect: {you: {battle: [ST1-12, {cards: ST1-02, dp: 7000}, BT18-039]}}

Q3007 No forced attack in the middle of another:
  active: opponent
  you: {battle: [BT18-069]}
  opponent: {battle: [EX10-009, ST1-10]}
  moves: [pass, yes EX10-009, yes BT18-069, choose ST1-10]
  expect: {you: {security: 4}}

Q3048 Two-color Tamers that share a color still differ:
  memory: 10
  you: {hand: [BT18-096], battle: [BT7-112, BT18-088, BT13-095]}
  moves: [use BT18-096, yes BT18-096, "choose BT18-088, BT13-095"]
  expect: {memory: 6}

Q3056 No Blast Digivolve from a Tamer:
  active: opponent
  you: {hand: [BT18-102], battle: [BT21-082/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012/BT18-012]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, counter BT18-102]
  expect: {refused: true}
