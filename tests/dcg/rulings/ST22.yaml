Q5409 Renamon may trash and return nothing:
  memory: 5
  you: {hand: [ST22-02, ST2-02], trash: [ST22-10]}
  moves: [play ST22-02, yes ST22-02, no ST22-02]
  expect: {you: {hand: [], trash: 2}}

Q5425 No security card is trashed when the Digimon stays:
  memory: 5
  you: {hand: [ST2-13], battle: [ST22-06, ST2-02]}
  opponent: {battle: [EX6-057]}
  moves: [use ST2-13, yes ST22-06, yes EX6-057, choose ST2-02]
  expect: {opponent: {security: 5, battle: [EX6-057]}}

Q5426 The failed try spends Sakuyamon's turn:
  memory: 5
  you: {hand: [ST2-13, ST2-13], battle: [ST22-06, ST2-02, ST2-05]}
  opponent: {battle: [EX6-057]}
  moves: [use ST2-13, yes ST22-06, yes EX6-057, choose ST2-02, use ST2-13, yes ST22-06]
  expect: {refused: true, opponent: {battle: [EX6-057]}}

Q5437 The second Mandala may be paid after the rescue:
  active: opponent
  memory: -9
  you: {battle: [BT5-036], security: [ST22-10!, ST22-10!, ST1-02]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes ST22-10, yes ST22-10]
  expect: {you: {battle: [BT5-036], security: [ST1-02]}}

Q5438 Each Mandala keeps one Digimon:
  active: opponent
  memory: -6
  you: {battle: [BT5-036, EX2-019], security: [ST22-10!, ST22-10!, ST1-02]}
  opponent: {hand: [ST1-15], battle: [ST1-10]}
  moves: [use ST1-15, "choose BT5-036, EX2-019", yes ST22-10, choose BT5-036, yes ST22-10]
  expect: {you: {battle: 2, security: [ST1-02]}}

Q5447 Five in the hand and five in the trash are not ten for Barbamon:
  memory: 10
  you: {hand: [ST22-14]}
  opponent: {hand: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play ST22-14]
  expect: {memory: -2}

Q5451 A Plug-In that links itself doesn't go to security:
  memory: 10
  you: {hand: [BT10-041, ST22-08], battle: [BT19-037, ST3-12]}
  moves: [digivolve BT19-037 into BT10-041, yes BT10-041, yes ST22-08]
  expect: {you: {security: 5}}
