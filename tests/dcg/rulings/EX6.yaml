Q3692 A card went into the stack:
  memory: 1
  you: {hand: [ST3-05], battle: [ST3-10/EX1-029/EX6-003]}
  moves: [attack ST3-10 -> player, yes EX6-003, yes EX6-003]
  expect: {memory: 2}

Q3694 Without a Digi-Egg it still deletes:
  phase: breeding
  memory: 3
  you: {breeding: EX6-006, battle: [ST1-05]}
  moves: [skip]
  expect: {you: {battle: [], trash: [ST1-05]}}

Q3697 Two Gates beneath cut the cost twice:
  memory: 10
  you: {hand: [EX5-063], breeding: EX6-006/EX6-006/EX6-006}
  moves: [play EX5-063, yes EX6-006, yes EX6-006]
  expect: {memory: 3}

Q3700 The smaller reduction may be taken:
  memory: 10
  you: {hand: [BT3-091], breeding: EX6-006/EX6-006/BT2-111/BT13-088/BT13-091/BT15-081}
  moves: [play BT3-091, yes EX6-006, declare 1]
  expect: {memory: 1}

Q3702 ZubaEagermon can't pay the memory alone:
  memory: 3
  you: {hand: [EX6-008], battle: [ST1-02]}
  moves: [activate EX6-008]
  expect: {refused: true, memory: 3}

Q3707 RagnaLoardmon is immune though no card was trashed:
  memory: 5
  you: {hand: [EX6-011], battle: [ST1-10]}
  opponent: {security: 0, hand: [ST1-16], battle: [ST1-02]}
  moves: [digivolve ST1-10 into EX6-011, pass, use ST1-16]
  expect: {you: {battle: [EX6-011/ST1-10]}}

Q3707 RagnaLoardmon is protected with no security card to trash:
  memory: 1
  you: {hand: [EX6-011], battle: [ST1-10]}
  opponent: {hand: [ST3-14], battle: [ST3-02], security: []}
  moves: [digivolve ST1-10 into EX6-011, use ST3-14]
  expect: {you: {battle: [{dp: 15000}]}}

Q3708 From under a Digimon it draws and gains:
  active: opponent
  memory: -10
  you: {battle: [BT18-029/EX6-013]}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16, yes BT18-029, declare 2]
  expect: {memory: -1, you: {hand: [ST1-02], battle: [EX6-013]}}

Q3711 It returns level 4 without placing, your own too:
  memory: 8
  you: {hand: [EX6-015], battle: [BT1-038, ST1-05]}
  opponent: {battle: [ST1-05, BT1-020]}
  moves: [digivolve BT1-038 into EX6-015]
  expect: {you: {battle: [EX6-015/BT1-038]}, opponent: {battle: [BT1-020]}}

Q3715 Lucemon may pay with no Chaos Mode in the trash:
  you: {battle: [EX6-018, ST3-10]}
  moves: [pass, yes EX6-018]
  expect: {you: {security: 6, battle: [EX6-018]}}

Q3726 Sagomon takes one material only:
  memory: 8
  you: {hand: [EX6-024, EX6-025, EX6-023]}
  moves: ["play EX6-024 with EX6-025, EX6-023"]
  expect: {refused: true}

Q3727 The DigiXros half is silent in an attack:
  you: {battle: [EX6-024/EX6-025]}
  opponent: {battle: [ST1-10]}
  moves: [attack EX6-024 -> player, yes EX6-024, choose EX6-024, pass, attack ST1-10 -> player]
  expect: {you: {security: 4}}

Q3728 Sagomon may weaken itself:
  you: {battle: [EX6-024]}
  moves: [attack EX6-024 -> player, yes EX6-024]
  expect: {opponent: {security: 5}}

Q3730 Sagomon leaves for a DigiXros, and hands a card back:
  memory: 10
  you: {hand: [EX6-025], battle: [EX6-024/ST3-06]}
  moves: [play EX6-025 with EX6-024]
  expect: {you: {hand: 1, trash: [], battle: [EX6-025/EX6-024]}}

