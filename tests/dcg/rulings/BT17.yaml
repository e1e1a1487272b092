Q2704 A Mind Link sets off Bowmon:
  memory: 5
  you: {battle: [BT14-074/BT17-006, BT14-087], trash: [BT14-079]}
  moves: [activate BT14-087, yes BT17-006]
  expect: {you: {battle: [BT14-079/BT14-074/BT17-006/BT14-087]}}

Q2706 Two Tais return one card:
  phase: breeding
  you: {battle: [BT17-007, ST1-12, ST5-14], trash: [ST1-07, ST2-06]}
  moves: [choose ST1-07]
  expect: {you: {hand: [ST1-07]}}

Q2720 At 0 memory the limit is higher:
  memory: 5
  you: {hand: [BT18-012], battle: [ST1-02/BT17-010]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST1-02 into BT18-012]
  expect: {opponent: {battle: [ST1-05]}}

Q2724 Takuya may count as a Digimon for his own requirement:
  memory: 5
  you: {hand: [BT17-011], battle: [BT17-079, BT5-091]}
  moves: [digivolve BT17-079 into BT17-011, yes BT5-091]
  expect: {you: {hand: 2}}

Q2728 The delayed deletion follows a De-Digivolve:
  memory: 8
  you: {hand: [BT17-011, BT4-113], battle: [BT17-079, ST2-12]}
  opponent: {security: [ST5-15]}
  moves: [digivolve BT17-079 into BT17-011, yes BT17-011, attack BT4-113 -> player, pass]
  expect: {you: {battle: [ST2-12]}}

Q2729 A Tamer again, it escapes the deletion:
  memory: 8
  you: {hand: [BT17-011, BT4-113], battle: [BT17-079/ST1-07, ST2-12]}
  opponent: {security: [ST5-15, ST5-15, ST1-02]}
  moves: [digivolve BT17-079 into BT17-011, yes BT17-011, attack BT4-113 -> player, pass]
  expect: {active: opponent, you: {battle: [BT17-079/ST1-07, ST2-12]}}

Q2730 Back for Revenge plays the card that is on top by then:
  memory: 10
  you: {hand: [BT17-011, BT4-113, BT3-109], battle: [ST1-02, ST2-12, ST6-14]}
  moves: [use BT3-109, digivolve ST1-02 into BT17-011, yes BT17-011, pass]
  expect: {you: {battle: [BT4-113, ST2-12, ST6-14]}}

Q2731 A deletion for the turn's end that is set up after it never comes:
  memory: 6
  you: {hand: [BT17-011, BT4-113], battle: [BT17-012/BT18-088]}
  opponent: {security: [ST2-02, ST2-02, ST2-02]}
  moves: [pass, yes BT18-088, yes BT17-012, choose BT17-011, yes BT17-011]
  expect: {active: opponent, you: {battle: [BT4-113/BT17-011/BT17-012/BT18-088]}}

Q2732 Takumi sees the Tamer digivolve as a Digimon:
  memory: 5
  you: {hand: [BT17-012], battle: [ST1-12, BT5-091]}
  moves: [digivolve ST1-12 into BT17-012, yes BT5-091]
  expect: {you: {hand: 2}}

Q2742 The Tamer digivolves for 3:
  memory: 5
  you: {hand: [BT17-014], battle: [BT7-085], trash: [BT4-011, BT4-013]}
  moves: [activate BT17-014, "choose BT4-011, BT4-013"]
  expect: {memory: 2, you: {trash: [], hand: [ST1-02]}}

Q2744 Gallantmon can't skip a valid target:
  you: {battle: [BT17-016]}
  opponent: {battle: [ST1-02, ST2-02]}
  moves: [attack BT17-016 -> player, choose nothing]
  expect: {refused: true}

