Q5575 Bukamon stands up in time for Dan and Kanan:
  memory: 0
  you: {battle: [{cards: BT24-026/BT24-002, suspended: true}, BT24-085]}
  moves: [pass, first BT24-002, yes BT24-002, yes BT24-085, yes BT24-085]
  expect: {opponent: {security: 4}}

Q5576 Barrier's cost lets Tsunomon digivolve:
  memory: 5
  you: {hand: [BT25-053], battle: [P-194/BT24-003]}
  opponent: {security: [ST1-10]}
  expect: {you: {battle: 1}}

Q5589 The returned cards go under their deck, and the tokens stand on their side:
  memory: 5
  you: {battle: [BT1-020], hand: [BT24-017]}
  opponent: {trash: [ST1-02, ST1-05]}
  moves: [digivolve BT1-020 into BT24-017, yes BT24-017, "choose ST1-02, ST1-05"]
  expect: {opponent: {battle: [TOKEN-Petrification, TOKEN-Petrification], trash: [], deck: 12}}

Q5590 An egg among the two cards pays all the same:
  memory: 5
  you: {battle: [BT1-020], hand: [BT24-017]}
  opponent: {trash: [ST1-01, ST1-02]}
  moves: [digivolve BT1-020 into BT24-017, yes BT24-017]
  expect: {opponent: {battle: 2, eggs: [ST1-01]}}

Q5592 One card in their trash pays for no tokens:
  memory: 5
  you: {battle: [BT1-020], hand: [BT24-017]}
  opponent: {trash: [ST1-02]}
  moves: [digivolve BT1-020 into BT24-017]
  expect: {opponent: {battle: [], trash: [ST1-02]}}

Q5593 The deleted card goes under the deck, and takes its effect along:
  memory: 5
  you: {battle: [BT1-020], hand: [BT24-017]}
  opponent: {battle: [BT19-032], trash: [ST1-02], security: 2}
  moves: [digivolve BT1-020 into BT24-017, yes BT24-017]
  expect: {opponent: {security: 2, trash: []}}

Q5596 Styracomon picks a card from the middle of their security:
  memory: 5
  you: {battle: [ST1-10], hand: [BT24-018]}
  opponent: {security: [ST1-02, ST1-05, ST1-07]}
  moves: [digivolve ST1-10 into BT24-018, yes BT24-018, choose ST1-05]
  expect: {opponent: {security: [ST1-02, ST1-07], trash: [ST1-05]}}

Q5598 Styracomon keeps all of them at once:
  active: opponent
  memory: -6
  you: {battle: [BT24-018, BT3-007, ST1-03]}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose BT3-007, ST1-03", yes BT24-018]
  expect: {you: {battle: 3}, opponent: {battle: []}}

Q5599 A victim that survives doesn't save Styracomon:
  active: opponent
  memory: -9
  you: {battle: [BT24-018]}
  opponent: {hand: [ST1-16], battle: [BT8-012/ST1-02]}
  moves: [use ST1-16, yes BT24-018, yes BT8-012]
  expect: {you: {battle: []}, opponent: {battle: [ST1-02]}}

