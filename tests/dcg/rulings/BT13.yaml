Q2257 The blocker's suspension gives Budmon's bonus in time:
  you: {battle: [ST4-07/BT13-004]}
  opponent: {battle: [ST1-06]}
  moves: [attack ST4-07 -> player, block ST1-06]
  expect: {you: {battle: [ST4-07/BT13-004]}, opponent: {battle: []}}

Q2258 Kapurimon may pay with no target:
  you: {hand: [ST2-02], battle: [BT2-067/BT13-006]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT2-067 -> ST1-10, yes BT13-006]
  expect: {you: {hand: []}}

Q2259 King Drasil stops a DNA digivolution:
  memory: 5
  you: {hand: [ST9-05], battle: [ST2-05, ST4-07], breeding: BT13-007}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {refused: 15-1-3}

Q2260 King Drasil stops a Tamer that would count as a Digimon:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12], breeding: BT13-007}
  moves: [digivolve ST1-12 into BT4-011]
  expect: {refused: 15-1-3}

Q2261 King Drasil lets a Tamer digivolve by a requirement for Tamers:
  memory: 5
  you: {hand: [BT17-011], battle: [BT7-085], breeding: BT13-007}
  moves: [digivolve BT7-085 into BT17-011]
  expect: {memory: 3, you: {battle: [BT17-011/BT7-085]}}

Q2263 The Digi-Egg and the Royal Knights must go under it:
  phase: breeding
  memory: 3
  you: {breeding: BT13-007, eggs: [ST1-01], battle: [BT13-111, ST1-05]}
  moves: [skip]
  expect: {you: {battle: [ST1-05], breeding: BT13-007/ST1-01/BT13-111}}

Q2265 An ACE that goes under King Drasil costs no memory:
  phase: breeding
  memory: 3
  you: {battle: [BT17-078], breeding: BT13-007}
  moves: [skip]
  expect: {memory: 3, you: {battle: [], breeding: BT13-007/BT17-078}}

Q2272 An inherited effect gained afterwards missed the play:
  memory: 8
  you: {hand: [ST12-13, BT13-016], battle: [BT13-013]}
  moves: [play ST12-13, first BT13-013, yes BT13-013]
  expect: {memory: 3, you: {battle: [BT13-016/BT13-013, ST12-13]}}

Q2274 The Marcus that was just deleted goes to security:
  phase: breeding
  you: {battle: [BT13-018/BT13-015, BT17-087]}
  opponent: {security: [ST1-10]}
  moves: [attack BT17-087 -> player, choose BT13-018]
  expect: {you: {security: 6, trash: []}}

Q2276 Marcus as a Digimon has the inherited effects beneath him:
  phase: breeding
  you: {battle: [BT13-018, BT17-087/ST1-03]}
  expect: {you: {battle: [BT13-018, {cards: BT17-087/ST1-03, dp: 4000}]}}

Q2281 Twice the cards come from one Digimon:
  memory: 10
  you: {hand: [BT13-030], battle: [ST2-12]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05/ST1-02/ST1-01]}
  moves: [play BT13-030]
  expect: {opponent: {trash: [BT1-020, ST1-05, ST1-02, ST1-01]}}

Q2285 Cards go under the deck until 8 are left:
  you: {battle: [BT13-033]}
  opponent: {hand: [ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02]}
  moves: [attack BT13-033 -> player, yes BT13-033]
  expect:
    you: {battle: [{cards: BT13-033, suspended: false}]}
    opponent: {hand: [ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02]}

Q2293 A two-coloured card with yellow goes to security:
  memory: 10
  you: {hand: [BT13-046, BT18-037], security: 1}
  moves: [play BT13-046]
  expect: {memory: 0, you: {security: [BT18-037, ST1-02], hand: []}}

Q2297 Mihiramon holds a big Digimon:
  memory: 8
  you: {hand: [BT13-053]}
  opponent: {battle: [ST1-02, {cards: ST1-10, suspended: true}]}
  moves: [play BT13-053, choose ST1-10, pass]
  expect:
    opponent: {battle: [{cards: ST1-02, suspended: false}, {cards: ST1-10, suspended: true}]}

Q2301 The played Digimon gets Blocker too:
  memory: 1
  you: {hand: [BT1-064], battle: [BT13-056]}
  opponent: {battle: [ST1-10]}
  moves: [play BT1-064, attack ST1-10 -> player, block BT1-064]
  expect: {you: {trash: [BT1-064], security: 5}}

Q2302 Rosemon may pay though it stands already:
  memory: 5
  you: {hand: [BT13-057], battle: [ST4-09]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST4-09 into BT13-057, yes BT13-057]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q2306 It counts itself among the eight:
  active: opponent
  memory: -10
  you: {battle: [BT13-064], trash: [BT13-064, BT13-064, BT13-064, BT13-064, BT13-064, BT13-064, BT13-064], hand: [BT13-042]}
  opponent: {battle: [ST1-12], hand: [ST1-16]}
  moves: [use ST1-16, yes BT13-064]
  expect: {you: {battle: [BT13-042]}}

