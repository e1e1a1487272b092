Q994 Argomon gives nothing when it stands already:
  memory: 1
  phase: unsuspend
  you: {battle: [ST4-07/BT2-004]}
  expect: {memory: 1}

Q995 The name is that of the holder:
  you: {battle: [ST5-07/BT2-006, ST5-07, BT2-052/BT2-006]}
  expect:
    you: {battle: [{cards: ST5-07/BT2-006, dp: 8000}, ST5-07, {cards: BT2-052/BT2-006, dp: 3000}]}

Q999 What Gallantmon trashes has no Security effect:
  you: {battle: [BT2-020]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], security: [ST1-16, ST1-02]}
  moves: [attack BT2-020 -> ST1-02]
  expect: {you: {battle: [BT2-020]}, opponent: {security: [ST1-02]}}

Q1000 Trashing the last security card lets the attack win:
  you: {battle: [BT2-020]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], security: 1}
  moves: [attack BT2-020 -> player]
  expect: {winner: you}

Q1009 The second Salamon finds four security cards:
  active: opponent
  memory: -8
  you: {battle: [BT2-034, BT2-034], security: 3}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose BT2-034, BT2-034"]
  expect: {you: {security: 4}}

Q1014 Each Tamer picks its own target:
  memory: 5
  you: {hand: [BT2-041], battle: [BT1-057, ST3-12, BT8-089]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [digivolve BT1-057 into BT2-041, choose ST1-10, choose ST2-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 8000}, {cards: ST2-10, dp: 8000}]}}

Q1018 What Argomon plays has its On Play effect:
  you: {hand: [ST4-03], battle: [BT1-080/BT2-047], deck: [ST4-07, ST1-02]}
  moves: [attack BT1-080 -> player, yes BT2-047, choose ST4-03]
  expect: {you: {hand: [ST4-07], battle: [BT1-080/BT2-047, {cards: ST4-03, suspended: true}]}}

Q1019 Puppetmon holds every suspended Digimon:
  memory: 8
  you: {hand: [BT2-049]}
  opponent: {battle: [ST1-02, {cards: ST2-02, suspended: true}, BT1-064]}
  moves: [play BT2-049, choose ST1-02]
  expect:
    active: opponent
    opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST2-02, suspended: true}, {cards: BT1-064, suspended: false}]}

Q1023 The name is that of the holder:
  memory: 8
  you: {hand: [ST5-07, BT2-053], battle: [ST5-07/BT2-053]}
  moves: [play ST5-07, play BT2-053]
  expect: {you: {deck: 9}}

Q1026 Two deleted together give Garurumon one memory:
  memory: 7
  you: {hand: [BT6-105], battle: [BT3-089/BT2-073, BT2-052, ST1-02]}
  moves: [use BT6-105]
  expect: {memory: 1, you: {battle: [BT3-089/BT2-073]}}

Q1029 A Digimon in the breeding area can't pay:
  you: {battle: [BT3-089/BT2-078], breeding: BT2-067}
  moves: [attack BT3-089 -> player, yes BT2-078]
  expect: {refused: true, you: {breeding: BT2-067}}

Q1031 A token pays for Diaboromon's rescue:
  you: {battle: [BT2-082, TOKEN-Diaboromon]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT2-082 -> ST1-10, no BT2-082, yes BT2-082]
  expect: {you: {battle: [BT2-082]}}

Q1033 A token shares its name:
  memory: 6
  you: {hand: [BT1-084], battle: [ST1-10]}
  opponent: {battle: [BT2-082, TOKEN-Diaboromon]}
  moves: [digivolve ST1-10 into BT1-084, choose BT2-082]
  expect: {opponent: {battle: []}}

Q1034 Diaboromon is rescued from a Security Digimon:
  you: {battle: [BT2-082, TOKEN-Diaboromon]}
  opponent: {security: [ST1-10]}
  moves: [attack BT2-082 -> player, no BT2-082, yes BT2-082]
  expect: {you: {battle: [BT2-082]}}

Q1035 Millenniummon comes back alone:
  you: {battle: [BT2-083/BT2-064]}
  opponent: {battle: [{cards: BT1-084, suspended: true}]}
  moves: [attack BT2-083 -> BT1-084, yes BT2-083]
  expect: {you: {battle: [BT2-083], trash: [BT2-064]}}

Q1038 Taiga gives no discount in the breeding area:
  memory: 5
  you: {hand: [BT1-019], battle: [BT2-088], breeding: ST1-02}
  moves: [digivolve ST1-02 into BT1-019, yes BT2-088]
  expect: {refused: true, memory: 4}

Q1042 No shortcut from an Impmon in the breeding area:
  memory: 5
  you: {hand: [BT2-111], breeding: BT2-068, trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve BT2-068 into BT2-111]
  expect: {refused: true}

Q1043 An effect may use Beelzemon's shortcut:
  memory: 5
  you: {hand: [BT2-111], battle: [BT2-068, P-108], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [activate P-108, yes P-108]
  expect: {memory: 3, you: {battle: [BT2-111/BT2-068]}}

Q1044 Only the opponent's DP counts for BlackWarGreymon:
  you: {battle: [BT2-112, BT1-084]}
  opponent: {battle: [{cards: ST1-05, suspended: true}, ST1-02]}
  moves: [attack BT2-112 -> ST1-05]
  expect: {you: {battle: [{cards: BT2-112, suspended: false}, BT1-084]}}

Q1045 A tie for the highest DP is enough:
  you: {battle: [BT2-112]}
  opponent: {battle: [{cards: ST1-05, suspended: true}, ST2-05]}
  moves: [attack BT2-112 -> ST1-05]
  expect: {you: {battle: [{cards: BT2-112, suspended: false}]}}

Q1046 A stronger one that stands spoils it:
  you: {battle: [BT2-112]}
  opponent: {battle: [{cards: ST1-05, suspended: true}, ST4-07]}
  moves: [attack BT2-112 -> ST1-05]
  expect: {you: {battle: [{cards: BT2-112, suspended: true}]}}

Q5496 Glorious Burst down to 1 draws nothing for Viximon:
  memory: 5
  you: {hand: [BT2-099], battle: [ST3-06/EX2-003, ST3-12, ST3-12, ST3-12, ST3-12, ST3-12, ST3-12, ST3-12, ST3-12]}
  moves: [use BT2-099]
  expect: {memory: 4, you: {hand: []}}

Q5500 Crimson Blaze at a cost of 1 is too cheap for Kuzuhamon:
  memory: 5
  you: {hand: [BT8-097], battle: [EX4-030/ST3-06, ST1-12]}
  opponent: {battle: [ST1-10, ST1-10, ST1-10, ST1-10, ST1-10]}
  moves: [use BT8-097, yes EX4-030]
  expect: {refused: true, memory: 4}

Q5516 A lowered cost in the hand counts for Maid Mode:
  memory: 10
  you: {hand: [LM-023, BT8-097]}
  opponent: {battle: [ST1-10]}
  moves: [play LM-023, yes LM-023]
  expect: {you: {security: 6}}
