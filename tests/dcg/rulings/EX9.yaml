Q4744 Each one in the trash or in a stack takes 1 more off:
  memory: 10
  you: {breeding: EX9-005, battle: [ST1-02/EX9-005], trash: [EX9-005], hand: [EX9-055]}
  moves: [activate EX9-005]
  expect: {you: {battle: [ST1-02/EX9-005, EX9-055/EX9-005]}}

Q4746 Negamon plays a card that only names it in an effect:
  memory: 10
  you: {breeding: EX9-005, hand: [EX9-047]}
  moves: [activate EX9-005]
  expect: {you: {battle: [EX9-047/EX9-005]}}

Q4748 Pagumon digivolves into the card that it trashed:
  memory: 5
  you: {battle: [ST4-09/(BT22-066)/EX9-006]}
  moves: [attack ST4-09 -> player, yes EX9-006, yes EX9-006]
  expect: {you: {battle: [BT22-066/ST4-09/EX9-006]}}

Q4758 Garurumon trashes from several Digimon:
  memory: 5
  you: {hand: [EX9-017, ST2-02], battle: [ST2-02/(ST1-02)]}
  opponent: {battle: [ST1-05/ST1-02, ST4-07/BT1-064]}
  moves: [digivolve ST2-02 into EX9-017, yes EX9-017, choose ST2-02]
  expect: {opponent: {battle: [ST1-05, ST4-07]}}

Q4759 A free MetalMamemon may still take its discard:
  active: opponent
  memory: -9
  you: {battle: [BT20-058/EX9-018], hand: [ST1-09]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT20-058, yes EX9-018]
  expect: {you: {hand: [], battle: [EX9-018]}}

Q4763 The DNA Digimon doesn't leave:
  active: opponent
  memory: -9
  you: {hand: [EX9-021], battle: [EX9-020, ST1-10]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, choose EX9-020, yes EX9-020, "choose EX9-020, ST1-10"]
  expect: {you: {battle: 1, trash: []}}

Q4764 Alter-S deletes without a DNA digivolution:
  memory: 6
  you: {hand: [EX9-021], battle: [ST2-10]}
  opponent: {battle: [ST1-10, ST1-05]}
  moves: [digivolve ST2-10 into EX9-021]
  expect: {opponent: {battle: [ST1-05]}}

Q4766 Alter-S must play both cards:
  you: {battle: [EX9-021/ST1-07/ST2-06]}
  moves: [attack EX9-021 -> player, yes EX9-021, choose ST1-07]
  expect: {you: {battle: [ST1-07, ST2-06], security: 6}}

Q4767 Alter-S plays the one card that it has:
  you: {battle: [EX9-021/ST1-07]}
  moves: [attack EX9-021 -> player, yes EX9-021]
  expect: {you: {battle: [ST1-07], security: 6}}

Q4768 An Option from security doesn't touch the DNA Alter-S:
  memory: 3
  you: {hand: [EX9-021], battle: [ST2-10, ST1-10]}
  opponent: {security: [ST1-16, ST1-02]}
  moves: [dna ST2-10 + ST1-10 into EX9-021, attack EX9-021 -> player]
  expect: {you: {battle: 1}, opponent: {security: 1}}

Q4775 A rescued victim doesn't end the attack:
  active: opponent
  you: {battle: [ST3-06/EX9-024, ST19-10/BT1-019]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes EX9-024, yes ST19-10]
  expect: {you: {security: 4, battle: [ST3-06/EX9-024, BT1-019]}}

Q4776 An ended attack has no block and no check:
  active: opponent
  you: {battle: [ST3-06/EX9-024, ST1-02, ST1-06]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes EX9-024, choose ST1-02, block ST1-06]
  expect: {refused: true, you: {security: 5}}

Q4777 An immune attacker's attack can be ended:
  active: opponent
  you: {battle: [ST3-06/EX9-024, ST1-02]}
  opponent: {battle: [BT16-048]}
  moves: [attack BT16-048 -> player, yes EX9-024]
  expect: {you: {security: 5, trash: [ST1-02]}}

Q4784 A free Andromon may still pay for its discount:
  memory: 5
  you: {hand: [ST2-15, BT1-024], battle: [BT1-038/EX9-030]}
  moves: [use ST2-15, yes EX9-030, no EX9-030]
  expect: {you: {hand: [], battle: [BT1-038, EX9-030]}}

