Q1047 A block doesn't give Minomon's bonus:
  you: {battle: [ST4-07/BT3-004]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST4-07 -> player, block ST1-06]
  expect: {you: {battle: []}, opponent: {battle: []}}

Q1049 Two RagnaLoardmon fill both slots:
  memory: 5
  you: {hand: [BT3-008], deck: [BT3-019, BT3-019, ST1-02, ST1-02, ST1-02]}
  moves: [play BT3-008]
  expect: {you: {hand: [BT3-019, BT3-019]}}

Q1050 One RagnaLoardmon may fill the trait's slot alone:
  memory: 5
  you: {hand: [BT3-008], deck: [BT3-019, BT3-008, ST1-02, ST1-02, ST1-02]}
  moves: [play BT3-008, choose BT3-019, "choose BT3-008, ST1-02, ST1-02, ST1-02"]
  expect: {you: {hand: [BT3-019]}}

Q1054 Silphymon digivolves as a yellow Digimon:
  memory: 5
  you: {hand: [ST3-10], battle: [BT3-014]}
  moves: [digivolve BT3-014 into ST3-10]
  expect: {you: {battle: [ST3-10/BT3-014]}}

Q1055 Silphymon isn't yellow in the breeding area:
  memory: 5
  you: {hand: [ST3-10], breeding: BT3-014}
  moves: [digivolve BT3-014 into ST3-10]
  expect: {refused: true}

Q1056 Silphymon replaces the printed DP:
  memory: 5
  you: {hand: [BT3-014], battle: [ST1-05]}
  opponent: {battle: [ST2-05]}
  moves: [digivolve ST1-05 into BT3-014]
  expect: {opponent: {battle: [{dp: 1000}]}}

Q1057 An earlier DP loss applies to the new original DP:
  memory: 8
  you: {hand: [BT3-014, ST3-14], battle: [ST1-05, ST3-02]}
  opponent: {battle: [ST4-07]}
  moves: [use ST3-14, digivolve ST1-05 into BT3-014]
  expect: {opponent: {battle: []}}

Q1059 The card goes right beneath RagnaLoardmon:
  memory: 5
  you: {hand: [BT3-019, ST13-05], battle: [ST1-10/BT1-020]}
  moves: [digivolve ST1-10 into BT3-019, yes BT3-019]
  expect: {you: {battle: [BT3-019/ST13-05/ST1-10/BT1-020]}}

Q1060 The memory that comes back keeps the turn:
  memory: 1
  you: {hand: [BT3-019, ST13-05], battle: [ST1-10]}
  moves: [digivolve ST1-10 into BT3-019, yes BT3-019]
  expect: {active: you, memory: 1}

Q1063 Airdramon is in play before the next check:
  active: opponent
  you: {security: [BT3-024, ST3-13]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {you: {battle: [{cards: BT3-024, dp: 9000}]}}

Q1066 At level 5 the Jamming is gone:
  memory: 5
  you: {hand: [BT1-038], battle: [BT3-030, ST2-05]}
  opponent: {security: [ST1-10]}
  moves: [digivolve ST2-05 into BT1-038, attack BT1-038 -> player]
  expect: {you: {battle: [BT3-030]}}

Q1070 Lopmon draws nothing from an empty stack:
  memory: 5
  you: {hand: [BT3-034], security: 0}
  moves: [play BT3-034, yes BT3-034]
  expect: {refused: true, you: {hand: []}}

Q1071 Lopmon takes the card with an empty deck:
  memory: 5
  you: {hand: [BT3-034], deck: 0}
  moves: [play BT3-034, yes BT3-034]
  expect: {you: {hand: 1, security: 4}}

Q1075 Shakkoumon digivolves as a blue Digimon:
  memory: 5
  you: {hand: [ST2-10], battle: [BT3-040]}
  moves: [digivolve BT3-040 into ST2-10]
  expect: {you: {battle: [ST2-10/BT3-040]}}

Q1077 A first digivolution card lifts Shakkoumon's penalty:
  memory: 5
  you: {hand: [BT1-020], battle: [ST1-05]}
  opponent: {battle: [BT3-040]}
  moves: [digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {opponent: {security: 4}}

Q1079 The DP loss stays after a fourth security card:
  memory: 5
  you: {hand: [ST3-09], battle: [BT3-042, ST3-06], security: 3}
  opponent: {battle: [ST1-10]}
  moves: [attack BT3-042 -> player, digivolve ST3-06 into ST3-09]
  expect: {you: {security: 4}, opponent: {battle: [{cards: ST1-10, dp: 6000}]}}

Q1086 MegaGargomon holds one that was suspended already:
  memory: 5
  you: {hand: [BT3-057], battle: [ST4-09]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [digivolve ST4-09 into BT3-057, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q1088 Chuumon stops Hammer Spark from security:
  memory: 3
  you: {battle: [BT3-061, ST1-10]}
  opponent: {security: [ST2-13]}
  moves: [attack ST1-10 -> player]
  expect: {memory: 3}

Q1090 Ludomon takes two RagnaLoardmon:
  memory: 5
  you: {hand: [BT3-062], deck: [BT3-019, ST13-06, ST1-02, ST1-02, ST1-02]}
  moves: [play BT3-062, choose BT3-019]
  expect: {you: {hand: [BT3-019, ST13-06]}}

Q1096 Craniamon stops deletion by an effect:
  active: opponent
  memory: -9
  you: {battle: [BT3-075]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16]
  expect: {you: {battle: [BT3-075]}}

Q1106 Declined, Mummymon's effect deletes nothing:
  memory: 5
  you: {battle: [BT3-087], trash: [BT3-092]}
  moves: [attack BT3-087 -> player, no BT3-087]
  expect: {memory: 5, you: {battle: [BT3-087]}}

Q1108 A deleted Mummymon loses its waiting attack effects:
  memory: 5
  you: {battle: [BT3-087/ST6-03], trash: [BT3-092]}
  moves: [attack BT3-087 -> player, first BT3-087, yes BT3-087]
  expect: {you: {battle: [BT3-092], deck: 10}}

Q1114 Trashing from an empty stack wins nothing:
  memory: 5
  you: {hand: [BT3-090], battle: [BT3-085]}
  opponent: {security: 0}
  moves: [digivolve BT3-085 into BT3-090]
  expect: {winner: null, you: {security: 4}}

Q1115 Mastemon plays though both stacks are empty:
  memory: 5
  you: {hand: [BT3-090], battle: [BT3-085], security: 0, trash: [ST6-07]}
  opponent: {security: 0}
  moves: [digivolve BT3-085 into BT3-090, yes BT3-090]
  expect: {you: {battle: [BT3-090/BT3-085, ST6-07]}}

Q1126 Joe gains one memory for two Blockers:
  memory: 1
  phase: unsuspend
  you: {battle: [BT3-095, ST1-06, ST5-03]}
  expect: {memory: 2}

Q1131 A Delicate Plan doesn't stop a Tamer:
  memory: 3
  you: {hand: [BT3-097], battle: [ST1-10/ST1-07]}
  opponent: {security: [ST1-16, ST2-12]}
  moves: [use BT3-097, attack ST1-10 -> player]
  expect: {you: {battle: [ST1-10/ST1-07]}, opponent: {battle: [ST2-12]}}

Q1134 A green Digimon played afterwards is too late:
  memory: 6
  you: {hand: [BT3-100, BT1-064], battle: [ST2-02]}
  opponent: {battle: [ST1-05]}
  moves: [use BT3-100, play BT1-064]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: false}]}}

