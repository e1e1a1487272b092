Q3060 Guilmon lifts a limit of 3000 to 5000:
  memory: 0
  you: {battle: [ST1-10/BT19-007/BT18-012]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: []}}

Q3062 The card under the Tamer keeps its requirements:
  memory: 5
  you: {hand: [BT19-008], battle: [ST1-12/BT11-018]}
  moves: [play BT19-008, yes BT19-008]
  expect: {refused: true}

Q3064 Growlmon raises the limit at exactly 0 memory:
  memory: 0
  you: {battle: [ST7-09/BT19-009]}
  opponent: {battle: [ST2-05]}
  moves: [attack ST7-09 -> player]
  expect: {opponent: {battle: []}}

Q3066 Growlmon doesn't raise a limit that is no number:
  memory: 0
  you: {hand: [AD1-002], battle: [BT19-009]}
  opponent: {battle: [BT1-059]}
  moves: [digivolve BT19-009 into AD1-002]
  expect: {opponent: {battle: [BT1-059]}}

Q3070 Gallantmon must choose a Digimon that fits:
  memory: 10
  you: {hand: [BT19-015], battle: [ST1-08]}
  opponent: {battle: [ST1-02, ST1-05]}
  moves: [digivolve ST1-08 into BT19-015, choose nothing]
  expect: {refused: true}

Q3078 The rule line's trait counts in the hand:
  memory: 5
  you: {hand: [BT19-024, BT19-024], battle: [ST2-05]}
  moves: [digivolve ST2-05 into BT19-024, yes BT19-024, choose BT19-024]
  expect: {you: {battle: [BT19-024/ST2-05/BT19-024]}}

Q3079 A bared egg is a Digimon until the effect is done:
  memory: 5
  you: {hand: [BT19-026], battle: [BT1-038]}
  opponent: {battle: [ST1-05/ST1-01, ST4-07]}
  moves: [digivolve BT1-038 into BT19-026, choose ST1-05, choose ST4-07]
  expect: {opponent: {battle: [], hand: [ST4-07]}}

Q3080 A Digimon that became a Tamer no longer counts:
  memory: 5
  you: {hand: [BT19-026], battle: [BT1-038]}
  opponent: {battle: [BT17-011/BT17-079, ST1-05]}
  moves: [digivolve BT1-038 into BT19-026, choose BT17-011]
  expect: {opponent: {battle: [BT17-079, ST1-05]}}

Q3087 A Data Digimon that isn't yellow gets no rescue:
  active: opponent
  memory: -9
  you: {battle: [ST1-05/BT19-029, ST3-06/BT19-029]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, choose ST1-05, yes BT19-029]
  expect: {refused: true}

Q3088 Starmons alone goes under ShootingStarmon:
  active: opponent
  memory: -9
  you: {battle: [BT19-031, BT19-079/BT19-035]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT19-031]
  expect: {you: {battle: [BT19-079, BT19-035/BT19-031]}}

Q3096 Half of the cost keeps no Lucemon:
  active: opponent
  memory: -9
  you: {battle: [BT19-043/BT18-082]}
  opponent: {hand: [ST1-16], battle: [ST1-12], security: 0}
  moves: [use ST1-16, yes BT19-043]
  expect: {refused: 15-7-4, you: {security: 5}}

Q3104 A pair of Tamers is not Henry Wong:
  memory: 5
  you: {hand: [BT19-049, EX4-063], battle: [BT1-064]}
  moves: [digivolve BT1-064 into BT19-049, yes BT19-049]
  expect: {refused: true}

