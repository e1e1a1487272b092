Q1152 Budmon's bonus needs only the keyword:
  you: {battle: [ST4-13/BT4-004]}
  expect: {you: {battle: [{cards: ST4-13/BT4-004, dp: 13000}]}}

Q1153 The tenth card in the trash comes too late:
  you: {battle: [BT2-067/BT4-006], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT2-067 -> ST1-10]
  expect: {opponent: {battle: [ST1-10]}}

Q1154 Retaliation stays once it has triggered:
  you: {battle: [BT3-085/EX1-058/BT4-006], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, BT2-067, BT2-067, BT2-067]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT3-085 -> ST1-10, first EX1-058, choose BT2-067]
  expect: {opponent: {battle: []}}

Q1157 Takumi sees the Tamer digivolve into Agunimon:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12, BT5-091]}
  moves: [digivolve ST1-12 into BT4-011, yes BT5-091]
  expect: {you: {hand: 2}}

Q1166 BurningGreymon on a new Tamer can't attack:
  memory: 8
  you: {hand: [ST1-12, BT4-013]}
  moves: [play ST1-12, digivolve ST1-12 into BT4-013, attack BT4-013 -> player]
  expect: {refused: true, you: {battle: [BT4-013/ST1-12]}}

Q1171 Aldamon gets its 4000 DP once:
  you: {battle: [BT4-016/BT4-011/ST1-12]}
  expect: {you: {battle: [{cards: BT4-016/BT4-011/ST1-12, dp: 11000}]}}

Q1174 RizeGreymon isn't yellow in the breeding area:
  memory: 5
  you: {hand: [ST3-10], breeding: BT4-017}
  moves: [digivolve BT4-017 into ST3-10]
  expect: {refused: true}

Q1176 Two Tamers one after the other give two more checks:
  you: {battle: [BT4-020, BT2-084, BT2-084]}
  moves: [attack BT4-020 -> player, yes BT2-084, yes BT2-084]
  expect: {opponent: {security: 2}}

Q1195 Beowolfmon can't be attacked:
  active: opponent
  you: {battle: [{cards: BT4-030/ST2-12, suspended: true}]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> BT4-030]
  expect: {refused: true}

Q1196 Beowolfmon can block:
  active: opponent
  you: {battle: [BT4-030/ST5-11/ST2-12]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, block BT4-030]
  expect: {opponent: {battle: []}}

Q1201 No draw when nothing was trashed:
  memory: 1
  you: {battle: [BT4-034]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT4-034 -> player]
  expect: {memory: 1, you: {hand: []}}

Q1205 Kudamon can't pay from an empty stack:
  memory: 5
  you: {hand: [BT4-037], security: 0}
  opponent: {battle: [ST1-05]}
  moves: [play BT4-037, yes BT4-037]
  expect: {refused: true, opponent: {battle: [{cards: ST1-05, dp: 5000}]}}

Q1206 Rasielmon on an empty stack loses no game:
  active: opponent
  you: {battle: [BT4-047], security: 0}
  moves: [pass]
  expect: {active: you, winner: null}

Q1207 What Rasielmon trashes has no Security effect:
  active: opponent
  you: {battle: [BT4-047], security: [ST1-16]}
  opponent: {battle: [ST1-05]}
  moves: [pass]
  expect: {you: {trash: [ST1-16]}, opponent: {battle: [ST1-05]}}

Q1208 Two Rasielmon trash two:
  active: opponent
  you: {battle: [BT4-047, BT4-047]}
  moves: [pass]
  expect: {you: {security: 3}}

Q1216 Lotosmon suspends its own player's Digimon:
  memory: 5
  you: {hand: [ST1-02], battle: [BT4-060]}
  moves: [play ST1-02]
  expect: {you: {battle: [BT4-060, {cards: ST1-02, suspended: true}]}}

Q1217 Lotosmon ignores a digivolution:
  memory: 5
  you: {hand: [ST1-05], battle: [BT4-060, ST1-02]}
  moves: [digivolve ST1-02 into ST1-05]
  expect: {you: {battle: [BT4-060, {cards: ST1-05/ST1-02, suspended: false}]}}

Q1220 Sunarizamon comes back only after the Digi-Burst:
  you: {battle: [ST6-13/BT4-064/BT2-067]}
  moves: [activate ST6-13]
  expect: {you: {hand: [BT4-064], battle: [ST6-13, BT2-067]}}

Q1221 Golemon strengthens itself:
  you: {battle: [BT4-066]}
  expect: {you: {battle: [{cards: BT4-066, dp: 4000}]}}