Q2307 The opponent's Sukamon pays for the rescue:
  you: {battle: [BT5-066/BT13-065]}
  opponent: {battle: [{cards: ST1-10, suspended: true}, BT13-065]}
  moves: [attack BT5-066 -> ST1-10, yes BT13-065]
  expect: {you: {battle: [BT13-065]}, opponent: {battle: [ST1-10]}}

Q2308 Two Sukamon can't pass the deletion back and forth:
  you: {battle: [{cards: BT13-065/BT13-065, as: a}, {cards: BT13-065/BT13-065, as: b}]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack a -> ST1-10, yes BT13-065, yes BT13-065, yes BT13-065]
  expect: {refused: true}

Q2312 Alphamon's ban reaches a Digimon that grows into it:
  active: opponent
  memory: -9
  you: {hand: [ST1-10], battle: [BT1-020]}
  opponent: {hand: [BT13-075], trash: [BT3-043]}
  moves: [play BT13-075, yes BT13-075, digivolve BT1-020 into ST1-10, attack ST1-10 -> player]
  expect: {refused: true, you: {battle: [ST1-10/BT1-020]}}

Q2314 The opponent's Sukamon counts for KingEtemon:
  you: {battle: [BT13-076]}
  opponent: {battle: [{cards: BT13-065, suspended: true}, ST1-10]}
  moves: [attack BT13-076 -> BT13-065]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 9000}]}}

Q2316 No attack is forced if none is chosen:
  active: opponent
  memory: -1
  you: {battle: [BT13-077]}
  opponent: {battle: [ST1-02], hand: [ST1-02]}
  moves: [play ST1-02, no BT13-077]
  expect: {you: {security: 5}, opponent: {battle: [{cards: ST1-02, suspended: false}, ST1-02]}}

Q2318 A Digimon that can't attack doesn't:
  active: opponent
  memory: -1
  you: {battle: [BT13-077], security: [ST1-02, ST1-02]}
  opponent: {battle: [ST1-05], hand: [ST1-02]}
  moves: [play ST1-02, yes BT13-077, choose ST1-02]
  expect: {you: {security: 2}}

Q2320 The chosen Digimon must attack:
  active: opponent
  memory: -1
  you: {battle: [BT13-077], security: [ST1-02, ST1-02]}
  opponent: {battle: [ST1-05], hand: [ST1-02]}
  moves: [play ST1-02, yes BT13-077, choose ST1-05]
  expect: {you: {security: 1}}

Q2330 Gizmon may return two and play nothing:
  you: {battle: [BT13-083], trash: [BT13-083]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT13-083 -> ST1-10, yes BT13-083]
  expect: {you: {trash: [], deck: 12}}

Q2336 You pick the card that is trashed:
  memory: 8
  you: {hand: [BT13-092], battle: [BT3-089]}
  opponent: {hand: [ST1-02, ST1-16]}
  moves: [digivolve BT3-089 into BT13-092, choose ST1-16]
  expect: {opponent: {trash: [ST1-16], hand: [ST1-02, ST1-02], security: 4}}

Q2338 A returned card's second name counts too:
  you: {battle: [BT13-092]}
  opponent: {battle: [BT2-056, BT11-063, ST1-02], trash: [BT11-063]}
  moves: [attack BT13-092 -> player, yes BT13-092]
  expect: {opponent: {battle: [ST1-02]}}

Q2341 Marcus gains memory with no opposing Digimon:
  memory: 6
  you: {hand: [BT13-095], battle: [ST1-03]}
  moves: [play BT13-095, yes BT13-095]
  expect: {memory: 2}

Q2345 Revealing Richard from security doesn't play him:
  memory: 5
  you: {hand: [BT1-087], security: [BT13-098, ST2-02]}
  moves: [play BT1-087, choose BT13-098, yes BT13-098]
  expect: {refused: true, you: {hand: [BT13-098]}}

Q2346 Four and two security cards make six:
  phase: breeding
  memory: 1
  you: {battle: [BT13-098], security: 4}
  opponent: {security: 2}
  expect: {memory: 2}

Q2346 Four and three are too many:
  phase: breeding
  memory: 1
  you: {battle: [BT13-098], security: 4}
  opponent: {security: 3}
  expect: {memory: 1, phase: main}

Q2348 The order of the two colours doesn't matter:
  memory: 5
  you: {hand: [BT13-064], battle: [BT13-101]}
  moves: [play BT13-064, yes BT13-101]
  expect: {memory: 3, you: {hand: [ST1-02]}}

