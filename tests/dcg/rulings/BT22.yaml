Q4858 Three Mother Eaters come out with no egg left, and each deletes:
  phase: breeding
  memory: 3
  you: {breeding: BT22-007/BT22-007/BT22-007/BT22-007/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02}
  opponent: {battle: [ST1-10]}
  moves: [yes BT22-007]
  expect: {you: {battle: 3}, opponent: {battle: []}}

Q4859 With two under it, both are played:
  phase: unsuspend
  you: {breeding: BT22-007/BT22-007/BT22-007/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02}
  moves: [skip, yes BT22-007]
  expect: {you: {battle: [BT22-007, BT22-007]}}

Q4863 An Eater that goes under the Mother was not deleted, so nothing pierces:
  active: opponent
  memory: -3
  you: {breeding: BT22-007/BT22-007, battle: [{cards: BT23-073, suspended: true}]}
  opponent: {battle: [BT20-018]}
  moves: [attack BT20-018 -> BT23-073, yes BT22-007]
  expect: {you: {security: 5, battle: []}}

Q4864 The 16000 DP are the base for later changes:
  active: opponent
  memory: -5
  you: {breeding: BT22-007, battle: [BT22-007]}
  opponent: {battle: [ST3-02], hand: [ST3-14]}
  moves: [use ST3-14]
  expect: {you: {battle: [{cards: BT22-007, dp: 14000}]}}

Q4865 A later change of the original DP beats the Mother's 16000:
  active: opponent
  memory: -10
  you: {breeding: BT22-007, battle: [BT22-007]}
  opponent: {hand: [BT18-039]}
  moves: [play BT18-039, yes BT18-039, choose BT22-007]
  expect: {you: {battle: [{cards: BT22-007, dp: 6000}]}}

Q4870 Each of Omnimon's Decodes plays one card of its own colours:
  active: opponent
  memory: -9
  you: {battle: [BT22-015/ST1-02/ST5-02]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT22-015, choose ST1-02, yes BT22-015]
  expect: {refused: true, you: {battle: [ST1-02]}}

Q4871 Pairs of one level are counted:
  memory: 10
  you: {hand: [BT22-015], battle: [ST1-10/BT1-020/BT1-038/BT1-057/ST1-05/ST2-05/ST3-06]}
  opponent: {battle: [ST1-02, ST2-02, ST3-02]}
  moves: [digivolve ST1-10 into BT22-015, "choose ST1-02, ST2-02", no BT22-015]
  expect: {opponent: {battle: [ST3-02]}}

Q4879 The top card counts for a pair:
  memory: 10
  you: {hand: [BT22-047], battle: [BT1-064/ST1-05]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT1-064 into BT22-047]
  expect: {cites: [15-11-1-1], opponent: {battle: [{cards: ST1-02, suspended: true}]}}

Q4882 Shoemon's discount lowers the fixed cost:
  memory: 5
  you: {hand: [BT22-036], battle: [EX7-024, EX7-063], trash: [EX7-025]}
  moves: [activate BT22-036]
  expect: {memory: 3}

Q4894 Nyabootmon's whole loss goes to one Digimon:
  memory: 5
  you: {hand: [BT22-042], battle: [ST3-10, ST3-02]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [digivolve ST3-10 into BT22-042, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}, {cards: ST2-10, dp: 12000}]}}

Q4896 Palmon comes to the top and sees the card that went under it:
  memory: 3
  you: {battle: [BT22-047/BT22-044]}
  moves: [activate BT22-044]
  expect: {memory: 4, you: {hand: 1, battle: [BT22-044/BT22-047]}}

Q4902 Two cards in the trash don't pay Vegiemon's three:
  memory: 0
  you: {battle: [BT22-049], trash: [EX9-017, EX9-017]}
  moves: [pass, yes BT22-049]
  expect: {refused: true}

Q4904 Okuwamon's inherited effect lapses in a tie:
  memory: 3
  you: {battle: [ST1-10/BT22-051]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST1-10 -> ST1-10]
  expect: {opponent: {security: 5}}

Q4911 Datamon needn't force an attack:
  active: opponent
  memory: -1
  you: {battle: [ST1-10/BT22-060]}
  opponent: {battle: [ST1-05]}
  moves: [pass, no BT22-060]
  expect: {you: {security: 5}}

Q4923 PlatinumNumemon falls in a tie, and its effect lapses:
  memory: 3
  you: {hand: [BT22-047], battle: [BT22-065, BT22-044]}
  opponent: {battle: [{cards: BT19-010, suspended: true}]}
  moves: [attack BT22-065 -> BT19-010, yes BT22-065]
  expect: {refused: true}

