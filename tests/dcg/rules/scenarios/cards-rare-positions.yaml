# Abilities that need more than the directed runs of `make all-cards` can arrange. It plays these too.

Blastmon has Blitz with the three cards that Yuu Amano places under it:
  memory: 0
  you: {battle: [BT10-093/ST6-02/ST6-02/ST6-02], hand: [BT10-070]}
  moves:
    - play BT10-070
    - yes BT10-093
    - choose ST6-02, ST6-02, ST6-02
    - yes BT10-070
  expect: {opponent: {security: 4}}

D-Reaper Zone weakens an attacker for each card under Mother D-Reaper:
  active: opponent
  you: {battle: [EX2-007/ST1-02/ST1-02], security: [ST1-02, BT19-100!]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {battle: [{cards: ST1-10, dp: 10000}]}}

Akemi Suedou goes under a Mother Eater, which then has Rush:
  you:
    breeding: BT22-007
    battle: [{cards: BT22-007, as: eater, new: true}, BT22-095]
  moves: [activate BT22-095, attack eater -> player]
  expect: {you: {battle: [BT22-007/BT22-095]}, opponent: {security: 4}}

Swipemon links a Seven Code card for 2 less:
  memory: 3
  you: {battle: [BT26-019/BT26-007], hand: [BT26-051]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [attack BT26-019 -> ST1-02, yes BT26-007]
  expect: {memory: 2, you: {battle: [{cards: BT26-019/BT26-007, links: [BT26-051]}]}}

Flickmon lets a Digimon that is linked with Maquinamon digivolve:
  memory: 3
  you: {battle: [{cards: EX11-027/EX11-006, links: [EX11-027]}], hand: [EX11-029]}
  moves: [attack EX11-027 -> player, yes EX11-006]
  expect: {you: {battle: [EX11-029/EX11-027/EX11-006]}}

ZeigGreymon lets Blitz attack an unsuspended Digimon:
  memory: 0
  you: {battle: [ST1-05/BT5-017], hand: [BT6-014]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve ST1-05 into BT6-014, yes BT6-014, choose ST1-02]
  expect: {opponent: {battle: [], security: 5}}

Shoto Kazama lets Vortex attack the player:
  you: {battle: [EX11-062, ST18-08]}
  moves: [pass, yes ST18-08]
  expect: {opponent: {security: 4}}

Shakamon turns its own loss of a check into a gain:
  memory: 10
  you: {battle: [ST1-10, EX6-025], hand: [EX6-031]}
  moves: [digivolve EX6-025 into EX6-031, attack ST1-10 -> player]
  expect: {opponent: {security: 3}}

Shivamon forbids Options while all its side's Digimon are suspended:
  active: opponent
  you: {battle: [{cards: BT8-057, suspended: true}]}
  opponent: {battle: [ST1-02], hand: [ST1-13]}
  moves: [use ST1-13]
  expect: {refused: 15-1-3}

Rasenmon's Digi-Burst sets off the Fury Mode that it trashes:
  you: {battle: [{cards: BT7-040/BT8-081, suspended: true}]}
  moves: [activate BT7-040]
  expect: {you: {battle: [{cards: BT7-040, suspended: false, dp: 14000}]}}

Kimeramon has 4000 DP more with four colours:
  you: {battle: [BT8-084/ST1-05/ST2-05/ST3-06]}
  moves: [attack BT8-084 -> player]
  expect: {you: {battle: [{cards: BT8-084/ST1-05/ST2-05/ST3-06, dp: 12000}]}}

A Mother Eater that is played from under another deletes a Digimon:
  phase: breeding
  you:
    breeding: BT22-007/BT22-007/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02
  opponent: {battle: [ST1-10]}
  moves: [yes BT22-007]
  expect: {you: {battle: [{cards: BT22-007, dp: 16000}]}, opponent: {battle: []}}