Q2745 An undeleted target gives the bonus:
  you: {battle: [BT17-016]}
  opponent: {battle: [BT8-038/ST2-02, ST1-02]}
  moves: [attack BT17-016 -> player, choose BT8-038, yes BT8-038]
  expect: {you: {battle: [{cards: BT17-016, dp: 14000}]}, opponent: {battle: [ST2-02, ST1-02]}}

Q2746 The gained memory ends the immunity before Retaliation:
  memory: 0
  you: {battle: [BT17-016/ST7-05]}
  opponent: {battle: [{cards: EX1-063, suspended: true}]}
  moves: [attack BT17-016 -> EX1-063]
  expect: {memory: 1, you: {battle: []}}

Q2747 Both trashes are added up:
  you: {battle: [BT17-018], trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  opponent: {trash: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack BT17-018 -> player]
  expect: {opponent: {security: 2}}

Q2748 The DNA digivolution comes before the turn changes:
  you: {hand: [EX9-021], battle: [ST2-10/BT17-019, ST1-10]}
  moves: [pass, yes BT17-019]
  expect: {you: {battle: 1, hand: 1}}

Q2749 No DNA digivolution into an ordinary card:
  you: {hand: [BT6-018], battle: [ST2-10/BT17-019, ST1-10]}
  moves: [pass, yes BT17-019]
  expect: {refused: true}

Q2750 No DNA digivolution from the wrong pair:
  you: {hand: [EX9-021], battle: [ST2-10/BT17-019, BT1-080]}
  moves: [pass, yes BT17-019]
  expect: {refused: true}

Q2761 Back for Revenge brings back the card that lies on top by then:
  memory: 10
  you: {hand: [BT3-109, BT17-022, BT4-114], battle: [ST2-02, ST6-14]}
  moves: [use BT3-109, digivolve ST2-02 into BT17-022, yes BT17-022, pass]
  expect: {you: {battle: [BT4-114, ST6-14]}}

Q2777 No recovery without placing Leon:
  phase: breeding
  you: {hand: [BT17-086], battle: [BT17-030], security: 2}
  moves: [no BT17-030]
  expect: {you: {security: 2, hand: 1}}

Q2785 The Option's colour must still be met:
  memory: 8
  you: {hand: [BT17-035, BT16-100], battle: [ST3-06]}
  moves: [digivolve ST3-06 into BT17-035, yes BT17-035]
  expect: {refused: true}

Q2792 Kazuchimon's penalty reaches a later arrival:
  memory: 5
  you: {hand: [BT17-040], battle: [BT1-057/BT17-086]}
  opponent: {breeding: ST1-05/ST1-02}
  moves: [digivolve BT1-057 into BT17-040, pass, move, attack ST1-05 -> player]
  expect: {you: {security: 5}}

Q2799 The opponent's Tamers pay too:
  memory: 5
  you: {hand: [BT17-048], battle: [ST4-07, ST4-14]}
  opponent: {battle: [ST1-12]}
  moves: [digivolve ST4-07 into BT17-048, yes BT17-048, "choose ST4-14, ST1-12"]
  expect: {memory: 2, opponent: {battle: [{cards: ST1-12, suspended: true}]}}

Q2801 Antylamon plays the Beast that it deleted:
  you: {battle: [BT1-080/BT17-049, {cards: ST2-04, suspended: true}]}
  moves: [attack BT1-080 -> player, yes BT17-049, yes BT17-049]
  expect: {you: {battle: [BT1-080/BT17-049, {cards: ST2-04, suspended: false}], trash: []}}

Q2803 Without a host it can't be paid for:
  memory: 5
  you: {hand: [BT17-050], battle: [ST4-07]}
  moves: [activate BT17-050]
  expect: {refused: true}

Q2804 Who suspends must attack:
  memory: 5
  you: {hand: [BT17-050], battle: [ST4-09]}
  opponent: {battle: [ST1-05]}
  moves: [activate BT17-050, yes BT17-050]
  expect: {memory: 1, opponent: {battle: []}}

Q2805 Two Parasitemon beneath both come out:
  active: opponent
  memory: -8
  you: {battle: [ST1-10/BT17-050/BT17-050]}
  opponent: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16, yes BT17-050, yes BT17-050]
  expect: {you: {battle: [BT17-050, BT17-050], trash: [ST1-10]}}

