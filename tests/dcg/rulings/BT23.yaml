Q5216 Greymon goes under itself and then plays:
  memory: 5
  you: {hand: [ST2-03], battle: [BT23-008/ST1-02]}
  moves: [activate BT23-008, yes BT23-008]
  expect: {memory: 4, you: {battle: [ST1-02/BT23-008, ST2-03]}}

Q5217 A bare Greymon can't pay:
  memory: 5
  you: {battle: [BT23-008]}
  moves: [activate BT23-008]
  expect: {refused: true}

Q5218 Greymon over an egg plays its card, and the egg is then trashed:
  memory: 5
  you: {battle: [BT23-008/ST1-01], hand: [BT22-084]}
  moves: [activate BT23-008, yes BT23-008]
  expect: {you: {battle: [BT22-084], trash: [BT23-008, ST1-01]}}

Q5219 Greymon pays with its top card, and plays before the rule check:
  memory: 5
  you: {battle: [BT23-008/BT22-006], hand: [BT22-084]}
  moves: [activate BT23-008, yes BT23-008]
  expect: {you: {battle: [BT22-084]}}

Q5247 All but the dearest Digimon can't suspend:
  memory: 5
  you: {battle: [{cards: BT23-024, suspended: true}], hand: [BT21-009]}
  opponent: {battle: [ST1-02, ST1-10]}
  moves: [link BT21-009 to BT23-024, yes BT23-024, pass, attack ST1-02 -> player]
  expect: {refused: true}

Q5248 A lone Digimon is the dearest, so it can suspend:
  memory: 5
  you: {battle: [{cards: BT23-024, suspended: true}], hand: [BT21-009]}
  opponent: {battle: [ST1-02]}
  moves: [link BT21-009 to BT23-024, yes BT23-024, pass, attack ST1-02 -> player]
  expect: {you: {security: 4}}

Q5252 Once the dearer one is gone, the other may suspend again:
  memory: 10
  you: {battle: [{cards: BT23-024, suspended: true}, ST1-12, ST4-02], hand: [BT21-009, ST1-15, ST4-15]}
  opponent: {battle: [ST1-07, ST1-05]}
  moves: [link BT21-009 to BT23-024, yes BT23-024, use ST1-15, use ST4-15]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q5273 Etemon's cost can't be declined after activating:
  memory: 3
  you: {battle: [BT23-030]}
  moves: [activate BT23-030, no BT23-030]
  expect: {memory: 2}

Q5302 Erika must be in the battle area:
  phase: breeding
  you: {hand: [BT23-084, BT23-101], battle: [BT23-040]}
  moves: [yes BT23-040]
  expect: {refused: true}

Q5303 Royal Base in a Tamer's effect counts for Waspmon:
  memory: 10
  you: {hand: [BT23-042, BT19-084], battle: [ST4-02]}
  moves: [digivolve ST4-02 into BT23-042, yes BT23-042]
  expect: {you: {battle: 2}}

Q5307 What TigerVespamon places stays face up:
  memory: 10
  you: {hand: [BT23-045], trash: [BT18-044], security: 1}
  moves: [play BT23-045, yes BT23-045]
  expect: {you: {security: [ST1-02, BT18-044!]}}

Q5308 A face-up TigerVespamon is checked and fights as usual:
  memory: 3
  you: {battle: [ST1-02]}
  opponent: {security: [BT23-045!]}
  moves: [attack ST1-02 -> player]
  expect: {you: {battle: []}, opponent: {trash: [BT23-045]}}

Q5311 Rosemon pays with the opponent's Tamer:
  memory: 5
  you: {hand: [BT23-046], battle: [ST4-09]}
  opponent: {battle: [ST1-12]}
  moves: [digivolve ST4-09 into BT23-046, yes BT23-046, choose ST1-12, pass]
  expect: {opponent: {battle: [{cards: ST1-12, suspended: true}]}}

Q5312 A standing CS Digimon can't take the attack:
  active: opponent
  you: {battle: [{cards: BT23-046, suspended: true}, BT22-080]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT23-046, choose BT22-080]
  expect: {refused: true}

Q5320 Cyberdramon pays with an Option that lies in the battle area:
  active: opponent
  memory: -9
  you: {battle: [BT23-055, BT22-099]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT23-055]
  expect: {you: {battle: [BT23-055], trash: [BT22-099]}}

Q5337 With a Digimon deleted, the attack can't be ended:
  active: opponent
  memory: -3
  you: {battle: [BT23-069]}
  opponent: {battle: [ST1-02, ST1-05]}
  moves: [attack ST1-05 -> player, yes BT23-069, choose ST1-02, yes BT23-069]
  expect: {refused: true}

