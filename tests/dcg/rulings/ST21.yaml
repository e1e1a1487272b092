Q4474 Zudomon gives Alliance, and nobody has to attack:
  memory: 10
  you: {hand: [ST20-10], battle: [ST21-04]}
  moves: [play ST20-10, choose ST21-04, no ST21-04]
  expect: {opponent: {security: 5}}