Q1224 The defender turns Blastmon onto a standing Digimon:
  you: {battle: [BT4-075]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [attack BT4-075 -> player, yes BT4-075, choose ST2-02]
  expect: {opponent: {battle: [ST1-02], security: 5}}

Q1230 Two Tamers suspended at once give one memory:
  active: opponent
  memory: -8
  you: {battle: [BT3-089/BT4-084]}
  opponent: {hand: [BT2-041], battle: [BT1-057, ST3-12, BT8-089]}
  moves: [digivolve BT1-057 into BT2-041]
  expect: {memory: -3}

Q1231 Werewolf Mode is no Cerberusmon:
  memory: 10
  you: {hand: [BT4-086]}
  moves: [play BT4-086, yes BT4-086]
  expect: {refused: true, memory: 1}

Q1234 Rush from Anubismon survives a digivolution:
  memory: 8
  you: {hand: [BT4-087, ST6-07], battle: [BT3-085], trash: [BT2-067]}
  moves: [digivolve BT3-085 into BT4-087, yes BT4-087, digivolve BT2-067 into ST6-07, attack ST6-07 -> player]
  expect: {opponent: {security: 4}}

Q1236 The opponent picks what DanDevimon makes them trash:
  you: {battle: [BT4-088]}
  opponent: {battle: [{cards: ST1-10, suspended: true}], hand: [ST2-02, ST2-05, BT1-038]}
  moves: [attack BT4-088 -> ST1-10, "choose ST2-02, BT1-038"]
  expect: {opponent: {hand: [ST2-05]}}

Q1240 Chaosmon attacks after the gauge has crossed:
  memory: 1
  you: {hand: [BT4-090], battle: [{cards: BT1-080, suspended: true}]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT1-080 into BT4-090, yes BT4-090]
  expect: {active: opponent, opponent: {battle: []}}

Q1241 Chaosmon can't attack in the turn of its arrival:
  memory: 8
  you: {hand: [BT4-090], battle: [{cards: BT1-080, new: true}]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve BT1-080 into BT4-090, yes BT4-090]
  expect: {refused: true, opponent: {battle: [ST1-05]}}

Q1243 Chaosmon's ordinary attack needs a suspended target:
  you: {battle: [BT4-090]}
  opponent: {battle: [ST1-05]}
  moves: [attack BT4-090 -> ST1-05]
  expect: {refused: 11-2-7-1}

Q1248 Kari's memory doesn't stop the checks:
  active: opponent
  memory: 0
  you: {battle: [BT4-097]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player, yes BT4-097]
  expect: {active: you, you: {security: 3}}

Q1250 A card left the stack even if its size is the same:
  memory: 5
  you: {hand: [BT1-087], battle: [BT4-097], security: [ST2-02, ST3-02]}
  moves: [play BT1-087, choose ST3-02, yes BT4-097]
  expect: {memory: 2, you: {security: 2}}

Q1251 Kari answers a trashed security card:
  active: opponent
  memory: -2
  you: {battle: [BT4-097], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [BT2-020]}
  moves: [attack BT2-020 -> player, yes BT4-097, no BT4-097]
  expect: {memory: -1, you: {security: 3}}

Q1252 Kari answers her own player's effect:
  memory: 5
  you: {hand: [BT4-104], battle: [BT4-097, ST3-02]}
  moves: [use BT4-104, yes BT4-097]
  expect: {memory: 8, you: {security: 4}}

Q1257 Deletion by the granted effect wakes no Retaliation:
  memory: 3
  you: {hand: [BT4-101], battle: [ST2-10]}
  opponent: {battle: [{cards: BT2-074, suspended: true}]}
  moves: [use BT4-101, attack ST2-10 -> BT2-074]
  expect: {you: {battle: [ST2-10]}, opponent: {battle: []}}

Q1258 A block comes too late to save the target:
  memory: 3
  you: {hand: [BT4-101], battle: [ST2-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}, ST1-06]}
  moves: [use BT4-101, attack ST2-02 -> ST1-10, block ST1-06]
  expect: {you: {battle: []}, opponent: {battle: [ST1-06]}}

Q1261 The small attacker survives:
  memory: 3
  you: {hand: [BT4-101], battle: [ST2-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [use BT4-101, attack ST2-02 -> ST1-10]
  expect: {you: {battle: [ST2-02]}, opponent: {battle: []}}

Q1262 No battle means no Piercing:
  memory: 3
  you: {hand: [BT4-101], battle: [ST2-02, ST4-13]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [use BT4-101, attack ST4-13 -> ST1-05]
  expect: {opponent: {security: 5, battle: []}}

Q1264 Stripping the target afterwards is too late:
  memory: 3
  you: {hand: [BT4-101], battle: [ST2-05/ST2-03]}
  opponent: {battle: [{cards: BT1-020/ST1-05, suspended: true}]}
  moves: [use BT4-101, attack ST2-05 -> BT1-020]
  expect: {you: {battle: []}, opponent: {battle: [BT1-020]}}

Q1269 A retreat to security is no deletion:
  memory: 3
  you: {hand: [BT4-105], battle: [BT2-068, ST3-12]}
  moves: [use BT4-105]
  expect: {you: {deck: 10, security: 6}}

Q1271 A token that would go to security adds no card there:
  memory: 3
  you: {hand: [BT4-105], battle: [TOKEN-Diaboromon, ST3-10/EX1-029]}
  moves: [use BT4-105, choose TOKEN-Diaboromon]
  expect: {memory: 2, you: {security: 5, battle: [ST3-10/EX1-029]}}

Q1272 A token that can't enter the stack removes no card:
  memory: 3
  you: {hand: [BT4-105], battle: [TOKEN-Familiar, BT4-097]}
  moves: [use BT4-105, yes BT4-097]
  expect: {refused: true, you: {security: 5}}

Q1280 AncientGarurumon stands up a Hybrid too:
  you: {battle: [BT4-114, {cards: BT4-027, suspended: true}, {cards: ST2-05, suspended: true}]}
  moves: [attack BT4-114 -> player, "choose BT4-114, BT4-027"]
  expect:
    you: {battle: [{cards: BT4-114, suspended: false}, {cards: BT4-027, suspended: false}, {cards: ST2-05, suspended: true}]}

Q3382 A bare Tamer pays the surcharge as a Digimon:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12]}
  opponent: {battle: [ST2-10/EX3-016]}
  moves: [digivolve ST1-12 into BT4-011]
  expect: {memory: 2}

Q3390 A Tamer with a card under it pays no surcharge:
  memory: 5
  you: {hand: [BT4-011], battle: [ST1-12/ST1-02]}
  opponent: {battle: [ST2-10/EX3-019]}
  moves: [digivolve ST1-12 into BT4-011]
  expect: {memory: 3}
