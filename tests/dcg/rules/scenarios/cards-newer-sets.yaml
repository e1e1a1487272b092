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

Fakemon plays its link card as it leaves:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT22-075, links: [BT21-009]}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT22-075]
  expect: {you: {battle: [BT21-009], trash: [BT22-075]}}

Yu Nogi puts the Digimon on security, so it is not deleted:
  active: opponent
  memory: -9
  you: {battle: [BT23-080, BT22-074], hand: []}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT23-080]
  expect: {you: {battle: [], security: 6, hand: []}}

A Delay that trashes its Option unsuspends Justimon:
  memory: 3
  you: {battle: [{cards: BT23-059, suspended: true}, BT22-099]}
  moves: [activate BT22-099]
  expect: {memory: 5, you: {battle: [{cards: BT23-059, suspended: false}]}}

Boltmon has the Main effect of each Flame card under it:
  memory: 10
  you: {battle: [{cards: BT22-078/BT22-010/BT22-010, suspended: true}]}
  moves: [activate BT22-078, activate BT22-078]
  expect: {memory: 6}

Jupitermon saves itself by giving up its own top card:
  active: opponent
  memory: -9
  you: {battle: [BT26-033/ST1-08]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT26-033]
  expect: {you: {battle: [ST1-08], security: 6}}

HiAndromon without a card under it can't pay:
  active: opponent
  memory: -9
  you: {battle: [BT26-058]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT26-058]
  expect: {refused: true}

Giromon takes itself along with their cheapest Digimon:
  memory: 10
  you: {hand: [BT26-055]}
  opponent: {battle: [ST1-02, ST1-10]}
  moves: [play BT26-055, yes BT26-055]
  expect: {you: {battle: []}, opponent: {battle: [ST1-10]}}

Junomon deletes one Digimon for each security card, and recovers:
  memory: 10
  you: {hand: [BT26-083], security: 2}
  opponent: {battle: [ST1-02, ST1-10]}
  moves: [play BT26-083]
  expect: {you: {security: 3}, opponent: {battle: []}}

Dantemon's links arrive together, and its effect sees all seven:
  memory: 10
  you: {hand: [BT26-086], trash: [BT26-010, BT26-019, BT26-028, BT26-037, BT26-051, BT26-063, BT26-084]}
  moves: ["play BT26-086 with BT26-010, BT26-019, BT26-028, BT26-037, BT26-051, BT26-063, BT26-084", yes BT26-086, "choose BT26-010, BT26-019, BT26-028, BT26-037, BT26-051, BT26-063, BT26-084"]
  expect: {opponent: {security: 4}}

WarGreymon DNA digivolves in the counter timing, and takes the attack:
  active: opponent
  memory: -3
  you: {battle: [EX12-017, EX12-035], hand: [EX12-037]}
  opponent: {battle: [ST1-10, ST1-02]}
  moves: [attack ST1-10 -> player, counter EX12-017, yes EX12-017, choose ST1-02]
  expect: {you: {battle: 1, security: 5}, opponent: {battle: []}}

Diarbbitmon battles the attacker in the counter timing:
  active: opponent
  memory: -3
  you: {battle: [EX12-052]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, counter EX12-052, yes EX12-052]
  expect: {you: {security: 5}, opponent: {battle: []}}

Proximamon uses a DUAL card from under a Digimon:
  memory: 3
  you: {battle: [EX12-077/EX12-018]}
  opponent: {battle: [ST1-10]}
  moves: [attack EX12-077 -> player, yes EX12-077]
  expect: {you: {trash: [EX12-018]}, opponent: {battle: []}}

A checked Virus Busters plays a level 5 card, whatever it costs:
  memory: 3
  you: {battle: [ST1-10]}
  opponent: {security: [EX12-069], trash: [EX12-044]}
  moves: [attack ST1-10 -> player, yes EX12-069]
  expect: {opponent: {battle: [EX12-044]}}

Sirenmon goes from security under the Ceresmon that it played:
  memory: 0
  you: {security: [BT25-039!], hand: [BT25-059]}
  moves: [pass, yes BT25-039, yes BT25-039]
  expect: {you: {battle: [BT25-059/BT25-039], security: 0}}

Tsunomon plays one of the cards just trashed from the hand:
  memory: 10
  you: {battle: [ST6-02/BT24-007], hand: [BT20-069, BT24-013]}
  moves: [play BT20-069, choose ST6-02, first BT24-007, yes BT24-007]
  expect: {you: {battle: 3, trash: []}}