Q3733 The reveal is only for a DigiXros:
  you: {battle: [EX6-025], deck: [EX6-031, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX6-025 -> player, no EX6-025]
  expect: {you: {hand: []}}

Q3744 Without security cards it can't be paid:
  memory: 10
  you: {hand: [EX6-027], security: []}
  opponent: {battle: [ST1-05]}
  moves: [play EX6-027, yes EX6-027]
  expect: {refused: true}

Q3748 Dominimon weakens without having played:
  memory: 5
  you: {hand: [EX6-030], battle: [BT1-057]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT1-057 into EX6-030]
  expect: {opponent: {battle: [{dp: 5000}]}}

Q3750 Dominimon keeps both Angels for one card:
  active: opponent
  memory: -6
  you: {battle: [EX6-030, ST3-05, EX6-017]}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose ST3-05, EX6-017", yes EX6-030]
  expect: {you: {battle: 3, security: 4}}

Q3764 RaijiLudomon can't pay with nowhere to go:
  memory: 5
  you: {hand: [EX6-042], battle: [ST1-05]}
  opponent: {battle: [ST1-02]}
  moves: [activate EX6-042]
  expect: {refused: true, memory: 5}

Q3768 RaijiLudomon pays with itself:
  you: {battle: [BT2-064/EX6-042]}
  opponent: {battle: [{cards: BT1-084, suspended: true}]}
  moves: [attack BT2-064 -> BT1-084, yes EX6-042]
  expect: {you: {battle: [BT2-064], trash: [EX6-042]}}

Q3780 Boogiemon trashes one card for two finds:
  memory: 5
  you: {hand: [EX6-047, ST2-02], deck: [BT6-076, ST6-15, ST1-02]}
  moves: [play EX6-047, choose ST2-02]
  expect: {you: {hand: [BT6-076, ST6-15], trash: [ST2-02]}}

Q3781 The curse survives a De-Digivolve:
  memory: 3
  you: {hand: [EX6-048, ST2-02], battle: [BT2-067], security: [ST5-15]}
  opponent: {battle: [ST1-10/BT1-020]}
  moves: [digivolve BT2-067 into EX6-048, yes EX6-048, choose ST2-02, pass, attack ST1-10 -> player]
  expect: {opponent: {battle: []}}

Q3782 A cost that is evaded ends no attack:
  active: opponent
  memory: -3
  you: {battle: [ST6-09/EX6-048, EX3-018]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes EX6-048, yes EX3-018]
  expect: {you: {security: 4, battle: 2}}

Q3785 An ended attack has no counter timing:
  active: opponent
  you: {hand: [EX10-074], battle: [BT3-085/EX6-048, BT2-067]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes EX6-048, counter EX10-074]
  expect: {refused: true}

Q3786 An ended attack still has its End of Attack:
  active: opponent
  memory: -1
  you: {battle: [BT3-085/EX6-048, BT2-067]}
  opponent: {battle: [BT6-111]}
  moves: [attack BT6-111 -> player, yes EX6-048]
  expect: {memory: -3, you: {security: 5}}

Q3788 An immune choice isn't deleted, so Lucemon profits:
  memory: 9
  you: {hand: [EX6-054], battle: [ST6-07]}
  opponent: {battle: [{cards: BT16-048, suspended: true}]}
  moves: [digivolve ST6-07 into EX6-054, yes EX6-054]
  expect: {you: {security: 6}, opponent: {security: 4, battle: [BT16-048]}}

Q3790 Lucemon may go back with nothing played:
  you: {battle: [EX6-054/BT18-034], trash: [EX6-057]}
  opponent: {battle: [{cards: BT1-084, suspended: true}]}
  moves: [attack EX6-054 -> BT1-084, yes EX6-054, no EX6-054]
  expect: {you: {battle: [], deck: 11}}

Q3793 Lilithmon's curse works once the immunity has ended:
  memory: 5
  you: {hand: [EX6-057], battle: [BT3-085]}
  opponent: {battle: [{cards: BT16-048, suspended: true}]}
  moves: [digivolve BT3-085 into EX6-057, pass, pass]
  expect: {opponent: {battle: []}}

Q3794 Lilithmon resists a return to the hand:
  active: opponent
  memory: -9
  you: {battle: [EX6-057]}
  opponent: {hand: [ST2-16], battle: [ST2-05]}
  moves: [use ST2-16, yes EX6-057, choose ST2-05]
  expect: {you: {battle: [EX6-057], hand: []}}

Q3795 Lilithmon pays with an opponent's Digimon:
  active: opponent
  memory: -9
  you: {battle: [EX6-057]}
  opponent: {hand: [ST1-16], battle: [ST1-05]}
  moves: [use ST1-16, yes EX6-057, choose ST1-05]
  expect: {you: {battle: [EX6-057]}, opponent: {battle: []}}

Q3802 It can't place itself:
  active: opponent
  memory: -10
  you: {battle: [EX6-060], breeding: EX6-006}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16]
  expect: {you: {breeding: EX6-006, trash: [EX6-060]}}

