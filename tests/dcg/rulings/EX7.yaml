Q3843 NSp attackers can't be blocked, not even by a Digimon that shrugs off effects:
  memory: 3
  you: {battle: [EX7-022, BT22-052, BT18-101]}
  opponent: {battle: [EX10-010]}
  moves: [attack EX7-022 -> player, block EX10-010]
  expect: {refused: true}

Q3847 The Familiar's deletion waits beside the attack effect:
  you: {battle: [EX7-030, TOKEN-Familiar]}
  opponent: {battle: [ST1-10, ST2-02]}
  moves: [pass, yes EX7-030, choose TOKEN-Familiar, first EX7-030, choose ST1-10, choose ST1-10]
  expect: {opponent: {battle: [ST1-10, ST2-02], security: 4}}

Q3849 One that is suspended already is held by Triceramon:
  memory: 5
  you: {hand: [EX7-035], battle: [ST4-07]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [digivolve ST4-07 into EX7-035, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q3851 Tortomon falls at 0 DP:
  memory: 7
  you: {hand: [ST3-16], battle: [ST3-02]}
  opponent: {battle: [EX7-041]}
  moves: [use ST3-16]
  expect: {opponent: {battle: []}}

Q3852 Tankmon pays from the hand and the trash together:
  memory: 5
  you: {hand: [EX7-043, P-180], battle: [BT2-052], trash: [EX7-070, EX7-048]}
  opponent: {battle: [BT1-020/ST1-05]}
  moves: [digivolve BT2-052 into EX7-043, yes EX7-043, "choose P-180, EX7-070, EX7-048"]
  expect: {you: {trash: []}, opponent: {battle: [ST1-05]}}

Q3854 Metallicdramon's ban spares the breeding area:
  memory: 5
  you: {hand: [EX7-049], battle: [BT5-066]}
  opponent: {breeding: ST1-02, hand: [ST1-05]}
  moves: [digivolve BT5-066 into EX7-049, pass, skip, digivolve ST1-02 into ST1-05]
  expect: {opponent: {breeding: ST1-05/ST1-02}}

Q3855 Metallicdramon's ban reaches a later arrival:
  memory: 5
  you: {hand: [EX7-049], battle: [BT5-066]}
  opponent: {hand: [ST1-02, ST1-05]}
  moves: [digivolve BT5-066 into EX7-049, pass, play ST1-02, digivolve ST1-02 into ST1-05]
  expect: {refused: true}

Q3856 What Metallicdramon plays comes too late for the DigiXros:
  memory: 10
  you: {battle: [EX7-049], hand: [EX3-014], trash: [EX7-014]}
  moves: [play EX3-014 with EX7-049, yes EX7-049]
  expect: {you: {battle: [EX3-014/EX7-049, EX7-014]}}

Q3872 A given effect is its holder's own, so Partition stays quiet:
  memory: 7
  you: {hand: [EX7-072], battle: [ST6-02]}
  opponent: {battle: [BT16-025/BT16-018/BT16-041]}
  moves: [use EX7-072, pass, pass, yes BT16-025]
  expect: {refused: true, opponent: {battle: []}}

Q6041 With no opposing Digimon, CrysPaledramon's bonus holds:
  memory: 3
  you: {battle: [EX11-017/EX7-021]}
  moves: [attack EX11-017 -> player]
  expect: {opponent: {security: 3}}

Q3853 An immune Digimon may digivolve under the ban:
  memory: 1
  you: {hand: [EX7-049], battle: [BT10-064]}
  opponent: {battle: [BT15-047], hand: [BT11-053]}
  moves: [digivolve BT10-064 into EX7-049, attack BT15-047 -> player, digivolve BT15-047 into BT11-053]
  expect: {opponent: {battle: [BT11-053/BT15-047]}}

Q6719 Being taken for DigiXros isn't leaving by my effect:
  memory: 10
  you: {hand: [EX3-014], battle: [EX7-049], trash: [BT1-020]}
  moves: [play EX3-014 with EX7-049, yes EX7-049]
  expect: {you: {battle: [EX3-014/EX7-049, BT1-020]}}

Q3866 A deletion that was prevented pays nothing:
  active: opponent
  memory: -10
  you: {battle: [EX7-061/BT3-091]}
  opponent: {hand: [ST1-16], battle: [BT8-012/ST1-02]}
  moves: [use ST1-16, yes EX7-061, yes BT8-012]
  expect: {you: {battle: []}, opponent: {battle: [ST1-02]}}

Q3867 Lilithmon's use is spent as soon as she tries:
  active: opponent
  memory: -10
  you: {battle: [EX7-061/BT3-091]}
  opponent: {hand: [ST1-16], battle: [EX7-061/BT3-091, ST1-12]}
  moves: [use ST1-16, yes EX7-061, yes EX7-061]
  expect: {you: {battle: []}, opponent: {battle: 2}}
