Q4517 Digivolving in mid-check into an extra check gives it:
  memory: 5
  you: {hand: [BT5-069], battle: [BT5-066/BT21-001]}
  moves: [attack BT5-066 -> player, yes BT21-001, choose BT5-069]
  expect: {opponent: {security: 3}}

Q4530 OmniShoutmon saves itself under the Tamer that it played:
  memory: 10
  you: {hand: [BT21-083], battle: [BT21-021]}
  moves: [attack BT21-021 -> player, yes BT21-021, no BT21-021, yes BT21-021]
  expect: {you: {battle: [BT21-083/BT21-021]}}

Q4532 Canoweissmon can't pay with two cards:
  active: opponent
  memory: -9
  you: {battle: [RB1-010/BT21-022/ST1-05]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT21-022]
  expect: {refused: true}

Q4534 Cyberdramon trashes a card from a stack of six too:
  memory: 10
  you: {hand: [BT21-024]}
  opponent: {security: 6, hand: [ST1-05]}
  moves: [play BT21-024]
  expect: {opponent: {security: 5, hand: [ST1-05]}}

Q4535 The Security effect comes before Lamiamon's trigger:
  memory: 3
  you: {hand: [BT21-007], battle: [ST1-10/BT21-025]}
  opponent: {security: [ST1-16]}
  moves: [attack ST1-10 -> player, yes BT21-025]
  expect: {refused: true, you: {battle: []}}

Q4540 A short stack is trashed down to its last card:
  memory: 10
  you: {battle: [ST1-10], hand: [BT21-030]}
  opponent: {battle: [BT1-020/ST1-05/ST1-02]}
  moves: [play BT21-030]
  expect: {opponent: {battle: [ST1-02], trash: [BT1-020, ST1-05]}}

Q4541 A stack stripped to its egg is trashed, and is not deleted:
  memory: 10
  you: {hand: [BT21-030]}
  opponent: {battle: [ST1-05/BT20-063/BT20-006], trash: [BT20-063]}
  moves: [play BT21-030]
  expect: {opponent: {battle: [], trash: 4}}

Q4543 Sangomon gives no discount in the breeding area:
  memory: 5
  you: {hand: [BT5-023], breeding: BT21-031}
  moves: [digivolve BT21-031 into BT5-023]
  expect: {memory: 3}

Q4544 Veemon gives no discount in the breeding area:
  memory: 10
  you: {hand: [BT21-035], breeding: BT21-032}
  moves: [digivolve BT21-032 into BT21-035]
  expect: {memory: 8}

Q4547 Marcus as a Digimon still gains memory as a Tamer:
  memory: 10
  you: {hand: [BT21-044], battle: [BT17-087]}
  opponent: {battle: [BT18-009]}
  moves: [play BT21-044, yes BT21-044, choose player, choose BT17-087]
  expect: {memory: 4}

Q4549 Marcus may make the attack himself:
  memory: 5
  you: {hand: [BT21-044], battle: [ST3-06, {cards: BT17-087, new: true}]}
  moves: [digivolve ST3-06 into BT21-044, yes BT21-044, choose BT17-087, choose BT21-044]
  expect: {opponent: {security: 4}}

Q4551 Marcus deleted as a Digimon goes to security:
  memory: 5
  you: {hand: [BT21-044], battle: [ST3-06, BT17-087]}
  opponent: {security: [ST1-10]}
  moves: [digivolve ST3-06 into BT21-044, yes BT21-044, choose BT17-087, choose BT21-044, no BT21-044, yes BT21-044]
  expect: {you: {security: 6}}

Q4563 De-Digivolve takes nothing from Destromon:
  memory: 10
  you: {hand: [BT21-060], battle: [BT21-056]}
  opponent: {hand: [BT18-067]}
  moves: [digivolve BT21-056 into BT21-060, pass, play BT18-067]
  expect: {you: {battle: [BT21-060/BT21-056]}}

Q4583 Charismon may pay with the other link card:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT21-101, links: [BT21-073, P-190]}]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes BT21-073, choose P-190]
  expect: {you: {battle: [{cards: BT21-101, links: [BT21-073]}]}}

Q4598 Two Taiki give one attack:
  memory: 5
  you: {hand: [BT10-063], battle: [BT21-083, BT21-083, BT2-052]}
  moves: [digivolve BT2-052 into BT10-063, yes BT21-083, yes BT21-083, yes BT21-083, yes BT21-083]
  expect: {refused: true, opponent: {security: 4}}

