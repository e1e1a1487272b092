Q708 The green Digimon may be the one above ExVeemon:
  you: {battle: [ST4-09/ST9-04]}
  moves: [attack ST4-09 -> player]
  expect: {you: {battle: [{dp: 8000}]}}

Q711 Without its blue friend KoKabuterimon can't block:
  active: opponent
  you: {battle: [ST9-07, ST2-02]}
  opponent: {battle: [ST7-09]}
  moves: [attack ST7-09 -> player, choose ST2-02, block ST9-07]
  expect: {refused: true}