Q5342 Belphemon attacks though suspended:
  memory: 5
  you: {hand: [BT23-070], battle: [{cards: BT13-091, suspended: true}]}
  moves: [digivolve BT13-091 into BT23-070, choose player]
  expect: {opponent: {security: 4}}

Q5354 The Tamer's cost covers the App Fusion:
  memory: 5
  you: {hand: [BT21-047, BT21-018], battle: [BT23-079, BT21-009]}
  moves: [link BT21-047 to BT21-009, yes BT23-079, yes BT23-079]
  expect: {you: {battle: [{cards: BT23-079, suspended: true}, BT21-018/BT21-047/BT21-009]}}

Q5355 A Digimon put into security gives no Piercing:
  active: opponent
  you: {battle: [BT23-080, {cards: BT22-079, suspended: true}]}
  opponent: {battle: [ST4-13]}
  moves: [attack ST4-13 -> BT22-079, yes BT23-080]
  expect: {you: {security: 6, battle: []}}

Q5563 It is deleted at the end of the turn:
  active: opponent
  memory: -3
  you: {security: [BT23-025]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, pass]
  expect: {you: {battle: [], trash: [BT23-025]}}

Q5565 The played Digimon can't digivolve:
  memory: 5
  you: {battle: [ST4-07/BT23-037], hand: [BT23-048, ST5-07]}
  moves: [attack ST4-07 -> player, yes BT23-037, digivolve BT23-048 into ST5-07]
  expect: {refused: true}

Q5566 The turn player's effect goes before the deletion of Tentomon's guest:
  memory: 5
  you: {hand: [BT23-040], battle: [ST1-10/BT23-037]}
  opponent: {battle: [BT20-082]}
  moves: [attack ST1-10 -> player, yes BT23-037, pass, pass]
  expect: {you: {battle: []}}

Q5571 Hudiemon's loss of DP all goes to one Digimon:
  memory: 10
  you: {hand: [BT23-101], battle: [BT23-040]}
  opponent: {battle: [ST1-10, ST1-11]}
  moves: [play BT23-101, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 6000}, {cards: ST1-11, dp: 12000}]}}

Q6025 With no play cost among them, none of their Digimon may suspend:
  memory: 10
  you: {battle: [{cards: BT23-024, suspended: true}, ST4-02], hand: [BT21-009, ST4-15]}
  opponent: {battle: [TOKEN-Familiar]}
  moves: [link BT21-009 to BT23-024, yes BT23-024, use ST4-15]
  expect: {opponent: {battle: [{cards: TOKEN-Familiar, suspended: false}]}}

Q6250 Barrier first, and Shakkoumon still plays Angemon:
  active: opponent
  memory: -3
  you: {battle: [{cards: BT23-032/BT23-027, suspended: true}]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> BT23-032, first BT23-027, yes BT23-027, yes BT23-032]
  expect: {you: {battle: [{cards: BT23-032, suspended: true}, BT23-027], security: 4}}

Q5250 A dearer arrival takes the exemption away:
  memory: 1
  you: {battle: [{cards: BT23-024, suspended: true}], hand: [BT21-009]}
  opponent: {battle: [BT1-009], hand: [BT1-014]}
  moves: [link BT21-009 to BT23-024, yes BT23-024, pass, play BT1-014, attack BT1-009 -> player]
  expect: {refused: true, opponent: {battle: 2}}

Q5257 The second Alliance may use what DNA made of the first one's helper:
  memory: 5
  you: {hand: [BT23-027, BT23-032], battle: [BT23-101/BT23-084, BT10-062, BT22-092]}
  moves: [attack BT23-101 -> player, yes BT23-101 effect 1, yes BT23-101 effect 3, yes BT23-101, choose BT23-027, yes BT23-027, choose BT23-027, choose BT10-062, yes BT23-084]
  expect: {opponent: {security: 2}}

Q5336 GranDracmon sees its own digivolution from the trash:
  memory: 10
  you: {battle: [BT10-079/BT23-063], trash: [BT23-068]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT10-079 -> player, yes BT23-063]
  expect: {opponent: {battle: []}}

Q5319 A second Alliance may suspend what DNA digivolved in between:
  memory: 5
  you: {hand: [BT23-050, BT8-042], battle: [BT23-101/BT23-084, ST2-05, BT23-080]}
  opponent: {security: [ST1-12, ST1-12, ST1-12, ST1-12, ST1-12]}
  moves: [attack BT23-101 -> player, first BT23-101 effect 1, yes BT23-101, first BT23-101 effect 3, yes BT23-101, yes BT23-101, choose BT23-050, yes BT23-050, "choose BT23-050, ST2-05", yes BT23-084]
  expect: {opponent: {security: 2}}