Venusmon pays with an opposing Digimon that has nothing under it:
  active: opponent
  memory: -9
  you: {battle: [BT24-040]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes BT24-040]
  expect: {you: {battle: [BT24-040]}, opponent: {battle: [], security: 6}}

Larva moves up to keep Satan Mode, and lives with no DP:
  active: opponent
  memory: -9
  you: {breeding: BT18-086, battle: [BT18-101]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT18-086]
  expect: {you: {battle: [BT18-101, BT18-086]}}

QueenBeemon puts all that would go under security, face up:
  active: opponent
  memory: -9
  you: {battle: [BT19-053, BT18-044, BT19-045], security: 0}
  opponent: {hand: [ST1-15], battle: [ST1-12]}
  moves: [use ST1-15, "choose BT18-044, BT19-045", yes BT19-053]
  expect: {you: {battle: [BT19-053], security: 2, trash: []}}

Paildramon escapes its deletion by DNA digivolving:
  active: opponent
  memory: -9
  you: {battle: [BT20-016, BT20-074], hand: [BT20-076]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT20-016, yes BT20-016]
  expect: {you: {battle: 1, trash: []}}

Can't Turn My Back! takes one off for each card that it moved:
  memory: 10
  you: {battle: [BT19-010/BT19-008/BT19-033/ST1-01, BT19-079], hand: [BT21-092, BT19-013]}
  moves: [use BT21-092, yes BT21-092]
  expect: {you: {battle: [BT19-010/ST1-01, BT19-079/BT19-008/BT19-033, BT19-013]}}

Eater Bit goes under the Mother in the breeding area to keep another:
  active: opponent
  memory: -9
  you: {breeding: BT22-007, battle: [BT23-073, BT23-074]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT23-074, yes BT23-073, declare 2]
  expect: {you: {breeding: BT22-007/BT23-073, battle: [BT23-074]}}

Bagramon puts a Digimon under a Tamer, and its stack is trashed:
  memory: 10
  you: {hand: [EX10-056]}
  opponent: {battle: [ST1-05/ST1-02, ST1-12]}
  moves: [play EX10-056, yes EX10-056]
  expect: {opponent: {battle: [ST1-12/ST1-05], trash: [ST1-02]}}

Medusamon stays by deleting the opponent's token:
  active: opponent
  memory: -9
  you: {battle: [EX11-012]}
  opponent: {hand: [ST1-16], battle: [ST1-12, TOKEN-Petrification]}
  moves: [use ST1-16, yes EX11-012]
  expect: {you: {battle: [EX11-012]}, opponent: {security: 4}}

Omekamon goes under the Omnimon that it played from under King Drasil:
  active: opponent
  memory: -9
  you: {breeding: BT13-007/BT20-102, battle: [EX11-053], security: 1}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX11-053]
  expect: {you: {battle: [BT20-102/EX11-053]}}

Leopardmon gains its memory even where the Digimon then stays:
  active: opponent
  memory: -9
  you: {battle: [BT22-052, BT8-012/ST1-02]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT8-012, yes BT8-012]
  expect: {memory: 1, you: {battle: [BT22-052, ST1-02]}}

Dynasmon's rescue comes first, and its Recovery still happens:
  active: opponent
  memory: -9
  you: {battle: [BT19-041/BT18-030], security: 3}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, first BT18-030, yes BT18-030]
  expect: {you: {battle: 1, security: 3}}

Sistermon Ciel's top card goes to security only with a card under it:
  memory: 0
  you: {battle: [BT20-084]}
  moves: [pass]
  expect: {you: {battle: [BT20-084], security: 5}}

Quartzmon holds a Digimon with Reboot down too:
  active: opponent
  phase: unsuspend
  memory: -3
  you: {battle: [EX10-023, {cards: AD1-013, suspended: true}]}
  expect: {you: {battle: [EX10-023, {cards: AD1-013, suspended: true}]}}

Two cards that are linked at once set an effect off once:
  memory: 3
  you: {battle: [AD1-005, BT21-084, BT21-084], hand: [BT21-009, BT21-009]}
  moves: [attack AD1-005 -> player, yes AD1-005, "choose BT21-009, BT21-009", no BT21-084, no BT21-084, yes BT21-084]
  expect: {refused: true}

