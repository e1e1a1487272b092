Q5006 A link card pushed out by the limit gives no memory:
  memory: 5
  you: {hand: [BT21-101, P-190], battle: [{cards: BT21-101/EX10-001, links: [BT24-053, BT24-053]}]}
  moves: [attack BT21-101 -> player, yes BT21-101, choose P-190, choose BT24-053]
  expect: {memory: 5}

Q5010 Cupimon sees its own Digimon move:
  memory: 1
  phase: breeding
  you: {hand: [ST2-02], breeding: BT18-034/EX10-004}
  moves: [move, yes EX10-004]
  expect: {memory: 2, you: {trash: [ST2-02]}}

Q5015 Collision that was given is idle on a Digimon that effects don't affect:
  memory: 10
  you: {hand: [EX10-008], battle: [ST1-02]}
  opponent: {battle: [BT16-048]}
  moves: [play EX10-008, pass, choose player]
  expect: {you: {battle: 2}}

Q5054 A target that is suspended already is held:
  memory: 5
  you: {hand: [P-190], battle: [EX10-019]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [link P-190 to EX10-019, yes EX10-019, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: true}]}}

Q5055 No hold without taking the suspension:
  memory: 5
  you: {hand: [P-190], battle: [EX10-019]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [link P-190 to EX10-019, no EX10-019, pass]
  expect: {opponent: {battle: [{cards: ST1-05, suspended: false}]}}

Q5056 Warudamon has used its once even with nothing suspended:
  memory: 10
  you: {battle: [EX10-019], hand: [BT21-009, BT21-009]}
  opponent: {battle: [ST1-02]}
  moves: [link BT21-009 to EX10-019, no EX10-019, link BT21-009 to EX10-019, yes EX10-019]
  expect: {refused: true}

Q5058 Puppetmon lies face up under security:
  active: opponent
  memory: -9
  you: {battle: [EX10-020], security: 1}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16]
  expect: {you: {security: [ST1-02, EX10-020!]}}

Q5060 A face-up Puppetmon has its Security effect:
  memory: 3
  you: {battle: [ST1-10]}
  opponent: {security: [EX10-020!], trash: [BT15-027]}
  moves: [attack ST1-10 -> player, yes EX10-020]
  expect: {opponent: {battle: [BT15-027]}}

Q5064 Checked face down it plays nothing:
  active: opponent
  you: {security: [EX10-020], hand: [BT15-027]}
  opponent: {battle: [BT1-080]}
  moves: [attack BT1-080 -> player]
  expect: {you: {battle: [], hand: [BT15-027]}}

Q5064 It asks how the card lay when checked:
  active: opponent
  you: {security: [EX10-020!], hand: [BT15-027]}
  opponent: {battle: [BT1-080]}
  moves: [attack BT1-080 -> player, yes EX10-020]
  expect: {you: {battle: [BT15-027]}}

Q5065 Belphemon can't pay with one card:
  active: opponent
  you: {hand: [ST1-02], battle: [EX10-021]}
  opponent: {battle: [ST1-10, ST2-02]}
  moves: [attack ST1-10 -> player, yes EX10-021]
  expect: {refused: true, you: {hand: [ST1-02]}}

Q5069 Immunity lifts a DP loss from before:
  active: opponent
  memory: -8
  you: {hand: [EX10-021], battle: [BT3-085], trash: [BT13-091]}
  opponent: {hand: [BT13-106], battle: [ST3-02], security: 0}
  moves: [use BT13-106, pass, digivolve BT3-085 into EX10-021, yes EX10-021]
  expect: {you: {battle: [{cards: EX10-021/BT13-091/BT3-085, dp: 11000}]}}

Q5078 Sunarizamon can't place one of two:
  memory: 5
  you: {hand: [EX10-025], trash: [BT4-065, BT4-065]}
  moves: [play EX10-025, yes EX10-025, choose BT4-065]
  expect: {refused: true}

