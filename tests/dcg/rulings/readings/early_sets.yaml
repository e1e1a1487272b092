BT12-055 A partner that falls in a tie has still deleted its foe:
  you: {battle: [ST1-10/BT12-055, ST9-05]}
  opponent: {battle: [{cards: ST9-11, suspended: true}]}
  moves: [attack ST9-05 -> ST9-11]
  expect: {you: {battle: [ST1-10/BT12-055]}, opponent: {battle: [], security: 4}}

EX1-043 "And survives" isn't met in a tie:
  you: {battle: [{cards: EX1-043, suspended: true}, ST4-09]}
  opponent: {battle: [{cards: ST1-09, suspended: true}]}
  moves: [attack ST4-09 -> ST1-09, yes EX1-043]
  expect: {refused: true, you: {battle: [{cards: EX1-043, suspended: true}]}}

RB1-009 An effect that is gained twice has its limit twice:
  memory: 5
  you: {hand: [ST1-12, ST1-12], battle: [RB1-009/BT10-011/BT8-008]}
  moves: [play ST1-12, play ST1-12]
  expect: {you: {hand: 2}}

BT11-016 An inherited On Deletion is one of this Digimon's:
  you: {battle: [BT11-016/BT13-011]}
  moves: [attack BT11-016 -> player, yes BT11-016, declare 2]
  expect: {you: {hand: 1}}

EX6-051 The opponent picks the card to trash:
  memory: 5
  you: {hand: [EX6-051], battle: [ST6-07]}
  opponent: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST2-02]}
  moves: [digivolve ST6-07 into EX6-051]
  expect: {active: you, opponent: {hand: 7}}

BT24-055 Your own De-Digivolve gets past a ban on the opponent's:
  memory: 5
  you: {hand: [BT24-055, BT15-087], battle: [BT2-052], security: [ST17-13]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT2-052 into BT24-055, yes BT24-055, pass, attack ST1-10 -> player, choose BT24-055]
  expect: {you: {battle: [BT2-052/BT15-087]}}

BT11-069 A ban on all De-Digivolve stops your own too:
  memory: 5
  you: {hand: [BT11-069], battle: [ST5-07], security: [ST17-13]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST5-07 into BT11-069, pass, attack ST1-10 -> player, choose BT11-069]
  expect: {you: {battle: [BT11-069/ST5-07]}}

P-075 The effect works as it digivolves:
  memory: 6
  you: {hand: [ST4-13, ST4-15], battle: [P-075]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve P-075 into ST4-13, use ST4-15]
  expect: {memory: 1}

P-158 Only one Mother's cards raise the limit:
  you: {hand: [EX2-050], battle: [P-158, EX2-007/EX2-046, {cards: EX2-007/EX2-046, as: two}]}
  moves: [activate P-158, choose two, yes P-158]
  expect: {refused: true, you: {hand: [EX2-050]}}

BT14-092 With no Digimon to compare, nothing is held back:
  memory: 3
  you: {hand: [BT14-092], battle: [ST2-12]}
  opponent: {battle: [ST1-10]}
  moves: [use BT14-092, pass, attack ST1-10 -> player]
  expect: {you: {security: 4}}

BT10-102 Just any digivolution card is not enough:
  memory: 3
  you: {hand: [BT10-102], battle: [ST4-07/ST4-02]}
  opponent: {battle: [ST1-10]}
  moves: [use BT10-102]
  expect: {opponent: {battle: [{cards: ST1-10, suspended: false}]}}

