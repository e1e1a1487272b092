Q6949 Cards that go back after a reveal are not added to the deck:
  memory: 10
  you: {battle: [BT26-060], hand: [BT18-007], deck: [ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [play BT18-007, yes BT26-060]
  expect: {refused: true}

Q6951 Adding to the opponent's deck counts:
  memory: 10
  you: {battle: [ST1-02/BT26-001, ST2-02], hand: [BT24-030]}
  opponent: {battle: [ST1-05]}
  moves: [play BT24-030]
  expect: {cites: [15-8-3-1]}

Q6952 The attack of an immune Digimon is redirected:
  active: opponent
  you: {battle: [ST23-05/BT26-003, BT25-090/(ST1-02)]}
  opponent: {battle: [BT16-048]}
  moves: [attack BT16-048 -> player, yes BT26-003]
  expect: {you: {security: 5, battle: [BT25-090]}}

Q6953 Kyaromon may pay with nobody to redirect to:
  active: opponent
  you: {battle: [BT2-052/BT26-003, ST5-14/(ST2-02)]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT26-003]
  expect: {you: {battle: [BT2-052/BT26-003, ST5-14], security: 4}}

Q6958 Pinamon plays the very card that it trashed:
  active: opponent
  memory: -9
  you: {battle: [ST1-05/BT26-005, ST24-14/(BT26-065)]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT26-005, yes BT26-005]
  expect: {you: {battle: [ST24-14, BT26-065]}}

Q6960 The attacker goes under a DigiXros, and its attack fails:
  memory: 10
  you: {battle: [EX10-044/ST6-02/BT26-006/ST6-02], hand: [EX10-034]}
  moves: [attack EX10-044 -> player, yes BT26-006, "choose ST6-02, ST6-02", yes BT26-006, yes EX10-034]
  expect: {you: {battle: [EX10-034/EX10-044]}, opponent: {security: 5}}

Q6964 Piercing goes with the link card that Detach trashed:
  memory: 5
  you: {battle: [{cards: BT26-019, links: [BT26-010]}]}
  opponent: {battle: [{cards: ST1-08, suspended: true}]}
  moves: [attack BT26-019 -> ST1-08, yes BT26-019]
  expect: {you: {battle: [BT26-019]}, opponent: {battle: [], security: 5}}

Q6967 Manekimon plays at full cost under Solarmon:
  memory: 8
  you: {hand: [BT26-012], battle: [BT26-012]}
  opponent: {battle: [ST12-03]}
  moves: [activate BT26-012]
  expect: {memory: 3, you: {battle: [BT26-012, BT26-012]}}

Q6968 Manekimon may be activated under Pomumon:
  memory: 8
  you: {hand: [BT26-012], battle: [BT26-012]}
  opponent: {battle: [BT9-047]}
  moves: [activate BT26-012]
  expect: {memory: 8, you: {hand: [BT26-012]}}

Q6969 Darumamon's effect goes on after it left the trash:
  you: {hand: [BT26-012], battle: [BT26-014]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT26-014 -> ST1-10, yes BT26-014, yes BT26-014]
  expect: {you: {hand: [BT26-014], battle: [BT26-012]}}

Q6975 Adding to the opponent's deck counts too:
  memory: 10
  you: {battle: [BT26-060], hand: [BT22-023]}
  opponent: {battle: [ST1-02, ST1-10]}
  moves: [play BT22-023, yes BT26-060]
  expect: {opponent: {battle: []}}

Q6976 Chronomon can't return fewer than three:
  you: {battle: [BT26-016], trash: [ST2-02, ST2-02]}
  moves: [attack BT26-016 -> player, yes BT26-016]
  expect: {refused: true, you: {security: 5}}

Q6977 A card returned from the trash loses its On Deletion:
  you: {battle: [BT26-016], trash: [ST2-02, ST2-02]}
  opponent: {battle: [BT2-068]}
  moves: [attack BT26-016 -> player, yes BT26-016, yes BT26-016, "choose ST2-02, ST2-02, BT2-068"]
  expect: {you: {security: 6}, opponent: {deck: 11}}

Q6978 Chronomon takes from both trashes:
  you: {battle: [BT26-016], trash: [ST2-02]}
  opponent: {trash: [ST2-05, BT1-038]}
  moves: [attack BT26-016 -> player, yes BT26-016, "choose ST2-02, ST2-05, BT1-038"]
  expect: {you: {deck: 10, security: 6}, opponent: {deck: 12}}

Q6980 An egg counts among Chronomon's three:
  you: {battle: [BT26-016], trash: [ST2-02, ST2-05, ST1-01]}
  moves: [attack BT26-016 -> player, yes BT26-016, "choose ST2-02, ST2-05, ST1-01"]
  expect: {you: {eggs: [ST1-01], security: 6}}

Q6985 Sorcermon recovers from an empty stack:
  memory: 5
  you: {hand: [BT26-022], security: 0}
  moves: [play BT26-022]
  expect: {you: {security: 1, hand: []}}

Q6989 Under Medicmon's ban the effect still works on an attack:
  memory: 10
  you: {hand: [BT26-028], battle: [BT21-018]}
  opponent: {battle: [AD1-008]}
  moves: [link BT26-028 to BT21-018, pass, attack AD1-008 -> player]
  expect: {you: {battle: []}}

Q6995 A protected stack keeps its cards against De-Digivolve:
  memory: 5
  you: {battle: [ST3-06], hand: [BT26-029]}
  opponent: {battle: [ST5-14], hand: [ST5-15]}
  moves: [digivolve ST3-06 into BT26-029, yes BT26-029, pass, use ST5-15]
  expect: {you: {battle: [BT26-029/ST3-06]}}

Q7001 Ceresmon may suspend an opponent's Digimon as its cost:
  memory: 6
  you: {hand: [BT26-032, BT1-065], battle: [ST4-09]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve ST4-09 into BT26-032, yes BT26-032, choose ST1-10, yes BT26-032, choose BT1-065]
  expect:
    you: {battle: [BT26-032/ST4-09, BT1-065]}
    opponent: {battle: [{cards: ST1-10, suspended: true}]}

Q7003 Ceresmon's Option holds one that it didn't suspend:
  memory: 6
  you: {hand: [BT26-032], battle: [BT25-065]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [use BT26-032, no BT26-032, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q7036 GranKuwagamon counts itself in the hand, so equal hands save nothing:
  memory: 10
  you: {hand: [BT26-045, ST1-02]}
  opponent: {hand: [ST1-02, ST1-02]}
  moves: [play BT26-045]
  expect: {memory: -1}

Q7044 An Option doesn't lower TyrantKabuterimon's DP:
  memory: 10
  you: {hand: [BT26-047]}
  opponent: {hand: [ST3-14], battle: [ST3-12]}
  moves: [play BT26-047, yes BT26-047, use ST3-14]
  expect: {cites: [15-15-5-1]}

Q7058 After another Counter, Giromon's comes too late:
  active: opponent
  memory: -3
  you: {battle: [BT26-055, BT26-103]}
  opponent: {battle: [ST1-10/ST1-08, ST1-02]}
  moves: [attack ST1-10 -> player, counter BT26-103, choose ST1-02, counter BT26-055]
  expect: {refused: true}

Q7059 Inferno Divide works with an empty hand:
  memory: 5
  you: {hand: [BT26-056], battle: [BT25-065]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05/ST1-02]}
  moves: [use BT26-056]
  expect: {opponent: {battle: [ST1-02]}}

Q7060 The attack that Penetrate Blow orders doesn't trigger on an unaffected Digimon:
  memory: 10
  you: {hand: [BT26-057], battle: [ST5-02, ST23-13]}
  opponent: {battle: [BT19-101]}
  moves: [use BT26-057, pass]
  expect: {you: {security: 5}, cites: [15-15-5-1]}

Q7074 Plutomon counts itself in the hand:
  memory: 10
  you: {hand: [BT26-059]}
  opponent: {hand: [ST1-02]}
  moves: [play BT26-059]
  expect: {memory: -3}

Q7077 GranKuwagamon's own discount adds to Plutomon's:
  memory: 5
  you: {battle: [BT26-059], hand: [BT26-045]}
  opponent: {hand: [ST1-02]}
  moves: [attack BT26-059 -> player, yes BT26-059, yes BT26-059]
  expect: {memory: 5, you: {battle: [BT26-059, BT26-045]}}

Q7078 Plutomon hears a discard that only the opponent makes:
  memory: 10
  you: {battle: [BT26-059], hand: [BT19-075]}
  opponent: {battle: [ST1-02], hand: [ST1-05, ST1-05, ST1-05, ST1-05, ST1-05, ST1-05]}
  moves: [play BT19-075, yes BT26-059]
  expect: {opponent: {battle: []}}

Q7081 The last card of a short stack stays:
  memory: 10
  you: {battle: [ST1-10], hand: [BT26-060]}
  opponent: {battle: [BT1-020/ST1-05/ST1-02]}
  moves: [digivolve ST1-10 into BT26-060, "choose BT1-020, ST1-05", no BT26-060]
  expect: {opponent: {battle: [ST1-02], deck: 12}}

Q7083 A stack cut down to an Option is trashed by the rules:
  memory: 10
  you: {hand: [BT26-060], battle: [BT23-059]}
  opponent: {battle: [ST1-05/EX7-066]}
  moves: [play BT26-060]
  expect: {opponent: {battle: [], trash: [EX7-066]}}

Q7084 A card from the trash under the deck sets Chronomon off:
  memory: 10
  you: {hand: [BT26-015], battle: [BT26-060], trash: [ST1-02]}
  opponent: {battle: [ST1-10]}
  moves: [play BT26-015, yes BT26-015, first BT26-060, yes BT26-060]
  expect: {opponent: {battle: []}}

Q7088 Falcomon's second find must be purple either way:
  memory: 5
  you: {hand: [BT26-065], deck: [ST1-02, ST1-02, BT1-013]}
  moves: [play BT26-065, "choose ST1-02, ST1-02, BT1-013"]
  expect: {you: {hand: []}}

Q7101 ScourgeChiropmon battles after its Security effect:
  memory: 3
  you: {battle: [ST1-05]}
  opponent: {security: [BT26-075]}
  moves: [attack ST1-05 -> player]
  expect: {you: {battle: []}}

Q7103 A checked DUAL card is an Option for a ban on their security effects:
  memory: 3
  you: {battle: [ST1-10/BT20-015]}
  opponent: {security: [BT26-075], battle: [ST23-13/(ST1-02)], trash: [ST23-12]}
  moves: [attack ST1-10 -> player, yes BT26-075]
  expect: {refused: true}

Q7110 ZombiePlutomon comes from the trash with an Assembly on top of its discount:
  memory: 10
  you: {trash: [BT26-079, BT26-059]}
  moves: [activate BT26-079, yes BT26-079]
  expect: {memory: 4, you: {battle: [BT26-079/BT26-059]}}

Q7121 A shuffle turns Ravemon face down:
  memory: 10
  you: {hand: [BT18-037], battle: [ST3-02], security: [BT26-082!]}
  moves: [digivolve ST3-02 into BT18-037]
  expect: {you: {security: [BT26-082]}}

Q7123 One face-down card doesn't pay for two:
  memory: 5
  you: {battle: [BT3-085, ST6-14/(ST1-02)], hand: [BT26-082]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT3-085 into BT26-082, yes BT26-082]
  expect: {you: {battle: [ST6-14/(ST1-02)]}, opponent: {battle: []}}

Q7125 An effect can't link a card without Link:
  memory: 5
  you: {hand: [BT26-084], battle: [BT24-053], trash: [BT21-101, BT26-102]}
  moves: [link BT26-084 to BT24-053, yes BT26-084]
  expect: {refused: true}

Q7127 Seven Code PAD from the reveal draws from below the revealed cards:
  memory: 10
  you: {battle: [BT26-084], hand: [BT26-019, BT26-086], trash: [BT26-010, BT26-028, BT26-037, BT26-051, BT26-063], deck: [BT26-102, ST1-02, ST1-02, ST1-05]}
  moves: [link BT26-019 to BT26-084, first BT26-084, yes BT26-084, yes BT26-102, yes BT26-102]
  expect: {you: {hand: [ST1-05]}}

Q7173 Queen of Thorns needs both cards:
  memory: 5
  you: {hand: [BT26-098], battle: [ST24-08], trash: [ST24-10]}
  moves: [use BT26-098, yes BT26-098]
  expect: {refused: true, you: {battle: [ST24-08]}}

Q7174 An empty stack has no face-up card for Dark Field:
  memory: 5
  you: {hand: [BT26-100], security: 0}
  moves: [use BT26-100]
  expect: {memory: 2, you: {security: [BT26-100!]}}

Q7175 Dark Field goes into an empty stack:
  memory: 5
  you: {hand: [BT26-100], battle: [BT2-067, BT2-052], security: 0}
  moves: [use BT26-100]
  expect: {you: {hand: [], security: [BT26-100!]}}

Q7178 A face-up Dark Field has its Security effect:
  active: opponent
  you: {security: [BT26-100!], trash: [BT24-010]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT26-100, choose BT24-010]
  expect: {you: {battle: [BT24-010]}}

Q7180 Dark Field does nothing face down:
  active: opponent
  you: {security: [BT26-100], battle: [BT25-068]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, block BT25-068]
  expect: {refused: true}

Q7181 Dark Field gives nothing to a Titamon without the trait:
  you: {security: [BT26-100!], battle: [BT1-080, BT24-010]}
  expect: {you: {battle: [{cards: BT1-080, dp: 12000}, {cards: BT24-010, dp: 8000}]}}

Q7184 Five cards don't pay for six:
  memory: 10
  you: {battle: [BT26-028], hand: [BT26-102, BT26-086], trash: [BT26-028, BT26-028, BT26-028, BT26-028, BT26-028]}
  moves: [use BT26-102, yes BT26-102]
  expect: {refused: true}

Q7186 Six cards may be placed without digivolving:
  memory: 10
  you: {battle: [BT26-028], hand: [BT26-102, BT26-086], trash: [BT26-028, BT26-028, BT26-028, BT26-028, BT26-028, BT26-028]}
  moves: [use BT26-102, yes BT26-102, no BT26-102]
  expect: {you: {trash: [BT26-102], hand: [BT26-086]}}

Q7187 One Counter effect an attack:
  active: opponent
  you: {hand: [EX10-074], battle: [BT26-103, BT3-085]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [attack ST1-10 -> player, counter BT26-103, choose ST2-10, counter EX10-074]
  expect: {refused: true}

Q7188 Jupitermon recovers from an empty stack:
  memory: 6
  you: {hand: [BT26-103], battle: [ST3-10], security: 0}
  moves: [digivolve ST3-10 into BT26-103]
  expect: {you: {security: 2}}

Q7079 Destroy Mode leaves the last card:
  memory: 10
  you: {hand: [BT26-060], battle: [ST1-10]}
  opponent: {battle: [ST1-10/BT1-020/ST1-02, ST2-10]}
  moves: [digivolve ST1-10 into BT26-060]
  expect: {opponent: {battle: [ST1-02, ST2-10], deck: 12}}

Q7102 A checked DUAL card still battles after its effect:
  active: opponent
  you: {security: [BT26-075], battle: [ST1-12/(ST1-02)]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, yes BT26-075]
  expect: {opponent: {battle: []}}

Q7082 An egg that is laid bare isn't deleted:
  memory: 10
  you: {hand: [BT26-060], battle: [ST1-10, BT19-015]}
  opponent: {battle: [ST1-02/ST1-01]}
  moves: [digivolve ST1-10 into BT26-060]
  expect: {memory: 4, opponent: {battle: [], trash: [ST1-01]}}

Q7128 A link card that went under loses its When Linking:
  memory: 10
  you: {battle: [BT26-084], hand: [BT26-037], deck: [BT26-102, ST1-02, ST1-02, ST1-02], trash: [BT26-010, BT26-010, BT26-010, BT26-010, BT26-010]}
  opponent: {battle: [ST1-02]}
  moves: [link BT26-037 to BT26-084, yes BT26-084, yes BT26-102]
  expect: {not_offered: [yes BT26-037], you: {trash: [BT26-102]}}

Q7122 Playing the last security card lets the attack win:
  memory: 1
  you: {battle: [EX10-009]}
  opponent: {security: [BT26-082!]}
  moves: [pass, yes EX10-009]
  expect: {winner: you}

Q7091 The second copy finds six cards in the hand:
  memory: 8
  you: {hand: [BT16-073, BT26-069, BT26-069, ST1-02, ST1-02, ST1-02]}
  moves: [play BT16-073, "choose BT26-069, BT26-069"]
  expect: {you: {hand: 6}}

Q7116 A Digimon at 0 DP counts until the effect ends:
  memory: 6
  you: {hand: [BT26-081, BT24-033], battle: [BT2-037]}
  opponent: {battle: [BT2-016], trash: [BT4-106]}
  lasting: [{card: BT4-106, by: opponent, kinds: [option], part: 1, until: 3, amount: -6000}]
  moves: [digivolve BT2-037 into BT26-081, yes BT26-081]
  expect: {opponent: {battle: []}, you: {battle: 1}}

Q7022 Barrier goes before the effect for winning:
  memory: 5
  you: {hand: [BT3-053], battle: [ST4-07/BT26-038]}
  opponent: {battle: [{cards: BT15-037, suspended: true}]}
  moves: [attack ST4-07 -> BT15-037, yes BT15-037, yes BT26-038]
  expect: {opponent: {battle: 1}, you: {battle: [BT3-053/ST4-07/BT26-038]}}
