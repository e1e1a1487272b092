Q1698 Hawkmon takes an Option of two colours:
  memory: 5
  you: {hand: [BT8-009], deck: [ST13-16, ST1-02, ST1-02, ST1-02]}
  moves: [play BT8-009]
  expect: {you: {hand: [ST13-16]}}

Q1701 The attack bonus outlasts an Armor Purge:
  you: {battle: [BT8-012/ST1-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT8-012 -> ST1-10, yes BT8-012]
  expect: {you: {battle: [{cards: ST1-02, dp: 6000}]}}

Q1702 MasterTyrannomon counts itself:
  you: {battle: [BT8-016]}
  moves: [attack BT8-016 -> player]
  expect: {opponent: {security: 3}}

Q1706 With no opposing Digimon your own go:
  memory: 5
  you: {hand: [BT8-019], battle: [BT1-020, ST1-02, ST2-02]}
  moves: [digivolve BT1-020 into BT8-019]
  expect: {you: {battle: [BT8-019/BT1-020]}}

Q1707 Armor Purge works against Zhuqiaomon:
  memory: 5
  you: {hand: [BT8-019], battle: [BT1-020]}
  opponent: {battle: [ST1-10, BT10-074/ST6-02]}
  moves: [digivolve BT1-020 into BT8-019, choose ST1-10, yes BT10-074]
  expect: {memory: 0, opponent: {battle: [ST1-10, ST6-02]}}

Q1707 So does Decoy:
  memory: 5
  you: {hand: [BT8-019], battle: [BT1-020]}
  opponent: {battle: [ST1-10, BT6-059, ST5-10]}
  moves: [digivolve BT1-020 into BT8-019, choose ST1-10, yes BT6-059]
  expect: {opponent: {battle: [ST1-10, ST5-10]}}

Q1713 Submarimon lowers DP with nothing to trash:
  memory: 5
  you: {hand: [BT8-023], battle: [ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST2-02 into BT8-023]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 9000}]}}

Q1714 Angemon recovers before the draw:
  memory: 5
  you: {hand: [BT1-038], battle: [BT8-024], security: 3, deck: [ST2-02, ST2-05]}
  moves: [digivolve BT8-024 into BT1-038]
  expect: {you: {hand: [ST2-05], security: [ST2-02, ST1-02, ST1-02, ST1-02]}}

Q1717 CaptainHookmon ignores a digivolution:
  memory: 5
  you: {hand: [BT1-020], battle: [ST1-05]}
  opponent: {battle: [BT8-028]}
  moves: [digivolve ST1-05 into BT1-020]
  expect: {memory: 3, opponent: {hand: []}}

Q1718 CaptainHookmon ignores a move:
  memory: 2
  phase: breeding
  you: {breeding: BT1-020/ST1-05}
  opponent: {battle: [BT8-028]}
  moves: [move]
  expect: {memory: 2, opponent: {hand: []}}