Q3803 Its own arrival sets it off:
  memory: 10
  you: {hand: [EX6-061, ST1-02]}
  opponent: {battle: [ST1-05]}
  moves: [play EX6-061, yes EX6-061]
  expect: {you: {hand: []}, opponent: {battle: []}}

Q3805 Leviamon isn't in the trash yet to be placed:
  active: opponent
  memory: -8
  you: {battle: [EX6-061], breeding: EX6-006}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {breeding: EX6-006, trash: [EX6-061]}}

Q3812 Mirei's and Gatomon's discounts add up:
  memory: 8
  you: {hand: [ST10-04], battle: [EX6-074], trash: [BT2-037]}
  moves: [play ST10-04, first EX6-074, yes EX6-074, yes EX6-074]
  expect: {memory: 4, you: {battle: [EX6-074, BT2-037/ST10-04]}}

Q3817 The level is that of the placed card:
  memory: 6
  you: {hand: [EX6-066, BT2-024], battle: [ST2-10]}
  opponent: {battle: [ST1-05, ST1-10]}
  moves: [use EX6-066, yes EX6-066]
  expect: {opponent: {battle: [ST1-10]}}

Q3818 The Descent is placed without an Angel:
  memory: 5
  you: {hand: [EX6-068, ST3-05], battle: [ST3-02]}
  moves: [use EX6-068, no EX6-068]
  expect: {you: {battle: [ST3-02, EX6-068], security: 5}}

Q3822 The Assembly keeps the DNA requirements:
  memory: 5
  you: {hand: [EX6-072, EX9-021, ST1-10], battle: [BT1-080]}
  opponent: {battle: [ST1-10]}
  moves: [use EX6-072, yes EX6-072]
  expect: {refused: true}

Q3827 With nothing deleted seven security cards go:
  you: {battle: [EX6-073/BT2-111/BT3-091/BT13-088/BT13-091/BT15-081/BT12-085/BT18-082]}
  opponent: {security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX6-073 -> player, first EX6-073, yes EX6-073]
  expect: {opponent: {security: 0}}

Q4255 In the breeding area the given deletion can't activate:
  active: opponent
  memory: -4
  you: {battle: [P-143]}
  opponent: {hand: [EX6-070], battle: [ST6-14]}
  moves: [use EX6-070, pass, pass, first P-143, yes P-143]
  expect: {you: {breeding: P-143}}

Q3731 A card returned on the way isn't a material:
  memory: 8
  you: {hand: [EX6-025], battle: [EX6-024/EX6-023]}
  moves: [play EX6-025 with EX6-024]
  expect: {memory: 3, you: {hand: [EX6-023], battle: [EX6-025/EX6-024]}}

Q5727 A Digimon at 0 DP still counts until the effect ends:
  memory: 10
  you: {hand: [EX6-035, ST3-02], battle: [ST1-10]}
  opponent: {battle: [ST2-10], security: [BT4-106]}
  moves: [attack ST1-10 -> player, play EX6-035, yes EX6-035]
  expect: {opponent: {battle: [{cards: ST2-10, dp: 4000}]}, you: {trash: [ST3-02]}}

Q3693 A card left the stack though another came:
  you: {hand: [ST3-05], battle: [BT2-037/BT6-034/EX6-003]}
  memory: 1
  moves: [attack BT2-037 -> player, yes EX6-003, yes EX6-003]
  expect: {memory: 2, you: {security: 5}}
