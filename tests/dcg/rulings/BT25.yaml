Q6261 Garudamon's Digimon fell too, so no security is trashed:
  you: {battle: [ST1-10/BT25-015]}
  opponent: {battle: [{cards: ST2-10, suspended: true}]}
  moves: [attack ST1-10 -> ST2-10]
  expect: {opponent: {security: 5}}

Q6263 DP gained in the attack comes too late:
  you: {hand: [BT25-020], battle: [BT25-016, ST1-10/BT6-001]}
  moves: [attack ST1-10 -> player, yes BT25-016]
  expect: {refused: true}

Q6264 The opponent's big attacker counts too:
  active: opponent
  you: {hand: [BT25-020], battle: [BT25-016]}
  opponent: {battle: [BT1-084]}
  moves: [attack BT1-084 -> player, yes BT25-016]
  expect: {you: {battle: [BT25-020/BT25-016]}}

Q6265 Flaremon can't act on a red arrival:
  memory: 8
  you: {hand: [ST1-02, BT25-018], battle: [BT25-017]}
  moves: [play ST1-02, yes BT25-017]
  expect: {refused: true}

Q6278 A battle by effect needs no attack and no suspended foe:
  memory: 10
  you: {hand: [BT25-020]}
  opponent: {battle: [ST1-05]}
  moves: [play BT25-020, yes BT25-020]
  expect: {you: {battle: [{cards: BT25-020, suspended: false}]}, opponent: {battle: []}}

Q6280 Piercing checks once after two battles:
  you: {battle: [EX11-074]}
  opponent: {battle: [ST1-02, {cards: ST1-05, suspended: true}], security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX11-074 -> ST1-05, no EX11-074, yes EX11-074, choose ST1-02, no EX11-074]
  expect: {opponent: {battle: [], security: 4}}

Q6281 Piercing from an earlier battle of the attack still checks:
  memory: 3
  you: {battle: [BT25-020/BT18-043]}
  opponent: {battle: [ST1-02, {cards: BT8-012/ST1-02, suspended: true}]}
  moves: [attack BT25-020 -> BT8-012, yes BT25-020, choose ST1-02, yes BT8-012]
  expect: {opponent: {security: 3}}

Q6283 Beating a Security Digimon is winning a battle:
  you: {battle: [BT1-080/BT25-048]}
  opponent: {security: [ST1-02, ST1-02]}
  moves: [attack BT1-080 -> player]
  expect: {you: {hand: 1}}

Q6286 The battle is won though the loser stays:
  you: {battle: [BT1-080/BT25-048]}
  opponent: {battle: [{cards: BT8-012/ST1-02, suspended: true}]}
  moves: [attack BT1-080 -> BT8-012, yes BT8-012]
  expect: {you: {hand: 1}, opponent: {battle: [ST1-02]}}

Q6299 A Digimon at 0 DP waits until Cougarmon's effect is over:
  memory: 10
  you: {hand: [BT25-035]}
  opponent: {battle: [ST1-02]}
  moves: [play BT25-035]
  expect: {opponent: {battle: []}, cites: [17-1-3-1-1]}

Q6312 In a tie Habakirimon's player picks the stack:
  you: {battle: [BT25-043], security: 4}
  moves: [attack BT25-043 -> player, yes BT25-043, declare 2]
  expect:
    you: {security: 5, battle: [{cards: BT25-043, suspended: false}]}
    opponent: {security: 3}

Q6313 Arts Digivolve comes before the Digimon at 0 DP is deleted:
  memory: 10
  you: {battle: [ST23-04], hand: [BT25-043]}
  opponent: {battle: [ST1-05]}
  moves: [use BT25-043, no BT25-043, yes BT25-043]
  expect: {you: {battle: [BT25-043/ST23-04]}, opponent: {battle: []}}

Q6319 The winner's draw goes before the loser's effect:
  memory: 3
  you: {battle: [ST1-10/BT25-048]}
  opponent: {battle: [{cards: ST1-05/BT26-072, suspended: true}]}
  moves: [attack ST1-10 -> ST1-05]
  expect: {you: {hand: [], trash: [ST1-02]}}

Q6325 Grizzlymon's draw goes before the loser's effect:
  memory: 3
  you: {battle: [ST1-10/BT25-051]}
  opponent: {battle: [{cards: ST1-05/BT26-072, suspended: true}]}
  moves: [attack ST1-10 -> ST1-05]
  expect: {you: {hand: [], trash: [ST1-02]}}

