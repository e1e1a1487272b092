Q1930 Your own suspended Digimon counts for Bosamon:
  you: {battle: [BT1-080/BT10-004, BT17-049, ST1-02]}
  moves: [attack BT17-049 -> player, yes BT17-049, choose ST1-02]
  expect: {you: {battle: [{cards: BT1-080/BT10-004, dp: 13000}, BT17-049, ST1-02]}}

Q1932 A Tamer without the trait stays:
  memory: 5
  you: {hand: [BT10-008], deck: [ST1-12, BT10-049, ST1-02, ST1-02]}
  moves: [play BT10-008]
  expect: {you: {hand: [BT10-049]}}

Q1935 Shoutmon X4 may keep its cards and stay:
  you: {battle: [BT10-009/ST1-02, ST2-12]}
  moves: [attack BT10-009 -> player, no BT10-009]
  expect: {you: {battle: [BT10-009/ST1-02, ST2-12]}}

Q1936 Without digivolution cards Shoutmon X4 can't pay:
  you: {battle: [BT10-009, {cards: ST2-12, suspended: true}]}
  moves: [attack BT10-009 -> player, yes BT10-009]
  expect: {refused: true}

Q1944 Both conditions give the bonus once:
  memory: 3
  you: {hand: [BT10-016], battle: [BT6-016, ST12-13]}
  moves: [digivolve BT6-016 into BT10-016 for 0]
  expect: {you: {battle: [{cards: BT10-016/BT6-016, dp: 13000}, {cards: ST12-13, dp: 7000}]}}

Q1949 A Digimon with nothing underneath can be stopped:
  memory: 3
  you: {hand: [BT10-024, BT10-019]}
  opponent: {battle: [ST1-05]}
  moves: [play BT10-024 with BT10-019, attack ST1-05 -> player]
  expect: {refused: true}

Q1951 Regalecusmon must play both:
  you: {battle: [BT10-027/ST2-05/ST2-02]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT10-027 -> player, yes BT10-027, choose ST2-05]
  expect: {you: {battle: [BT10-027, ST2-05, ST2-02]}}

Q1952 Tinkermon's penalty stays at level 6:
  memory: 3
  you: {hand: [BT10-030]}
  opponent: {battle: [BT1-020], hand: [ST1-10]}
  moves: [play BT10-030, pass, digivolve BT1-020 into ST1-10, attack ST1-10 -> player]
  expect: {you: {security: 5}}

Q1958 Dorulumon weakens what another Digimon checks:
  you: {battle: [BT5-019/BT10-034, ST1-02]}
  moves: [attack ST1-02 -> player]
  expect: {you: {battle: [BT5-019/BT10-034, ST1-02]}}

Q1961 An Option that stays on the field goes to no security stack:
  memory: 5
  you: {hand: [BT10-041, P-037], battle: [BT1-057]}
  moves: [digivolve BT1-057 into BT10-041, yes BT10-041]
  expect: {you: {security: 5, battle: [BT10-041/BT1-057, P-037]}}

Q1975 Cherrymon takes the attack itself:
  active: opponent
  you: {battle: [{cards: BT10-052, suspended: true}]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes BT10-052]
  expect: {you: {security: 5}, opponent: {battle: []}}

Q1976 The attacker's effect comes before Cherrymon's:
  active: opponent
  you: {battle: [{cards: BT10-052, suspended: true}, {cards: ST1-02, suspended: true}]}
  opponent: {battle: [ST7-09]}
  moves: [attack ST7-09 -> player, yes BT10-052, choose ST1-02]
  expect: {refused: true}

Q1978 A Blitz suspends by no effect:
  memory: 0
  you: {hand: [EX1-009], battle: [BT1-020/BT10-053]}
  moves: [digivolve BT1-020 into EX1-009, yes EX1-009]
  expect: {memory: -4, opponent: {security: 4}}

Q1979 A Carnivorous Plant that goes with Lotosmon still pays out:
  active: opponent
  memory: -8
  you: {battle: [BT10-056, BT1-071]}
  opponent: {hand: [BT8-105], battle: [BT2-052, ST1-12]}
  moves: [use BT8-105, "choose BT10-056, BT1-071"]
  expect: {memory: 2}

