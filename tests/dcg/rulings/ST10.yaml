Q723 A yellow holder meets its own condition:
  you: {battle: [ST3-06/ST10-01]}
  moves: [attack ST3-06 -> player]
  expect: {you: {deck: 9, trash: 1}}

Q727 Gatomon reveals what is left of the deck:
  memory: 5
  you: {hand: [ST10-04], deck: [ST3-02, BT2-067]}
  moves: [play ST10-04]
  expect: {you: {hand: [ST3-02, BT2-067], deck: []}}

Q732 A purple holder meets its own condition:
  you: {battle: [BT3-089/ST10-05]}
  moves: [attack BT3-089 -> player]
  expect: {opponent: {security: 3}}

Q734 Mastemon shuffles without a DNA digivolution too:
  memory: 6
  you: {hand: [ST10-06], battle: [BT1-057], security: [BT25-102!]}
  moves: [digivolve BT1-057 into ST10-06]
  expect: {you: {security: [BT25-102]}}

Q734 Without DNA Mastemon only places the card:
  memory: 6
  you: {hand: [ST10-06], battle: [BT1-057], trash: [ST3-02]}
  moves: [digivolve BT1-057 into ST10-06, yes ST10-06]
  expect: {refused: true, you: {security: 6, battle: [ST10-06/BT1-057]}}

Q736 Moving out of the breeding area is no play for Mastemon:
  you: {battle: [ST10-06, ST4-09, BT1-089], breeding: ST1-02}
  opponent: {battle: [ST2-02]}
  moves: [activate BT1-089]
  expect: {you: {battle: 4}, opponent: {battle: [ST2-02]}}

Q743 Witchmon's On Play comes before the next check:
  active: opponent
  you: {security: [ST10-09, ST6-16], trash: [BT2-067]}
  opponent: {battle: [ST1-10/ST1-07]}
  moves: [attack ST1-10 -> player, yes ST6-16]
  expect: {refused: true, you: {hand: [BT2-067]}}

Q745 LadyDevimon must take both colours:
  memory: 5
  you: {hand: [ST10-12, ST2-02], battle: [ST6-07], deck: [ST1-02, ST3-05, BT6-076, ST1-02]}
  moves: [digivolve ST6-07 into ST10-12, yes ST10-12, choose ST2-02]
  expect: {you: {hand: [ST1-02, ST3-05, BT6-076]}}

Q748 Put on the stack, a Digimon isn't deleted:
  memory: 8
  you: {hand: [ST10-14], battle: [ST3-02, BT2-067]}
  opponent: {battle: [ST6-07/ST6-01]}
  moves: [use ST10-14, declare 1]
  expect: {opponent: {deck: 10, security: 5, battle: []}}

Q749 Darkness Wave returns what it just trashed:
  memory: 3
  you: {hand: [ST10-15], battle: [BT2-067, ST3-02], deck: [ST6-07, ST1-02, ST1-02]}
  moves: [use ST10-15]
  expect: {you: {hand: [ST6-07]}}

Q738 The level counts though the Digimon has left:
  memory: 6
  you: {hand: [BT6-108], battle: [ST10-06], trash: [BT11-077]}
  opponent: {battle: [ST1-02]}
  moves: [use BT6-108, yes BT6-108, first BT11-077, yes BT11-077]
  expect: {opponent: {battle: []}, you: {battle: [ST10-06]}}

Q737 The level counts as it was when played:
  memory: 6
  you: {hand: [BT19-033], battle: [ST10-06, BT13-056, ST1-12/BT19-038]}
  opponent: {battle: [ST1-05, BT1-024]}
  moves: [activate BT13-056, first BT19-033, yes BT19-033, choose ST1-05, choose ST1-05]
  expect: {opponent: {battle: [BT1-024]}, you: {battle: [ST10-06, BT13-056, ST1-12, BT19-038/BT19-033]}}