Q3113 Monitamon must place the second find under a Tamer:
  you: {battle: [BT19-055, ST2-12], deck: [ST13-12, BT5-042, ST1-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT19-055 -> ST1-10, choose ST13-12]
  expect: {you: {hand: [ST13-12], battle: [ST2-12/BT5-042]}}

Q3114 A single find goes to the hand, not under a Tamer:
  you: {battle: [BT19-055, ST2-12], deck: [ST13-12, ST1-02, ST1-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT19-055 -> ST1-10, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [ST13-12], battle: [ST2-12]}}

Q3118 RaptorSparrowmon must take a card that fits:
  memory: 10
  you: {hand: [BT19-061], deck: [BT19-008, BT19-033, ST1-02]}
  moves: [play BT19-061, choose nothing]
  expect: {refused: true}

Q3128 Machinedramon must delete a friend if no one else fits:
  memory: 5
  you: {hand: [BT19-065], battle: [BT5-066, ST1-02]}
  moves: [digivolve BT5-066 into BT19-065]
  expect: {you: {battle: [BT19-065/BT5-066]}}

Q3129 The attack is turned onto an immune Digimon:
  active: opponent
  you: {battle: [BT3-089/BT19-065, BT6-012]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT19-065]
  expect: {you: {security: 5, trash: [BT6-012]}}

Q3131 Kimeramon may delete itself as the cost:
  memory: 5
  you: {hand: [BT19-070], battle: [ST6-07]}
  opponent: {battle: [ST1-02, ST1-05, BT1-020]}
  moves: [digivolve ST6-07 into BT19-070, yes BT19-070]
  expect: {you: {battle: []}, opponent: {battle: []}}

Q3132 A level 5 red Digimon can't pay for Kimeramon:
  you: {battle: [BT19-070, BT1-020], trash: [ST5-12]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT19-070 -> ST1-10, yes BT19-070]
  expect: {refused: true}

Q3134 One Digimon takes every De-Digivolve:
  memory: 10
  you: {hand: [BT19-073], battle: [BT3-085, ST1-02]}
  opponent: {battle: [ST1-10/BT1-020/ST1-05, ST2-10/BT1-038]}
  moves: [digivolve BT3-085 into BT19-073, choose ST1-10]
  expect: {opponent: {battle: [ST1-05, ST2-10/BT1-038]}}

Q3135 The opponent discards down to 5:
  memory: 8
  you: {hand: [BT19-075], battle: [BT3-089]}
  opponent: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST2-02, ST3-02], battle: [ST1-12]}
  moves: [digivolve BT3-089 into BT19-075, "choose ST2-02, ST3-02"]
  expect: {opponent: {battle: [], hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], security: 4}}

Q3137 Jeri may be played without taking the attack:
  active: opponent
  memory: -3
  you: {battle: [EX2-007/BT19-078]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT19-078, no BT19-078]
  expect: {you: {security: 4, battle: 2}}

Q3141 After Takato's gift the attack is compulsory:
  memory: 5
  you: {hand: [ST7-05], battle: [ST1-02, BT19-080]}
  moves: [digivolve ST1-02 into ST7-05, yes BT19-080]
  expect: {opponent: {security: 4}}

Q3142 Kiriha opens the cards under the Tamers to a DigiXros:
  memory: 10
  you: {hand: [BT19-025], battle: [BT19-081/BT19-020/BT19-022]}
  moves: ["play BT19-025 with BT19-020, BT19-022", yes BT19-081]
  expect: {memory: 7, you: {battle: [BT19-081, BT19-025/BT19-020/BT19-022]}}

Q3143 Cards under another Tamer are open too:
  memory: 10
  you: {hand: [BT19-014], battle: [BT19-081, ST2-12/BT19-012]}
  moves: [play BT19-014 with BT19-012]
  expect:
    memory: 1
    you: {battle: [{cards: BT19-081, suspended: true}, ST2-12, BT19-014/BT19-012]}

Q3144 One Kiriha opens the Tamers for two cards that are played together:
  memory: 10
  you: {hand: [BT7-097], battle: [ST2-10/BT19-025/BT19-025, BT19-081/BT19-020/BT19-022]}
  moves: [use BT7-097, "choose BT19-025, BT19-025", yes BT19-081, yes BT19-025, choose BT19-020, yes BT19-025]
  expect: {you: {battle: [ST2-10, BT19-081, BT19-025/BT19-020, BT19-025/BT19-022]}}

Q3153 Only one card comes from the trash:
  memory: 10
  you: {hand: [BT19-010], battle: [BT19-087], trash: [BT6-008, BT10-049]}
  moves: ["play BT19-010 with BT6-008, BT10-049"]
  expect: {refused: true}

Q3154 One card from under another Tamer and one from the trash:
  memory: 10
  you: {hand: [BT19-010], battle: [BT19-087, ST1-12/BT6-008], trash: [BT10-049]}
  moves: ["play BT19-010 with BT6-008, BT10-049"]
  expect: {memory: 6, you: {trash: []}}

Q3155 Nene opens one card of the trash to each of two cards that are played together:
  memory: 10
  you: {hand: [BT7-097], battle: [ST2-10/BT19-063/BT19-063, BT19-087], trash: [EX10-026, EX10-027]}
  moves: [use BT7-097, "choose BT19-063, BT19-063", yes BT19-087, yes BT19-063, choose EX10-026, yes BT19-063]
  expect: {you: {battle: [ST2-10, BT19-087, BT19-063/EX10-026, BT19-063/EX10-027]}}