Q5600 Armor Purge is still there after the failed rescue:
  active: opponent
  memory: -9
  you: {battle: [BT24-018/ST1-10]}
  opponent: {hand: [ST1-16], battle: [BT8-012/ST1-02]}
  moves: [use ST1-16, first BT24-018#2, yes BT24-018, yes BT8-012, yes BT24-018]
  expect: {you: {battle: [ST1-10]}, opponent: {battle: [ST1-02]}}

Q5604 An effect's digivolution may go by the dearer requirement:
  you: {hand: [BT24-040], battle: [BT24-025, {cards: BT25-026, suspended: true}]}
  moves: [pass, yes BT24-025, yes BT24-025, declare 4]
  expect: {memory: -7, you: {battle: [BT24-040/BT24-025, BT25-026]}}

Q5604 Or by the cheaper one:
  you: {hand: [BT24-040], battle: [BT24-025, {cards: BT25-026, suspended: true}]}
  moves: [pass, yes BT24-025, yes BT24-025]
  expect: {memory: -6, you: {battle: [BT24-040/BT24-025, BT25-026]}}

Q5604 But by no other cost:
  you: {hand: [BT24-040], battle: [BT24-025, {cards: BT25-026, suspended: true}]}
  moves: [pass, yes BT24-025, yes BT24-025, declare 2]
  expect: {refused: 8-1-2-1}

Q5607 The second Hyogamon finds six cards in hand:
  memory: 5
  you: {hand: [BT24-026, BT24-026, P-205, ST2-02, ST2-02, ST2-02], battle: [BT2-067]}
  moves: [use P-205, "choose BT24-026, BT24-026"]
  expect: {you: {hand: 6}}

Q5611 Elecmon recovers from an empty stack:
  you: {battle: [ST3-10/BT24-031], security: 0}
  moves: [attack ST3-10 -> player]
  expect: {you: {security: 1}}

Q5621 Venusmon keeps all of them for one cost:
  active: opponent
  memory: -6
  you: {battle: [BT24-040/BT1-057, BT24-033/ST3-01, BT25-065/ST5-01, ST1-05]}
  opponent: {hand: [ST1-15], battle: [ST1-10/BT1-020]}
  moves: [use ST1-15, "choose BT24-033, BT25-065", yes BT24-040]
  expect: {you: {battle: 3, security: 6}}

Q5628 Two Digimon de-digivolve twice, past a Tamer:
  memory: 5
  you: {hand: [BT24-041], battle: [BT1-057, ST3-02]}
  opponent: {battle: [BT17-011/BT17-079/ST1-07]}
  moves: [digivolve BT1-057 into BT24-041]
  expect: {opponent: {battle: [ST1-07]}}

Q5645 One Diaboromon is played for several that leave:
  active: opponent
  memory: -6
  you: {hand: [BT17-059, BT17-059], battle: [BT24-065, {cards: TOKEN-Diaboromon, as: a}, {cards: TOKEN-Diaboromon, as: b}]}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose a, b", yes BT24-065]
  expect: {you: {hand: [BT17-059], battle: [BT24-065, BT17-059]}}

Q5647 Any two of the three fuse:
  you: {hand: [BT24-071], battle: [{cards: BT24-053, links: [BT24-032]}]}
  moves: [fuse BT24-053 into BT24-071 with BT24-032]
  expect: {you: {battle: [BT24-071/BT24-032/BT24-053]}}

Q5650 SkullSatamon plays though nothing is milled:
  memory: 5
  you: {hand: [BT24-073], battle: [ST6-07], trash: [BT2-067]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve ST6-07 into BT24-073, yes BT24-073]
  expect: {you: {battle: [BT24-073/ST6-07, BT2-067]}, opponent: {trash: 11}}

Q5662 The first Megidramon's draw fills the hand for the second:
  memory: 0
  you: {battle: [EX7-057, BT20-075], trash: [BT24-080, BT24-080], hand: [ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [pass, yes BT24-080, choose EX7-057, yes BT24-080]
  expect: {refused: true, you: {trash: [BT24-080]}}

Q5664 A second Owen misses the start of the main phase:
  phase: breeding
  you: {hand: [BT24-082, BT24-082], battle: [BT24-082, ST1-02]}
  moves: [yes BT24-082, yes BT24-082, choose BT24-082, yes BT24-082]
  expect: {refused: true, you: {hand: [BT24-082], deck: 11}}

Q5666 Hiroko works at exactly 4 memory:
  memory: 4
  phase: unsuspend
  you: {hand: [BT25-065], battle: [BT24-083]}
  moves: [yes BT24-083, yes BT24-083]
  expect: {you: {battle: [BT25-065]}}

Q5667 A second Hiroko misses the start of the turn:
  memory: 3
  phase: unsuspend
  you: {hand: [BT24-083, BT25-065], battle: [BT24-083]}
  moves: [yes BT24-083, yes BT24-083, choose BT24-083, "choose ST1-02, ST1-02, ST1-02", yes BT24-083]
  expect: {refused: true, you: {battle: [BT24-083]}}

Q5674 The Witch plays herself as Shuu Yulin:
  memory: 3
  you: {battle: [BT20-048/BT24-086]}
  moves: [pass, yes BT24-086]
  expect: {you: {battle: [BT20-048, BT24-086]}}

Q5687 The breeding area is on the field:
  memory: 5
  you: {hand: [BT24-092], breeding: BT25-065}
  opponent: {battle: [ST1-05]}
  moves: [use BT24-092]
  expect: {opponent: {battle: []}}

Q5688 A linked Option's effect is a Digimon's effect:
  memory: 5
  you: {battle: [{cards: BT25-065, links: [BT24-092]}]}
  opponent: {battle: [{cards: BT16-048, suspended: true}]}
  moves: [attack BT25-065 -> player]
  expect: {opponent: {battle: [{cards: BT16-048, dp: 14000}]}}

Q5690 Shock Plasma links into the breeding area:
  memory: 5
  you: {hand: [BT24-092], breeding: BT25-065}
  opponent: {battle: [ST1-05]}
  moves: [use BT24-092, yes BT24-092]
  expect: {you: {breeding: {cards: BT25-065, links: [BT24-092]}}}

Q5691 The Option that Dan and Kanan linked works in the attack that follows:
  memory: 3
  you: {battle: [BT24-085, BT24-034], hand: [BT24-092]}
  opponent: {battle: [ST1-10]}
  moves: [pass, yes BT24-085, yes BT24-085, yes BT24-092, yes BT24-085]
  expect: {opponent: {battle: []}}

Q5694 The Temple takes the top card of the stack:
  active: opponent
  you: {battle: [BT24-093, BT25-053/ST3-06]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT24-093, yes BT24-093]
  expect: {you: {battle: [ST3-06], security: 5}}

Q5695 A lone card is no top stacked card:
  active: opponent
  you: {battle: [BT24-093, BT24-101]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT24-093, yes BT24-093]
  expect: {refused: true, you: {battle: [BT24-101]}}

Q5709 Exactly 5 on their side is enough for the Titans:
  memory: 2
  you: {hand: [BT24-072], battle: [BT24-098], trash: [BT24-013]}
  moves: [play BT24-072, yes BT24-098, yes BT24-098]
  expect: {you: {battle: [BT24-072, BT24-013]}}

Q5710 The Delay may be spent when its condition is false:
  memory: 8
  you: {hand: [BT24-010], battle: [BT24-098], trash: [BT25-068]}
  moves: [play BT24-010, yes BT24-098]
  expect: {you: {battle: [BT24-010], trash: [BT24-098, BT25-068]}}

Q5711 Without its cost, Super Hacking is not placed:
  memory: 10
  you: {hand: [BT24-099, BT21-009], battle: [BT21-018]}
  moves: [use BT24-099, no BT24-099]
  expect: {you: {battle: [BT21-018], trash: [BT24-099]}}

Q5712 Super Hacking links the deleted card, whose effect then lapses:
  memory: 10
  you: {battle: [BT24-099, BT24-036, BT21-018, ST6-02], hand: [ST6-15]}
  opponent: {battle: [ST1-10]}
  moves: [use ST6-15, yes ST6-15, choose BT24-036, first BT24-099, yes BT24-099, yes BT24-099]
  expect: {you: {trash: [ST6-15, BT24-099]}}

Q5714 No security cards make the digivolution free:
  memory: 3
  you: {hand: [BT24-101], battle: [BT25-053], security: 0}
  moves: [digivolve BT25-053 into BT24-101]
  expect: {memory: 3}

Q5781 The one that leaves can't be the other Digimon:
  active: opponent
  memory: -9
  you: {battle: [BT24-040/BT1-057, BT24-033]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT24-033, yes BT24-040]
  expect: {refused: true, you: {security: 5}}

Q5782 Hisyaryumon keeps them all for one Tamer:
  active: opponent
  memory: -6
  you: {battle: [BT2-064/BT24-060/BT14-086, BT14-056, BT14-060]}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose BT14-056, BT14-060", yes BT24-060]
  expect: {you: {battle: 4}}

Q7171 Dan and Kanan go on with their effect from under Aegiomon:
  memory: 0
  you: {battle: [BT24-085, BT24-034], hand: [BT26-097], security: 0}
  moves: [pass, yes BT24-085, yes BT24-085, yes BT26-097, yes BT24-085]
  expect: {you: {battle: 1}, opponent: {security: 4}}

Q5605 A digivolution in the unsuspend phase resolves there:
  phase: unsuspend
  memory: 8
  you: {hand: [BT24-040], battle: [BT24-025, {cards: BT24-025/ST1-02, suspended: true}]}
  opponent: {battle: [ST1-10/ST1-02]}
  moves: [yes BT24-025]
  expect: {memory: 5, opponent: {battle: [ST1-10]}}

Q5646 A Digimon that comes after the declaration can't redirect:
  active: opponent
  you: {hand: [BT17-059], battle: [BT24-065]}
  opponent: {battle: [EX12-037]}
  moves: [attack EX12-037 -> player, yes BT24-065]
  expect: {not_offered: [yes BT17-059], you: {security: 4, battle: [BT17-059]}}

Q5689 Linking an Option isn't using it:
  active: opponent
  you: {hand: [BT24-092], battle: [BT24-025]}
  opponent: {hand: [EX1-072], battle: [BT22-079]}
  moves: [use EX1-072, link BT24-092 to BT24-025]
  expect: {you: {battle: [{cards: BT24-025, links: [BT24-092]}]}}

Q5718 One payment saves them all:
  active: opponent
  memory: -10
  you: {battle: [BT24-101, BT24-025, BT25-010]}
  opponent: {hand: [BT8-097], battle: [ST1-12]}
  moves: [use BT8-097, yes BT24-101]
  expect: {you: {battle: 3, security: 4}}

Q5583 The second draw counts the hand afresh:
  you: {battle: [EX11-049], hand: [BT24-013, BT24-013, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX11-049 -> player, "choose BT24-013, BT24-013"]
  expect: {you: {hand: 6}}

Q5698 A linked Option's effect is a Digimon's:
  you: {battle: [{cards: BT24-025, links: [BT24-092]}]}
  opponent: {battle: [{cards: BT15-047, suspended: true}]}
  moves: [attack BT24-025 -> player]
  expect: {opponent: {battle: [{cards: BT15-047, dp: 5000}]}}
