# Cards from BT18 on, where no ruling of theirs speaks of the point.

Gallantmon has its bonus only with Takato underneath:
  you: {battle: [AD1-008, {cards: AD1-008/BT19-080}]}
  expect: {you: {battle: [{cards: AD1-008, dp: 12000}, {cards: AD1-008/BT19-080, dp: 17000}]}}

Xeno places the revealed Vemmon under the Digimon that arrived:
  memory: 10
  you: {battle: [EX11-066], hand: [BT21-056], deck: [BT18-060, ST1-02, ST1-02]}
  moves: [play BT21-056, yes EX11-066]
  expect: {you: {battle: [EX11-066, BT21-056/BT18-060], trash: [ST1-02]}}

The Digimon that a checked Spiral Mountain played is deleted at the turn's end:
  memory: 3
  you: {battle: [ST1-10]}
  opponent: {security: [EX10-072], trash: [EX10-057]}
  moves: [attack ST1-10 -> player, yes EX10-072, pass]
  expect: {opponent: {battle: [], security: [EX10-057!]}}

BloomLordmon pays with one face-down card, from a stack of its choice:
  memory: 3
  you: {battle: [BT26-048/(ST1-02), ST4-02/(ST1-05)]}
  moves: [attack BT26-048 -> player, first BT26-048#2, yes BT26-048, choose ST4-02]
  expect: {you: {trash: [ST1-05]}}
