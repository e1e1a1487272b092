version: 3
game: dcg
turn: 3
active: you
phase: main
memory: 3
seed: 0
you:
  hand: [ST1-13]
  deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
  security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
  battle: [ST1-10]
opponent:
  deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
  security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
  battle: [ST1-06]
exact: true
moves: [use ST1-13, attack ST1-10 -> player]
checkpoint:
  after: 1
  position:
    turn: 3
    active: you
    phase: main
    memory: 2
    seed: 0
    you:
      deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02,
        ST1-02]
      security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
      trash: [ST1-13]
      battle: [ST1-10]
    opponent:
      deck: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02,
        ST1-02]
      security: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]
      battle: [ST1-06]
    lasting:
    - card: ST1-13
      by: you
      kinds: [option]
      part: 1
      'on': you 1
      until: 3
      amount: 3000