Q5079 Sunarizamon places the only one:
  memory: 5
  you: {hand: [EX10-025], trash: [BT4-065]}
  moves: [play EX10-025, yes EX10-025]
  expect: {you: {battle: [EX10-025/BT4-065]}}

Q5086 Cometmon's link effect pays with Cometmon:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT21-018, links: [EX10-030]}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX10-030]
  expect: {you: {battle: [BT21-018], trash: [EX10-030]}}

Q5088 A link card that is replaced is not trashed by an effect:
  memory: 10
  you: {battle: [{cards: EX10-043, links: [BT21-009]}, BT25-089], hand: [BT21-009]}
  moves: [activate BT25-089, yes BT25-089]
  expect: {memory: 10, you: {trash: [BT21-009]}}

Q5089 Cometmon's link effect may pay with another link card:
  active: opponent
  memory: -9
  you: {battle: [{cards: BT23-024, links: [EX10-030, BT21-009]}]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes EX10-030, choose BT21-009]
  expect: {you: {battle: [{cards: BT23-024, links: [EX10-030]}]}}

Q5098 The cards may come from several Digimon:
  memory: 5
  you: {battle: [EX10-033/BT4-065, ST5-07/BT4-065]}
  opponent: {battle: [ST1-02]}
  moves: [attack EX10-033 -> player, yes EX10-033, "choose BT4-065, BT4-065"]
  expect: {you: {battle: [EX10-033, ST5-07]}}

Q5099 Pyramidimon's cost takes at least one card:
  memory: 3
  you: {battle: [EX10-033/EX10-025/EX8-046]}
  moves: [attack EX10-033 -> player, yes EX10-033, choose nothing]
  expect: {refused: true}