Q3156 Two Tamers open two cards of the trash:
  memory: 10
  you: {hand: [BT19-010], battle: [BT19-087, BT19-087], trash: [BT6-008, BT10-049]}
  moves: ["play BT19-010 with BT6-008, BT10-049", first BT19-087]
  expect: {memory: 6, you: {trash: []}}

Q3157 Two Nenes open two cards of the trash to each card:
  memory: 10
  you: {hand: [BT7-097], battle: [ST2-10/BT19-063/BT19-063, BT19-087, BT19-087], trash: [EX10-026, EX10-027]}
  moves: [use BT7-097, "choose BT19-063, BT19-063", yes BT19-087, yes BT19-087, no BT19-063, yes BT19-063, "choose EX10-026, EX10-027"]
  expect: {you: {battle: [ST2-10, BT19-087, BT19-087, BT19-063, BT19-063/EX10-026/EX10-027]}}

Q3159 Both must be stood up:
  memory: 5
  you: {hand: [BT19-090], battle: [{cards: BT19-014, suspended: true}, BT19-035, ST1-05]}
  moves: [use BT19-090, yes BT19-090]
  expect: {refused: true}

Q3163 The Digimon must attack:
  memory: 10
  you: {hand: [BT19-091], battle: [BT1-020, ST1-12, ST3-12, ST4-14]}
  opponent: {security: [ST1-02, ST1-02]}
  moves: [use BT19-091, no BT19-091, no BT19-091]
  expect: {opponent: {security: 1}}

Q3174 A shuffle turns what Hornet Eraser placed face down:
  memory: 10
  you: {hand: [BT19-096, BT18-037], battle: [ST3-02, ST4-02, ST5-02], security: 0, trash: [BT18-044]}
  moves: [use BT19-096, yes BT19-096, digivolve ST3-02 into BT18-037]
  expect: {you: {security: [BT18-044]}}

Q3176 One Tamer without the trait switches it off:
  active: opponent
  you: {security: [BT19-100!, ST1-02], battle: [EX2-007/ST1-02/ST1-02, ST1-12]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 12000}]}}

Q3177 The breeding area doesn't count:
  active: opponent
  you: {security: [ST1-02, BT19-100!], battle: [EX2-007/ST1-02/ST1-02], breeding: ST1-02}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 10000}]}}

Q3185 Overclock needs no suspending, so ZeedMillenniummon attacks:
  memory: 0
  you: {battle: [BT19-101, BT18-013]}
  moves: [pass, yes BT19-101]
  expect: {opponent: {security: 4}}

Q4727 OmniShoutmon goes under the card that it plays, and escapes its own deletion:
  memory: 10
  you: {battle: [BT21-021], hand: [BT19-014]}
  moves: [attack BT21-021 -> player, yes BT21-021, yes BT19-014]
  expect: {memory: 6, you: {battle: [BT19-014/BT21-021], trash: []}}

Q3186 Luminamon may take an opponent's Digimon apart:
  memory: 10
  you: {hand: [BT19-102]}
  opponent: {battle: [ST1-10/ST1-08/ST1-05]}
  moves: [play BT19-102, yes BT19-102]
  expect: {memory: 4, opponent: {battle: [ST1-05], trash: 2}}

Q3063 Save may use the Tamer that has just come:
  you: {battle: [BT19-008], deck: [BT21-083, ST1-02, ST1-02, ST1-02]}
  opponent: {security: [ST1-10]}
  moves: [attack BT19-008 -> player, yes BT19-008]
  expect: {you: {battle: [BT21-083/BT19-008]}}

Q3158 Red Card undoes a reduction that is there already:
  you: {hand: [BT19-089], battle: [ST1-10, ST1-12]}
  memory: 5
  opponent: {security: [ST3-16]}
  moves: [attack ST1-10 -> player, use BT19-089]
  expect: {you: {battle: [{cards: ST1-10, dp: 13000}, ST1-12]}}

Q3165 Decode doesn't undo the payment:
  memory: 10
  you: {hand: [BT19-092], battle: [BT19-024/BT1-037]}
  opponent: {battle: [ST1-10]}
  moves: [use BT19-092, yes BT19-092, yes BT19-024]
  expect: {you: {battle: [BT1-037]}, opponent: {battle: []}}

Q3117 Collision that comes during the attack works:
  you: {battle: [BT19-057, BT21-083/BT19-061]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT19-057 -> player, yes BT19-057]
  expect: {opponent: {battle: [], security: 5}}