Q1726 The bonus outlasts an Armor Purge:
  memory: 5
  you: {hand: [BT8-038], battle: [ST2-02], trash: [BT8-012]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [digivolve ST2-02 into BT8-038, attack BT8-038 -> ST1-10, yes BT8-038]
  expect: {you: {battle: [{cards: ST2-02, dp: 5000}]}}

Q1727 Three at most lose DP:
  memory: 5
  you: {hand: [BT8-039], battle: [ST3-02, ST3-12, ST4-14]}
  opponent: {battle: [{cards: ST1-10, suspended: true}, {cards: ST2-10, suspended: true}, {cards: BT1-080, suspended: true}, {cards: BT2-064, suspended: true}]}
  moves: [digivolve ST3-02 into BT8-039, "choose ST1-10, ST2-10", "choose ST1-10, ST2-10, BT1-080, BT2-064"]
  expect: {refused: true}

Q1729 It takes both colours:
  memory: 5
  you: {hand: [BT8-040, BT12-030], battle: [ST3-06], deck: [ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve ST3-06 into BT8-040, yes BT8-040, choose BT12-030]
  expect: {you: {hand: 3}}

Q1733 Shurimon's ban stays without Blocker:
  memory: 3
  you: {hand: [BT8-048], battle: [BT1-064]}
  opponent: {battle: [ST1-06], hand: [BT1-020]}
  moves: [digivolve BT1-064 into BT8-048, pass, digivolve ST1-06 into BT1-020, attack BT1-020 -> player]
  expect: {refused: true}

Q1734 Exermon pays with itself:
  memory: 5
  you: {hand: [BT8-050], battle: [BT1-064]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT1-064 into BT8-050, yes BT8-050]
  expect:
    you: {battle: [{cards: BT8-050/BT1-064, suspended: true}]}
    opponent: {battle: [{cards: ST1-05, suspended: true}]}

Q1751 Red and black beneath reach Digimon and Tamers:
  memory: 5
  you: {hand: [BT8-070], battle: [BT1-020/ST5-07]}
  opponent: {battle: [ST1-02, ST1-12]}
  moves: [digivolve BT1-020 into BT8-070, "choose ST1-02, ST1-12"]
  expect: {opponent: {battle: []}}

Q1752 Six is the total for both sorts:
  memory: 10
  you: {hand: [BT8-070], battle: [BT5-066/ST1-05]}
  opponent: {battle: [ST1-05, ST1-12, ST2-12]}
  moves: [digivolve BT5-066 into BT8-070, "choose ST1-05, ST1-12, ST2-12"]
  expect: {refused: true}

Q1754 Psychemon binds its own player:
  memory: 8
  you: {hand: [ST19-10, BT1-019], battle: [BT8-071]}
  moves: [play ST19-10 with BT1-019]
  expect: {memory: 1}

Q1755 Psychemon doesn't stop a free play:
  memory: 5
  you: {hand: [ST2-15], battle: [ST2-05/ST2-02]}
  opponent: {battle: [BT8-071]}
  moves: [use ST2-15]
  expect: {memory: 1, you: {battle: [ST2-05, ST2-02]}}

Q1756 Psychemon stops a discount from the breeding area:
  memory: 5
  you: {hand: [BT22-079], breeding: BT22-079/BT22-080}
  opponent: {battle: [BT8-071]}
  moves: [play BT22-079]
  expect: {memory: 2}

Q1757 DigiXros under Psychemon costs the full price:
  memory: 8
  you: {hand: [ST19-10, BT1-019]}
  opponent: {battle: [BT8-071]}
  moves: [play ST19-10 with BT1-019]
  expect: {memory: 1, you: {battle: [ST19-10/BT1-019]}}

Q1759 Revealed and trashed is not trashed from the deck:
  memory: 5
  you: {hand: [ST12-13], battle: [BT3-085/BT8-074]}
  moves: [play ST12-13]
  expect: {memory: 1, you: {trash: 3}}

Q1762 One card of both colours gives both halves:
  memory: 5
  you: {hand: [BT8-082], battle: [BT8-041]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT8-041 into BT8-082]
  expect: {you: {security: 6}, opponent: {battle: []}}

Q1763 It has the colours of its digivolution cards:
  you: {battle: [BT8-084/ST1-05/ST2-02/ST4-01]}
  expect: {you: {battle: [{cards: BT8-084/ST1-05/ST2-02/ST4-01, dp: 12000}]}}

Q1769 A move by an effect feeds the Emperor:
  memory: 3
  you: {battle: [BT1-089, ST4-09], breeding: ST1-02}
  opponent: {battle: [BT8-094]}
  moves: [activate BT1-089]
  expect: {memory: 1}

Q1770 The Emperor's memory skips the main phase:
  memory: 1
  phase: breeding
  you: {breeding: ST1-02, battle: [BT17-079]}
  opponent: {battle: [BT8-094]}
  moves: [move]
  expect: {active: opponent, memory: -1}

Q1771 Two cards of one colour each don't count:
  memory: 10
  you: {hand: [BT8-096], battle: [BT1-020/ST1-05/ST2-02]}
  opponent: {battle: [BT1-020]}
  moves: [use BT8-096]
  expect: {opponent: {battle: [BT1-020]}}

Q1774 A Security Digimon can't be played under Crimson Blaze:
  memory: 6
  you: {hand: [BT8-097], battle: [ST1-10]}
  opponent: {security: [BT3-024]}
  moves: [use BT8-097, attack ST1-10 -> player]
  expect: {opponent: {battle: [], trash: [BT3-024]}}

Q1781 Plasma Shot's two losses add up:
  memory: 5
  you: {hand: [BT8-101], battle: [ST3-02], trash: [BT8-012]}
  opponent: {battle: [ST1-10]}
  moves: [use BT8-101]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 7000}]}}

