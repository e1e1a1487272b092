Q4113 Returning a Digimon is not trashing its cards:
  memory: 5
  you: {hand: [ST8-10], battle: [BT1-038/P-004]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [digivolve BT1-038 into ST8-10]
  expect: {memory: 1, opponent: {battle: []}}

Q4115 ToyAgumon is not an Agumon for Greymon:
  you: {battle: [P-010/BT7-007]}
  moves: [attack P-010 -> player]
  expect: {opponent: {security: 4}}

Q4131 Both cards must go back:
  memory: 10
  you: {hand: [P-022, BT3-025, BT3-027], battle: [BT3-093, BT3-094]}
  moves: [use P-022, yes P-022]
  expect: {refused: true}

Q4135 No Digi-Burst once the turn has passed:
  memory: 1
  you: {hand: [P-026], battle: [{cards: BT5-066/ST5-07, suspended: true}]}
  moves: [digivolve BT5-066 into P-026, activate P-026]
  expect: {refused: true}

Q4148 DemiDevimon counts itself as the seventh:
  you: {battle: [BT3-085/P-034], trash: [BT4-088, BT2-067, BT2-067, BT2-067, BT2-067, BT2-067]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT3-085 -> ST1-10, yes P-034]
  expect: {you: {battle: [BT4-088]}}

Q4152 Delay needs no colour:
  memory: 1
  you: {battle: [P-036]}
  moves: [activate P-036]
  expect: {memory: 3}

Q4157 A placed Memory Boost gives no colour:
  memory: 8
  you: {hand: [ST5-15], battle: [P-039]}
  moves: [use ST5-15]
  expect: {refused: true}

Q4159 A placed Option gives no colour:
  memory: 3
  you: {hand: [ST6-15], battle: [P-040, ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [use ST6-15]
  expect: {refused: true}

Q4160 Delay needs no colour:
  memory: 1
  you: {battle: [P-040]}
  moves: [activate P-040]
  expect: {memory: 3, you: {trash: [P-040]}}

Q4161 HerculesKabuterimon may suspend just one small Digimon:
  memory: 5
  you: {hand: [P-044], battle: [ST4-09]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [digivolve ST4-09 into P-044, choose ST1-02]
  expect:
    opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST2-02, suspended: false}]}

Q4169 Vikemon's ban outlasts a digivolution:
  memory: 1
  you: {hand: [P-052], battle: [BT1-038, ST1-12]}
  opponent: {hand: [ST1-05], battle: [ST1-02]}
  moves:
    - digivolve BT1-038 into P-052
    - choose ST1-02
    - digivolve ST1-02 into ST1-05
    - attack ST1-05 -> player
  expect: {refused: true, opponent: {battle: [ST1-05/ST1-02]}}

Q4171 Dorumon's unplayed find goes to the hand:
  active: opponent
  you: {security: [P-070], deck: [BT2-052]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, no P-070]
  expect: {you: {hand: [BT2-052, P-070]}}

Q4175 Sagittarius Mode counts as WereGarurumon:
  memory: 1
  you: {hand: [BT9-028], battle: [P-073]}
  moves: [digivolve P-073 into BT9-028]
  expect: {memory: 1, you: {battle: [BT9-028/P-073]}}

Q4180 It must take two:
  you: {battle: [P-088/ST1-05/ST1-03/ST1-01, ST1-12, ST1-12]}
  opponent: {battle: [ST1-02, ST2-02, ST3-02]}
  moves: [attack P-088 -> player, choose ST1-02]
  expect: {refused: true}

Q4184 A DigiXros is no play by an effect:
  memory: 8
  you: {hand: [ST19-10, BT1-019], battle: [{cards: BT1-038/P-098, new: true}]}
  moves: [play ST19-10 with BT1-019, attack BT1-038 -> player]
  expect: {refused: 7-1-2-1}

Q4185 Seadramon survives a Security Digimon:
  memory: 5
  you: {hand: [P-098], battle: [ST2-02]}
  opponent: {security: [ST1-10]}
  moves: [digivolve ST2-02 into P-098, attack P-098 -> player]
  expect: {you: {battle: [P-098/ST2-02]}, opponent: {security: 0}}

Q4191 The Delay may be spent without digivolving:
  memory: 5
  you: {hand: [ST1-05], battle: [P-103, ST1-02]}
  moves: [activate P-103, no P-103]
  expect: {you: {trash: [P-103], hand: [ST1-05]}}

Q4203 The Training may be spent without digivolving:
  memory: 3
  you: {hand: [ST4-07], battle: [P-106, ST4-02]}
  moves: [activate P-106, no P-106]
  expect: {you: {hand: [ST4-07], trash: [P-106]}}

Q4214 Suspending and standing itself up triggers Dragon Mode:
  memory: 5
  you: {hand: [P-109, ST2-02], battle: [BT1-038]}
  moves: [digivolve BT1-038 into P-109, yes P-109, choose ST2-02]
  expect: {you: {battle: [{cards: P-109/BT1-038, suspended: false}, ST2-02]}}

Q4222 Tokens raise Diaboromon's limit:
  you: {battle: [P-114]}
  opponent: {battle: [BT1-024]}
  moves: [attack P-114 -> player, yes P-114, yes P-114]
  expect: {opponent: {battle: []}}

Q4224 The opponent's Digimon count too:
  memory: 1
  you: {hand: [P-116], battle: [ST1-03, BT9-092]}
  opponent: {battle: [BT6-033, BT8-008]}
  moves: [use P-116]
  expect: {memory: 1}

Q4232 Armadillomon takes the one kind that it finds:
  memory: 5
  you: {hand: [P-121], deck: [BT8-089, ST1-02, ST1-02]}
  moves: [play P-121, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [BT8-089]}}