Q2355 Odin's Breath adds both stacks up:
  memory: 5
  you: {hand: [BT13-106], battle: [ST3-02], security: 2}
  opponent: {security: 4, battle: [ST1-10]}
  moves: [use BT13-106, pass, attack ST1-10 -> player]
  expect: {you: {security: 2}}

Q2359 A bare Leopard Mode has no top card to return:
  memory: 5
  you: {hand: [BT13-107], battle: [{cards: BT13-058, suspended: true}, {cards: BT1-064, suspended: true}]}
  moves: [use BT13-107, choose BT1-064, yes BT13-107]
  expect: {refused: true}

Q2360 A bared egg is trashed after the effect:
  memory: 5
  you: {hand: [BT13-107], battle: [{cards: BT13-058/ST4-01, suspended: true}, {cards: BT1-064, suspended: true}]}
  moves: [use BT13-107, choose BT1-064, yes BT13-107]
  expect:
    you: {battle: [{cards: BT1-064, suspended: false}], hand: [BT13-058], trash: [BT13-107, ST4-01]}

Q2365 Without a small Digimon, a big one goes:
  memory: 10
  you: {hand: [BT13-111], battle: [ST1-02]}
  opponent: {battle: [BT8-017, ST1-10]}
  moves: [play BT13-111]
  expect: {opponent: {battle: [ST1-10]}}

Q2366 One of each name is played:
  memory: 10
  you: {hand: [BT13-112], breeding: BT13-007/BT1-084/BT6-111/BT6-111}
  moves: [play BT13-112, yes BT13-112, declare 2]
  expect: {you: {battle: [BT13-112, BT1-084, BT6-111], breeding: null}}

Q5986 Marcus as a Digimon is a Tamer still:
  phase: breeding
  you: {battle: [BT13-018, BT17-087]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT17-087 -> player, choose BT17-087]
  expect: {opponent: {battle: [], security: 4}}

Q5988 Marcus at 0 DP is deleted:
  phase: breeding
  memory: 5
  you: {battle: [BT13-018, BT17-087]}
  opponent: {hand: [ST3-16], battle: [ST3-02]}
  moves: [pass, use ST3-16, choose BT17-087]
  expect: {you: {battle: [BT13-018], trash: [BT17-087]}}

Q5990 Marcus gains memory past a ban for Digimon:
  memory: 2
  phase: breeding
  you: {battle: [BT13-018, BT17-087]}
  opponent: {battle: [BT3-061]}
  moves: [attack BT17-087 -> player, choose BT17-087]
  expect: {memory: 3}

Q2264 Drasil's player orders the egg and the knights together:
  phase: breeding
  memory: 3
  you: {breeding: BT13-007/ST1-01, eggs: [ST2-01], battle: [BT2-020]}
  moves: [skip, "choose BT2-020, ST2-01"]
  expect: {you: {breeding: BT13-007/ST1-01/BT2-020/ST2-01}}

Q2298 The card is trashed before Piercing checks:
  memory: 3
  you: {battle: [ST4-13/BT13-055]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], security: [ST1-16, ST1-02]}
  moves: [attack ST4-13 -> ST1-02]
  expect: {you: {battle: [ST4-13/BT13-055]}, opponent: {security: 0}}

Q2313 An attack goes on when its Digimon grows into the ban:
  active: opponent
  memory: -8
  you: {hand: [ST4-13], battle: [BT7-051/ST4-07]}
  opponent: {hand: [BT13-075], trash: [BT2-020], battle: [ST5-10]}
  moves: [digivolve ST5-10 into BT13-075, yes BT13-075, pass, attack BT7-051 -> player, yes BT7-051]
  expect: {opponent: {security: 4}, you: {battle: [ST4-13/BT7-051/ST4-07]}}

Q2335 Ravemon comes to light too late:
  memory: 3
  you: {hand: [BT13-092], battle: [BT13-089/ST1-02, BT13-102]}
  moves: [burst BT13-089 into BT13-092 with BT13-102, pass]
  expect: {you: {battle: [BT13-089/ST1-02]}, not_offered: [yes BT13-089]}

Q2349 The Tamer sees a Digimon that dies on arrival:
  memory: 8
  you: {hand: [BT15-035], battle: [ST1-10, BT13-101]}
  opponent: {security: [BT4-106]}
  moves: [attack ST1-10 -> player, play BT15-035, yes BT13-101]
  expect: {memory: 6, you: {hand: 1}}

Q2367 Omnimon plays all the knights:
  memory: 10
  you: {hand: [BT13-112], breeding: BT13-007/BT2-020/BT3-043/ST1-01}
  moves: [play BT13-112, yes BT13-112]
  expect: {you: {battle: [BT13-112, BT2-020, BT3-043], trash: [BT13-007, ST1-01]}}
