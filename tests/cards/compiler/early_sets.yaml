# Cards of the first sets, with outcomes worked out from their text and the rules.
- title: BeelStarmon counts two sorts of card
  memory: 10
  you: {hand: [BT6-112], trash: [BT6-109, BT6-017, ST1-02, ST1-16]}
  opponent: {battle: [ST1-10]}
  moves: [play BT6-112]
  expect: {memory: 0, opponent: {battle: []}}
- title: Hidden Potential works on a Tamer that digivolves as a Digimon
  memory: 5
  you: {battle: [BT1-064, BT1-089], hand: [BT3-103, BT6-050]}
  moves: [use BT3-103, digivolve BT1-089 into BT6-050, yes BT3-103]
  expect: {memory: 5}
- title: A discount for Digimon works on a Tamer that digivolves as a Digimon
  memory: 5
  you: {battle: [BT1-064, ST4-14], hand: [BT3-103, BT7-046]}
  moves: [use BT3-103, digivolve ST4-14 into BT7-046, yes BT3-103]
  expect: {memory: 5}
- title: That Tamer still has its own colour
  memory: 5
  you: {battle: [BT1-064, ST2-12], hand: [BT3-103, BT4-025]}
  moves: [use BT3-103, digivolve ST2-12 into BT4-025, yes BT3-103]
  expect: {refused: true}
- title: That Tamer counts as level 3 only
  memory: 5
  you: {battle: [BT1-064, BT1-089], hand: [BT1-109, BT6-050]}
  moves: [use BT1-109, digivolve BT1-089 into BT6-050]
  expect: {memory: 0}
- title: Breath of the Gods stops a return
  memory: 3
  you: {battle: [ST5-10], hand: [BT3-105]}
  opponent: {battle: [ST2-02], hand: [ST2-16]}
  moves: [use BT3-105, pass, use ST2-16]
  expect: {you: {battle: [ST5-10]}}
- title: Breath of the Gods stops a loss of DP
  memory: 3
  you: {battle: [ST5-10], hand: [BT3-105]}
  opponent: {battle: [ST3-02], hand: [ST3-16]}
  moves: [use BT3-105, pass, use ST3-16]
  expect: {you: {battle: [{cards: ST5-10, dp: 9000}]}}
- title: A Digimon that can't be returned can't pay a cost
  memory: 9
  you: {battle: [ST5-10, ST2-02], hand: [BT3-105, BT4-102]}
  opponent: {battle: [ST1-02]}
  moves: [use BT3-105, choose ST5-10, use BT4-102, yes BT4-102, choose ST5-10]
  expect: {refused: true}
- title: ZeigGreymon lets Blitz reach an unsuspended Digimon
  memory: 1
  you: {battle: [BT5-017/BT5-014], hand: [BT5-086]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT5-017 into BT5-086, yes BT5-086, choose ST1-05]
  expect: {opponent: {battle: []}}
- title: ZeigGreymon does nothing for an ordinary attack
  memory: 5
  you: {battle: [BT5-086/BT5-017]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT5-086 -> ST1-05]
  expect: {refused: true}
- title: Mega Digimon Fusion takes the Digimon back
  memory: 3
  you: {battle: [ST1-10/BT1-020, BT5-091], hand: [BT5-109, BT1-084], deck: [ST1-02, ST1-05]}
  moves: [use BT5-109, digivolve ST1-10 into BT1-084, pass]
  expect: {you: {battle: [BT5-091], deck: [ST1-05, BT1-084], trash: [ST1-10, BT1-020, BT5-109]}}
- title: Mega Digimon Fusion works once
  memory: 9
  you: {battle: [ST1-10, ST2-10, BT5-091], hand: [BT5-109, BT1-084, BT3-112]}
  moves: [use BT5-109, digivolve ST1-10 into BT3-112, digivolve ST2-10 into BT1-084, pass]
  expect: {you: {battle: [BT1-084/ST2-10, BT5-091]}}
- title: Pulsemon trashes fewer cards than it could
  memory: 3
  you: {hand: [BT6-033], security: 6}
  moves: [play BT6-033, yes BT6-033, declare 1]
  expect: {memory: 1, you: {security: 5}}
- title: Pulsemon leaves three security cards
  memory: 3
  you: {hand: [BT6-033], security: 3}
  moves: [play BT6-033, yes BT6-033]
  expect: {refused: true}
- title: Pulsemon trashes its cards all at once
  memory: 3
  you: {battle: [BT1-057/BT6-032, BT4-097], hand: [BT6-033]}
  moves: [play BT6-033, yes BT6-033, yes BT4-097]
  expect: {memory: 3, you: {hand: 1}}
- title: Alphamon pays what it declares
  memory: 5
  you: {battle: [BT6-111]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT6-111 -> ST1-10, yes BT6-111, declare 2]
  expect: {memory: 5, you: {battle: [{cards: BT6-111, dp: 13000}]}, opponent: {battle: []}}
- title: Alphamon in security stops an attack
  memory: 3
  you: {battle: [BT6-016, ST1-10]}
  opponent: {security: [BT6-111, ST1-02]}
  moves: [attack ST1-10 -> player, choose BT6-016, attack BT6-016 -> player]
  expect: {refused: true}