BT10-046 A Carnivorous Plant counts:
  memory: 3
  you: {hand: [BT10-046], deck: [BT1-071, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play BT10-046]
  expect: {you: {hand: [BT1-071]}}

BT12-060 It blocks in the opponent's turn:
  active: opponent
  memory: -3
  you: {battle: [BT12-011/BT12-060]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, block BT12-011]
  expect: {you: {security: 5}, opponent: {battle: []}}

ST12-13 A Royal Knight without the name has Reboot:
  you: {battle: [ST12-13, {cards: BT1-084, suspended: true}]}
  moves: [pass]
  expect: {you: {battle: [ST12-13, {cards: BT1-084, suspended: false}]}}

EX4-052 Either deleted Digimon gives the level:
  memory: 8
  you: {hand: [ST1-15, ST2-02], battle: [EX4-052, ST1-02]}
  opponent: {battle: [ST3-02, BT1-014]}
  moves: [use ST1-15, "choose ST3-02, BT1-014", yes EX4-052]
  expect: {you: {hand: 2, trash: [ST1-15, ST2-02]}}

BT9-109 It can't pay for Digi-Burst:
  you: {battle: [ST4-13/ST4-09/BT9-109]}
  opponent: {battle: [ST1-02]}
  moves: [activate ST4-13]
  expect: {refused: true}

BT9-109 Trashing the bottom card doesn't move on to the next:
  active: opponent
  memory: -3
  you: {battle: [ST1-10/ST1-05/BT9-109]}
  opponent: {hand: [EX1-012]}
  moves: [play EX1-012]
  expect: {you: {battle: [ST1-10/ST1-05/BT9-109]}}

BT9-109 It goes with its Digimon:
  active: opponent
  memory: -8
  you: {battle: [ST1-10/BT9-109]}
  opponent: {hand: [ST2-16], battle: [ST2-12]}
  moves: [use ST2-16]
  expect: {you: {hand: [ST1-10], trash: [BT9-109]}}

BT9-109 Left on top by De-Digivolve, it is trashed by the rules:
  active: opponent
  memory: -8
  you: {battle: [ST1-10/BT9-109]}
  opponent: {hand: [ST5-15], battle: [ST5-14]}
  moves: [use ST5-15]
  expect: {you: {battle: [], trash: [ST1-10, BT9-109]}}

EX1-073 A loss of DP doesn't reach it:
  active: opponent
  memory: -8
  you: {battle: [EX1-073]}
  opponent: {hand: [BT6-101], battle: [ST3-12]}
  moves: [use BT6-101]
  expect: {you: {battle: [{cards: EX1-073, dp: 11000}]}}

BT5-109 The Digimon goes under the deck though it has digivolved again:
  memory: 5
  you: {hand: [BT5-109, BT1-084, BT5-111], battle: [ST1-10, BT5-091]}
  moves: [use BT5-109, digivolve ST1-10 into BT1-084, digivolve BT1-084 into BT5-111 for 3, pass]
  expect: {you: {battle: [BT5-091], trash: [BT5-109, BT1-084, ST1-10]}}

BT5-109 A Digimon that DNA digivolves with it goes under the deck too:
  memory: 5
  you: {hand: [BT5-109, EX4-060], battle: [ST1-10, ST2-10, BT5-091]}
  moves: [use BT5-109, dna ST1-10 + ST2-10 into EX4-060, pass]
  expect: {you: {battle: [BT5-091], trash: [BT5-109, ST1-10, ST2-10]}}

BT5-109 It doesn't reach the breeding area:
  memory: 6
  you: {hand: [BT5-109, BT1-084], breeding: ST1-10, battle: [BT5-091]}
  moves: [use BT5-109, digivolve ST1-10 into BT1-084]
  expect: {memory: 0}

BT7-063 It is still deleted after playing both:
  you: {battle: [BT7-063/BT7-058/BT7-059]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT7-063 -> ST1-10, yes BT7-063]
  expect: {you: {trash: [BT7-063], battle: [{cards: BT7-058, suspended: true}, {cards: BT7-059, suspended: true}]}}

BT10-042 A Digimon with a higher Security Attack is silenced too:
  active: opponent
  memory: -3
  you: {battle: [BT10-042]}
  opponent: {battle: [BT1-114]}
  moves: [attack BT1-114 -> player]
  expect: {memory: -3}

BT10-042 It may still block such a Digimon:
  active: opponent
  memory: -3
  you: {battle: [BT10-042/ST5-11]}
  opponent: {battle: [BT1-114]}
  moves: [attack BT1-114 -> player, block BT10-042]
  expect: {you: {security: 5}, opponent: {battle: []}}

BT12-057 Reboot is stopped too:
  you: {battle: [BT12-057, {cards: BT2-063, suspended: true}]}
  moves: [pass]
  expect: {you: {battle: [BT12-057, {cards: BT2-063, suspended: true}]}}

BT13-088 Back as Rage Mode, it may attack in its own turn:
  memory: 3
  you: {hand: [BT13-088], battle: [ST6-09], trash: [BT13-091]}
  moves: [digivolve ST6-09 into BT13-088, yes BT13-088, pass, pass, attack BT13-091 -> player]
  expect: {opponent: {security: 3}}

BT16-015 An inherited On Deletion comes at the end of the attack:
  you: {battle: [BT16-015/BT11-016/BT13-011]}
  moves: [attack BT16-015 -> player]
  expect: {you: {hand: 1}}

EX5-070 The Digimon still leaves, and the Option goes to security:
  active: opponent
  memory: -8
  you: {battle: [BT9-017/BT2-020/EX5-070]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {hand: [BT2-020], trash: [BT9-017], security: 6}}

EX6-031 Its own loss of a check becomes one more:
  memory: 5
  you: {hand: [EX6-031], battle: [ST3-10]}
  moves: [digivolve ST3-10 into EX6-031, attack EX6-031 -> player]
  expect: {opponent: {security: 3}}

EX2-055 It is free though costs can't be reduced:
  memory: 0
  you: {hand: [EX2-055], battle: [EX2-007/EX2-046/EX2-046/EX2-046/EX2-046/EX2-046/EX2-046/EX2-046]}
  opponent: {battle: [BT8-071]}
  moves: [play EX2-055, yes EX2-055]
  expect: {memory: 0, you: {battle: [EX2-007, EX2-055]}}

BT17-100 Four clocks win at the start of the turn:
  active: opponent
  memory: -3
  you: {battle: [BT17-100, BT17-100, BT17-100, BT5-084/BT17-100]}
  moves: [pass]
  expect: {winner: you}

BT17-100 It can't go under a token:
  memory: 3
  you: {hand: [BT17-100], battle: [BT2-052]}
  moves: [use BT17-100]
  expect: {you: {battle: [BT2-052, TOKEN-Diaboromon], trash: [BT17-100]}}

BT11-088 Its own placing sets off its second effect:
  memory: 5
  you: {hand: [BT11-088], battle: [ST6-09]}
  opponent: {battle: [ST1-10/ST1-05, ST2-02]}
  moves: [digivolve ST6-09 into BT11-088, choose ST1-10, yes BT11-088]
  expect: {opponent: {battle: [ST2-02/ST1-10], security: 4}}

BT10-093 The placed cards are no DigiXros, and come on top of one:
  memory: 5
  you: {hand: [BT11-081, BT10-077], battle: [BT10-093/BT10-073]}
  moves: [play BT11-081 with BT10-077, yes BT10-093]
  expect: {you: {battle: [BT10-093, BT11-081/BT10-073/BT10-077]}}

BT9-103 The opponent can't put your Digimon in security either:
  memory: 2
  you: {hand: [BT9-103], battle: [ST5-10]}
  opponent: {hand: [ST10-14], battle: [ST3-02, ST6-02]}
  moves: [use BT9-103, pass, use ST10-14]
  expect: {you: {battle: [ST5-10], security: 5}}

EX3-069 The Digimon goes at the end of the opponent's turn:
  memory: 1
  you: {hand: [EX3-025], battle: [EX3-069]}
  moves: [activate EX3-069, pass, pass]
  expect: {you: {battle: [], trash: [EX3-069, EX3-025]}}

EX4-074 A Digimon that comes later has the loss too:
  memory: 5
  you: {hand: [EX4-074], battle: [ST3-10]}
  opponent: {hand: [ST1-05]}
  moves: [digivolve ST3-10 into EX4-074, pass, play ST1-05]
  expect: {opponent: {battle: [], trash: [ST1-05]}}

BT5-085 Your own level 7 is silenced too:
  memory: 6
  you: {hand: [BT1-084], battle: [BT5-085, ST1-10]}
  opponent: {battle: [ST2-02]}
  moves: [digivolve ST1-10 into BT1-084]
  expect: {opponent: {battle: [ST2-02]}}

BT5-085 A token pays for it:
  memory: 3
  you: {hand: [BT5-085], battle: [TOKEN-Diaboromon]}
  moves: [play BT5-085, yes BT5-085]
  expect: {memory: 0, you: {battle: [BT5-085]}}

BT16-070 With Armor Purge it stays, and the foe still goes:
  you: {battle: [BT16-070/ST6-02]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT16-070 -> player, yes BT16-070, yes BT16-070]
  expect: {opponent: {battle: []}, you: {battle: [ST6-02]}}

BT14-081 Passing still ends the turn:
  you: {battle: [BT14-081]}
  moves: [pass]
  expect: {active: opponent, memory: -3}

BT14-081 The turn ends once it has left:
  memory: 0
  you: {hand: [ST1-02], battle: [BT14-081]}
  opponent: {security: [ST1-16]}
  moves: [play ST1-02, attack BT14-081 -> player, choose BT14-081]
  expect: {active: opponent, memory: -2}

BT13-020 The Tamer that it plays attacks, and trashes security:
  memory: 5
  you: {hand: [BT13-020, BT4-092], battle: [ST1-10]}
  moves: [digivolve ST1-10 into BT13-020, yes BT13-020, attack BT4-092 -> player]
  expect: {opponent: {security: 3}}

EX2-045 A digivolution in the breeding area doesn't count:
  memory: 3
  you: {hand: [ST1-05], breeding: ST1-02, battle: [EX2-045]}
  moves: [digivolve ST1-02 into ST1-05, yes EX2-045]
  expect: {refused: true}

EX3-053 The breeding area may still digivolve:
  memory: 10
  you: {hand: [EX3-053]}
  opponent: {hand: [ST1-05], breeding: ST1-02}
  moves: [play EX3-053, skip, digivolve ST1-02 into ST1-05]
  expect: {opponent: {breeding: ST1-05/ST1-02}}

P-029 Its own inherited effect is not yet there to lower the cost:
  memory: 3
  you: {hand: [BT4-113], battle: [P-029]}
  moves: [attack P-029 -> player, yes P-029]
  expect: {memory: 1}

EX4-059 The card that comes back is the top one:
  memory: 4
  you: {hand: [EX4-059], battle: [ST6-09]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [digivolve ST6-09 into EX4-059, pass, use ST1-16, yes EX4-059]
  expect: {you: {battle: [EX4-059], trash: [ST6-09]}}

EX1-071 Declined once, it is gone:
  memory: 8
  you: {hand: [EX1-071, ST1-05, BT1-020, ST1-04], battle: [ST1-02, ST1-12]}
  moves: [use EX1-071, digivolve ST1-02 into ST1-05, no EX1-071, digivolve ST1-05 into BT1-020, yes EX1-071]
  expect: {refused: true, memory: 2}

BT15-041 The played Digimon's When Digivolving activates:
  active: opponent
  memory: -3
  you: {hand: [ST4-12], battle: [BT15-041]}
  opponent: {battle: [ST1-10]}
  moves: [pass, yes BT15-041, yes BT15-041]
  expect: {you: {battle: [ST4-12]}, cites: [15-15-7]}

BT9-044 With nothing beneath, it can't save itself:
  active: opponent
  memory: -8
  you: {battle: [BT9-044]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT9-044]
  expect: {refused: true, you: {battle: [], security: 5}}

BT8-081 Rasenmon's Digi-Burst sets it off:
  you: {battle: [{cards: BT7-040/BT8-081, suspended: true}]}
  opponent: {battle: [ST1-10]}
  moves: [activate BT7-040]
  expect: {you: {battle: [{cards: BT7-040, suspended: false, dp: 14000}]}}

EX2-070 A reduction doesn't bring a cost within its limit:
  memory: 3
  you: {hand: [EX2-070, ST4-13], battle: [ST4-09/P-093, ST4-14]}
  moves: [use EX2-070, yes EX2-070]
  expect: {refused: true}

EX2-056 The gained Blitz triggers on that digivolution:
  memory: 1
  you: {hand: [BT2-020], battle: [BT1-020, EX2-056]}
  moves: [digivolve BT1-020 into BT2-020, yes EX2-056]
  expect: {opponent: {security: 4}}

BT13-080 It deletes a level 2 in the breeding area, whose On Deletion stays silent:
  memory: 3
  you: {hand: [BT13-080], breeding: ST6-01}
  moves: [play BT13-080, yes BT13-080]
  expect: {memory: 2, you: {breeding: null, deck: 9}}

BT9-012 It doesn't save from 0 DP:
  active: opponent
  memory: -8
  you: {battle: [ST1-09/BT9-012/ST1-07]}
  opponent: {hand: [ST3-16], battle: [ST3-12]}
  moves: [use ST3-16, yes BT9-012]
  expect: {refused: true, you: {battle: []}}

BT16-025 Partition plays both, and the Digimon leaves:
  active: opponent
  memory: -8
  you: {battle: [BT16-025/ST2-05/ST4-07]}
  opponent: {hand: [ST2-16], battle: [ST2-12]}
  moves: [use ST2-16, yes BT16-025]
  expect: {you: {battle: [ST2-05, ST4-07], hand: [BT16-025]}}

BT16-056 An ACE's top card costs its Overflow:
  memory: 4
  you: {hand: [BT16-056]}
  opponent: {battle: [BT14-014/ST1-07]}
  moves: [play BT16-056, yes BT16-056, declare 1]
  expect: {memory: 3, opponent: {battle: [ST1-07], security: 5}}

BT12-022 Both halves of a DNA pair give their memory:
  memory: 1
  you: {hand: [BT12-028], battle: [BT12-022, BT12-050]}
  moves: [dna BT12-022 + BT12-050 into BT12-028]
  expect: {memory: 3}

EX3-012 A token of low DP can't be played either:
  memory: 10
  you: {hand: [EX3-012]}
  opponent: {hand: [BT17-100], battle: [ST5-14]}
  moves: [play EX3-012, use BT17-100]
  expect: {opponent: {battle: [ST5-14]}}

BT17-028 Its own returning sets off its second effect:
  memory: 5
  you: {hand: [BT17-028], battle: [BT1-038]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT1-038 into BT17-028]
  expect: {opponent: {hand: 2, security: 4}}

BT15-101 A Digimon that can't suspend can't attack:
  memory: 4
  you: {hand: [BT15-101], battle: [BT1-038]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT1-038 into BT15-101, pass, attack ST1-10 -> player]
  expect: {refused: 11-2-5}

BT16-051 It can't be returned:
  phase: breeding
  memory: 3
  you: {hand: [BT16-087], battle: [BT16-051]}
  opponent: {hand: [ST2-16], battle: [ST2-12]}
  moves: [yes BT16-051, pass, use ST2-16]
  expect: {you: {battle: [BT16-051/BT16-087]}}

BT12-087 The placed card goes to the bottom of the stack:
  memory: 3
  you: {hand: [BT12-011], battle: [BT12-008, BT12-087/BT12-060]}
  moves: [digivolve BT12-008 into BT12-011, yes BT12-087]
  expect: {memory: 2, you: {battle: [BT12-011/BT12-008/BT12-060, BT12-087]}}

EX5-062 It may play a card that it has just trashed:
  memory: 3
  you: {hand: [ST6-07], battle: [EX5-062]}
  moves: [activate EX5-062, choose ST6-07]
  expect: {memory: 2, you: {battle: [EX5-062, ST6-07]}}

BT4-098 From security it reaches Digimon that come later:
  active: opponent
  memory: -3
  you: {security: [BT4-098], breeding: ST1-10}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, pass, move, attack ST1-10 -> player]
  expect: {opponent: {security: 3}}

BT5-091 Two Takumi cost two memory:
  memory: 3
  you: {battle: [ST1-04]}
  opponent: {battle: [BT5-091, BT5-091]}
  moves: [attack ST1-04 -> player]
  expect: {memory: 1}

BT5-032 An attack goes on though the attacker loses its last card:
  active: opponent
  memory: -3
  you: {battle: [BT5-032, BT8-031]}
  opponent: {battle: [ST1-10/ST1-05]}
  moves: [attack ST1-10 -> player]
  expect: {you: {security: 4}, opponent: {trash: [ST1-05]}}

EX2-038 Each Tamer gives its own choice:
  you: {battle: [EX2-038, ST1-12, ST2-12]}
  moves: [attack EX2-038 -> player, declare 1, declare 2]
  expect: {you: {battle: [{cards: EX2-038, suspended: false, dp: 14000}, ST1-12, ST2-12]}}

BT13-058 With nothing beneath, it stays:
  you: {battle: [{cards: BT13-058, suspended: true}]}
  moves: [pass]
  expect: {you: {battle: [{cards: BT13-058, suspended: false}]}}

BT14-102 Deleted as its own cost, it goes to security:
  you: {battle: [BT14-102]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT14-102 -> player, yes BT14-102, declare 2]
  expect: {you: {security: 6, trash: []}, opponent: {battle: [], security: 5}}

P-045 A token is a Decoy for its namesake:
  active: opponent
  memory: -8
  you: {battle: [{cards: BT5-084/P-045, as: real}, TOKEN-Diaboromon]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose real, yes P-045]
  expect: {you: {battle: [BT5-084/P-045]}}

ST17-13 From security it digivolves after its battle:
  active: opponent
  memory: -3
  you: {security: [ST17-13], battle: [ST2-02]}
  opponent: {battle: [ST1-10/BT1-020]}
  moves: [attack ST1-10 -> player, choose ST1-10, yes ST17-13]
  expect: {you: {battle: [ST17-13/ST2-02], trash: []}, opponent: {battle: []}}

EX4-032 It digivolves after Alliance, and keeps the bonus:
  memory: 5
  you: {hand: [EX4-036], battle: [EX4-025/EX4-032, ST1-02]}
  moves: [attack EX4-025 -> player, yes EX4-025, yes EX4-032]
  expect: {memory: 4, opponent: {security: 3}}

BT17-067 Deleted as a cost, it is saved and the cost fails:
  memory: 3
  you: {hand: [ST6-15], battle: [BT7-064, ST6-14], trash: [BT17-067], deck: [ST2-02, ST1-02]}
  opponent: {battle: [ST4-08, ST3-07]}
  moves: [use ST6-15, yes ST6-15, yes BT17-067, choose ST4-08]
  expect: {opponent: {battle: [ST3-07]}, you: {battle: [BT17-067/BT7-064, ST6-14]}}

BT11-103 Each of two that are suspended together loses one:
  memory: 10
  you: {hand: [BT11-103, BT2-101], battle: [ST4-02]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [use BT11-103, use BT2-101]
  expect: {memory: 5}

BT11-065 Galacticmon's cost stands it up:
  active: opponent
  memory: -8
  you: {battle: [{cards: BT11-111/BT11-065/BT11-061/BT11-061/BT11-061/BT11-061, suspended: true}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT11-111]
  expect: {you: {battle: [{cards: BT11-111/BT11-065, suspended: false}]}}

BT9-102 A Machine that is played later has Blitz:
  memory: 3
  you: {hand: [BT9-102, EX1-073, BT2-060, ST5-10], battle: [ST5-14]}
  moves: [use BT9-102, yes BT9-102, choose ST5-10, play EX1-073, first EX1-073, yes EX1-073, choose BT2-060, yes BT9-102]
  expect: {opponent: {security: 4}}

BT3-099 The loser of a battle stays:
  memory: 3
  you: {hand: [BT3-099], battle: [ST1-02, ST2-12]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [use BT3-099, attack ST1-02 -> ST1-10]
  expect: {you: {battle: 2}}

BT1-090 The loss comes after passing:
  memory: 1
  you: {hand: [BT1-090], battle: [ST1-12]}
  moves: [use BT1-090, pass]
  expect: {memory: -5}

EX1-062 Deleted at the end of its attack, it plays Agumon from beneath:
  you: {battle: [EX1-062/ST1-03]}
  moves: [attack EX1-062 -> player, yes EX1-062]
  expect: {you: {battle: [{cards: ST1-03, suspended: true}]}}

BT8-044 The Digimon that digivolved stands up:
  memory: 3
  you: {hand: [ST1-05], battle: [BT8-044, {cards: ST1-02, suspended: true}]}
  moves: [digivolve ST1-02 into ST1-05, yes BT8-044]
  expect: {you: {battle: [BT8-044, {cards: ST1-05/ST1-02, suspended: false}]}}

BT2-062 The discount isn't given in the breeding area:
  memory: 5
  you: {hand: [BT5-084], breeding: BT2-062}
  moves: [digivolve BT2-062 into BT5-084]
  expect: {memory: 2}

EX6-011 Only RagnaLoardmon is out of the opponent's reach:
  memory: 1
  you: {hand: [EX6-011], battle: [ST1-10, ST1-02]}
  opponent: {hand: [ST3-14], battle: [ST3-02]}
  moves: [digivolve ST1-10 into EX6-011, use ST3-14, choose ST1-02]
  expect: {you: {battle: [EX6-011/ST1-10, {cards: ST1-02, dp: 1000}]}}

BT12-027 Mermaimon takes no Digimon of the opponent's:
  memory: 8
  you: {hand: [BT12-027]}
  opponent: {battle: [ST2-02]}
  moves: [play BT12-027, yes BT12-027]
  expect: {refused: true, opponent: {battle: [ST2-02]}}

RB1-023 A Digimon that was suspended already unsuspends as usual:
  memory: 1
  you: {hand: [RB1-023], battle: [ST4-07]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [digivolve ST4-07 into RB1-023]
  expect: {turn: 4, opponent: {battle: [{suspended: false}]}}

RB1-023 One that it suspends stays so:
  memory: 1
  you: {hand: [RB1-023], battle: [ST4-07]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve ST4-07 into RB1-023]
  expect: {turn: 4, opponent: {battle: [{suspended: true}]}}

ST18-05 Muchomon, an Avian, may take its own boost:
  active: opponent
  memory: -5
  you: {battle: [ST18-05]}
  opponent: {hand: [ST4-15], battle: [ST4-02]}
  moves: [use ST4-15]
  expect: {you: {battle: [{dp: 4000}]}}

EX4-074 Both Digimon are deleted at once:
  you: {battle: [EX4-074]}
  opponent: {battle: [EX7-061/BT3-091]}
  moves: [attack EX4-074 -> player, yes EX7-061]
  expect: {you: {battle: []}, opponent: {battle: [EX7-061/BT3-091]}}

EX3-072 A prevented deletion gives no second try:
  memory: 5
  you: {hand: [EX3-072], battle: [ST6-02]}
  opponent: {battle: [BT10-074/ST6-02]}
  moves: [use EX3-072, yes EX3-072, yes BT10-074]
  expect: {opponent: {battle: [ST6-02]}}

P-097 Zubamon leaves the battle area for the stack:
  memory: 5
  you: {hand: [P-097], battle: [ST1-05]}
  moves: [play P-097, yes P-097]
  expect: {memory: 2, you: {battle: [ST1-05/P-097]}}

EX4-061 A Greymon brings a Gabumon and no Agumon:
  memory: 5
  you: {hand: [ST1-07, ST1-03], battle: [EX4-061, ST1-02], trash: [ST2-03]}
  moves: [digivolve ST1-02 into ST1-07, yes EX4-061]
  expect: {you: {battle: [EX4-061, ST1-07/ST1-02, ST2-03]}}

BT12-072 Its deletion trashes a security card, though it has no On Deletion effect:
  you: {battle: [BT12-072]}
  opponent: {battle: [{cards: BT1-084, suspended: true}], security: [ST1-02, ST1-02]}
  moves: [attack BT12-072 -> BT1-084]
  expect: {you: {battle: []}, opponent: {security: 1}, never_cites: [15-16-4]}

RB1-029 The deleted Digimon's DP includes its bonus:
  memory: 3
  you: {hand: [ST1-13], battle: [RB1-029, ST1-12]}
  opponent: {battle: [ST5-10]}
  moves: [use ST1-13, attack RB1-029 -> player, yes RB1-029]
  expect: {opponent: {battle: []}}

BT10-011 A borrowed On Deletion and a borrowed Retaliation both work:
  memory: 3
  you: {battle: [BT10-011/BT10-078/P-059]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT10-011 -> ST1-10, yes BT10-078]
  expect: {opponent: {battle: []}, you: {battle: [{cards: P-059, suspended: true}]}}

BT11-088 A DigiXros adds no cards by an effect:
  active: opponent
  memory: -10
  you: {battle: [BT11-088/ST6-09]}
  opponent: {hand: [BT10-009, BT12-008]}
  moves: [play BT10-009 with BT12-008]
  expect: {not_offered: [yes BT11-088]}

BT13-020 A Burst's end trashes whatever is on top by then:
  memory: 5
  you: {hand: [BT13-020], battle: [BT2-041/ST3-08, BT4-092]}
  opponent: {security: [ST5-15]}
  moves: [burst BT2-041 into BT13-020 with BT4-092, attack BT13-020 -> player, pass]
  expect: {you: {battle: [ST3-08]}}

BT16-088 A DNA digivolution is no longer the Digimon to return:
  phase: breeding
  memory: 8
  you: {hand: [ST3-04, ST3-06, BT16-012], battle: [BT16-088, ST1-05]}
  moves: [yes BT16-088, digivolve ST3-04 into ST3-06, dna ST1-05 + ST3-06 into BT16-012, pass, pass]
  expect: {turn: 5, you: {battle: [BT16-088, BT16-012/ST1-05/ST3-06/ST3-04]}}

BT17-100 Doomsday Clock can't go under its own token:
  memory: 5
  you: {hand: [BT17-100], battle: [ST5-14]}
  moves: [use BT17-100]
  expect: {you: {battle: [ST5-14, TOKEN-Diaboromon], trash: [BT17-100]}}

EX3-053 A ban on Digimon stops a Tamer that digivolves as one:
  memory: 10
  you: {hand: [EX3-053]}
  opponent: {hand: [BT4-011], battle: [ST1-12]}
  moves: [play EX3-053, digivolve ST1-12 into BT4-011]
  expect: {refused: true}

EX5-074 Collision doesn't force an immune Digimon to block:
  active: opponent
  memory: -3
  you: {battle: [EX5-074]}
  opponent: {battle: [BT16-058]}
  moves: [attack BT16-058 -> player]
  expect: {you: {security: 4}}

EX6-065 A DigiXros material leaves by no effect of yours:
  memory: 8
  you: {hand: [BT10-009], battle: [EX6-065, BT12-008/EX6-007]}
  moves: [play BT10-009 with BT12-008, yes EX6-065, yes EX6-065]
  expect: {you: {battle: [BT10-009/BT12-008, EX6-007]}}

LM-024 Once suspended, Shivamon is safe from the rest of that effect:
  memory: 8
  you: {hand: [BT15-054], battle: [ST4-09]}
  opponent: {battle: [LM-024]}
  moves: [digivolve ST4-09 into BT15-054, pass]
  expect: {opponent: {battle: [{cards: LM-024, suspended: false}]}}

BT16-015 At the end of the attack nothing was deleted outside a battle:
  memory: 3
  you: {battle: [BT16-015/ST1-10/EX4-004]}
  moves: [attack BT16-015 -> player]
  expect: {memory: 3}

BT11-097 An activated On Deletion follows no deletion:
  memory: 8
  you: {hand: [BT11-097], battle: [ST1-10/EX4-004, ST1-12]}
  moves: [use BT11-097]
  expect: {memory: 3}

BT11-036 A name from an effect still counts on deletion:
  active: opponent
  memory: -10
  you: {battle: [ST1-10/BT11-036]}
  opponent: {hand: [BT11-043, ST3-14], trash: [BT14-097, BT14-097, BT14-097], battle: [ST3-11]}
  moves: [play BT11-043, attack ST3-11 -> player, yes BT11-036]
  expect: {you: {battle: [BT11-036], trash: 2}}

BT8-080 A name that an effect took away is missing on deletion:
  active: opponent
  memory: -10
  you: {battle: [ST6-12/BT8-080], trash: [BT8-093]}
  opponent: {hand: [BT11-043], trash: [BT14-097, BT14-097, BT14-097], battle: [ST3-11]}
  moves: [play BT11-043, attack ST3-11 -> player]
  expect: {not_offered: [yes BT8-080], you: {battle: []}}