Q1789 Armor Texture may digivolve another Digimon:
  memory: 8
  you: {hand: [BT8-110, BT8-012], battle: [{cards: BT8-038/ST2-02, suspended: true}, {cards: ST1-02, suspended: true}]}
  moves: [use BT8-110, yes BT8-110, choose ST1-02]
  expect:
    you: {battle: [{cards: ST2-02, suspended: true}, {cards: BT8-012/ST1-02, suspended: false}]}

Q1790 Without a digivolution nobody stands up:
  memory: 8
  you: {hand: [BT8-110, BT8-012], battle: [{cards: BT8-038/ST1-02, suspended: true}]}
  moves: [use BT8-110, no BT8-110]
  expect: {you: {battle: [{cards: ST1-02, suspended: true}]}}

Q3878 A ban on attacking unsuspended Digimon beats Marsmon:
  you: {battle: [BT8-018]}
  opponent: {battle: [{cards: EX8-016, suspended: true}, ST1-02]}
  moves: [attack BT8-018 -> ST1-02]
  expect: {refused: true}

Q4662 Under Crimson Blaze cards are revealed but not played:
  memory: 1
  you: {hand: [BT8-097], battle: [ST1-12]}
  opponent: {hand: [BT13-074], deck: [ST1-02, BT6-064, ST1-04, ST1-05, ST1-02]}
  moves: [use BT8-097, play BT13-074, yes BT13-074]
  expect: {refused: true, opponent: {battle: [BT13-074], trash: [BT6-064, ST1-04, ST1-05]}}

Q4663 Your own effect may still play their Digimon:
  memory: 10
  you: {hand: [BT8-097, EX5-060], battle: [ST1-12, ST6-07]}
  opponent: {trash: [ST2-02]}
  moves: [use BT8-097, digivolve ST6-07 into EX5-060]
  expect: {opponent: {battle: [ST2-02]}}

Q4664 Their effect can't play your Digimon either:
  memory: 6
  you: {hand: [BT8-097], battle: [ST1-12], trash: [ST2-02]}
  opponent: {hand: [EX5-060]}
  moves: [use BT8-097, pass, play EX5-060]
  expect: {you: {battle: [ST1-12]}}

Q4705 The second check follows an Armor Purge:
  memory: 3
  you: {hand: [BT8-095], battle: [BT8-038/ST2-02]}
  opponent: {security: [ST1-10, ST1-01, ST1-02]}
  moves: [use BT8-095, attack BT8-038 -> player, yes BT8-038]
  expect: {opponent: {security: 1}}

Q5797 A ban on unsuspended targets beats a permission:
  active: opponent
  memory: -5
  you: {battle: [{cards: EX11-011, suspended: true}, ST1-02]}
  opponent: {battle: [BT8-018]}
  moves: [attack BT8-018 -> ST1-02]
  expect: {refused: true}

Q5975 MaloMyotismon finishes though it is deleted halfway:
  memory: 10
  you: {hand: [BT8-083], trash: [BT2-075, BT2-075, BT2-075, BT2-075, BT2-075]}
  opponent: {battle: [EX7-061/BT3-091]}
  moves: [play BT8-083, yes EX7-061]
  expect: {you: {battle: []}, opponent: {security: 4}}

Q1697 Revealed cards aren't trashed from the deck:
  memory: 8
  you: {hand: [BT3-051], battle: [ST6-07/BT8-006]}
  moves: [play BT3-051]
  expect: {you: {hand: 0, trash: 3}}

Q3283 The ban stops the immune Digimon's discount:
  memory: 5
  you: {hand: [EX2-046], battle: [EX2-007/EX2-046, EX2-046]}
  opponent: {battle: [BT8-071]}
  moves: [play EX2-046, yes EX2-007]
  expect: {memory: 2}