Q4234 Armadillomon must take both finds:
  memory: 5
  you: {hand: [P-121], deck: [BT8-089, BT8-041, ST1-02]}
  moves: [play P-121]
  expect: {you: {hand: [BT8-089, BT8-041]}}

Q4236 The memory comes without hatching:
  memory: 1
  phase: breeding
  you: {battle: [P-123], breeding: ST1-02, eggs: [ST1-01]}
  moves: [move, no P-123]
  expect: {memory: 2}

Q4239 Ukkomon sees its own move:
  phase: breeding
  memory: 1
  you: {breeding: P-123}
  moves: [move]
  expect: {memory: 2}

Q4242 A Digimon without a level stays in the breeding area:
  memory: 5
  you: {hand: [P-130], breeding: BT22-079}
  moves: [play P-130, yes P-130]
  expect: {refused: true, you: {breeding: BT22-079}}

Q4251 It keeps its digivolution cards:
  memory: 1
  you: {battle: [P-143/BT2-052], hand: [ST1-02]}
  moves: [play ST1-02, yes P-143]
  expect: {you: {breeding: P-143/BT2-052}}

Q4257 It unsuspends in the breeding area:
  you: {battle: [{cards: P-143, suspended: true}]}
  moves: [pass, yes P-143, pass, move]
  expect: {you: {battle: [{cards: P-143, suspended: false}]}}

Q4261 Both Plug-Ins may go to security for one deletion:
  you: {battle: [ST1-05/P-146/P-146]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST1-05 -> ST1-10, yes P-146, yes P-146]
  expect: {you: {battle: [ST1-05], security: 7}}

Q4262 The Plug-In and Barrier may both be paid:
  you: {battle: [P-194/P-146]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack P-194 -> ST1-10, first P-146, yes P-146, yes P-194]
  expect: {you: {battle: [P-194], security: 5, trash: [ST1-02]}}

Q4265 Exactly three security cards give both halves of Exermon:
  memory: 5
  you: {hand: [P-150], battle: [BT1-064], security: 3}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT1-064 into P-150, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q4267 A dear Shoutmon doesn't meet the requirement:
  memory: 5
  you: {hand: [P-152], battle: [BT11-009]}
  moves: [digivolve BT11-009 into P-152 for 0]
  expect: {refused: true}

Q4268 Going under one knight keeps them all:
  active: opponent
  memory: -9
  you: {battle: [P-154, BT18-058, BT7-057]}
  opponent: {hand: [ST1-15], battle: [ST1-12]}
  moves: [use ST1-15, "choose BT18-058, BT7-057", yes P-154, choose BT7-057]
  expect: {you: {battle: [BT18-058, BT7-057/P-154]}}

