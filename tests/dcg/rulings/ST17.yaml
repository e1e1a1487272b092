Q825 Two instances of Alliance work twice:
  you: {battle: [ST17-03, BT17-049, ST1-02]}
  moves: [activate ST17-03, choose BT17-049, attack BT17-049 -> player, yes BT17-049, choose ST1-02, yes BT17-049]
  expect: {opponent: {security: 2}}

Q826 Wendigomon must delete a friend:
  memory: 5
  you: {hand: [ST17-04], battle: [BT1-064, ST1-02]}
  moves: [digivolve BT1-064 into ST17-04]
  expect: {you: {battle: [ST17-04/BT1-064], trash: [ST1-02]}}

Q827 Wendigomon plays the Lopmon that it deleted:
  memory: 5
  you: {hand: [ST17-04], battle: [BT1-064, {cards: BT3-034, suspended: true}]}
  moves: [digivolve BT1-064 into ST17-04, yes ST17-04]
  expect: {you: {battle: [ST17-04/BT1-064, {cards: BT3-034, suspended: false}]}}

Q829 MegaGargomon stops a Tamer's digivolution:
  memory: 4
  you: {hand: [ST17-08], battle: [ST4-09]}
  opponent: {battle: [ST6-14], hand: [BT7-071]}
  moves: [digivolve ST4-09 into ST17-08, pass, digivolve ST6-14 into BT7-071]
  expect: {refused: true}

Q830 MegaGargomon holds others than it suspended:
  memory: 5
  you: {hand: [ST17-08], battle: [ST4-09]}
  opponent: {battle: [ST1-02, ST2-02, {cards: BT1-064, suspended: true}, {cards: BT2-052, suspended: true}]}
  moves: [digivolve ST4-09 into ST17-08, "choose ST1-02, ST2-02", "choose BT1-064, BT2-052", pass]
  expect:
    opponent: {battle: [{cards: ST1-02, suspended: false}, {cards: ST2-02, suspended: false}, {cards: BT1-064, suspended: true}, {cards: BT2-052, suspended: true}]}

Q832 Cherubimon plays the Digimon that it deleted:
  memory: 5
  you: {hand: [ST17-09], battle: [ST4-09, {cards: ST4-07, suspended: true}]}
  moves: [digivolve ST4-09 into ST17-09, yes ST17-09, yes ST17-09]
  expect: {you: {battle: [ST17-09/ST4-09, {cards: ST4-07, suspended: false}]}}

Q835 Henry may go under without the digivolution:
  memory: 5
  you: {hand: [BT3-057], battle: [ST17-10, BT3-046], trash: [BT3-048, BT3-052]}
  moves: [activate ST17-10, no ST17-10]
  expect: {memory: 5, you: {battle: 1, trash: []}}

Q831 The hold bites once the protection has ended:
  active: opponent
  memory: -8
  you: {hand: [ST17-08], battle: [ST4-09]}
  opponent: {hand: [BT13-077], battle: [{cards: ST5-10, suspended: true}]}
  moves: [digivolve ST5-10 into BT13-077, pass, digivolve ST4-09 into ST17-08]
  expect: {turn: 5, opponent: {battle: [{cards: BT13-077/ST5-10, suspended: true}]}}