Maneuvermon plays its own link card:
  memory: 10
  you: {battle: [{cards: EX11-029, links: [EX11-027]}], hand: [EX11-033]}
  moves: [digivolve EX11-029 into EX11-033, yes EX11-033]
  expect: {you: {battle: [{cards: EX11-033/EX11-029, links: []}, EX11-027]}}

Progress shields the attacker from a Security effect:
  memory: 3
  you: {battle: [BT24-018]}
  opponent: {security: [ST1-16]}
  moves: [attack BT24-018 -> player]
  expect: {you: {battle: [BT24-018]}}

A token that is placed as security pays Junomon's cost and vanishes:
  memory: 10
  you: {hand: [BT25-044]}
  opponent: {battle: [TOKEN-Familiar]}
  moves: [play BT25-044, yes BT25-044]
  expect: {opponent: {battle: [], security: 4}, you: {security: 4}}

Mastemon trims both stacks to three:
  memory: 10
  you: {hand: [BT23-102], battle: [BT23-031/BT23-067], security: 5}
  moves: [digivolve BT23-031 into BT23-102]
  expect: {you: {security: 3}, opponent: {security: 3}}

Lucemon X needs a top card on both sides:
  active: opponent
  memory: -9
  you: {battle: [BT19-043/BT18-034], security: 0}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT19-043]
  expect: {refused: true}

Omnimon X spares one Digimon a side and returns theirs:
  memory: 10
  you: {hand: [BT20-102], battle: [BT22-015, ST1-02]}
  opponent: {battle: [ST1-05, ST1-10]}
  moves: [digivolve BT22-015 into BT20-102, "choose BT20-102, ST1-05"]
  expect: {you: {battle: 1}, opponent: {battle: [], trash: [ST1-10]}}

Dinomon with no opposing Digimon still clears its own side:
  memory: 10
  you: {hand: [EX11-011], battle: [ST1-02]}
  moves: [play EX11-011]
  expect: {you: {battle: [EX11-011]}}

Shoutmon X7 with no Tamer still plays a card as it leaves:
  active: opponent
  memory: -9
  you: {battle: [AD1-006/BT19-008]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes AD1-006]
  expect: {you: {battle: [BT19-008]}}

Lucemon moves up by its own effect and may attack:
  memory: 10
  you: {breeding: EX10-004, hand: [EX10-013]}
  moves: [digivolve EX10-004 into EX10-013, yes EX10-013, attack EX10-013 -> player]
  expect: {opponent: {security: 4}}

Creepymon X digivolves from the trash during the attack:
  memory: 3
  you: {battle: [EX10-009], trash: [BT24-078]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX10-009 -> player, yes BT24-078]
  expect: {opponent: {security: 3}}

Ouryuken's Blast DNA takes one partner from the hand:
  active: opponent
  memory: -3
  you: {battle: [BT20-056], hand: [BT20-060, BT20-018]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, counter BT20-060]
  expect: {memory: 0, opponent: {battle: [], security: 4}}

Vortexdramon battles in the middle of its own attack, then checks:
  memory: 3
  you: {battle: [EX11-074]}
  opponent: {battle: [ST1-05]}
  moves: [attack EX11-074 -> player, no EX11-074, yes EX11-074, yes EX11-074]
  expect: {opponent: {battle: [], security: 4}}

Kanan takes off the opponent's memory from an Option:
  memory: 0
  you: {battle: [BT26-090, BT24-034], hand: [BT24-092]}
  opponent: {battle: [ST1-05]}
  moves: [pass, yes BT26-090, yes BT26-090]
  expect: {memory: -3, opponent: {battle: []}}

Giant Slayer stays by digivolving:
  active: opponent
  memory: -9
  you: {battle: [BT26-085], trash: [BT26-060]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT26-085]
  expect: {you: {battle: [BT26-060/BT26-085]}}

Cherubimon in the trash gives Rush only at 5 memory:
  memory: 2
  you: {hand: [BT24-072], trash: [BT26-078]}
  moves: [play BT24-072, yes BT26-078, yes BT26-078]
  expect: {opponent: {security: 4}}

Ravemon pays by deleting itself with no cards under Tamers:
  memory: 10
  you: {hand: [BT26-082], battle: [BT26-076]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT26-076 into BT26-082, yes BT26-082]
  expect: {opponent: {battle: []}}

Takutoumon's token guards in the counter timing:
  active: opponent
  memory: -3
  you: {battle: [EX12-057]}
  opponent: {battle: [ST1-02]}
  moves: [attack ST1-02 -> player, counter EX12-057]
  expect: {opponent: {battle: []}, you: {security: 5}}