Q1980 It may suspend itself, gain 2 and stand up again:
  memory: 5
  you: {hand: [BT10-057], battle: [ST4-09, {cards: BT18-043, suspended: true}]}
  moves: [digivolve ST4-09 into BT10-057, yes BT10-057, choose BT10-057]
  expect:
    memory: 3
    you: {battle: [{cards: BT10-057/ST4-09, suspended: false}, {cards: BT18-043, suspended: true}]}

Q1984 A single match is taken:
  memory: 5
  you: {hand: [BT10-058], deck: [BT10-066, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play BT10-058]
  expect: {you: {hand: [BT10-066]}}

Q1985 Monitamon must take both:
  memory: 5
  you: {hand: [BT10-058], deck: [BT7-058, BT7-059, ST1-02, ST1-02]}
  moves: [play BT10-058]
  expect: {you: {hand: [BT7-058, BT7-059]}}

Q1989 DarkKnightmon returns a card with nothing to play:
  you: {battle: [BT10-066/ST5-07]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT10-066 -> ST1-10, yes BT10-066]
  expect: {you: {hand: [ST5-07], trash: [BT10-066]}}

Q1990 The ban on losing DP undoes an earlier loss:
  memory: 5
  you: {hand: [BT10-068], battle: [ST5-10, BT6-082, {cards: ST1-10, suspended: true}]}
  opponent: {battle: [BT16-101/BT9-109]}
  moves: [digivolve ST5-10 into BT10-068]
  expect: {you: {battle: [BT10-068/ST5-10, BT6-082, {cards: ST1-10, dp: 14000}]}}

Q1991 It unsuspends with no Tamer in sight:
  memory: 8
  you: {hand: [BT10-069], battle: [{cards: BT10-066, suspended: true}]}
  moves: [digivolve BT10-066 into BT10-069]
  expect: {you: {battle: [{cards: BT10-069/BT10-066, suspended: false}]}}

Q1992 Your own Tamer must go if it is the only one:
  memory: 8
  you: {hand: [BT10-069], battle: [BT10-066, ST1-12]}
  moves: [digivolve BT10-066 into BT10-069]
  expect: {you: {trash: [ST1-12]}}

Q1995 Retaliation that the tenth card would give comes too late:
  you: {battle: [ST6-07/BT10-071], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST6-07 -> ST1-10]
  expect: {opponent: {battle: [ST1-10]}}

Q1997 ChuuChuumon must take both:
  memory: 5
  you: {hand: [BT10-073], deck: [BT10-077, BT10-093, ST1-02, ST1-02]}
  moves: [play BT10-073]
  expect: {you: {hand: [BT10-077, BT10-093]}}

Q1998 MadLeomon answers only one of two draws:
  active: opponent
  memory: -3
  you: {battle: [BT10-077/ST6-02/ST6-05]}
  opponent: {battle: [ST1-10/BT15-020/BT15-024]}
  moves: [attack ST1-10 -> player, yes BT10-077, choose ST6-02]
  expect: {opponent: {hand: 1}}

Q1999 The opponent discards as many as they drew:
  active: opponent
  memory: -10
  you: {battle: [BT10-077/BT2-067]}
  opponent: {hand: [BT10-009]}
  moves: [play BT10-009, yes BT10-077]
  expect: {opponent: {hand: [], trash: [ST1-02, ST1-02]}}

Q2009 The effect's player picks the security card:
  you: {battle: [BT10-086/ST1-10]}
  opponent: {security: [ST1-02, ST1-16]}
  moves: [attack BT10-086 -> player, yes BT10-086, choose ST1-16]
  expect: {opponent: {trash: [ST1-16, ST1-02], security: []}}

Q2012 Cards under another Tamer are open too:
  memory: 10
  you: {hand: [BT19-010], battle: [BT10-087, ST1-12/BT6-008]}
  moves: [play BT19-010 with BT6-008]
  expect:
    memory: 4
    you: {battle: [{cards: BT10-087, suspended: true}, ST1-12, BT19-010/BT6-008]}

Q2013 The cards under a Digimon that was a Tamer are not:
  memory: 10
  you: {hand: [BT19-010], battle: [BT10-087, BT18-012/ST1-12/BT6-008]}
  moves: [play BT19-010 with BT6-008]
  expect: {refused: 7-2-3-2}

Q2014 It stays silent where two cards are played at once:
  memory: 10
  you: {hand: [BT10-084], battle: [BT10-087], trash: [BT10-077, BT10-077]}
  moves: [play BT10-084, yes BT10-084, yes BT10-087]
  expect: {refused: true}

Q2015 Taiki doesn't help when two Digimon are played together:
  memory: 8
  you: {hand: [ST6-16], battle: [BT10-087/BT12-008, ST6-02], trash: [BT12-075, ST6-07]}
  moves: [use ST6-16, yes ST6-16, yes BT10-087]
  expect: {refused: true, you: {battle: [BT10-087/BT12-008, ST6-02, BT12-075, ST6-07]}}

Q2022 A Digimon's cards are not under a Tamer:
  memory: 5
  you: {hand: [BT10-090], battle: [BT7-071/BT10-049/ST6-14]}
  moves: [play BT10-090, yes BT10-090]
  expect: {refused: true}

Q2029 Taking the Digimon means playing Taiki too:
  active: opponent
  you: {security: [BT10-096], deck: [BT10-063, BT10-087, ST1-02]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes BT10-096]
  expect: {you: {hand: [BT10-063], battle: [BT10-087]}}

Q2034 The Memory Boost is placed without a Pulsemon:
  memory: 5
  you: {hand: [BT10-100], battle: [ST3-02]}
  moves: [use BT10-100]
  expect: {you: {battle: [ST3-02, BT10-100]}}

Q2036 The checked card is no longer in the stack:
  active: opponent
  you: {security: [BT10-101, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [ST1-10, ST2-10]}
  moves: [attack ST1-10 -> player, choose ST1-10, choose ST2-10]
  expect: {opponent: {battle: [], security: 6}}

Q2037 Gran del Sol returns another than it suspended:
  memory: 8
  you: {hand: [BT10-103], battle: [BT1-064]}
  opponent: {battle: [ST1-02, {cards: ST2-10, suspended: true}]}
  moves: [use BT10-103, choose ST1-02, choose ST2-10]
  expect: {opponent: {battle: [{cards: ST1-02, suspended: true}]}}

Q2040 It stands in for any named material:
  memory: 10
  you: {hand: [BT10-111, BT19-063]}
  moves: [play BT10-111, play BT19-063 with BT10-111]
  expect: {memory: -1, you: {battle: [BT19-063/BT10-111]}}

Q3068 The DigiXros name is no name for Material Save:
  active: opponent
  memory: -10
  you: {battle: [BT10-013/BT10-013, ST1-12]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT10-013]
  expect: {refused: true}

Q3832 Five cards drawn are five to trash:
  active: opponent
  memory: -10
  you: {battle: [BT10-077/ST6-02]}
  opponent: {hand: [EX7-013, ST2-02]}
  moves: [play EX7-013, yes BT10-077, "choose ST1-02, ST1-02, ST1-02, ST1-02, ST1-02"]
  expect: {opponent: {hand: [ST2-02], trash: 5}}

Q2002 Tactimon loses its bottom card in another's place:
  active: opponent
  memory: -3
  you: {battle: [BT10-084/ST6-05/ST6-02, ST1-05/ST1-02]}
  opponent: {battle: [ST2-09/ST2-06]}
  moves: [attack ST2-09 -> player, choose ST1-05, yes BT10-084]
  expect: {you: {battle: [BT10-084/ST6-05, ST1-05/ST1-02]}}

Q2002 Tactimon may step in with no cards of its own:
  active: opponent
  memory: -5
  you: {battle: [BT10-084, ST1-05/ST1-02]}
  opponent: {hand: [BT8-022]}
  moves: [play BT8-022, choose ST1-05, yes BT10-084]
  expect: {you: {battle: [BT10-084, ST1-05/ST1-02], trash: []}}

Q2002 Tactimon needn't step in:
  active: opponent
  memory: -5
  you: {battle: [BT10-084/ST6-02, ST1-05/ST1-02]}
  opponent: {hand: [BT8-022]}
  moves: [play BT8-022, choose ST1-05, no BT10-084]
  expect: {you: {battle: [BT10-084/ST6-02, ST1-05]}}

Q2003 All of a stack becomes all of Tactimon's:
  active: opponent
  memory: -5
  you: {battle: [BT10-084/ST6-05/ST6-02, ST1-05/ST1-02]}
  opponent: {hand: [BT1-099], battle: [ST2-02]}
  moves: [use BT1-099, choose ST1-05, yes BT10-084]
  expect: {you: {battle: [BT10-084, ST1-05/ST1-02]}}

Q2004 Of all Digimon, only Tactimon then loses cards:
  active: opponent
  memory: -10
  you: {battle: [BT10-084/ST6-08/ST6-05/ST6-02, ST1-05/ST1-02, ST1-08/ST1-05]}
  opponent: {hand: [EX7-067], battle: [ST2-02]}
  moves: [use EX7-067, yes BT10-084]
  expect: {you: {battle: [BT10-084/ST6-02, ST1-05/ST1-02, ST1-08/ST1-05]}}

Q2005 Tactimon's player picks among its cards:
  active: opponent
  memory: -5
  you: {battle: [BT10-084/ST6-08/ST6-05/ST6-02, ST1-05/ST1-02]}
  opponent: {hand: [BT14-091], battle: [ST2-02]}
  moves: [use BT14-091, yes BT10-084, "choose ST6-08, ST6-02"]
  expect: {you: {battle: [BT10-084/ST6-05, ST1-05/ST1-02]}}

Q2006 A cost that Tactimon takes over and can't pay is not paid:
  active: opponent
  memory: -10
  you: {battle: [BT10-084, BT10-077/ST6-02]}
  opponent: {hand: [BT10-009]}
  moves: [play BT10-009, yes BT10-077, yes BT10-084]
  expect: {you: {battle: [BT10-084, BT10-077/ST6-02]}, opponent: {hand: 2}}

Q2007 The chosen Digimon need have no cards:
  active: opponent
  memory: -5
  you: {battle: [BT10-084/ST6-02, ST1-05]}
  opponent: {hand: [BT8-022]}
  moves: [play BT8-022, choose ST1-05, yes BT10-084]
  expect: {you: {battle: [BT10-084, ST1-05], trash: [ST6-02]}}

Q2008 Tactimon pays for a MadLeomon that has no cards:
  active: opponent
  memory: -10
  you: {battle: [BT10-084/ST6-02, BT10-077]}
  opponent: {hand: [BT10-009]}
  moves: [play BT10-009, yes BT10-077, yes BT10-084]
  expect: {you: {battle: [BT10-084, BT10-077]}, opponent: {hand: []}}

Q2011 Materials may come from under two Tamers:
  memory: 10
  you: {hand: [BT10-009], battle: [BT10-087/BT12-008, ST1-12/BT10-049]}
  moves: ["play BT10-009 with BT12-008, BT10-049", yes BT10-087]
  expect: {memory: 5, you: {battle: [BT10-087, ST1-12, BT10-009/BT12-008/BT10-049]}}

Q1962 The Option goes to security although Maid Mode has left:
  memory: 8
  you: {hand: [BT10-041, BT4-105], battle: [ST3-08], security: []}
  moves: [digivolve ST3-08 into BT10-041, yes BT10-041]
  expect: {you: {battle: [], security: [BT4-105, BT10-041], trash: [ST3-08]}}

Q2010 A revealed card that is trashed has left security:
  memory: 9
  you: {hand: [BT10-086], battle: [ST1-10]}
  opponent: {battle: [BT4-097]}
  moves: [digivolve ST1-10 into BT10-086, yes BT10-086, yes BT4-097]
  expect: {memory: 1, opponent: {security: 4}}

Q2043 The borrowed effect comes before the Blitz:
  memory: 3
  you: {hand: [BT10-112, BT12-018], battle: [ST1-10]}
  opponent: {battle: [ST1-06]}
  moves: [digivolve ST1-10 into BT10-112, yes BT10-112, yes BT10-112]
  expect: {opponent: {battle: [], security: 3}}
