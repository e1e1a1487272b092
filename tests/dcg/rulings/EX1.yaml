Q3192 A revealed Tyrannomon isn't green:
  memory: 5
  you: {hand: [ST4-03], deck: [EX1-005, ST2-02]}
  moves: [play ST4-03]
  expect: {you: {hand: [], deck: [ST2-02, EX1-005]}}

Q3196 The second check follows though Piercing is lost:
  you: {battle: [ST1-11/BT1-019/EX1-008/ST1-07]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], security: [ST5-15, ST1-02, ST1-02]}
  moves: [attack ST1-11 -> ST1-02]
  expect: {opponent: {security: 1}}

Q3198 WarGreymon deletes the Blocker before it can block:
  you: {battle: [EX1-009, ST2-12]}
  opponent: {battle: [ST1-06]}
  moves: [attack EX1-009 -> player, block ST1-06]
  expect: {refused: true, opponent: {battle: []}}

Q3199 WarGreymon deletes an inherited Blocker:
  you: {battle: [EX1-009, ST2-12]}
  opponent: {battle: [BT2-064/ST5-11]}
  moves: [attack EX1-009 -> player]
  expect: {opponent: {battle: []}}

Q3203 Veemon needs a real unsuspending:
  memory: 7
  you: {hand: [BT1-036], battle: [ST2-05/EX1-013]}
  moves: [play BT1-036, choose ST2-05]
  expect: {memory: 1}

Q3206 No block even just to suspend:
  you: {battle: [P-109/EX1-019]}
  opponent: {battle: [ST1-06]}
  moves: [attack P-109 -> player, block ST1-06]
  expect: {refused: true, opponent: {battle: [{cards: ST1-06, suspended: false}]}}

Q3212 Angemon's bonus outlasts the third security card:
  you: {battle: [ST1-10/EX1-028], security: 3}
  opponent: {battle: [ST2-02]}
  moves: [attack ST1-10 -> player, pass, attack ST2-02 -> player]
  expect: {you: {security: 2, battle: [{cards: ST1-10/EX1-028, dp: 13000}]}}

Q3213 A card joined the stack even if its size is the same:
  memory: 5
  you: {hand: [BT1-087], battle: [ST3-10/EX1-029], security: [ST2-02, ST3-02]}
  moves: [play BT1-087, choose ST3-02]
  expect: {memory: 2, you: {security: 2}}

Q3226 The attack goes on after the digivolution crosses the gauge:
  memory: 0
  you: {hand: [ST4-13], battle: [EX1-040]}
  moves: [attack EX1-040 -> player, yes EX1-040]
  expect: {active: opponent, memory: -4, opponent: {security: 4}}

Q3227 A second attack effect isn't triggered by digivolving:
  memory: 8
  you: {hand: [EX1-040, ST4-13], battle: [EX1-035]}
  moves: [attack EX1-035 -> player, yes EX1-035, yes EX1-040]
  expect: {refused: true, you: {battle: [EX1-040/EX1-035]}}

Q3229 MegaKabuterimon keeps the requirements:
  memory: 8
  you: {hand: [ST4-07], battle: [EX1-040]}
  moves: [attack EX1-040 -> player, yes EX1-040]
  expect: {refused: true}

Q3235 MetalMamemon may leave the deck alone:
  memory: 5
  you: {hand: [EX1-050], battle: [ST5-07]}
  moves: [digivolve ST5-07 into EX1-050, no EX1-050]
  expect: {you: {deck: 9, trash: []}}

Q3236 Infermon ignores the breeding area:
  active: opponent
  memory: -5
  you: {battle: [EX1-051]}
  opponent: {hand: [BT1-020], breeding: ST1-05}
  moves: [digivolve ST1-05 into BT1-020]
  expect: {memory: -3}

Q3237 The name is that of the top card:
  you: {battle: [BT2-064/EX1-051, BT2-064, EX1-051]}
  expect:
    you: {battle: [{cards: BT2-064/EX1-051, dp: 12000}, {cards: BT2-064, dp: 14000}, {cards: EX1-051, dp: 7000}]}

Q3242 A blocked DemiDevimon battles as usual:
  you: {battle: [EX1-056]}
  opponent: {battle: [ST1-06]}
  moves: [attack EX1-056 -> player, block ST1-06]
  expect: {you: {battle: []}, opponent: {battle: []}}

Q3243 Devimon returns itself:
  you: {battle: [BT3-085/EX1-058]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT3-085 -> ST1-10]
  expect: {you: {hand: [EX1-058], trash: [BT3-085]}}

Q3244 Devimon's return can't be declined:
  you: {battle: [BT3-085/EX1-058/BT2-067]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT3-085 -> ST1-10, choose nothing]
  expect: {refused: true}

Q3249 An inherited Retaliation doesn't count in the trash:
  you: {battle: [EX1-063], trash: [BT19-067]}
  moves: [attack EX1-063 -> player, yes EX1-063]
  expect: {refused: true}

Q3251 The token has lost Blocker by the block timing:
  active: opponent
  you: {battle: [EX1-065, TOKEN-Diaboromon]}
  opponent: {battle: [BT6-018, ST1-12]}
  moves: [attack BT6-018 -> player, choose EX1-065, block TOKEN-Diaboromon]
  expect: {refused: true}

Q3255 The attacker's player loses the memory:
  memory: 3
  you: {hand: [EX1-068], battle: [ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [use EX1-068, pass, attack ST1-10 -> player]
  expect: {memory: -1}

Q3253 The token comes before the next check:
  you: {battle: [BT20-028]}
  opponent: {security: [EX1-065, ST1-12]}
  moves: [attack BT20-028 -> player, yes EX1-065]
  expect: {order: [EX1-065, EX1-065, ST1-12], opponent: {battle: 2}}
