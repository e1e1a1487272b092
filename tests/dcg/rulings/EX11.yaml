Q5794 The Security effect comes before Elizamon's trigger:
  memory: 3
  you: {battle: [ST1-10/EX11-008]}
  opponent: {security: [ST1-16]}
  moves: [attack ST1-10 -> player]
  expect: {memory: 3, you: {battle: []}}

Q5796 A Digimon without a play cost can't be spared:
  memory: 6
  you: {hand: [EX11-011], battle: [BT1-020]}
  opponent: {battle: [TOKEN-Familiar]}
  moves: [digivolve BT1-020 into EX11-011, no EX11-011]
  expect: {opponent: {battle: []}}

Q5798 Raid still turns the attack to an unsuspended Digimon:
  memory: 3
  you: {battle: [BT23-008]}
  opponent: {battle: [{cards: EX11-011, suspended: true}, ST1-02]}
  moves: [attack BT23-008 -> EX11-011, yes BT23-008]
  expect: {opponent: {battle: [EX11-011]}}

Q5799 An unaffected Digimon attacks the player past Dinomon:
  memory: 3
  you: {battle: [EX10-010]}
  opponent: {battle: [{cards: EX11-011, suspended: true}]}
  moves: [attack EX10-010 -> player]
  expect: {opponent: {security: 4}}

Q5802 Piercing arrives with the deletion, and counts:
  memory: 3
  you: {battle: [EX11-017/EX11-016/ST2-05]}
  opponent: {battle: [{cards: ST1-05/ST1-02, suspended: true}]}
  moves: [attack EX11-017 -> ST1-05]
  expect: {opponent: {security: 3}}

Q5809 Karakurumon's puppet is gone at the end of the turn:
  memory: 8
  you: {hand: [EX11-022, BT7-007]}
  moves: [play EX11-022, yes EX11-022, choose BT7-007, pass]
  expect: {you: {battle: [EX11-022], trash: [BT7-007]}}

Q5810 The Puppet can pay for an Overclock before it is deleted:
  memory: 10
  you: {hand: [EX11-022], trash: [EX9-024], battle: [EX7-027]}
  moves: [play EX11-022, yes EX11-022, pass, first EX7-027, yes EX7-027, choose EX9-024]
  expect: {opponent: {security: 4}}

Q5818 Pteromon counts a win over a Security Digimon:
  memory: 3
  you: {battle: [ST1-10/EX11-026]}
  moves: [attack ST1-10 -> player]
  expect: {memory: 4}

Q5823 Maquinamon's rescue adds a digivolution card, and effects see it:
  active: opponent
  memory: -9
  you: {battle: [{cards: EX11-036/EX11-045, links: [EX11-027]}]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes EX11-027]
  expect: {you: {battle: 1}, opponent: {battle: []}}

Q5870 A face-up card has its Security effect when Oblivimon checks it:
  memory: 3
  you: {battle: [EX11-041]}
  opponent: {security: [ST1-12!]}
  moves: [attack EX11-041 -> player]
  expect: {opponent: {battle: [ST1-12]}}

Q5889 Pyramidimon can't pay with one card:
  you: {battle: [EX11-044/BT4-065]}
  opponent: {battle: [ST1-05]}
  moves: [attack EX11-044 -> player, yes EX11-044]
  expect: {refused: true, opponent: {battle: [ST1-05]}}

Q5891 Pyramidimon takes three cards or none:
  memory: 5
  you: {battle: [EX11-044/EX10-025/EX10-025/EX10-025], trash: [EX8-046]}
  moves: [attack EX11-044 -> player, yes EX11-044, yes EX11-044, "choose EX8-046, EX10-025"]
  expect: {refused: true}

Q5892 Pyramidimon places the one card that there is:
  active: opponent
  memory: -5
  you: {battle: [EX11-044/BT4-065]}
  opponent: {hand: [ST2-09], battle: [ST2-05]}
  moves: [digivolve ST2-05 into ST2-09, yes EX11-044]
  expect: {you: {battle: [EX11-044/BT4-065]}}

Q5894 Linking adds no digivolution card:
  memory: 5
  you: {hand: [P-190], battle: [BT21-101/EX11-045]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT21-101 -> player, yes BT21-101]
  expect: {opponent: {battle: [ST1-02]}}

Q5895 Galacticmon can spare no Digimon without a play cost:
  memory: 10
  you: {hand: [EX11-046]}
  opponent: {battle: [TOKEN-Familiar, TOKEN-Petrification]}
  moves: [play EX11-046]
  expect: {opponent: {battle: []}}

Q5900 Galacticmon sheds a loss of DP once it is unaffected:
  active: opponent
  memory: -10
  you: {battle: [BT21-060/BT21-056/BT21-056/BT21-056/BT21-056], hand: [EX11-046]}
  opponent: {hand: [BT21-043]}
  moves: [play BT21-043, pass, digivolve BT21-060 into EX11-046]
  expect: {you: {battle: [{cards: EX11-046/BT21-060/BT21-056/BT21-056/BT21-056/BT21-056, dp: 14000}]}, cites: [15-11-1-1]}