Q6328 Logimon can't link a card without Link:
  memory: 10
  you: {hand: [AD1-005], battle: [BT25-052]}
  moves: [activate BT25-052]
  expect: {you: {hand: [AD1-005]}}

Q6329 A suspended target is held all the same:
  memory: 5
  you: {hand: [BT25-053], battle: [ST4-07]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [digivolve ST4-07 into BT25-053, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q6364 Exactly 4 memory lets Kokuwamon digivolve:
  phase: breeding
  memory: 4
  you: {hand: [BT25-066], battle: [BT25-062]}
  moves: [yes BT25-062]
  expect: {you: {battle: [BT25-066/BT25-062]}}

Q6365 Sealsdramon's own arrival lets it digivolve:
  memory: 8
  you: {hand: [BT25-067, BT14-064]}
  moves: [play BT25-067, yes BT25-067]
  expect: {you: {battle: [BT14-064/BT25-067]}}

Q6370 Without Vulcanusmon the second link card has to go:
  active: opponent
  memory: -9
  you: {battle: [BT25-075, {cards: BT25-073, links: [BT24-092, BT24-097]}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT25-075, choose BT24-092]
  expect: {you: {battle: [{cards: BT25-073, links: [BT24-097]}]}}

Q6372 Vulcanusmon may attack when it is linked itself:
  memory: 10
  you: {hand: [BT25-100], battle: [BT25-075]}
  moves: [link BT25-100 to BT25-075, yes BT25-075]
  expect: {opponent: {security: 4}}

Q6376 Bacchusmon may pick a Digimon that is suspended already:
  memory: 5
  you: {battle: [{cards: BT25-077, suspended: true}, {cards: ST1-02, suspended: true}], hand: [ST1-05]}
  moves: [digivolve ST1-02 into ST1-05, yes BT25-077, choose ST1-05]
  expect: {cites: [1-3-3]}

Q6377 Once Bacchusmon has suspended, a play by effect deletes nothing:
  memory: 10
  you: {hand: [ST1-02, BT22-084, ST1-03], battle: [BT25-077]}
  opponent: {battle: [ST1-05]}
  moves: [play ST1-02, yes BT25-077, choose ST1-02, play BT22-084]
  expect: {opponent: {battle: 1}}

Q6380 Hyemon stops its own player's memory gain too:
  memory: 2
  you: {hand: [ST2-13], battle: [BT25-079, ST2-02]}
  moves: [use ST2-13]
  expect: {memory: 2}

Q6381 A Tamer that is also a Digimon still gains memory:
  memory: 6
  you: {hand: [BT17-087], battle: [{cards: BT17-087, as: old}, BT3-007]}
  opponent: {battle: [BT25-079]}
  moves: [play BT17-087, choose old, attack old -> player, choose BT3-007]
  expect: {memory: 3}

Q6383 A card returned to the hand loses its trash trigger:
  memory: 5
  you: {hand: [BT25-080, BT24-026]}
  moves: [play BT25-080, yes BT25-080, yes BT25-080]
  expect: {you: {hand: [BT24-026], deck: 10}}

Q6384 The hand was trashed from even if the card came back:
  you: {hand: [BT24-026], battle: [BT25-080/BT25-080]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT25-080 -> player, yes BT25-080, yes BT25-080]
  expect: {you: {hand: [BT24-026]}, opponent: {battle: []}}

Q6385 Played by an effect, Witchmon must delete:
  memory: 5
  you: {hand: [ST2-15, ST2-02], battle: [BT1-038/BT25-080]}
  opponent: {battle: [BT1-020]}
  moves: [use ST2-15, yes BT25-080]
  expect: {opponent: {battle: []}}

Q6389 An effect digivolves BlackGatomon by its short cut:
  memory: 10
  you: {hand: [EX7-059, ST1-16], battle: [BT25-082, BT25-092]}
  moves: [activate BT25-092, yes BT25-092]
  expect: {memory: 7, you: {battle: [EX7-059/BT25-082, BT25-092]}}

Q6398 Titamon can't stay for one card:
  active: opponent
  memory: -9
  you: {hand: [ST2-02], battle: [BT25-084]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes BT25-084]
  expect: {refused: true, you: {hand: [ST2-02]}}

Q6399 At 0 DP Titamon falls again before its trigger:
  active: opponent
  memory: -10
  you: {hand: [ST2-02, ST2-02], battle: [BT25-084]}
  opponent: {hand: [ST3-16, BT13-106], battle: [ST3-02]}
  moves: [use ST3-16, use BT13-106, yes BT25-084]
  expect: {you: {battle: [], hand: 1}, opponent: {battle: [ST3-02]}}

Q6400 Two discards in two steps set Titamon off twice:
  memory: 10
  you: {battle: [BT25-084], hand: [BT20-069, BT20-069, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02, ST1-05]}
  moves: [play BT20-069, choose ST1-02, choose BT25-084, play BT20-069, choose BT25-084]
  expect: {opponent: {battle: []}}

Q6401 Two cards trashed at once trigger once:
  active: opponent
  memory: -9
  you: {hand: [ST2-02, ST2-02], battle: [BT25-084]}
  opponent: {hand: [ST1-16], battle: [ST1-02, ST1-05]}
  moves: [use ST1-16, yes BT25-084]
  expect: {you: {battle: [BT25-084]}, opponent: {battle: [ST1-05]}}

Q6414 Two Thomas give two discounts:
  memory: 5
  you: {hand: [ST24-10], battle: [{cards: BT25-087/(ST1-02), as: a}, {cards: BT25-087/(ST1-02), as: b}, ST4-07]}
  moves: [digivolve ST4-07 into ST24-10, yes BT25-087, choose a, yes BT25-087]
  expect: {memory: 4}

Q6428 Cards go under the Tamer one at a time:
  you: {battle: [BT25-090, ST1-10], deck: [ST2-02, ST2-05]}
  moves: [attack ST1-10 -> player, yes BT25-090, yes BT25-090]
  expect: {you: {battle: [BT25-090/(ST2-02)/(ST2-05), ST1-10]}}

Q6430 Monica draws when she declines:
  memory: 5
  you: {hand: [BT25-091], trash: [BT24-092]}
  moves: [play BT25-091, no BT25-091]
  expect: {you: {hand: [ST1-02]}}

Q6431 Monica draws with an empty trash:
  memory: 5
  you: {hand: [BT25-091]}
  moves: [play BT25-091]
  expect: {you: {hand: [ST1-02]}}

Q6434 Asuna can't be paid for without an Option:
  memory: 5
  you: {hand: [BT24-010], battle: [BT25-092, BT24-033]}
  moves: [activate BT25-092]
  expect: {refused: true, you: {battle: [{cards: BT25-092, suspended: false}, BT24-033]}}

Q6438 An undeleted Digimon lets Ignition Flare trash an Option:
  memory: 5
  you: {hand: [BT25-093], battle: [BT25-065, ST1-02]}
  opponent: {battle: [EX6-057, P-037]}
  moves: [use BT25-093, yes EX6-057, choose BT25-065]
  expect: {opponent: {battle: [EX6-057]}}

Q6443 An egg takes a link but no DP:
  memory: 5
  you: {hand: [BT25-093], battle: [ST1-02], breeding: BT26-001}
  moves: [use BT25-093, yes BT25-093]
  expect: {you: {breeding: {cards: BT26-001, links: [BT25-093], dp: null}}}

Q6474 An Option links to an egg in the breeding area, which gets no DP from it:
  memory: 5
  you: {breeding: BT24-002, hand: [BT25-100]}
  moves: [use BT25-100, yes BT25-100]
  expect: {you: {breeding: {cards: BT24-002, links: [BT25-100], dp: null}}}

Q6490 A waiting effect activates after the attack was ended:
  you: {battle: [BT25-103]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT25-103 -> player, first BT25-103#2, yes BT25-103]
  expect: {opponent: {security: 5, battle: []}}

Q6497 The Option half works without being used:
  you: {battle: [BT25-104]}
  opponent: {battle: [BT1-080]}
  moves: [attack BT25-104 -> player]
  expect: {opponent: {battle: []}}

Q6498 The Option half reaches a Digimon that Digimon effects don't:
  memory: 3
  you: {battle: [BT25-104]}
  opponent: {battle: [EX10-010]}
  moves: [attack BT25-104 -> player]
  expect: {opponent: {battle: []}}

Q6500 Marcus as a Digimon is still a Tamer:
  memory: 3
  you: {battle: [BT25-104, BT21-086, ST1-02/BT18-001]}
  opponent: {battle: [ST1-03]}
  moves: [attack ST1-02 -> player]
  expect: {opponent: {battle: []}}

Q6506 Without Burst Mode, Marcus is a plain Tamer again:
  memory: 10
  you: {battle: [BT25-104, BT21-086, ST6-02], hand: [ST6-15]}
  moves: [use ST6-15, yes ST6-15, choose BT25-104]
  expect: {you: {battle: [{cards: BT21-086, dp: null}, ST6-02]}}

Q6715 An egg chosen for the hand goes under the egg deck:
  memory: 10
  you: {hand: [BT25-080, ST1-02], trash: [BT24-007]}
  moves: [play BT25-080, yes BT25-080, yes BT25-080]
  expect: {you: {hand: [], eggs: [BT24-007]}}

Q6947 Marcus at 0 DP is a Tamer again before the rule check:
  memory: 10
  you: {hand: [BT20-036]}
  opponent: {battle: [BT25-104/ST1-10, BT21-086]}
  moves: [play BT20-036, choose BT25-104]
  expect: {opponent: {battle: 2}}

Q6279 An immune Digimon can lose a battle by effect:
  memory: 10
  you: {hand: [BT25-020]}
  opponent: {battle: [{cards: BT15-047, suspended: true}]}
  moves: [play BT25-020, yes BT25-020]
  expect: {opponent: {battle: []}}

Q6296 Declining leaves the once per turn:
  memory: 10
  you: {hand: [BT25-029], battle: [BT1-038]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT1-038 into BT25-029, no BT25-029, attack BT25-029 -> player, yes BT25-029]
  expect: {opponent: {battle: []}}

Q6946 Bacchusmon keeps its use when nothing was done:
  memory: 10
  you: {hand: [ST1-02, ST1-03], battle: [BT25-077]}
  moves: [play ST1-02, no BT25-077, play ST1-03, yes BT25-077, choose ST1-02]
  expect: {you: {battle: [BT25-077, ST1-03, {cards: ST1-02, suspended: true}]}}

Q6378 Played by an effect, the deletion is a must:
  memory: 10
  you: {hand: [BT2-108], trash: [BT11-075], battle: [BT25-077, BT3-083]}
  opponent: {battle: [ST1-02]}
  moves: [use BT2-108]
  expect: {opponent: {battle: []}}

Q6391 Blast Digivolve may use BlackGatomon's way:
  active: opponent
  you: {hand: [EX7-059], battle: [BT25-082, BT25-092]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, counter EX7-059]
  expect: {memory: 0, you: {battle: [EX7-059/BT25-082, BT25-092]}}

Q6496 The Option side's effect is an Option's:
  you: {battle: [BT25-104]}
  opponent: {battle: [{cards: BT15-053, suspended: true}]}
  moves: [attack BT25-104 -> player]
  expect: {opponent: {battle: []}}

Q6493 End of Attack comes after an ended attack too:
  you: {battle: [BT25-103/BT19-024/BT24-025]}
  moves: [attack BT25-103 -> player, yes BT25-103, yes BT19-024]
  expect: {you: {battle: 2}, opponent: {security: 5}}

Q6480 An egg may take a link card, and has no DP from it:
  memory: 5
  you: {hand: [BT24-092], battle: [ST3-12], breeding: BT26-001}
  moves: [use BT24-092, yes BT24-092]
  expect: {you: {breeding: {cards: BT26-001, links: [BT24-092], dp: null}}}

Q7002 The effect's discount and the card's own add up:
  memory: 10
  you: {hand: [BT26-032, BT25-077], battle: [BT25-059, ST1-10]}
  moves: [digivolve BT25-059 into BT26-032, first BT26-032, yes BT26-032, choose ST1-10, yes BT26-032]
  expect: {memory: 6}

Q6481 Piercing that is trashed to survive is gone:
  you: {battle: [{cards: BT25-075, links: [BT25-101, BT25-100]}]}
  opponent: {battle: [{cards: BT12-112/BT18-062, suspended: true}]}
  moves: [attack BT25-075 -> BT12-112, yes BT25-101, choose BT25-100]
  expect: {opponent: {security: 5, battle: []}, you: {battle: 1}}