Q4787 Palmon's only find goes to the hand:
  memory: 5
  you: {hand: [EX9-035], deck: [EX9-008, ST1-02, ST1-02]}
  moves: [play EX9-035, "choose ST1-02, ST1-02"]
  expect: {you: {hand: [EX9-008], battle: [EX9-035]}}

Q4801 Negamon in an effect's text counts for Soundbirdmon:
  memory: 10
  you: {hand: [EX9-046], deck: [EX9-047, ST1-02, ST1-02]}
  moves: [play EX9-046]
  expect: {you: {hand: [EX9-047]}}

Q4805 Numemon can't pay with two:
  you: {hand: [EX9-019], battle: [EX9-050], trash: [EX9-050, EX9-050]}
  moves: [pass, yes EX9-050]
  expect: {refused: true}

Q4816 Trash and stacks together pay for it:
  active: opponent
  memory: -3
  you: {breeding: EX9-057, trash: [EX9-005, EX9-005], battle: [ST1-02/EX9-005/EX9-005]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes EX9-057]
  expect: {you: {breeding: null, trash: [ST1-02]}}

Q4817 Three cards don't pay for four:
  active: opponent
  memory: -3
  you: {breeding: EX9-057, trash: [EX9-005, EX9-005, EX9-005]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes EX9-057]
  expect: {refused: true}

Q4819 Abbadomon Core moves up during the attack and blocks it:
  active: opponent
  memory: -3
  you: {breeding: EX9-057, trash: [EX9-005, EX9-005, EX9-005, EX9-005]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes EX9-057, block EX9-057]
  expect: {you: {eggs: 4, security: 5}, opponent: {battle: []}}

Q4827 Two Mirai don't pool their discounts:
  memory: 8
  you: {hand: [BT1-038, BT22-036], battle: [EX9-067, EX9-067, ST2-05]}
  moves: [digivolve ST2-05 into BT1-038, yes EX9-067, yes EX9-067, yes EX9-067]
  expect: {memory: 2, you: {battle: [BT1-038/ST2-05, BT22-036]}}

Q4978 Analog Youth draws only if it suspends:
  memory: 3
  you: {battle: [EX9-069, EX9-008]}
  moves: [activate EX9-008, no EX9-069]
  expect: {memory: 3, you: {hand: []}}

Q5004 One Digimon goes for each colour:
  memory: 10
  you: {hand: [EX9-074], battle: [ST1-05/ST2-05/ST3-06/ST4-07/ST5-07/ST6-07]}
  opponent: {battle: [ST1-02, BT1-020, ST2-02]}
  moves: [digivolve ST1-05 into EX9-074, "choose ST1-02, ST2-02"]
  expect: {opponent: {battle: [BT1-020]}}

Q5005 Kimeramon takes a Digimon for each colour, so both go:
  memory: 10
  you: {battle: [EX9-009/ST2-02/ST3-02/ST4-02/ST5-02/ST6-02], hand: [EX9-074]}
  opponent: {battle: [ST1-02, BT18-022]}
  moves: [digivolve EX9-009 into EX9-074]
  expect: {opponent: {battle: []}}

Q4785 The lowest face-down card need not be the bottom card:
  you: {battle: [EX9-031/(ST1-03)/(ST1-04)/ST1-05]}
  moves: [attack EX9-031 -> player, yes EX9-031]
  expect: {you: {trash: [ST1-04], security: 6}}

Q4796 A free play may still pay for a discount:
  you: {battle: [EX12-058], hand: [EX12-033], deck: [EX9-043, ST1-02, ST1-02, ST1-02]}
  moves: [attack EX12-058 -> player, yes EX12-058, yes EX9-043]
  expect: {you: {hand: 0, battle: 2}}

Q4830 What the first copy sets off goes before the second copy:
  phase: breeding
  memory: 1
  you: {hand: [ST1-02, ST1-04], battle: [EX9-008, {cards: EX9-069, as: A}, {cards: EX9-069, as: B}]}
  moves: [skip, yes EX9-069, choose ST1-04, yes EX9-069, no EX9-069, yes EX9-069, yes EX9-069]
  expect: {memory: 3, you: {hand: 2, battle: [EX9-008/(ST1-04)/(ST1-02), {cards: EX9-069, suspended: true}, {cards: EX9-069, suspended: true}]}}
