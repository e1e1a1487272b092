Q798 Candlemon is the tenth card itself:
  you:
    battle: [ST14-03]
    trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
  moves: [attack ST14-03 -> player]
  expect: {you: {hand: 1}}

Q799 A forced Phascomon with no target stays put:
  memory: 3
  you: {hand: [BT12-107], battle: [BT2-052]}
  opponent: {battle: [ST14-04]}
  moves: [use BT12-107, pass]
  expect:
    active: opponent
    you: {security: 5}
    opponent: {battle: [{cards: ST14-04, suspended: false}]}

Q801 Beelzemon counts the cards that it just trashed:
  memory: 5
  you: {hand: [ST14-08], battle: [BT3-085], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [digivolve BT3-085 into ST14-08]
  expect: {memory: 2}

Q803 An empty hand is no obstacle:
  memory: 5
  you: {hand: [ST6-07], battle: [ST14-11, BT2-067], deck: []}
  moves: [digivolve BT2-067 into ST6-07, yes ST14-11]
  expect: {memory: 4}