Q5905 Returned to the hand, Necromon loses its On Deletion:
  active: opponent
  memory: -9
  you: {battle: [EX11-051/BT20-006]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, first BT20-006, yes BT20-006]
  expect: {you: {hand: [EX11-051]}, opponent: {battle: [ST1-02]}}

Q5909 Ryutaro ignores a level 4 Dinosaur:
  memory: 5
  you: {hand: [BT1-019], battle: [EX11-056, ST1-02], eggs: [ST1-01]}
  moves: [digivolve ST1-02 into BT1-019, yes EX11-056]
  expect: {refused: true, you: {breeding: null}}

Q5910 Ryutaro's second half needs the suspension:
  memory: 5
  you: {hand: [BT1-024, BT1-019], battle: [{cards: EX11-056, suspended: true}, ST1-05], breeding: ST1-02}
  moves: [digivolve ST1-05 into BT1-024, yes EX11-056]
  expect: {refused: true, you: {breeding: ST1-02}}

Q5914 An Overclock's victim lets Arisa play a Puppet:
  memory: 0
  you: {battle: [EX7-027, TOKEN-Familiar, EX11-060], hand: [EX11-019]}
  moves: [pass, yes EX7-027, yes EX11-060, yes EX11-060]
  expect: {you: {battle: [EX7-027, EX11-060, EX11-019]}}

Q5919 With no opposing Digimon, Vortex may go for the player:
  memory: 0
  you: {battle: [EX11-062, BT26-046]}
  moves: [pass, yes BT26-046]
  expect: {opponent: {security: 4}}

Q5920 With no unsuspended enemy, Vortex may go for the player:
  memory: 1
  you: {battle: [EX11-062, ST18-12]}
  moves: [pass, yes ST18-12, no EX11-062]
  expect: {opponent: {security: 4}}

Q5941 The changes add up first, and then the floor holds:
  active: opponent
  memory: -10
  you: {battle: [EX11-027/EX11-070]}
  opponent: {battle: [ST3-02], hand: [ST3-16]}
  moves: [use ST3-16]
  expect: {you: {battle: [{cards: EX11-027/EX11-070, dp: 1000}]}}

Q6046 With no opposing Digimon, PolarBearmon's bonus holds:
  memory: 3
  you: {battle: [EX11-017/EX11-016]}
  moves: [attack EX11-017 -> player]
  expect: {opponent: {security: 3}}

Q6515 Each rule check at 0 DP offers Decode again:
  active: opponent
  memory: -10
  you: {battle: [EX11-018/BT22-021/BT19-019]}
  opponent: {hand: [BT20-060]}
  moves: [play BT20-060, first EX11-018#2, yes EX11-018, choose BT22-021, yes EX11-018, yes EX11-018]
  expect: {you: {battle: [BT22-021, BT19-019]}}

Q6516 Ryugumon evades first and decodes after:
  active: opponent
  memory: -9
  you: {battle: [EX11-018/BT22-021]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX11-018, yes EX11-018]
  expect: {you: {battle: [{cards: EX11-018, suspended: true}, BT22-021]}}

Q5939 A Tamer that comes after the turn's end has missed it:
  active: opponent
  you: {security: [EX11-069], trash: [EX11-049]}
  opponent: {battle: [EX10-009]}
  moves: [pass, yes EX10-009, yes EX11-069 effect 3]
  expect: {refused: true, you: {trash: [EX11-049]}}

Q5945 Link cards go before a DNA digivolution:
  you: {hand: [EX11-073], battle: [{cards: EX11-034, links: [EX11-027]}, BT2-064]}
  moves: [dna EX11-034 + BT2-064 into EX11-073]
  expect: {you: {trash: [EX11-027]}}

Q5874 The last security card leaves in the middle of an attack:
  active: opponent
  you: {security: [EX11-041!]}
  opponent: {battle: [EX10-009]}
  moves: [pass, yes EX10-009]
  expect: {winner: opponent}

Q5873 The card that comes to light has its End of Attack:
  memory: 3
  you: {battle: [EX11-041/BT21-021], hand: [BT19-008]}
  opponent: {security: [ST1-02!, ST1-02]}
  moves: [attack EX11-041 -> player, yes EX11-041, yes BT21-021]
  expect: {you: {battle: [BT19-008]}}

Q5913 A deleted card that was used for DNA loses its On Deletion:
  you: {hand: [EX8-064], battle: [EX11-059, EX8-062, EX8-036]}
  opponent: {security: [BT1-084]}
  moves: [attack EX8-036 -> player, yes EX11-059, yes EX11-059]
  expect: {you: {battle: 2, hand: 1, security: 5}}

Q5826 A Tamer that comes later doesn't change the target:
  memory: 1
  you: {hand: [EX11-062], battle: [ST18-08, EX11-028]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [pass, yes ST18-08, yes EX11-028]
  expect: {opponent: {battle: [], security: 5}, you: {hand: []}}

Q6523 A Tamer that is played from a stack sets off the Delay:
  memory: 1
  you: {hand: [EX11-033], battle: [EX11-029/EX11-070, P-237]}
  moves: [pass, yes EX11-070, yes P-237, yes P-237]
  expect: {you: {trash: [P-237], hand: 1}}