Q4930 The top card counts for Lekismon's pair of levels:
  memory: 10
  you: {hand: [BT22-072, BT22-102], battle: [ST6-02/ST6-06]}
  moves: [digivolve ST6-02 into BT22-072, yes BT22-072]
  expect: {you: {battle: 2}}

Q4931 A Tamer with a longer name is no namesake:
  memory: 10
  you: {hand: [BT22-072, BT22-102], battle: [BT2-067/ST1-02, EX5-064]}
  moves: [digivolve BT2-067 into BT22-072, yes BT22-072]
  expect: {you: {battle: [BT22-072/BT2-067/ST1-02, EX5-064, BT22-102]}}

Q4933 SkullMeramon attacks after deleting nothing:
  memory: 5
  you: {battle: [BT22-074]}
  moves: [activate BT22-074, yes BT22-074]
  expect: {opponent: {security: 3}}

Q4937 An undeleted target gives SkullMeramon its check:
  memory: 5
  you: {battle: [BT22-074]}
  opponent: {battle: [BT8-012/ST1-02]}
  moves: [activate BT22-074, yes BT8-012, yes BT22-074]
  expect: {opponent: {security: 3}}

Q4945 Just one of two inherited discounts is taken:
  memory: 5
  you: {hand: [BT22-079], breeding: BT22-079/BT22-080/BT22-080}
  moves: [play BT22-079, yes BT22-080, no BT22-080]
  expect: {memory: 3}

Q4947 A Breeding effect is silent in the battle area:
  memory: 5
  you: {hand: [BT22-079], battle: [ST1-10/BT22-080]}
  moves: [play BT22-079, yes BT22-080]
  expect: {refused: true, memory: 2}

Q4956 Yao stays, so no Sangomon comes:
  phase: breeding
  memory: 3
  you: {battle: [BT22-086], trash: [BT19-017]}
  moves: [no BT22-086, yes BT22-086]
  expect: {refused: true}

Q4959 Rie keeps the requirements:
  you: {hand: [BT5-045], battle: [BT22-090, BT22-079]}
  moves: [pass, yes BT22-090, yes BT22-090]
  expect: {refused: true, you: {battle: [BT22-090]}}

Q4963 Jimmy KEN spends the once of the effect that he sets off:
  memory: 10
  you: {battle: [BT22-092, ST1-02], hand: [BT22-010]}
  moves: [digivolve ST1-02 into BT22-010, yes BT22-092, yes BT22-010, activate BT22-010]
  expect: {refused: true, memory: 6}

Q5349 Eater Bit keeps one, and the Mother takes it in after all:
  active: opponent
  memory: -9
  you: {breeding: BT22-007/BT22-007, battle: [BT23-073, BT23-074]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT23-074, first BT23-073, yes BT23-073, declare 1, yes BT22-007]
  expect: {you: {battle: [], breeding: BT22-007/BT22-007/BT23-074}}

Q6698 A Tamer as such digivolves despite a ban for Digimon:
  active: opponent
  memory: -2
  you: {hand: [BT22-082], battle: [BT22-091]}
  opponent: {hand: [EX7-049], battle: [BT5-066]}
  moves: [digivolve BT5-066 into EX7-049, digivolve BT22-091 into BT22-082]
  expect: {you: {battle: [BT22-082/BT22-091]}}

Q6698 Eater Adam from a Tamer wakes no Digimon trigger:
  memory: 5
  you: {hand: [BT22-082], battle: [BT22-091, BT5-091]}
  moves: [digivolve BT22-091 into BT22-082, yes BT5-091]
  expect: {refused: true}

Q4861 A ban on playing Digimon holds for a Digi-Egg card too:
  phase: breeding
  you: {breeding: BT22-007/BT22-007/BT22-007/BT22-007/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02}
  opponent: {battle: [BT9-047]}
  moves: [yes BT22-007]
  expect: {refused: true, you: {battle: []}}

Q4961 Jimmy may activate an inherited Main effect:
  memory: 5
  you: {hand: [BT23-027], battle: [BT22-092, BT22-043]}
  moves: [digivolve BT22-043 into BT23-027, yes BT22-092, yes BT22-043]
  expect: {memory: 4, you: {battle: [BT22-092, BT22-043/BT23-027]}}

Q4907 The card that comes to the top sees the placing:
  you: {battle: [BT23-027/BT22-054]}
  opponent: {battle: [ST1-02]}
  moves: [activate BT23-027]
  expect: {opponent: {battle: []}}
