Q6726 The partner may be the holder itself:
  active: opponent
  memory: -9
  you: {hand: [EX12-058], battle: [EX12-064, BT1-020/EX12-003]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose EX12-064, yes EX12-003]
  expect: {you: {battle: 1}}

Q6727 The DNA Digimon doesn't leave for Kapurimon:
  active: opponent
  memory: -9
  you: {hand: [EX12-058], battle: [EX12-064/EX12-003, BT1-020]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose EX12-064, yes EX12-003, choose BT1-020]
  expect: {you: {battle: 1}}

Q6728 Execute deletes first, and the End of Attack effect is lost:
  memory: 0
  you: {battle: [BT26-014/EX12-046/EX12-004], hand: []}
  moves: [pass, yes EX12-004]
  expect: {you: {battle: []}, opponent: {security: 4}}

Q6753 Shellmon's ban stays when the stack grows:
  memory: 3
  you: {hand: [EX12-026], battle: [ST2-02]}
  opponent: {battle: [ST1-05], hand: [BT1-020, ST1-10]}
  moves: [digivolve ST2-02 into EX12-026, pass, digivolve ST1-05 into BT1-020, attack BT1-020 -> player]
  expect: {refused: true}

Q6758 No memory unless Gusokumon's cost is paid:
  memory: 0
  you: {hand: [EX12-028], battle: [EX12-028]}
  moves: [attack EX12-028 -> player, no EX12-028]
  expect: {memory: 0}

Q6759 Exactly 0 memory is enough for Gusokumon:
  memory: 0
  you: {hand: [EX12-028], battle: [EX12-028]}
  moves: [attack EX12-028 -> player, yes EX12-028]
  expect: {memory: 1}

Q6775 Erlangmon's own arrival sets it off:
  memory: 10
  you: {hand: [EX12-034]}
  opponent: {battle: [ST1-02]}
  moves: [play EX12-034]
  expect: {opponent: {battle: [], deck: 10}}

Q6780 Each Assembly card must fit:
  memory: 8
  you: {hand: [EX12-035], trash: [ST2-08, ST2-06, ST2-02]}
  moves: ["play EX12-035 with ST2-08, ST2-06, ST2-02"]
  expect: {refused: true}