MoonMillenniummon's cost sets off its own other effect:
  active: opponent
  memory: -9
  you: {battle: [BT19-075, BT18-013]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose BT19-075, yes BT19-075]
  expect: {you: {battle: [BT19-075]}, opponent: {security: 4}}

Eyesmon's Assembly from the trash:
  memory: 10
  you: {hand: [EX9-047], trash: [EX9-048, EX9-048, EX9-048, EX9-048]}
  moves: ["play EX9-047 with EX9-048, EX9-048, EX9-048, EX9-048"]
  expect: {you: {trash: []}}

Machinedramon pays with face-down and Cyborg cards from the bottom:
  active: opponent
  memory: -9
  you: {battle: [EX9-073/ST1-09/(ST1-02)/ST1-02]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX9-073]
  expect: {you: {battle: [EX9-073/ST1-02]}}

Meat's Delay digivolves for less:
  memory: 3
  you: {battle: [EX9-070, EX9-008], hand: [ST1-02, EX9-009]}
  moves: [activate EX9-070, yes EX9-070, choose ST1-02, yes EX9-070]
  expect: {memory: 3, you: {battle: [EX9-009/EX9-008/(ST1-02)]}}

Bacchusmon unsuspended deletes an unsuspended Digimon:
  memory: 10
  you: {hand: [BT26-080], battle: [BT25-071, ST1-02]}
  opponent: {battle: [ST1-05, {cards: ST1-10, suspended: true}]}
  moves: [digivolve BT25-071 into BT26-080, yes BT26-080, choose ST1-02, yes BT26-080, choose player]
  expect: {opponent: {battle: [{cards: ST1-10, suspended: true}]}}

Two copies of an inherited Main effect each work once:
  memory: 3
  you: {battle: [BT22-047/BT22-046/BT22-043/BT22-043]}
  moves: [activate BT22-043, activate BT22-043]
  expect: {you: {hand: 2}}

Belphemon Rage Mode comes back at the end of their turn:
  active: opponent
  memory: -1
  you: {battle: [EX10-021/EX10-022/ST6-02]}
  moves: [pass]
  expect: {you: {battle: [EX10-022/ST6-02]}}

Unchained lifts a Digimon to 1000 DP, so it survives:
  active: opponent
  memory: -9
  you: {battle: [EX11-029/EX11-070]}
  opponent: {hand: [ST3-16], battle: [ST3-12]}
  moves: [use ST3-16]
  expect: {you: {battle: [{cards: EX11-029/EX11-070, dp: 1000}]}}

Sakuyamon Maid Mode hears its own Option:
  memory: 10
  you: {hand: [ST22-06, ST22-10]}
  opponent: {battle: [ST1-02]}
  moves: [play ST22-06, yes ST22-06, yes ST22-06]
  expect: {opponent: {battle: [], security: 5}}

Habakirimon trashes the very Digimon that it placed:
  memory: 3
  you: {battle: [ST23-05]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST23-05 -> player, yes ST23-05]
  expect: {opponent: {trash: [ST1-05, ST1-02]}, you: {security: 6}}

Oblivimon plays itself at the end of their turn only while face up:
  active: opponent
  memory: -1
  you: {security: [BT20-052]}
  moves: [pass]
  expect: {you: {battle: []}}

Sistermon Ciel in the trash digivolves one that was just played:
  memory: 10
  you: {hand: [BT23-077], trash: [BT20-084]}
  moves: [play BT23-077, first BT20-084, yes BT20-084]
  expect: {you: {battle: [BT20-084/BT23-077]}}

Giromon's deletions happen at once:
  memory: 10
  you: {hand: [BT26-055], battle: [ST1-02]}
  opponent: {battle: [EX7-061/BT3-091]}
  moves: [play BT26-055, yes BT26-055, yes EX7-061, choose BT26-055]
  expect: {you: {battle: [ST1-02]}, opponent: {battle: [EX7-061/BT3-091]}}

Trinity Burst's three tokens are played at once:
  memory: 10
  you: {hand: [BT19-091], battle: [ST1-02, ST3-02, ST4-02]}
  opponent: {battle: [BT13-102, BT13-102]}
  moves: [use BT19-091, no BT13-102, no BT13-102, yes BT13-102]
  expect: {refused: true, you: {battle: 6}}