- title: Jagamon draws from below the revealed cards
  memory: 3
  you: {battle: [BT1-078], deck: [ST1-02, BT1-080, ST1-05, BT1-020]}
  moves: [attack BT1-078 -> player, yes BT1-078, choose BT1-080, 'choose ST1-05, ST1-02']
  expect: {memory: 3, you: {battle: [{cards: BT1-080/BT1-078, suspended: true}], hand: [BT1-020], deck: [ST1-05, ST1-02]}}
- title: Golden Ripper reaches a Digimon that comes later
  memory: 9
  you: {battle: [ST3-06], hand: [BT1-104, BT4-038]}
  opponent: {battle: [ST2-05]}
  moves: [use BT1-104, play BT4-038, attack BT4-038 -> player]
  expect: {opponent: {battle: [{cards: ST2-05, dp: 3000}]}}
- title: Blast Fire's DP outlasts a digivolution
  memory: 9
  you: {battle: [ST3-02], hand: [BT1-105]}
  opponent: {battle: [BT1-020], hand: [ST1-10]}
  moves: [use BT1-105, pass, digivolve BT1-020 into ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10/BT1-020, dp: 3000}]}}
- title: Smashed Potatoes doesn't reach the breeding area
  memory: 5
  you: {battle: [BT1-064], breeding: ST4-09, hand: [BT1-109, BT1-083]}
  moves: [use BT1-109, digivolve ST4-09 into BT1-083]
  expect: {memory: -1}
- title: Gallantmon's trashing leaves the way to win open
  memory: 3
  you: {battle: [BT2-020]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], security: 1}
  moves: [attack BT2-020 -> player]
  expect: {winner: you}
- title: Joe sees no trashing when a Digimon is returned
  memory: 9
  you: {battle: [BT2-085, ST2-02], hand: [ST2-16]}
  opponent: {battle: [BT1-020/ST1-05/ST1-02]}
  moves: [use ST2-16, yes BT2-085]
  expect: {refused: true}
- title: Terriermon's like stops the loan but not its repayment
  memory: 3
  you: {battle: [BT1-021]}
  opponent: {battle: [BT3-061]}
  moves: [attack BT1-021 -> player, pass]
  expect: {memory: -6}
- title: Ceresmon's stand-in works once in a turn
  memory: 5
  you: {battle: [BT3-056, ST4-07, ST4-07], hand: [BT3-054, BT3-054]}
  opponent: {battle: [ST1-02, ST1-05]}
  moves: [digivolve ST4-07#1 into BT3-054, yes BT3-054, yes BT3-056, choose ST1-02, digivolve ST4-07 into BT3-054, yes BT3-054, yes BT3-056]
  expect: {refused: true}
- title: Back for Revenge ends the inherited effects that wait
  memory: 9
  you: {battle: [ST6-07/BT2-069], hand: [BT3-109]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [use BT3-109, attack ST6-07 -> ST1-10, first BT3-109]
  expect: {you: {hand: 0}}
- title: MaloMyotismon counts both Digimon of a tie
  memory: 3
  you: {battle: [BT3-092, ST1-05]}
  opponent: {battle: [{cards: ST2-05, suspended: true}]}
  moves: [attack ST1-05 -> ST2-05]
  expect: {memory: 5}
- title: Agumon comes back after Digi-Burst
  memory: 3
  you: {battle: [BT4-012/BT4-008/ST1-01]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [activate BT4-012, 'choose BT4-008, ST1-01', choose ST2-02]
  expect: {you: {hand: [BT4-008]}, opponent: {battle: [ST1-02]}}
- title: A Security Digimon's On Play stops the second check
  memory: 3
  you: {battle: [BT1-016/ST1-07]}
  opponent: {security: [ST7-06, ST1-02, ST1-02]}
  moves: [attack BT1-016 -> player]
  expect: {you: {battle: []}, opponent: {security: 2}}
- title: A token adds nothing to security
  memory: 3
  you: {battle: [TOKEN-Diaboromon, ST3-12], hand: [BT4-105], security: 0}
  moves: [use BT4-105]
  expect: {you: {security: 0, battle: [ST3-12]}}
- title: Syakomon's ban leaves a fixed cost alone
  memory: 5
  you: {battle: [BT5-009], hand: [BT5-014]}
  opponent: {battle: [BT5-033]}
  moves: [digivolve BT5-009 into BT5-014]
  expect: {memory: 1}
- title: Omnimon can't stop a deletion for 0 DP
  memory: 9
  you: {battle: [ST3-02], hand: [BT6-101]}
  opponent: {battle: [BT5-086/ST1-10]}
  moves: [use BT6-101, yes BT5-086]
  expect: {refused: true}
- title: Dynasmon recovers once
  memory: -3
  active: opponent
  you: {battle: [BT6-044], security: 4}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {you: {security: 3}}
- title: Mastemon plays the card that it put into security
  memory: 5
  you: {battle: [BT1-057, ST6-09], hand: [ST10-06], trash: [ST3-06], security: [ST1-02]}
  opponent: {battle: [ST1-05, BT1-020]}
  moves: [dna BT1-057 + ST6-09 into ST10-06, yes ST10-06, choose ST3-06]
  expect: {opponent: {battle: [BT1-020]}, you: {security: [ST1-02]}}
