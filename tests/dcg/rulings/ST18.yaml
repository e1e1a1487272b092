Q838 Fluffymon may suspend a friend:
  you: {battle: [BT1-080/ST18-01, ST1-02]}
  moves: [attack BT1-080 -> player, yes ST18-01]
  expect: {you: {battle: [BT1-080/ST18-01, {cards: ST1-02, suspended: true}]}}

Q841 The opponent's effect wakes Muchomon:
  active: opponent
  memory: -3
  you: {battle: [ST18-05, ST1-02]}
  opponent: {hand: [ST4-15], battle: [BT1-064]}
  moves: [use ST4-15, choose ST18-05, choose ST1-02]
  expect: {you: {battle: [{cards: ST18-05, suspended: true}, {cards: ST1-02, dp: 6000}]}}

Q842 Galemon plays a Tamer from security:
  active: opponent
  you: {hand: [BT24-082], security: [ST18-08]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes ST18-08]
  expect: {you: {battle: [BT24-082]}}

Q843 An egg has no play cost for Galemon:
  active: opponent
  you: {trash: [BT21-001], security: [ST18-08]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes ST18-08]
  expect: {refused: true}

Q844 GrandGalemon suspends a friend and plays a Bird:
  memory: 5
  you: {hand: [ST18-10, ST1-02], battle: [ST4-07, BT1-064]}
  moves: [digivolve ST4-07 into ST18-10, choose BT1-064, yes ST18-10]
  expect: {you: {battle: [ST18-10/ST4-07, {cards: BT1-064, suspended: true}, ST1-02]}}

Q845 One that is suspended already doesn't count:
  memory: 5
  you: {hand: [ST18-10, ST1-02], battle: [ST4-07, {cards: BT1-064, suspended: true}]}
  moves: [digivolve ST4-07 into ST18-10, choose BT1-064, yes ST18-10]
  expect: {refused: true}

Q846 A Raid is no attack on a Digimon:
  you: {battle: [BT25-015/ST18-10]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT25-015 -> player, yes BT25-015, yes ST18-10]
  expect:
    refused: true
    you: {battle: [{cards: BT25-015/ST18-10, suspended: true}]}
    opponent: {battle: []}

Q848 Zephagamon suspends a friend and stands up a foe:
  memory: 5
  you: {hand: [ST18-12], battle: [ST4-09, ST1-02]}
  opponent: {battle: [{cards: ST2-02, suspended: true}]}
  moves: [digivolve ST4-09 into ST18-12, choose ST1-02, choose ST2-02]
  expect:
    you: {battle: [ST18-12/ST4-09, {cards: ST1-02, suspended: true}]}
    opponent: {battle: [{cards: ST2-02, suspended: false}]}

Q849 A foe that stands up strengthens Zephagamon:
  active: opponent
  you: {battle: [ST18-12]}
  opponent: {battle: [ST2-11]}
  moves: [attack ST2-11 -> player]
  expect: {you: {battle: [{cards: ST18-12, dp: 14000}]}}
