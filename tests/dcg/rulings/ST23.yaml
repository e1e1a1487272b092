Q6167 With equal stacks Habakirimon's player picks whose card goes:
  memory: 3
  you: {battle: [ST23-05]}
  moves: [attack ST23-05 -> player, yes ST23-05, declare 2]
  expect: {you: {security: 6}, opponent: {security: 3}}

Q6168 Habakirimon keeps them all for one card:
  active: opponent
  memory: -6
  you: {battle: [ST23-05, ST23-06, ST23-06]}
  opponent: {hand: [ST1-15], battle: [ST1-02]}
  moves: [use ST1-15, "choose ST23-06, ST23-06", yes ST23-05]
  expect: {you: {battle: 3, security: 4}}

Q6169 Gekkomon's only find goes to the hand:
  memory: 5
  you: {hand: [ST23-06], battle: [BT25-090], deck: [ST23-05, ST1-02, ST1-02]}
  moves: [play ST23-06, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [ST23-05], battle: [ST23-06, BT25-090]}}

Q6194 e-Pulse goes to the bottom under the Tamer:
  phase: breeding
  memory: 3
  you: {battle: [ST23-15, BT25-090/(ST1-02)]}
  moves: [yes ST23-15]
  expect: {you: {battle: [BT25-090/(ST1-02)/(ST23-15)]}}