Q2807 A Digimon without a level can't be chosen:
  memory: 8
  you: {hand: [BT17-051], battle: [ST4-09]}
  opponent: {battle: [EX2-007]}
  moves: [digivolve ST4-09 into BT17-051]
  expect: {opponent: {battle: [EX2-007]}}

Q2811 The trash adds to the hand as a source:
  memory: 10
  you: {hand: [BT17-057, BT1-024], battle: [ST5-14], trash: [BT2-066]}
  moves: ["play BT17-057 with BT2-066, BT1-024"]
  expect: {memory: 2, you: {trash: []}}

Q2813 Diaboromon may place the Clock and play nothing:
  memory: 5
  you: {hand: [BT17-059, BT17-100], battle: [BT5-066]}
  moves: [digivolve BT5-066 into BT17-059, yes BT17-059, no BT17-059]
  expect: {you: {battle: [BT17-059/BT5-066/BT17-100]}}

Q2815 The attack is turned onto a standing Diaboromon:
  active: opponent
  you: {battle: [BT17-059]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, yes BT17-059]
  expect: {you: {security: 5}, opponent: {battle: []}}

Q2818 Still at 0 DP after digivolving, it is deleted again:
  active: opponent
  memory: -8
  you: {hand: [ST2-02], battle: [BT7-062], trash: [BT17-065]}
  opponent: {hand: [ST3-16], battle: [ST3-02]}
  moves: [use ST3-16, yes BT17-065]
  expect: {you: {battle: [], hand: [ST2-02, ST1-02], trash: [BT17-065, BT7-062]}, opponent: {battle: [ST3-02]}}

Q2820 The deletion replaces only the draw:
  memory: 5
  you: {hand: [BT17-065], battle: [BT13-066]}
  opponent: {battle: [BT2-052]}
  moves: [digivolve BT13-066 into BT17-065]
  expect: {you: {hand: [], trash: [ST1-02]}, opponent: {battle: []}}

Q2827 Two revealed copies fill level 5 and level 6:
  memory: 8
  you: {hand: [BT3-051], deck: [BT17-068, BT17-068, ST1-02, ST1-02]}
  moves: [play BT3-051]
  expect: {you: {hand: [BT17-068, BT17-068], trash: [ST1-02]}}

Q2830 Digivolved since, the Digimon still goes back:
  memory: 10
  you: {hand: [BT17-069, BT9-082], battle: [ST6-09/BT14-087], trash: [BT7-041]}
  moves: [digivolve ST6-09 into BT17-069, yes BT17-069, digivolve BT7-041 into BT9-082, pass, pass]
  expect: {you: {battle: [BT17-069/ST6-09/BT14-087], trash: [BT7-041]}}

Q2831 The turn goes on at 2 on the other side:
  memory: 0
  you: {hand: [BT2-052], battle: [BT20-080/BT17-069]}
  moves: [play BT2-052]
  expect: {active: you, memory: -2}

Q2832 The opponent's turn ends as usual:
  active: opponent
  memory: 0
  you: {battle: [BT20-080/BT17-069]}
  opponent: {hand: [BT2-052]}
  moves: [play BT2-052]
  expect: {active: you, memory: 2}