Q5100 Landramon reaches the Digimon whose cost Pyramidimon has just lowered:
  memory: 3
  you: {battle: [EX10-033/EX10-028]}
  opponent: {battle: [BT23-008]}
  moves: [attack EX10-033 -> player, first EX10-033#2, yes EX10-033]
  expect: {opponent: {battle: []}}

Q5114 Magneticdramon takes its three cards from two stacks:
  memory: 5
  you: {battle: [EX10-036/EX10-025/EX10-028, ST5-02/EX8-005]}
  opponent: {security: 5}
  moves: [attack EX10-036 -> player, yes EX10-036, "choose EX10-025, EX10-028, EX8-005"]
  expect: {opponent: {security: 3}}

Q5115 Magneticdramon can't place just one:
  you: {battle: [EX10-036], trash: [BT4-065]}
  moves: [attack EX10-036 -> player, yes EX10-036]
  expect: {refused: true, you: {trash: [BT4-065]}}

Q5117 Copipemon pays with itself:
  you: {battle: [{cards: BT21-101, links: [EX10-038]}], trash: [P-190]}
  moves: [attack BT21-101 -> player, yes EX10-038, yes EX10-038, choose P-190]
  expect: {you: {hand: [P-190], trash: [EX10-038]}}

Q5118 Copipemon pays with the other link card:
  you: {battle: [{cards: BT21-101, links: [EX10-038, P-190]}]}
  moves: [attack BT21-101 -> player, yes EX10-038, choose P-190, yes EX10-038]
  expect: {you: {hand: [P-190]}}

Q5120 The milled cards bring the trash to ten:
  memory: 1
  phase: breeding
  you: {battle: [EX10-040]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  expect: {memory: 2, opponent: {trash: 10}}

Q5121 Eleven cards skip the milling but give the memory:
  memory: 1
  phase: breeding
  you: {battle: [EX10-040]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  expect: {memory: 2, opponent: {trash: 11}}

Q5131 The On Play effect may go before the victim's On Deletion:
  memory: 5
  you: {hand: [EX10-048], battle: [EX10-048]}
  moves: [play EX10-048, yes EX10-048, first EX10-048]
  expect: {memory: 2, you: {battle: [EX10-048]}}

Q5132 The instead half replaces the extra check:
  you: {battle: [BT3-089/EX10-049]}
  moves: [attack BT3-089 -> player]
  expect: {you: {deck: 8}, opponent: {security: 4, deck: 8}}

Q5135 Armor Purge spoils the opponent's deletion, so Lucemon stays:
  active: opponent
  memory: -9
  you: {battle: [EX10-052]}
  opponent: {hand: [ST2-16], battle: [BT8-012/ST1-02, ST2-12]}
  moves: [use ST2-16, yes EX10-052, choose BT8-012, yes BT8-012]
  expect: {you: {battle: [EX10-052]}}

Q5141 Tactimon picks itself, and then pays to stay:
  memory: 10
  you: {hand: [EX10-055], battle: [BT20-073/ST6-02]}
  opponent: {battle: [ST1-10]}
  moves: [digivolve BT20-073 into EX10-055, yes EX10-055, yes EX10-055]
  expect: {you: {battle: [EX10-055]}, opponent: {battle: []}}

Q5156 A Piedmon that lay face down plays nothing:
  memory: 3
  you: {battle: [ST1-10]}
  opponent: {security: [EX10-057], trash: [BT15-027]}
  moves: [attack ST1-10 -> player, yes EX10-057]
  expect: {refused: true}

Q5158 An immune Digimon doesn't trigger Lilithmon's gift:
  memory: 5
  you: {hand: [EX10-058], battle: [BT3-085]}
  opponent: {battle: [BT16-048]}
  moves: [digivolve BT3-085 into EX10-058, pass, attack BT16-048 -> player, pass]
  expect: {opponent: {battle: [BT16-048]}}

Q5159 The given effect is the opponent's own:
  memory: 5
  you: {hand: [EX10-058], battle: [BT3-085]}
  opponent: {battle: [{cards: BT16-048, suspended: true}, ST1-12]}
  moves: [digivolve BT3-085 into EX10-058, choose ST1-12, pass, attack BT16-048 -> player, pass]
  expect: {opponent: {battle: [ST1-12]}}

Q5161 Two cards are not enough:
  memory: 10
  you: {hand: [EX10-059], trash: [BT10-077, BT10-077]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [play EX10-059, yes EX10-059]
  expect: {refused: 15-7-4}

Q5162 The card from the hand goes to the bottom:
  memory: 10
  you: {hand: [EX10-059]}
  opponent: {hand: [ST1-16], battle: [ST1-12/ST1-02]}
  moves: [play EX10-059]
  expect: {opponent: {battle: [ST1-12/ST1-02/ST1-16]}}

Q5163 No card from their hand goes under a Digimon that effects don't reach:
  memory: 10
  you: {hand: [EX10-059]}
  opponent: {battle: [EX10-010], hand: [ST1-02]}
  moves: [play EX10-059]
  expect: {opponent: {battle: [EX10-010], hand: 2}}

Q5168 DarknessBagramon uses the effect that it has only just gained:
  memory: 10
  you: {hand: [EX10-059], trash: [EX10-058, EX10-026, EX10-027, ST6-02]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [play EX10-059, yes EX10-059, yes EX10-058, "choose EX10-026, EX10-027", yes EX10-058, choose ST6-02]
  expect: {you: {battle: [EX10-059/EX10-058, ST6-02]}}

Q5169 DarknessBagramon stays by an effect that it has only just gained:
  memory: 10
  you: {hand: [EX10-059], trash: [EX10-055, EX10-026, EX10-027]}
  opponent: {battle: [EX7-061/BT9-109]}
  moves: [play EX10-059, yes EX10-059, yes EX7-061, yes EX10-055, "choose EX10-026, EX10-027"]
  expect: {you: {battle: [EX10-059/EX10-055]}, opponent: {battle: []}}

Q5171 The opponent's no spends Satan Mode's turn:
  memory: 6
  you: {hand: [EX10-060], battle: [BT3-089]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT3-089 into EX10-060, no EX10-060, attack EX10-060 -> player, yes EX10-060]
  expect: {refused: true, opponent: {security: 3, battle: [ST1-02]}}

Q5189 Beelzemon may de-digivolve first and then delete what is left:
  memory: 10
  you: {hand: [EX10-074], trash: [ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02]}
  opponent: {battle: [ST1-10/ST1-05]}
  moves: [play EX10-074, first EX10-074#2, yes EX10-074, "choose ST2-02, ST2-02"]
  expect: {opponent: {battle: []}}

Q5191 An Impmon blast digivolves over a full trash:
  active: opponent
  you: {hand: [EX10-074], battle: [BT2-068], trash: [ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02, ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, counter EX10-074]
  expect: {you: {battle: [EX10-074/BT2-068]}}

Q5734 Eggs meet Lucemon's cost:
  you: {battle: [EX10-013], trash: [EX10-004, EX10-004, EX10-004, EX10-004, EX10-004]}
  moves: [pass, yes EX10-013, "choose EX10-004, EX10-004, EX10-004, EX10-004, EX10-004"]
  expect: {you: {eggs: 5, trash: []}}

Q5742 The turn player may have an effect go before Apocalymon's deletions:
  memory: 10
  you: {hand: [EX10-061], security: [EX10-057!], battle: [BT20-014]}
  moves: [play EX10-061, yes EX10-061, yes EX10-061, first BT20-014, yes BT20-014, choose EX10-057]
  expect: {you: {battle: [BT20-014, EX10-061]}}

Q5783 One card is enough if it is the only one:
  memory: 10
  you: {hand: [EX10-061], security: [BT15-031!, ST1-02]}
  moves: [play EX10-061, yes EX10-061, no EX10-061]
  expect: {memory: -3, you: {battle: [EX10-061/BT15-031], security: 1}}

Q5784 All different names must go under it:
  memory: 10
  you: {hand: [EX10-061], security: [BT15-031!, BT15-052!, ST1-02]}
  moves: [play EX10-061, yes EX10-061, choose BT15-031]
  expect: {refused: true}

Q6511 Puppetmon battles after its Security effect:
  memory: 3
  you: {battle: [ST1-05]}
  opponent: {security: [EX10-020!]}
  moves: [attack ST1-05 -> player]
  expect: {you: {battle: []}}

Q6961 The trashed card goes into the DigiXros, and its effect lapses:
  memory: 10
  you: {battle: [EX10-044/EX10-039/BT26-006/ST6-02, EX10-064], hand: [EX10-034]}
  moves: [attack EX10-044 -> player, yes BT26-006, "choose EX10-039, ST6-02", yes BT26-006, yes EX10-064, yes EX10-034, choose EX10-039]
  expect: {you: {hand: []}}

Q5063 The player orders the deletion and the End of Turn effect:
  memory: 10
  you: {hand: [EX10-020, BT15-102], trash: [ST1-10]}
  moves: [activate EX10-020, digivolve EX10-020 into BT15-102, yes BT15-102]
  expect: {you: {battle: []}, opponent: {deck: 5}}

Q5122 A card trashed from among revealed ones isn't trashed from the deck:
  memory: 10
  you: {hand: [BT18-074], battle: [BT10-064], deck: [ST1-02, EX10-041, ST1-02, ST1-02, ST1-02]}
  opponent: {battle: [ST1-02]}
  moves: [digivolve BT10-064 into BT18-074, yes BT18-074]
  expect: {you: {trash: 3}, opponent: {battle: [{cards: ST1-02, keywords: []}]}}

Q6039 Two deletions in one effect give one trigger's worth:
  memory: 10
  you: {hand: [EX5-063], battle: [BT10-079, ST1-02]}
  opponent: {battle: [EX10-052]}
  moves: [digivolve BT10-079 into EX5-063, yes EX10-052, choose ST1-02]
  expect: {memory: 6, opponent: {battle: []}}

Q5018 One deletion is enough:
  memory: 5
  you: {hand: [EX10-009], battle: [BT1-024]}
  opponent: {battle: [BT14-062, BT1-019]}
  moves: [digivolve BT1-024 into EX10-009]
  expect: {opponent: {battle: [BT14-062], deck: 10}}
