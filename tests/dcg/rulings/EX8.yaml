Q3875 Growlmon's inherited effect lapses in a tie:
  memory: 3
  you: {battle: [ST1-10/EX8-012]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST1-10 -> ST1-10]
  expect: {memory: 3}

Q3877 Dinomon may suspend an opposing Digimon:
  memory: 10
  you: {hand: [EX8-016]}
  opponent: {battle: [ST1-02]}
  moves: [play EX8-016, yes EX8-016, choose ST1-02]
  expect: {opponent: {battle: []}}

Q3882 The ban stays when the Digimon gains a card beneath:
  memory: 4
  you: {hand: [EX8-023], battle: [ST2-05]}
  opponent: {hand: [ST1-08], battle: [ST1-05]}
  moves: [digivolve ST2-05 into EX8-023, pass, digivolve ST1-05 into ST1-08, attack ST1-08 -> player]
  expect: {refused: true, opponent: {battle: [{cards: ST1-08/ST1-05, dp: 7000}]}}

Q3883 Piercing gained by the deletion itself works:
  you: {battle: [EX8-023/EX8-023/ST2-05]}
  opponent: {battle: [{cards: ST1-05/ST1-02, suspended: true}]}
  moves: [attack EX8-023 -> ST1-05]
  expect: {opponent: {security: 3}}

Q3913 Tapirmon stops Hammer Spark:
  memory: 2
  you: {hand: [ST2-13], battle: [ST2-02]}
  opponent: {battle: [EX8-030]}
  moves: [use ST2-13]
  expect: {memory: 2}

Q3926 DarkTyrannomon suspends one Tamer and holds another:
  memory: 5
  you: {hand: [EX8-041], battle: [BT1-064]}
  opponent: {battle: [ST1-12, {cards: ST3-12, suspended: true}]}
  moves: [digivolve BT1-064 into EX8-041, choose ST1-12, choose ST3-12, pass]
  expect:
    opponent: {battle: [{cards: ST1-12, suspended: false}, {cards: ST3-12, suspended: true}]}

Q3937 Pyramidimon pays from several Digimon:
  you: {battle: [EX8-055/BT4-065, ST5-07/BT4-065/BT4-065]}
  moves: [attack EX8-055 -> player, yes EX8-055]
  expect: {you: {battle: [{cards: EX8-055, suspended: false}, ST5-07]}, opponent: {security: 3}}

Q3938 Pyramidimon can't pay with two:
  you: {battle: [EX8-055/BT4-065/BT4-065]}
  moves: [attack EX8-055 -> player, yes EX8-055]
  expect: {refused: true}

Q3940 Once activated, Pyramidimon places at least one:
  you: {battle: [EX8-055], trash: [BT4-065, BT4-065]}
  moves: [pass, yes EX8-055, choose nothing]
  expect: {refused: true}

Q3959 A face-up Deep Savers has its Security effect:
  memory: 3
  you: {battle: [ST1-10]}
  opponent: {security: [EX8-068!], hand: [EX8-017]}
  moves: [attack ST1-10 -> player, yes EX8-068]
  expect: {opponent: {battle: [EX8-017]}}

Q4739 The opponent's no spends Barbamon's turn:
  memory: 6
  you: {hand: [EX8-063], battle: [BT3-085]}
  opponent: {hand: [ST1-02]}
  moves: [digivolve BT3-085 into EX8-063, no EX8-063, attack EX8-063 -> player, yes EX8-063]
  expect: {refused: true, opponent: {hand: [ST1-02]}}

Q5731 Seventh Jewelrize may go before Barbamon's own effect:
  memory: 10
  you: {hand: [EX8-063], battle: [BT20-073], trash: [EX8-072]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT20-073 into EX8-063, first EX8-072, yes EX8-072]
  expect: {opponent: {battle: []}}

Q6042 No Digimon at all meets the condition:
  you: {battle: [EX8-023/EX8-023]}
  moves: [attack EX8-023 -> player]
  expect: {opponent: {security: 3}}

Q4738 The effect goes on after its card was covered:
  memory: 5
  you: {hand: [LM-029, BT22-042], battle: [EX8-037]}
  moves: [attack EX8-037 -> player, yes EX8-037, yes LM-029]
  expect: {you: {battle: [{cards: BT22-042/EX8-037, suspended: false}, LM-029]}}

Q3961 Memory that they have just paid already protects:
  active: opponent
  you: {security: [ST1-02, EX8-068!], battle: [{cards: EX8-024, suspended: true}]}
  opponent: {hand: [BT18-018], battle: [BT1-020]}
  moves: [digivolve BT1-020 into BT18-018, yes BT18-018, choose EX8-024]
  expect: {you: {battle: [EX8-024]}}

Q3879 Raid may leave the target that Dinomon demands:
  active: opponent
  you: {battle: [{cards: EX8-016, suspended: true}, ST1-02]}
  opponent: {battle: [BT20-040]}
  moves: [attack BT20-040 -> EX8-016, yes BT20-040]
  expect: {you: {battle: [EX8-016]}}