Q2836 An egg goes from the trash to the egg deck:
  you: {battle: [BT17-070]}
  opponent: {trash: [ST1-01, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [attack BT17-070 -> player, yes BT17-070, "choose ST1-01, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02"]
  expect:
    you: {battle: [{cards: BT17-070, suspended: false}]}
    opponent: {eggs: [ST1-01], deck: 16}

Q2837 Murmukusmon may pay and leave Ornismon in the trash:
  memory: 5
  you: {hand: [BT17-071], battle: [BT4-044/BT1-053, ST1-02], trash: [BT6-080]}
  moves: [digivolve BT4-044 into BT17-071, yes BT17-071, no BT17-071]
  expect: {you: {trash: [BT6-080, ST1-02]}}

Q2838 DexDorugoramon answers from the trash:
  active: opponent
  memory: -8
  you: {battle: [P-184], trash: [BT17-073]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT17-073]
  expect: {you: {battle: [BT17-073/P-184]}}

Q2840 The Tamer costs 2 too:
  memory: 8
  you: {hand: [BT17-074, BT17-092], battle: [BT6-047]}
  moves: [digivolve BT6-047 into BT17-074, yes BT17-074]
  expect: {memory: 4}

Q2843 De-Digivolve happens though nobody plays a Tamer:
  memory: 8
  you: {hand: [BT17-075], battle: [ST1-12]}
  opponent: {battle: [ST1-05/ST1-02, ST2-12]}
  moves: [play BT17-075]
  expect: {opponent: {battle: [ST1-02, ST2-12]}}

Q2849 Two white level 7 cards give 3 memory, not 6:
  memory: 10
  you: {hand: [BT17-077]}
  opponent: {trash: [BT1-084, BT1-084]}
  moves: [play BT17-077, declare 2]
  expect: {memory: 4, opponent: {trash: []}}

Q2853 Takato may go under without the digivolution:
  you: {hand: [ST7-09], battle: [BT17-080, ST7-03], trash: [ST7-05, ST7-08]}
  moves: [pass, yes BT17-080, no BT17-080]
  expect: {you: {battle: 1, trash: [], hand: [ST7-09]}}

Q2855 Both names give two memory:
  memory: 5
  you: {hand: [ST1-02], battle: [BT17-081, ST1-07, ST2-06]}
  moves: [play ST1-02, yes BT17-081]
  expect: {memory: 5}

Q2858 After the Blitz comes the attack at the end of the turn:
  memory: 0
  you: {hand: [BT5-086], battle: [{cards: BT17-081, suspended: true}, ST1-10]}
  moves: [digivolve ST1-10 into BT5-086, first BT5-086#1, yes BT5-086, yes BT17-081]
  expect: {opponent: {security: 3}}

Q2859 Two Tamers give one Omnimon attack:
  you: {battle: [BT17-081, BT17-081, BT1-084, BT5-086]}
  moves: [pass, yes BT17-081, choose BT1-084, yes BT17-081]
  expect: {refused: true, opponent: {security: 4}}

Q2863 Davis and Ken may suspend with nothing to play:
  you: {battle: [BT17-084, BT3-014]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT3-014 -> ST1-10, yes BT17-084]
  expect: {you: {battle: [{cards: BT17-084, suspended: true}]}}

Q2864 A card played out of the stack gives no Retaliation:
  you: {battle: [ST9-05/BT15-070, BT17-084]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack ST9-05 -> ST1-10, yes BT17-084, yes BT17-084]
  expect: {you: {battle: [BT15-070, BT17-084]}, opponent: {battle: [ST1-10]}}

Q2865 A suspended Digimon gets no attack from Davis and Ken:
  you: {battle: [BT17-084, {cards: BT3-014, suspended: true}]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [pass, yes BT17-084]
  expect: {refused: true, opponent: {battle: [ST1-02]}}

Q2866 Two Davis and Ken give one attack:
  you: {battle: [BT17-084, BT17-084, BT3-014, BT3-040]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST2-02, suspended: true}]}
  moves: [pass, yes BT17-084, choose BT3-014, choose ST1-02, yes BT17-084]
  expect: {refused: true, opponent: {battle: [ST2-02]}}

Q2869 Leon plays himself from under a Digimon:
  you: {battle: [ST1-05/BT17-086]}
  moves: [pass, yes BT17-086]
  expect: {you: {battle: [ST1-05, BT17-086]}}

Q2871 Willis may digivolve another Digimon than the one played:
  memory: 5
  you: {hand: [BT3-046, ST4-07], battle: [BT17-088, ST17-03]}
  moves: [play BT3-046, yes BT17-088, yes BT17-088, choose ST17-03]
  expect: {memory: 2, you: {battle: [BT17-088, BT3-046, ST4-07/ST17-03]}}

Q2875 Menoa silences On Play, but not Main:
  memory: 5
  you: {hand: [EX5-064], battle: [EX5-016/EX5-007]}
  opponent: {battle: [BT17-092, BT6-083]}
  moves: [play EX5-064, activate EX5-064]
  expect: {you: {battle: [{cards: EX5-064, suspended: true}, EX5-007/EX5-016]}}

Q2878 A copy played at the end of the turn misses that timing:
  you: {hand: [BT17-093], battle: [BT17-093]}
  moves: [pass, yes BT17-093, yes BT17-093, choose BT17-093, yes BT17-093]
  expect: {refused: true, you: {battle: [BT17-093], hand: 1}}

Q2879 The Deity plays without returning a card:
  memory: 5
  you: {hand: [BT17-094, BT17-079], battle: [ST1-02, ST2-02]}
  moves: [use BT17-094, yes BT17-094]
  expect: {you: {battle: [ST1-02, ST2-02, BT17-079]}}

Q2880 A Security effect is no inherited effect:
  memory: 5
  you: {hand: [BT17-094, ST1-12], battle: [ST1-02, ST2-02]}
  moves: [use BT17-094, yes BT17-094]
  expect: {refused: true}

Q2884 Crimson Savior keeps the digivolution requirements:
  active: opponent
  memory: -6
  you: {hand: [ST7-09], battle: [BT17-096, ST1-05]}
  opponent: {hand: [BT1-020]}
  moves: [play BT1-020, yes BT17-096, yes BT17-096]
  expect: {refused: true, you: {hand: [ST7-09]}}

Q2890 Of two that would be deleted, only the one that digivolves is saved:
  active: opponent
  memory: -10
  you: {hand: [BT12-030], battle: [BT17-097, ST9-05, ST9-11]}
  opponent: {hand: [BT9-110], battle: [BT5-091, ST1-02]}
  moves: [use BT9-110, yes BT17-097, yes BT17-097, choose ST9-11]
  expect: {you: {battle: [BT12-030/ST9-11], trash: [BT17-097, ST9-05]}}

Q2892 A bare Digimon has no top card for Hacker Pride:
  memory: 1
  you: {battle: [BT17-098, BT16-044]}
  moves: [activate BT17-098, yes BT17-098]
  expect: {refused: true, you: {security: 5}}

Q2893 Hacker Pride may bare a Tamer:
  memory: 1
  you: {battle: [BT17-098, BT16-044/ST3-12]}
  moves: [activate BT17-098, yes BT17-098]
  expect: {memory: 3, you: {battle: [ST3-12], security: 6}}

Q2901 Moved out, Greymon has the name beneath it:
  phase: breeding
  memory: 1
  you: {breeding: BT17-102/ST2-03, battle: [BT6-088]}
  moves: [move]
  expect: {memory: 2}

Q2902 The names from beneath count while it would digivolve:
  memory: 5
  you: {hand: [BT17-102], battle: [BT20-029]}
  moves: [digivolve BT20-029 into BT17-102]
  expect: {memory: 3}

Q2903 It has the name of a Koromon underneath:
  memory: 5
  you: {hand: [BT17-102], battle: [ST2-02/BT5-001]}
  opponent: {battle: [BT1-020]}
  moves: [digivolve ST2-02 into BT17-102]
  expect: {you: {battle: [{cards: BT17-102/ST2-02/BT5-001, dp: 8000}]}, opponent: {battle: []}}

Q4432 The DNA Digimon is new, and doesn't leave:
  active: opponent
  memory: -8
  you: {hand: [BT17-078, ST2-11], battle: [BT17-095, ST1-11]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT17-095, yes BT17-095]
  expect: {you: {battle: [BT17-078/ST1-11/ST2-11], trash: [BT17-095]}}

Q4712 The last part needs no DNA digivolution:
  memory: 8
  you: {hand: [BT17-101], battle: [BT3-089/ST6-14]}
  moves: [digivolve BT3-089 into BT17-101]
  expect: {memory: 3, you: {security: 6}}

Q4713 It deletes without being a Koromon:
  memory: 5
  you: {hand: [BT17-102], battle: [ST2-02]}
  opponent: {battle: [ST1-05]}
  moves: [digivolve ST2-02 into BT17-102]
  expect: {you: {battle: [{cards: BT17-102/ST2-02, dp: 5000}]}, opponent: {battle: []}}

Q6009 Marcus as a Digimon is deleted at 0 DP:
  memory: 1
  you: {hand: [BT17-087]}
  opponent: {hand: [ST3-16], battle: [ST3-02]}
  moves: [play BT17-087, use ST3-16]
  expect: {you: {battle: [], trash: [BT17-087]}}

Q2802 A card played from the trash loses its On Deletion:
  memory: 3
  you: {battle: [ST1-10/BT17-049, {cards: BT12-060, suspended: true}, ST1-12]}
  moves: [attack ST1-10 -> player, yes BT17-049, yes BT17-049]
  expect: {you: {battle: [ST1-10/BT17-049, BT12-060, ST1-12]}, not_offered: [yes BT12-060]}

Q2819 At 0 DP the new card has no time for its effect:
  active: opponent
  memory: -8
  you: {battle: [BT13-066], trash: [BT17-065]}
  opponent: {hand: [ST3-16], battle: [ST3-02]}
  moves: [use ST3-16, yes BT17-065]
  expect: {you: {battle: [], hand: 1}, opponent: {battle: [ST3-02]}}

Q2834 Blitz needs only 1 under a later turn end:
  memory: 1
  you: {hand: [BT8-013], battle: [BT17-069/BT17-069, ST1-02]}
  moves: [digivolve ST1-02 into BT8-013, yes BT8-013]
  expect: {active: you, memory: -1, opponent: {security: 4}}

Q2856 A Greymon that died on arrival gives no memory:
  memory: 10
  you: {hand: [ST1-07], battle: [ST1-10/ST1-07, BT17-081]}
  opponent: {security: [BT4-106, BT4-106]}
  moves: [attack ST1-10 -> player, play ST1-07, yes BT17-081]
  expect: {memory: 5, you: {battle: [ST1-10/ST1-07, {cards: BT17-081, suspended: true}]}}

Q2872 An attack by effect suspends by the rules:
  memory: 5
  you: {battle: [BT15-015, BT17-089]}
  moves: [activate BT15-015, yes BT15-015]
  expect: {not_offered: [yes BT17-089], opponent: {security: 3}}

Q2891 No Blitz in the opponent's turn:
  active: opponent
  memory: -10
  you: {hand: [EX3-063], battle: [BT17-097, EX3-061]}
  opponent: {hand: [ST1-16], battle: [ST1-12]}
  moves: [use ST1-16, yes BT17-097, yes BT17-097]
  expect: {you: {battle: [EX3-063/EX3-061]}, not_offered: [yes EX3-063]}

Q2808 An inherited On Deletion is lost with the card that moved:
  memory: 3
  you: {hand: [BT17-051], battle: [BT17-048/BT17-045], trash: [BT2-042, BT2-042]}
  opponent: {security: [ST1-10]}
  moves: [attack BT17-048 -> player, yes BT17-048, yes BT17-051, "choose BT17-048, BT17-045"]
  expect: {memory: 3}

Q2833 Memory that comes back in time keeps the turn going:
  memory: 1
  you: {hand: [ST1-05], battle: [BT20-081/BT17-069, BT9-111/BT9-016]}
  moves: [play ST1-05, yes BT9-111]
  expect: {turn: 3, memory: -2}