Q1136 An empty stack gives Code Cracking the recovery:
  memory: 5
  you: {hand: [BT3-102], battle: [ST3-02]}
  opponent: {security: 0}
  moves: [use BT3-102]
  expect: {you: {security: 6}}

Q1137 The digivolving Digimon may be the one that is suspended:
  memory: 5
  you: {hand: [BT3-103, BT1-080], battle: [ST4-09]}
  moves: [use BT3-103, digivolve ST4-09 into BT1-080, yes BT3-103]
  expect: {memory: 5, you: {battle: [{cards: BT1-080/ST4-09, suspended: true}]}}

Q1138 Hidden Potential asks for a Digimon that is green already:
  memory: 5
  you: {hand: [BT3-103, ST9-05], battle: [ST2-05, ST4-14]}
  moves: [use BT3-103, digivolve ST2-05 into ST9-05, yes BT3-103]
  expect: {refused: true, memory: 1}

Q1140 The discount works on a digivolution by an effect:
  memory: 5
  you: {hand: [BT3-103, ST4-13], battle: [EX1-040, BT1-064]}
  moves: [use BT3-103, attack EX1-040 -> player, yes EX1-040, yes BT3-103]
  expect: {memory: 5, you: {battle: [ST4-13/EX1-040, {cards: BT1-064, suspended: true}]}}

Q1142 The ban reaches a Digimon that moves up afterwards:
  active: opponent
  you: {security: [BT3-105, ST1-02]}
  opponent: {battle: [ST4-09, BT1-089], breeding: ST4-07/BT1-064}
  moves: [attack ST4-09 -> player, activate BT1-089, attack ST4-07 -> player]
  expect: {refused: true}

Q1143 Blocker and Reboot together give one more check:
  memory: 5
  you: {hand: [BT3-106], battle: [BT2-065]}
  moves: [use BT3-106, attack BT2-065 -> player]
  expect: {opponent: {security: 3}}

Q1144 Losing Blocker loses the extra check:
  memory: 5
  you: {hand: [BT3-106, BT5-066], battle: [ST5-08]}
  moves: [use BT3-106, digivolve ST5-08 into BT5-066, attack BT5-066 -> player]
  expect: {opponent: {security: 4}}

Q1148 The Digimon comes back without its effects:
  memory: 5
  you: {hand: [BT3-109, ST1-13], battle: [BT2-067, ST1-12]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [use BT3-109, use ST1-13, attack BT2-067 -> ST1-10]
  expect: {you: {battle: [{cards: BT2-067, dp: 4000}, ST1-12]}}

Q1150 No discount from the breeding area:
  memory: 5
  you: {hand: [BT3-111], breeding: EX1-019}
  moves: [digivolve EX1-019 into BT3-111]
  expect: {memory: 0}
