BT23-066 Played from the trash, it has not digivolved from there:
  memory: 10
  you: {hand: [BT16-078], battle: [ST6-02, ST6-09], trash: [BT23-066, BT22-069]}
  moves: [digivolve ST6-09 into BT16-078, yes BT16-078, choose BT23-066]
  expect: {not_offered: [yes BT23-066], you: {battle: [BT16-078/ST6-09, BT23-066]}}

BT23-066 Digivolved from the trash, it plays a card:
  memory: 10
  you: {battle: [BT23-063], trash: [BT23-066, BT22-069]}
  opponent: {security: [ST1-02]}
  moves: [attack BT23-063 -> player, yes BT23-063, yes BT23-066]
  expect: {you: {battle: [BT23-066/BT23-063, BT22-069]}}

BT14-081 With Eiji underneath, one card of three is not enough:
  memory: 10
  you: {hand: [BT14-081], battle: [BT14-079/BT14-087], trash: [BT14-071, BT14-074, BT20-064]}
  moves: [digivolve BT14-079 into BT14-081, yes BT14-081]
  expect: {you: {battle: [BT14-081/BT14-079/BT14-087, BT14-071, BT14-074, BT20-064]}}

P-142 Its inherited effect is an On Deletion effect:
  memory: 10
  you: {hand: [BT5-031], battle: [ST2-08]}
  opponent: {battle: [ST6-09/P-142]}
  moves: [digivolve ST2-08 into BT5-031]
  expect: {opponent: {battle: []}}

P-142 Deleted by an effect, it costs the opponent a card:
  memory: 10
  you: {hand: [ST1-16, ST1-03], battle: [ST1-02]}
  opponent: {battle: [ST6-09/P-142]}
  moves: [use ST1-16]
  expect: {you: {hand: []}}

P-142 Deleted in battle, it does nothing:
  memory: 3
  you: {hand: [ST1-03], battle: [ST1-10]}
  opponent: {battle: [{cards: ST6-09/P-142, suspended: true}]}
  moves: [attack ST1-10 -> ST6-09]
  expect: {you: {hand: [ST1-03]}, opponent: {battle: []}}

EX12-032 It DNA digivolves from two level 4 Digimon:
  memory: 3
  you: {hand: [EX12-032], battle: [ST2-06, ST1-05]}
  moves: [dna ST2-06 + ST1-05 into EX12-032]
  expect: {memory: 3, you: {battle: [EX12-032/ST2-06/ST1-05]}}

BT17-067 Of two DoruGreymon, only the one that digivolves is saved:
  active: opponent
  memory: -10
  you: {battle: [BT7-064, BT16-061], trash: [BT17-067]}
  opponent: {hand: [BT26-083], battle: [ST6-02], security: 2}
  moves: [play BT26-083, yes BT17-067, choose BT7-064]
  expect: {you: {battle: [BT17-067/BT7-064]}}

BT16-085 Where nothing was played, nothing is put off:
  phase: breeding
  you: {battle: [BT16-085]}
  moves: [pass, pass]
  expect: {never_cites: [18-1-1]}