Q6788 Each rule check lets Decode work again:
  active: opponent
  memory: -10
  you: {battle: [EX12-036/BT2-024/BT2-024]}
  opponent: {hand: [BT10-101], battle: [ST3-02]}
  moves: [use BT10-101, first EX12-036#2, yes EX12-036, choose BT2-024, yes EX12-036, yes EX12-036]
  expect: {you: {battle: [BT2-024, BT2-024]}}

Q6789 Decode may follow the Evade that saved it:
  active: opponent
  memory: -9
  you: {battle: [EX12-036/BT2-024]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, first EX12-036#1, yes EX12-036, yes EX12-036]
  expect: {you: {battle: [{cards: EX12-036, suspended: true}, BT2-024]}}

Q6795 The same option may be taken twice:
  memory: 10
  you: {battle: [ST1-10/BT1-020/ST1-05/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02], hand: [EX12-037]}
  moves: [digivolve ST1-10 into EX12-037, declare 2, declare 2]
  expect: {you: {security: 7}, opponent: {security: 3}}

Q6820 The returned cards' colours are counted once each:
  memory: 10
  you: {hand: [EX12-047], battle: [BT1-057]}
  opponent: {battle: [ST1-02, BT1-080], trash: [ST2-02]}
  moves: [digivolve BT1-057 into EX12-047, yes EX12-047]
  expect: {opponent: {battle: [{cards: BT1-080, dp: 2000}]}}

Q6821 Gokuumon in the text is enough for SeitenGokuumon:
  active: opponent
  memory: -9
  you: {battle: [EX12-048/EX12-045]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX12-048]
  expect: {you: {battle: [EX12-045]}}

Q6827 Under Solarmon the play costs its full price:
  memory: 8
  you: {hand: [EX12-050], battle: [EX12-050]}
  opponent: {battle: [ST12-03]}
  moves: [activate EX12-050]
  expect: {memory: 3, you: {battle: [EX12-050, EX12-050]}}

Q6828 Under Pomumon the effect may be activated for nothing:
  memory: 8
  you: {hand: [EX12-050], battle: [EX12-050]}
  opponent: {battle: [BT9-047]}
  moves: [activate EX12-050]
  expect: {memory: 8, you: {hand: [EX12-050]}}

Q6863 An undeleted target lets Megadramon de-digivolve:
  memory: 5
  you: {hand: [EX12-064], battle: [ST5-07]}
  opponent: {battle: [BT8-012/ST1-02, ST1-10/BT1-020]}
  moves: [digivolve ST5-07 into EX12-064, yes BT8-012, choose ST1-10]
  expect: {opponent: {battle: [ST1-02, BT1-020]}}

Q6866 After Fortitude, Kaguyamon's other effect has lapsed:
  active: opponent
  memory: -9
  you: {battle: [EX12-065/ST1-02]}
  opponent: {hand: [ST1-16], battle: [ST1-12, ST1-03]}
  moves: [use ST1-16, first EX12-065#1]
  expect: {you: {battle: [EX12-065]}, opponent: {battle: [ST1-12, ST1-03]}}

Q7191 Omnimon is gone halfway, and has no stack left to count:
  memory: 5
  you: {battle: [EX12-037/ST1-10/ST1-08/ST1-05/ST1-02/ST1-01]}
  opponent: {battle: [EX7-061/BT9-109], security: 5}
  moves: [attack EX12-037 -> player, yes EX7-061]
  expect: {you: {battle: [], security: 4}, opponent: {battle: 1, security: 5}}

Q7192 Amaterasumon's effect goes on after it is gone:
  memory: 10
  you: {hand: [EX12-047]}
  opponent: {battle: [EX7-061/BT9-109], trash: [ST1-02, ST2-02]}
  moves: [play EX12-047, yes EX7-061, yes EX12-047]
  expect: {opponent: {deck: 11, trash: []}}

Q7193 Alliance may use the Digimon that was just played:
  you: {battle: [EX12-058], deck: [BT1-024, ST1-02, ST1-02]}
  moves: [attack EX12-058 -> player, first EX12-058#1, yes EX12-058, yes EX12-058]
  expect: {you: {battle: [EX12-058, {cards: BT1-024, suspended: true}]}, opponent: {security: 3}}

Q7194 Susanoomon is gone halfway, and has no colours left to count:
  memory: 5
  you: {battle: [EX12-076/ST1-10/ST2-05/ST3-02/ST4-02]}
  opponent: {battle: [EX7-061/BT9-109], security: 5}
  moves: [attack EX12-076 -> player, yes EX7-061]
  expect: {you: {battle: [], security: 4}, opponent: {battle: 1, security: 5}}

Q6865 Fragment may stop my own deletion:
  you: {battle: [EX12-059/EX12-064/ST1-02/ST1-03]}
  moves: [attack EX12-059 -> player, yes EX12-064, yes EX12-059, "choose ST1-02, ST1-03"]
  expect: {you: {battle: [{cards: EX12-059/EX12-064, suspended: false}]}}

Q6819 A card that went under the deck loses its On Deletion:
  memory: 10
  you: {hand: [EX12-047], battle: [BT1-057]}
  opponent: {battle: [BT22-074], trash: [ST1-02]}
  moves: [digivolve BT1-057 into EX12-047, yes EX12-047]
  expect: {opponent: {hand: 0, deck: 12}}

Q6783 Decode comes again at the next rule check:
  active: opponent
  memory: -10
  you: {battle: [EX12-035/EX12-013/ST2-03]}
  opponent: {hand: [BT6-101], battle: [ST3-12]}
  moves: [use BT6-101, yes EX12-035 effect 2, choose EX12-013, yes EX12-035 effect 1, yes EX12-035 effect 2]
  expect: {you: {battle: [EX12-013, ST2-03]}}

Q6784 Decode may follow an Evade that saved it:
  active: opponent
  memory: -10
  you: {battle: [EX12-035/EX12-013]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX12-035 effect 1, yes EX12-035 effect 2]
  expect: {you: {battle: [EX12-035, EX12-013]}}

Q6772 An egg among the three pays too:
  active: opponent
  memory: -10
  you: {battle: [EX12-033], trash: [ST1-01, ST1-02, ST1-03]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX12-033]
  expect: {you: {battle: [EX12-033], eggs: [ST1-01]}}

Q6749 A When Attacking that Arts Digivolve covered is lost:
  memory: 10
  you: {hand: [EX12-018], battle: [BT18-015, EX12-013]}
  opponent: {battle: [ST1-10, ST1-02]}
  moves: [use EX12-018, yes EX12-018, choose BT18-015, yes EX12-018]
  expect: {not_offered: [yes BT18-015], you: {battle: [EX12-018/BT18-015, EX12-013]}}

Q6777 The would-leave effect goes before the one for playing:
  memory: 10
  you: {hand: [EX12-034, EX12-039], battle: [BT1-042]}
  opponent: {battle: [ST1-02], trash: [BT4-106]}
  lasting: [{card: BT4-106, by: opponent, kinds: [option], part: 1, until: 3, amount: -9000}]
  moves: [digivolve BT1-042 into EX12-034, yes EX12-034, yes EX12-034, choose EX12-039]
  expect: {you: {battle: [EX12-034/BT1-042], trash: [EX12-039]}, opponent: {battle: []}}

Q6723 The new digivolution's effect goes before the waiting On Play:
  memory: 10
  you: {hand: [EX12-022, EX12-034], battle: [BT1-042/EX12-002]}
  moves: [play EX12-022, first EX12-002, yes EX12-002, yes EX12-034]
  expect: {order: [EX12-034 effect 1, EX12-022]}

Q6817 A Digi-Egg card pays the cost too:
  memory: 6
  you: {hand: [EX12-047], battle: [BT2-037]}
  opponent: {trash: [ST1-01, ST1-02]}
  moves: [digivolve BT2-037 into EX12-047, yes EX12-047]
  expect: {you: {battle: [{dp: 18000}]}, opponent: {eggs: [ST1-01]}}