Q4600 Stripping the top card doesn't renew Once Per Turn:
  memory: 10
  you: {hand: [BT8-012, BT8-012], battle: [BT21-085, P-117]}
  moves: [digivolve P-117 into BT8-012 for 2, activate BT21-085, digivolve P-117 into BT8-012 for 2]
  expect: {memory: 8}

Q4610 Wind Guardians goes into an empty stack:
  memory: 10
  you: {hand: [BT21-095], security: 0}
  moves: [use BT21-095]
  expect: {you: {security: [BT21-095!]}}

Q5000 Charismon's link effect pays with Charismon:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT21-018, links: [BT21-073]}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT21-073]
  expect: {you: {battle: [BT21-018], trash: [BT21-073]}}

Q5001 Suspended, Tyrant loses the given Collision:
  memory: 3
  you: {hand: [BT21-077, RB1-005], battle: [ST1-05]}
  opponent: {battle: [BT16-048]}
  moves: [digivolve ST1-05 into BT21-077, yes BT21-077, choose RB1-005, pass]
  expect: {you: {security: 4, battle: [BT21-077/ST1-05]}}

Q6944 A used DUAL card is not in the hand for Gammamon's short cut:
  memory: 10
  you: {hand: [EX12-018], battle: [BT21-010], security: 2}
  moves: [use EX12-018, no EX12-018, yes EX12-018]
  expect: {refused: true, you: {battle: [BT21-010]}}

Q4518 The checked card is no longer the top security card:
  memory: 5
  you: {hand: [BT21-024], battle: [BT1-014/BT21-001]}
  opponent: {security: [ST1-02, ST1-03, ST1-04]}
  moves: [attack BT1-014 -> player, yes BT21-001]
  expect: {opponent: {security: [ST1-04]}}

Q4525 A check gained in the middle of the checks is made:
  memory: 5
  you: {hand: [BT21-020], battle: [BT21-014/BT4-011]}
  moves: [attack BT21-014 -> player, yes BT21-014]
  expect: {memory: 3, opponent: {security: 3}}

Q4728 The attack isn't over at End of Attack:
  memory: 5
  you: {hand: [BT19-008], battle: [BT21-021, BT21-083]}
  moves: [attack BT21-021 -> player, yes BT21-021, yes BT21-083]
  expect: {opponent: {security: 4}}

Q4539 The token is played by my effect, so their ban doesn't stop it:
  memory: 10
  you: {hand: [BT8-097], battle: [BT21-029]}
  opponent: {battle: [ST1-02]}
  moves: [use BT8-097]
  expect: {opponent: {battle: 1, trash: [ST1-02]}}

Q4558 A link card goes when its host no longer fits:
  memory: 5
  you: {hand: [EX7-043], battle: [{cards: BT21-054, links: [BT21-054]}]}
  moves: [digivolve BT21-054 into EX7-043]
  expect: {you: {trash: [BT21-054]}}

Q4595 Takuya counts himself though he is the one who digivolves:
  phase: breeding
  memory: 5
  you: {hand: [BT21-014], battle: [BT21-082]}
  moves: [yes BT21-082]
  expect: {memory: 3, you: {battle: [BT21-014/BT21-082]}}

Q4542 An Option that is laid bare isn't trashed from the battle area:
  memory: 10
  you: {hand: [BT21-030], battle: [AD1-024, P-203]}
  opponent: {battle: [ST1-10/BT19-095, ST1-02]}
  moves: [digivolve AD1-024 into BT21-030, choose ST1-10]
  expect: {opponent: {battle: [{cards: ST1-02, dp: 3000, bans: []}]}}

Q4731 The attack comes without an ADVENTURE arrival too:
  memory: 5
  you: {hand: [ST1-02], battle: [BT21-061]}
  moves: [play ST1-02, yes BT21-061]
  expect: {opponent: {security: 4}}

Q5758 An inherited On Deletion goes with the top card that left the trash:
  memory: 3
  you: {battle: [BT21-068/BT21-064/P-177]}
  opponent: {security: [ST1-10]}
  moves: [attack BT21-068 -> player, first P-177, yes P-177]
  expect: {memory: 3, you: {hand: [BT21-068]}}

Q5210 An effect's digivolution may use the shortcut:
  memory: 5
  you: {hand: [RB1-010], battle: [BT21-010, P-103], security: 2}
  moves: [activate P-103, yes P-103]
  expect: {memory: 3}