Q4274 Raid is lost when the attacker digivolves first:
  memory: 5
  you: {hand: [BT1-024], battle: [P-160/BT1-019]}
  opponent: {battle: [ST1-10]}
  moves: [attack P-160 -> player, first P-160#2, yes P-160, yes P-160]
  expect: {refused: true}

Q4275 A token played after the turn's end stays for now:
  active: opponent
  memory: -3
  you: {security: [P-165, ST1-02]}
  opponent: {battle: [BT12-083/ST6-07/ST6-05/ST6-05/ST6-05]}
  moves: [pass, yes BT12-083]
  expect: {turn: 4, you: {battle: [P-165, TOKEN-Familiar]}}

Q4275 It goes at the end of the opponent's next turn:
  active: opponent
  memory: -3
  you: {security: [P-165, ST1-02]}
  opponent: {battle: [BT12-083/ST6-07/ST6-05/ST6-05/ST6-05]}
  moves: [pass, yes BT12-083, pass, pass]
  expect: {turn: 6, you: {battle: [P-165]}}

Q4628 Gaiomon need not attack after forcing an attack:
  memory: 5
  you: {hand: [P-183], battle: [BT5-066]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT5-066 into P-183, no P-183, pass]
  expect: {you: {security: 4}, opponent: {security: 5}}

Q4629 Gallantmon can't decline its deletion:
  memory: 5
  you: {hand: [P-186], battle: [BT1-020]}
  opponent: {battle: [ST10-06, BT6-018]}
  moves: [digivolve BT1-020 into P-186, choose nothing]
  expect: {refused: true, you: {security: 5}}

Q4630 Gallantmon recovers when the chosen one is immune:
  memory: 5
  you: {hand: [P-186], battle: [BT1-020]}
  opponent: {battle: [{cards: BT16-048, suspended: true}, BT6-018]}
  moves: [digivolve BT1-020 into P-186, choose BT16-048]
  expect: {you: {security: 6}, opponent: {battle: 2}}

Q4845 Huckmon comes to the hand after it deleted:
  active: opponent
  you: {security: [P-066]}
  opponent: {battle: [ST1-10, ST2-02]}
  moves: [attack ST1-10 -> player]
  expect: {you: {hand: [P-066]}, opponent: {battle: [ST1-10]}}

Q4846 Dorumon comes to the hand after a miss:
  active: opponent
  you: {security: [P-070], deck: [ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {you: {hand: [ST2-02, P-070]}}

Q4982 The DNA Digimon may make Apollomon's attack:
  you: {hand: [EX5-073], battle: [P-191, {cards: EX5-025, suspended: true}]}
  moves: [pass, yes P-191, "choose P-191, EX5-025", yes P-191]
  expect: {you: {battle: 1}, opponent: {security: 3}}

Q4983 Apollomon attacks without the DNA digivolution:
  you: {battle: [P-191]}
  moves: [pass, yes P-191]
  expect: {opponent: {security: 4}}

Q5192 Phascomon trashes a card after finding nothing:
  memory: 5
  you: {hand: [P-201, ST2-02]}
  moves: [play P-201, "choose ST1-02, ST1-02, ST1-02"]
  expect: {you: {hand: [], trash: [ST2-02]}}

Q5194 Tyrannomon's and Ryutaro's discounts add up:
  memory: 5
  you: {hand: [BT11-055], battle: [P-202, EX8-065]}
  moves: [attack P-202 -> player, yes EX8-065, yes EX8-065]
  expect: {memory: 3}

Q5198 The opponent's trashed Option counts for Justimon:
  you: {battle: [P-203]}
  opponent: {battle: [ST1-10, P-036]}
  moves: [attack P-203 -> player, yes P-203, pass, attack ST1-10 -> player]
  expect: {refused: true, turn: 4}

Q5400 Merukimon can't play a Sea Animal:
  memory: 5
  you: {hand: [P-208], battle: [ST4-09], trash: [BT1-033, ST3-06, P-194]}
  moves: [digivolve ST4-09 into P-208, yes P-208, choose BT1-033]
  expect: {refused: true}

Q5400 A TS card needs none of the other traits:
  memory: 5
  you: {hand: [P-208], battle: [ST4-09], trash: [BT1-033, ST3-06, P-194]}
  moves: [digivolve ST4-09 into P-208, yes P-208, choose P-194]
  expect: {you: {trash: [BT1-033, ST3-06]}}

Q5756 The Familiar goes when the opponent's turn ends:
  memory: 5
  you: {hand: [P-165]}
  moves: [play P-165, pass, pass]
  expect: {turn: 5, you: {battle: [P-165]}}

Q5759 An inherited effect works after its card went to the hand:
  memory: 1
  you: {battle: [BT1-020/BT21-068/P-177]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT1-020 -> ST1-10, first P-177, yes P-177]
  expect: {memory: 2, you: {hand: [BT21-068]}}

Q5771 Rosemon may suspend a Digimon of its own side:
  memory: 5
  you: {hand: [P-222], battle: [ST4-09, ST4-02]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST4-09 into P-222, yes P-222, choose ST4-02]
  expect: {you: {battle: [P-222/ST4-09, {cards: ST4-02, suspended: true}]}}

Q5771 Or the opponent's:
  memory: 5
  you: {hand: [P-222], battle: [ST4-09, ST4-02]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST4-09 into P-222, yes P-222, choose ST1-10]
  expect: {opponent: {battle: [{suspended: true}]}}

Q4254 In the breeding area it isn't returned:
  phase: breeding
  memory: 5
  you: {hand: [BT16-040, P-143], battle: [BT16-085]}
  moves: [yes BT16-085, digivolve BT16-040 into P-143, pass, yes P-143, pass]
  expect: {you: {breeding: P-143/BT16-040}}

Q4176 The searched security stack can't pay:
  memory: 5
  you: {hand: [BT14-093], battle: [P-074], security: [BT10-042, ST1-02, ST1-02]}
  moves: [use BT14-093, yes BT14-093]
  expect: {not_offered: [yes P-074], you: {battle: [BT10-042/P-074]}}

Q4219 A loss to a Security Digimon is a deletion in battle:
  active: opponent
  you: {battle: [P-113], security: [ST1-10]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player]
  expect: {opponent: {security: 4}}

Q4250 Moving to the breeding area costs no Overflow:
  you: {battle: [P-143/BT15-049]}
  moves: [pass, yes P-143]
  expect: {memory: -3}

Q4631 Mastemon may place the opponent's Digimon:
  you: {hand: [P-187], battle: [BT10-079, BT1-057]}
  opponent: {battle: [ST1-10]}
  moves: [dna BT10-079 + BT1-057 into P-187, yes P-187 effect 1, declare 2]
  expect: {opponent: {battle: [], security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-10]}}

Q5397 DigiXros adds to the Delay's discount:
  memory: 10
  you: {hand: [BT18-015], trash: [BT18-019], battle: [P-205, ST1-02]}
  moves: [activate P-205, yes P-205, yes P-205, yes BT18-019]
  expect: {memory: 1}

Q4247 Once suspended, it is safe from the rest of the effect:
  memory: 5
  you: {hand: [ST18-11]}
  opponent: {battle: [P-140]}
  moves: [play ST18-11]
  expect: {active: opponent, opponent: {battle: [{cards: P-140, suspended: false}]}}

Q4238 A Digimon that is deleted on arrival has still moved:
  phase: breeding
  memory: 1
  you: {battle: [P-123/ST1-01], breeding: EX9-008/ST1-01, eggs: [ST1-01]}
  opponent: {trash: [BT4-106]}
  lasting: [{card: BT4-106, by: opponent, kinds: [option], part: 1, until: 3, amount: -1000}]
  moves: [move]
  expect: {memory: 2, you: {trash: [EX9-008, ST1-01]}}

Q5200 A card that goes under for an Assembly loses its waiting effect:
  memory: 10
  you: {battle: [P-205, BT19-069], trash: [P-220, EX9-074, EX9-034], hand: [ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [activate P-205, yes P-205, yes P-205, choose P-220, yes P-220, "choose EX9-074, BT19-069, EX9-034"]
  expect: {not_offered: [yes BT19-069], memory: 5, opponent: {battle: [ST1-02]}}
