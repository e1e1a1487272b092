# Scenarios that show the answer to a question of the bank, where no rule's example does.

a-player-who-cant-draw-in-the-draw-phase-loses:
  opponent: {deck: 0}
  moves: [pass]
  expect: {winner: you, cites: [1-2-3-2]}

empty-deck-draw:
  memory: 4
  you: {hand: [BT1-029], deck: 0}
  moves: [play BT1-029]
  expect: {winner: null, you: {hand: 0}}

four-doomsday-clocks-win:
  phase: unsuspend
  you: {battle: [BT17-100, BT17-100, BT17-100, BT17-100]}
  expect: {winner: you, you: {hand: 0}}

an-option-without-a-target-is-paid-for-and-does-nothing:
  memory: 9
  you: {hand: [ST1-16], battle: [ST1-02]}
  moves: [use ST1-16]
  expect: {memory: 1, you: {trash: [ST1-16]}, cites: [1-3-2]}

a-cost-stops-at-zero:
  memory: 1
  you: {hand: [BT2-023]}
  opponent: {battle: [ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play BT2-023]
  expect: {memory: 1, you: {battle: [BT2-023]}, cites: [1-3-9]}

a-cost-past-the-end-of-the-gauge-cant-be-declared:
  memory: 1
  you: {hand: [ST1-11]}
  moves: [play ST1-11]
  expect: {memory: 1, you: {hand: [ST1-11]}, refused: 1-3-11-1}

memory-stops-at-10:
  memory: 10
  you: {hand: [ST2-13, ST2-02], battle: [ST2-02]}
  moves: [use ST2-13, play ST2-02]
  expect: {memory: 8, cites: [1-4-2-2]}

a-digi-egg-cant-be-played:
  you: {hand: [ST1-01]}
  moves: [play ST1-01]
  expect: {refused: 7-1-1}

a-returned-card-goes-to-its-owner:
  memory: 7
  you: {hand: [ST2-16], battle: [ST2-02]}
  opponent: {battle: [ST1-10]}
  moves: [use ST2-16]
  expect: {you: {hand: [], battle: [ST2-02]}, opponent: {hand: [ST1-10]}}

boost-stays:
  memory: 5
  you: {battle: [ST1-04], hand: [ST1-13, ST1-05]}
  moves: [use ST1-13, digivolve ST1-04 into ST1-05]
  expect: {you: {battle: [{dp: 8000}]}}

no-room-and-no-hatching:
  phase: breeding
  you: {eggs: [ST1-01], breeding: ST1-02}
  moves: [hatch]
  expect: {refused: 4-18-3}

breeding-is-safe:
  memory: 8
  you: {battle: [ST1-04], hand: [ST1-16]}
  opponent: {breeding: ST2-04/ST2-01}
  moves: [use ST1-16]
  expect: {opponent: {breeding: ST2-04/ST2-01}}

breeding-is-silent:
  memory: 4
  you: {breeding: ST3-06, hand: [ST3-09], security: 2}
  moves: [digivolve ST3-06 into ST3-09]
  expect: {you: {breeding: ST3-09/ST3-06, security: 2, hand: 1}}

a-digimon-in-the-breeding-area-meets-no-condition:
  phase: unsuspend
  you: {battle: [ST2-12]}
  opponent: {breeding: ST1-02}
  expect: {memory: 0}

two-copies-are-two-digimon-and-there-is-room-for-any-number:
  memory: 2
  you: {hand: [ST1-02], battle: [{cards: ST1-02, as: a}, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [play ST1-02, attack a -> player]
  expect: {memory: 0, you: {battle: 16, trash: 1}}

metal-empire-lies-face-up-and-works-from-there:
  memory: 2
  you: {hand: [EX12-072], security: [ST1-02, ST1-04], battle: [EX12-008]}
  moves: [use EX12-072]
  expect: {memory: 0, you: {hand: [ST1-04], security: [ST1-02, EX12-072!], trash: []}, cites: [3-7-4, 16-42-1]}

memory-on-the-other-side-is-2-or-less-too:
  phase: unsuspend
  memory: -1
  you: {battle: [BT2-089]}
  expect: {memory: 3, active: you}

two-inherited-effects:
  memory: 4
  you: {battle: [ST1-07/ST1-03], hand: [ST1-08]}
  moves: [digivolve ST1-07 into ST1-08, attack ST1-08 -> player]
  expect: {you: {battle: [{dp: 11000}]}, opponent: {security: 3}}

a-dual-card-digivolves-by-its-upper-half:
  memory: 5
  you: {hand: [BT26-056], battle: [ST6-07]}
  moves: [digivolve ST6-07 into BT26-056]
  expect: {memory: 1, you: {battle: [{cards: BT26-056/ST6-07, dp: 8000}]}}

stack-is-trashed:
  memory: 8
  you: {battle: [ST1-04], hand: [ST1-16]}
  opponent: {battle: [ST2-05/ST2-04/ST2-01]}
  moves: [use ST1-16]
  expect: {opponent: {trash: 3}}

stack-is-bounced:
  memory: 8
  you: {battle: [ST2-04], hand: [ST2-16]}
  opponent: {battle: [ST1-05/ST1-04/ST1-01]}
  moves: [use ST2-16]
  expect: {opponent: {hand: [ST1-05], trash: 2}}

a-second-link-card-replaces-the-first:
  memory: 1
  you: {hand: [BT21-047], battle: [{cards: BT24-053, links: [P-190]}]}
  moves: [link BT21-047 to BT24-053]
  expect: {you: {battle: [{cards: BT24-053, dp: 4000, links: [BT21-047]}], trash: [P-190]}, cites: [4-9-5]}

a-digi-egg-without-dp-cant-move:
  phase: breeding
  you: {breeding: ST1-01}
  moves: [move]
  expect: {refused: 4-17-2}

moving-is-not-playing:
  phase: breeding
  you: {breeding: BT1-029/ST2-01}
  moves: [move]
  expect: {you: {hand: [], battle: [BT1-029/ST2-01]}}

no-digi-egg-and-no-hatching:
  phase: breeding
  moves: [hatch]
  expect: {refused: 4-18-2}

an-option-needs-its-colour:
  you: {hand: [ST2-13], battle: [ST1-02]}
  opponent: {battle: [ST2-02]}
  moves: [use ST2-13]
  expect: {refused: 4-22-2}

a-tamer-gives-its-colour:
  you: {hand: [ST2-13], battle: [ST2-12]}
  moves: [use ST2-13]
  expect: {memory: 1}

at-zero-the-turn-goes-on:
  memory: 2
  you: {hand: [ST1-02]}
  moves: [play ST1-02]
  expect: {memory: 0, active: you, turn: 3}

the-turn-ends-only-after-the-effects:
  memory: 2
  you: {hand: [BT1-029]}
  moves: [play BT1-029]
  expect: {memory: -1, active: opponent, you: {hand: 1}}

one-breeding-action-a-turn:
  phase: breeding
  you: {eggs: [ST1-01], breeding: ST1-02}
  moves: [move, hatch]
  expect: {refused: 6-4-1}

no-late-move:
  memory: 3
  you: {breeding: ST1-01, hand: [ST1-04]}
  moves: [digivolve ST1-01 into ST1-04, move]
  expect: {refused: true, you: {battle: []}}

pass-gives-three:
  memory: 5
  moves: [pass]
  expect: {memory: -3, active: opponent}

a-cost-that-just-fits-the-gauge-can:
  memory: 2
  you: {hand: [ST1-11]}
  moves: [play ST1-11]
  expect: {memory: -10, active: opponent, you: {battle: [ST1-11]}}

any-colour:
  memory: 6
  you: {hand: [ST1-12, ST2-04]}
  moves: [play ST1-12, play ST2-04]
  expect: {you: {battle: 2}}

played-then-digivolved:
  memory: 6
  you: {hand: [ST1-04, ST1-05]}
  moves: [play ST1-04, digivolve ST1-04 into ST1-05, attack ST1-05 -> player]
  expect: {refused: 7-1-2-1}

each-named-card-counts-once:
  memory: 9
  you: {hand: [BT10-013, BT6-008, BT6-008]}
  moves: ['play BT10-013 with BT6-008, BT6-008']
  expect: {refused: 7-2-2-5}

assembly-takes-all-of-its-cards:
  memory: 9
  you: {hand: [EX9-047], trash: [EX9-048, EX9-048, EX9-048]}
  moves: ['play EX9-047 with EX9-048, EX9-048, EX9-048']
  expect: {refused: 7-3-2-4}

digivolve-twice:
  memory: 9
  you: {hand: [ST1-04, ST1-05, ST1-08]}
  moves: [play ST1-04, digivolve ST1-04 into ST1-05, digivolve ST1-05 into ST1-08]
  expect: {you: {battle: [ST1-08/ST1-05/ST1-04]}}

the-colour-must-fit:
  memory: 3
  you: {hand: [ST1-05], battle: [ST2-02]}
  moves: [digivolve ST2-02 into ST1-05]
  expect: {refused: 8-1-3-1}

the-level-must-fit:
  memory: 3
  you: {hand: [ST1-08], battle: [ST1-02]}
  moves: [digivolve ST1-02 into ST1-08]
  expect: {refused: 8-1-3-1}

suspended-digivolves:
  memory: 3
  you: {battle: [ST1-04], hand: [ST1-05]}
  moves: [attack ST1-04 -> player, digivolve ST1-04 into ST1-05]
  expect: {you: {battle: [{cards: ST1-05/ST1-04, suspended: true}]}}

an-empty-deck-doesnt-stop-a-digivolution:
  memory: 2
  you: {hand: [ST1-05], battle: [ST1-02], deck: 0}
  moves: [digivolve ST1-02 into ST1-05]
  expect: {winner: null, you: {battle: [ST1-05/ST1-02]}, cites: [8-1-2-8]}

a-red-tamer-digivolves-and-may-attack:
  memory: 2
  you: {hand: [BT4-011], battle: [ST1-12]}
  moves: [digivolve ST1-12 into BT4-011, attack BT4-011 -> player]
  expect: {memory: 0, you: {battle: [{cards: BT4-011/ST1-12, dp: 5000}], hand: 1}, opponent: {security: 4}}

two-digimon-just-played-can-attack-as-one:
  you: {hand: [ST9-05], battle: [{cards: ST2-05, new: true}, {cards: ST4-07, new: true}]}
  moves: [dna ST2-05 + ST4-07 into ST9-05, attack ST9-05 -> player]
  expect: {you: {battle: [{cards: ST9-05/ST2-05/ST4-07, suspended: false}]}, opponent: {security: 4}}

dna-digivolution-resets-uses:
  you: {hand: [ST9-05], battle: [ST2-05/BT6-025, ST4-07]}
  moves: [attack ST2-05 -> player, dna ST2-05 + ST4-07 into ST9-05, attack ST9-05 -> player]
  expect: {memory: 2}

dna-digivolution-takes-digimon-of-the-battle-area-only:
  you: {hand: [ST9-05], battle: [ST2-05], breeding: ST4-07}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {refused: 6-5-1-2-2}

burst-digivolution-lasts-for-the-turn:
  you: {hand: [BT13-060], battle: [ST4-12, BT13-100]}
  opponent: {battle: [ST1-02, ST1-12]}
  moves: [burst ST4-12 into BT13-060 with BT13-100, pass]
  expect: {active: opponent, you: {battle: [ST4-12], trash: [BT13-060]}, opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST1-12, suspended: true}]}, cites: [8-3-2-1]}

only-the-turn-player-attacks:
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player]
  expect: {refused: 11-1-2}

attack-effects-resolve-before-the-counter-timing:
  you: {battle: [ST3-11]}
  opponent: {hand: [BT14-014], battle: [ST1-07]}
  moves: [attack ST3-11 -> player, counter BT14-014]
  expect: {opponent: {battle: []}, refused: 1-3-2}

a-tamer-doesnt-attack:
  you: {battle: [ST1-12]}
  moves: [attack ST1-12 -> player]
  expect: {refused: 11-2-1}

a-digimon-in-the-breeding-area-doesnt-attack:
  you: {breeding: ST1-02}
  moves: [attack ST1-02 -> player]
  expect: {refused: 11-2-1}

no-attack-begins-during-an-attack:
  you: {battle: [ST18-08, EX12-019]}
  opponent: {battle: [{cards: ST1-02, suspended: true}]}
  moves: [pass, yes ST18-08, yes EX12-019]
  expect: {refused: 11-2-4}

a-suspended-digimon-doesnt-attack:
  you: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [attack ST1-05 -> player]
  expect: {refused: 11-2-5}

an-attack-on-a-digimon-that-is-gone-fails:
  you: {battle: [ST3-11]}
  opponent: {battle: [{cards: ST1-04, suspended: true}]}
  moves: [attack ST3-11 -> ST1-04]
  expect: {opponent: {battle: [], security: 5}, cites: [11-2-6]}

an-unsuspended-digimon-is-no-target:
  you: {battle: [ST1-10]}
  opponent: {battle: [ST1-04]}
  moves: [attack ST1-10 -> ST1-04]
  expect: {refused: 11-2-7-1}

past-the-digimon:
  memory: 2
  you: {battle: [ST1-05]}
  opponent: {battle: [ST2-10]}
  moves: [attack ST1-05 -> player]
  expect: {opponent: {security: 4}}

a-tamer-is-no-target:
  you: {battle: [ST1-10]}
  opponent: {battle: [{cards: ST1-12, suspended: true}]}
  moves: [attack ST1-10 -> ST1-12]
  expect: {refused: 11-2-7-1}

a-digimon-in-the-breeding-area-is-no-target:
  you: {battle: [ST1-10]}
  opponent: {breeding: {cards: ST1-02, suspended: true}}
  moves: [attack ST1-10 -> ST1-02]
  expect: {refused: 11-2-7-1}

the-declared-target-decides-a-trigger:
  you: {battle: [BT14-016/ST4-06]}
  opponent: {battle: [ST1-02]}
  moves: [attack BT14-016 -> player, yes BT14-016]
  expect: {you: {battle: [{cards: BT14-016/ST4-06, dp: 7000}]}, opponent: {battle: []}}

one-counter-an-attack:
  you: {battle: [ST1-10]}
  opponent: {hand: [BT14-014, BT14-014], battle: [{cards: ST1-05, as: a}, ST1-07]}
  moves: [attack ST1-10 -> player, counter BT14-014, choose a, counter BT14-014]
  expect: {refused: 11-3-2, opponent: {security: 5}}

a-spare-check-doesnt-win:
  you: {battle: [ST1-10/ST1-07]}
  opponent: {security: 1}
  moves: [attack ST1-10 -> player]
  expect: {winner: null, opponent: {security: 0}}

an-attacker-without-checks-doesnt-win:
  memory: 2
  you: {hand: [ST3-15], battle: [ST3-02], security: 0}
  opponent: {battle: [ST1-10]}
  moves: [use ST3-15, pass, attack ST1-10 -> player]
  expect: {winner: null, cites: [16-4-4, 11-5-1-2-1]}

no-blocker-and-no-block:
  you: {battle: [ST1-04]}
  opponent: {battle: [ST1-05]}
  moves: [attack ST1-04 -> player, block ST1-05]
  expect: {refused: 12-1-1}

block-declined:
  active: opponent
  memory: -2
  you: {battle: [ST1-06]}
  opponent: {battle: [ST2-10]}
  moves: [attack ST2-10 -> player, decline]
  expect: {you: {security: 4, battle: [ST1-06]}}

block-for-a-digimon:
  active: opponent
  memory: -2
  you: {battle: [ST1-06, {cards: ST1-02, suspended: true}]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> ST1-02, block ST1-06]
  expect: {you: {battle: 2}, opponent: {battle: []}}

new-blocker:
  memory: 2
  you: {hand: [ST1-06]}
  opponent: {battle: [ST2-04]}
  moves: [play ST1-06, attack ST2-04 -> player, block ST1-06]
  expect: {you: {security: 5}, opponent: {battle: []}}

a-suspended-blocker-cant-block:
  you: {battle: [ST1-04]}
  opponent: {battle: [{cards: ST1-06, suspended: true}]}
  moves: [attack ST1-04 -> player, block ST1-06]
  expect: {refused: 12-1-4}

one-card-is-checked-and-battled-and-trashed:
  you: {battle: [ST1-04]}
  opponent: {security: [ST1-05, ST1-02]}
  moves: [attack ST1-04 -> player]
  expect: {you: {battle: []}, opponent: {security: [ST1-02], trash: [ST1-05]}}

checks-come-one-at-a-time-and-stop-with-the-attacker:
  you: {battle: [ST1-11/ST1-08/ST1-07/ST1-02/ST1-04]}
  opponent: {security: [ST1-02, ST1-16, ST1-02]}
  moves: [attack ST1-11 -> player]
  expect: {you: {battle: []}, opponent: {security: [ST1-02]}, cites: [13-1-8-5, 13-1-5]}

effects-of-a-check-come-before-the-battle:
  you: {battle: [ST1-05/P-189]}
  moves: [attack ST1-05 -> player]
  expect: {memory: 1}

an-attack-on-a-digimon-is-a-battle:
  you: {battle: [ST1-05]}
  opponent: {battle: [{cards: ST1-04/ST1-01, suspended: true}]}
  moves: [attack ST1-05 -> ST1-04]
  expect: {you: {battle: [ST1-05]}, opponent: {battle: [], trash: [ST1-04, ST1-01], security: 5}, cites: [11-5-1-3-1, 14-2-1-1, 14-2-2]}

the-weaker-attacker-is-deleted:
  you: {battle: [ST1-04]}
  opponent: {battle: [{cards: ST1-05, suspended: true}]}
  moves: [attack ST1-04 -> ST1-05]
  expect: {you: {battle: []}, opponent: {battle: [ST1-05]}, cites: [14-2-1-2]}

tie-with-security:
  memory: 2
  you: {battle: [ST1-04]}
  opponent: {security: [ST2-04, ST2-02]}
  moves: [attack ST1-04 -> player]
  expect: {you: {battle: []}, opponent: {trash: [ST2-04]}}

a-security-digimon-isnt-deleted:
  you: {battle: [ST1-10]}
  opponent: {security: [BT5-043]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {security: 0, trash: [BT5-043]}, cites: [14-2-3]}

tamer-just-played:
  memory: 8
  you: {hand: [ST1-12, BT4-011]}
  moves: [play ST1-12, digivolve ST1-12 into BT4-011, attack BT4-011 -> player]
  expect: {refused: 7-1-2-1}

digixros-takes-nothing-from-the-trash:
  memory: 9
  you: {hand: [BT10-063], trash: [BT7-057]}
  moves: [play BT10-063 with BT7-057]
  expect: {refused: 7-2-3-2}

security-digimon-dont-get-what-digimon-get:
  you: {battle: [ST1-05]}
  opponent: {battle: [BT2-089], security: [ST5-02]}
  moves: [attack ST1-05 -> player]
  expect: {you: {battle: [ST1-05]}}

a-card-alone-or-under-a-tamer-passes-nothing-up:
  you: {battle: [ST1-03, ST2-12/ST1-03, BT6-025]}
  moves: [attack BT6-025 -> player]
  expect: {memory: 0, you: {battle: [{cards: ST1-03, dp: 2000}, {cards: ST2-12/ST1-03, dp: null}, BT6-025]}}

a-condition-holds-only-for-its-own-sentence:
  memory: 3
  you: {hand: [P-213], battle: [ST1-05]}
  moves: [digivolve ST1-05 into P-213, yes P-213]
  expect: {you: {battle: [{cards: P-213/ST1-05, dp: 7000}]}, opponent: {security: 4}, cites: [15-6-2]}

a-price-that-fails-gives-nothing:
  memory: 1
  you: {hand: [ST6-15], battle: [BT14-021, ST6-14]}
  opponent: {battle: [ST1-02]}
  moves: [use ST6-15, yes ST6-15, yes BT14-021]
  expect: {you: {battle: [{cards: BT14-021, suspended: true}, ST6-14]}, opponent: {battle: [ST1-02]}, cites: [15-7-2]}

a-price-cant-be-paid-in-part:
  you: {battle: [BT4-026/ST2-02]}
  moves: [activate BT4-026]
  expect: {refused: 15-8-4-4-1}

a-price-may-be-paid-for-nothing:
  memory: 1
  you: {hand: [ST6-15], battle: [ST6-02]}
  moves: [use ST6-15, yes ST6-15]
  expect: {you: {battle: [], trash: [ST6-02, ST6-15]}}

bonuses-add-up:
  memory: 5
  you: {battle: [ST1-04], hand: [ST1-12, ST1-12]}
  moves: [play ST1-12, play ST1-12]
  expect: {you: {battle: [{cards: ST1-04, dp: 6000}, ST1-12, ST1-12]}}

persistent-effects-end-with-their-turn:
  you: {battle: [ST1-05/ST1-03, ST1-12, ST5-02, BT2-089]}
  moves: [pass]
  expect: {you: {battle: [{cards: ST1-05/ST1-03, dp: 5000}, ST1-12, {cards: ST5-02, dp: 5000}, BT2-089]}}

a-main-effect-is-declared-in-the-main-phase:
  you: {battle: [BT4-026/ST2-02/ST2-01]}
  moves: [activate BT4-026]
  expect: {you: {hand: 1, battle: [BT4-026], trash: [ST2-02, ST2-01]}, cites: [15-8-4-2, 16-14-1]}

takinmon-lowers-the-cost-before-it-is-paid:
  memory: 3
  you: {hand: [EX12-043], battle: [EX12-039]}
  moves: [digivolve EX12-039 into EX12-043]
  expect: {memory: 2}

up-to-two-may-be-one:
  memory: 6
  you: {hand: [ST1-15], battle: [ST1-02]}
  opponent: {battle: [ST2-02, ST2-04, ST2-05]}
  moves: [use ST1-15, choose ST2-04]
  expect: {opponent: {battle: [ST2-02, ST2-05]}}

a-chosen-digimon-stays-affected-when-it-no-longer-fits:
  memory: 2
  you: {hand: [ST2-14], battle: [ST2-02]}
  opponent: {battle: [ST1-04], hand: [ST1-05]}
  moves: [use ST2-14, pass, digivolve ST1-04 into ST1-05, attack ST1-05 -> player]
  expect: {opponent: {battle: [ST1-05/ST1-04]}, refused: 1-3-1}

each-copy-has-its-own-use:
  you: {battle: [ST2-10/BT6-025/BT6-025]}
  moves: [attack ST2-10 -> player]
  expect: {memory: 2}

an-activation-that-does-nothing-still-counts:
  you: {battle: [ST2-11/EX7-017]}
  opponent: {battle: [ST1-05], hand: [BT14-014]}
  moves: [attack ST2-11 -> player, counter BT14-014, attack ST2-11 -> player]
  expect: {opponent: {battle: [BT14-014/ST1-05]}}

uses-come-back-with-the-turn:
  you: {battle: [ST2-10/BT6-025]}
  moves: [attack ST2-10 -> player, pass, pass, attack ST2-10 -> player]
  expect: {memory: 4}

a-hand-effect-works-from-the-hand:
  you: {hand: [BT18-033], trash: [ST3-11], deck: [ST1-02]}
  moves: [activate BT18-033]
  expect: {memory: 0, you: {breeding: BT18-033, deck: [ST1-02, ST3-11]}, cites: [15-14-2-1]}

revealing-ends-before-the-next-part-of-the-effect:
  memory: 3
  you: {hand: [P-035], battle: [ST1-02], deck: [ST2-02, ST1-04, ST2-04, ST2-05, ST2-10]}
  moves: [use P-035, 'choose ST2-05, ST2-02, ST2-04']
  expect: {you: {hand: [ST1-04], deck: [ST2-10, ST2-05, ST2-02, ST2-04], battle: [ST1-02, P-035]}}

no-on-play:
  memory: 4
  you: {battle: [ST2-05], hand: [BT1-041]}
  moves: [digivolve ST2-05 into BT1-041]
  expect: {you: {hand: 1}}

no-when-digivolving:
  memory: 8
  you: {hand: [ST3-09], security: 2}
  moves: [play ST3-09]
  expect: {you: {battle: [ST3-09], security: 2}}

no-on-deletion:
  memory: 8
  you: {battle: [ST2-05/ST2-04], hand: [ST2-16]}
  opponent: {battle: [EX8-049]}
  moves: [use ST2-16]
  expect: {you: {battle: [ST2-05/ST2-04]}, opponent: {hand: [EX8-049]}}

a-security-effect-doesnt-wait-for-the-turn-players:
  you: {battle: [ST1-10/P-189]}
  opponent: {security: [ST1-16]}
  moves: [attack ST1-10 -> player]
  expect: {memory: 0, you: {battle: []}, cites: [15-16-10-2]}

a-link-card-goes-when-its-host-no-longer-fits:
  memory: 2
  you: {hand: [ST5-07], battle: [{cards: BT24-053, links: [P-190]}]}
  moves: [digivolve BT24-053 into ST5-07]
  expect: {you: {battle: [{cards: ST5-07/BT24-053, links: []}], trash: [P-190]}, cites: [17-1-3-2-6]}

pending-processing-comes-although-its-digimon-has-gone:
  you: {battle: [BT1-021]}
  opponent: {security: [ST1-10]}
  moves: [attack BT1-021 -> player, pass]
  expect: {memory: -6, you: {battle: []}, cites: [18-1-1]}

a-price-that-cant-be-paid-cant-be-chosen:
  you: {battle: [BT26-010], hand: [ST1-02]}
  moves: [attack BT26-010 -> player, yes BT26-010]
  expect: {refused: 15-7-4}

the-number-of-checks-changes-in-mid-attack:
  you: {battle: [ST1-10/ST1-07]}
  opponent: {security: [ST3-15, ST1-02, ST1-02]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {security: 2}, cites: [16-4-2]}

less-than-no-check-is-none:
  memory: 2
  you: {hand: [ST3-15], battle: [ST3-02]}
  opponent: {battle: [ST1-10]}
  moves: [use ST3-15, pass, attack ST1-10 -> player]
  expect: {you: {security: 5}, cites: [16-4-4]}

sixth-security:
  memory: 8
  you: {hand: [BT1-060]}
  moves: [play BT1-060]
  expect: {you: {security: 6}}

piercing-doesnt-win:
  you: {battle: [ST4-13]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], security: 0}
  moves: [attack ST4-13 -> ST1-02]
  expect: {winner: null, cites: [16-7-1]}

a-blocker-with-piercing-checks-nothing:
  you: {battle: [ST1-02]}
  opponent: {battle: [EX12-019]}
  moves: [attack ST1-02 -> player, block EX12-019]
  expect: {you: {security: 5}, opponent: {security: 5}}

piercing-needs-a-deletion:
  you: {battle: [BT1-026]}
  opponent: {battle: [{cards: BT14-035, suspended: true}]}
  moves: [attack BT1-026 -> BT14-035, yes BT14-035]
  expect: {opponent: {security: 4, battle: [BT14-035]}}

a-battles-effects-resolve-before-the-next-check:
  you: {battle: [ST4-13/ST4-11]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], security: [ST1-16, ST1-04, ST1-05]}
  moves: [attack ST4-13 -> ST1-02]
  expect: {you: {battle: [ST4-13/ST4-11]}, opponent: {security: [ST1-05]}, cites: [16-7-4]}

piercing-needs-its-digimon:
  you: {battle: [ST4-13]}
  opponent: {battle: [{cards: BT5-080, suspended: true}]}
  moves: [attack ST4-13 -> BT5-080]
  expect: {you: {battle: []}, opponent: {battle: [], security: 5}, cites: [16-7-6, 16-13-1]}

jamming-doesnt-help-against-a-digimon:
  you: {battle: [BT1-016]}
  opponent: {battle: [{cards: ST1-10, suspended: true}]}
  moves: [attack BT1-016 -> ST1-10]
  expect: {you: {battle: []}}

digisorption-may-suspend-the-digimon-that-digivolves:
  you: {hand: [BT2-045], battle: [ST4-02]}
  moves: [digivolve ST4-02 into BT2-045, yes BT2-045]
  expect: {memory: 0, you: {battle: [{cards: BT2-045/ST4-02, suspended: true}]}, cites: [16-10-1]}

rush-needs-memory:
  memory: 1
  you: {hand: [BT24-011]}
  moves: [play BT24-011, attack BT24-011 -> player]
  expect: {refused: true, active: opponent, opponent: {security: 5}}

no-blitz-at-zero:
  memory: 2
  you: {hand: [BT8-013], battle: [ST1-02]}
  moves: [digivolve ST1-02 into BT8-013, yes BT8-013]
  expect: {opponent: {security: 5}, refused: true}

blitz-doesnt-let-a-new-digimon-attack:
  memory: 1
  you: {hand: [BT8-013], battle: [{cards: ST1-02, new: true}]}
  moves: [digivolve ST1-02 into BT8-013, yes BT8-013]
  expect: {opponent: {security: 5}, refused: 7-1-2-1}

delay-waits-a-turn:
  memory: 3
  you: {hand: [BT7-102], battle: [ST4-02]}
  opponent: {battle: [ST1-02]}
  moves: [use BT7-102, activate BT7-102]
  expect: {opponent: {battle: [{cards: ST1-02, suspended: true}]}, refused: 16-17-3}

an-option-in-the-battle-area-gives-no-colour:
  memory: 3
  you: {hand: [ST1-13], battle: [P-035]}
  moves: [use ST1-13]
  expect: {refused: 4-22-2}

decoy-doesnt-answer-a-battle:
  you: {battle: [ST1-10]}
  opponent: {battle: [BT6-059, {cards: ST5-02, suspended: true}]}
  moves: [attack ST1-10 -> ST5-02, yes BT6-059]
  expect: {opponent: {battle: [BT6-059]}, refused: true}

raid-may-be-declined:
  you: {battle: [BT14-016]}
  opponent: {battle: [ST1-04]}
  moves: [attack BT14-016 -> player, no BT14-016]
  expect: {opponent: {battle: [ST1-04], security: 4}}

blast-digivolve-doesnt-reach-the-breeding-area:
  you: {battle: [ST1-05]}
  opponent: {hand: [BT14-014], breeding: ST1-07}
  moves: [attack ST1-05 -> player, counter BT14-014]
  expect: {opponent: {breeding: ST1-07}, refused: true}

partition-doesnt-answer-a-battle:
  you: {battle: [ST1-10]}
  opponent: {battle: [{cards: BT16-012/ST1-05/ST3-06, suspended: true}]}
  moves: [attack ST1-10 -> BT16-012, yes BT16-012]
  expect: {opponent: {battle: []}, refused: true}

vortex-doesnt-attack-the-player:
  you: {battle: [ST18-08]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST1-04, suspended: true}]}
  moves: [pass, yes ST18-08, choose player]
  expect: {refused: 1-3-1}

iceclad-doesnt-count-against-a-security-digimon:
  you: {battle: [EX7-017/ST2-02/ST2-01]}
  opponent: {security: [ST1-04]}
  moves: [attack EX7-017 -> player]
  expect: {you: {battle: []}}

guard-doesnt-answer-a-battle:
  you: {battle: [ST1-10]}
  opponent: {battle: [EX12-056, {cards: ST1-02, suspended: true}]}
  moves: [attack ST1-10 -> ST1-02, yes EX12-056]
  expect: {opponent: {battle: [EX12-056]}, refused: true}

ub-there-is-no-fourth-box:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-3]}
  moves: [place St-3 in 4]
  expect: {refused: 0-1}
  opponent: {boxes: [null, St-5, null]}

ub-a-full-hand-draws-nothing:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-2, St-2, St-2, St-4, St-4, St-6]}
  moves: [draw]
  expect: {you: {hand: 6, net_ocean: 20}, cites: [0-3]}
  opponent: {boxes: [null, St-5, null]}

ub-a-number-on-top-blocks-its-twin:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-1]}
  moves: [place St-1 in 3]
  expect: {refused: 0-4}
  opponent: {boxes: [null, St-5, null]}

ub-names-may-repeat:
  game: ultimate-battle
  you: {boxes: [St-9, null, null], hand: [St-111]}
  moves: [place St-111 in 2]
  expect: {you: {boxes: [St-9, St-111, null]}, cites: [2-3]}
  opponent: {boxes: [null, St-5, null]}

ub-the-starter-is-a-child:
  game: ultimate-battle
  phase: setup
  you: {deck: UB}
  opponent: {deck: UB}
  moves: [choose St-2]
  expect: {refused: 1-2}

ub-setup-leaves-52-cards-and-the-stronger-starter-goes-first:
  game: ultimate-battle
  phase: setup
  you: {deck: UB}
  opponent: {deck: UB}
  moves: [choose St-5, choose St-1]
  expect: {first: opponent, phase: preparation, cites: [1-2, 1-3, 1-4, 1-5, 1-6], you: {lp: 200, hand: 6, net_ocean: 52, boxes: [null, St-5, null]}}

ub-equal-best-attacks-are-settled-by-the-second-best:
  game: ultimate-battle
  phase: setup
  you: {deck: UB}
  opponent: {deck: UB}
  moves: [choose St-3, choose St-1]
  starting_lp: 100
  expect: {first: you, opponent: {lp: 100}, cites: [7-3]}

ub-a-gain-stops-at-the-starting-lp:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, Bo-1/St-2/St-1, null], lp: 190, plans: [[], [St-61], []], hand: [St-60]}
  moves: [evolve 2]
  expect: {you: {lp: 200}, cites: [7-16, 7-2]}
  opponent: {boxes: [null, St-5, null]}

ub-discarding-comes-before-drawing:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-2]}
  moves: [draw, discard St-2]
  expect: {refused: 2-1}
  opponent: {boxes: [null, St-5, null]}

ub-a-number-may-replace-itself:
  game: ultimate-battle
  you: {boxes: [null, St-2/St-1, null], hand: [St-1]}
  moves: [place St-1 in 2]
  expect: {you: {boxes: [null, St-1, null], dark_area: [St-2, St-1]}, cites: [2-2]}
  opponent: {boxes: [null, St-5, null]}

ub-a-new-child-evolves-and-fights-in-the-same-round:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-3, St-4]}
  moves: [place St-3 in 1, plan St-4 on 1, done, done, evolve 1, done, done]
  expect: {you: {boxes: [St-4/St-3, St-1, null]}, opponent: {lp: 180}, cites: [7-6, 2-6, 0-6|4-5]}
  opponent: {boxes: [null, St-5, null]}

ub-a-preparation-option-must-be-set-first:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [P-UB-07]}
  moves: [use P-UB-07]
  expect: {refused: 7-19}
  opponent: {boxes: [null, St-5, null]}

ub-a-plan-skips-no-level:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [Bo-1]}
  moves: [plan Bo-1 on 2]
  expect: {refused: 2-6}
  opponent: {boxes: [null, St-5, null]}

ub-both-kinds-of-mark-cost-a-card:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, St-1, null], plans: [[], [P-UB-05], []]}
  moves: [evolve 2]
  expect: {you: {boxes: [null, P-UB-05/St-1, null], net_ocean: 17, dark_area: 3}, cites: [3-1, 7-8, 7-9, 3-5]}
  opponent: {boxes: [null, St-5, null]}

ub-two-children-share-a-cost:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [St-11, null, St-1], plans: [[P-UB-01], [], [St-2]]}
  moves: [evolve all]
  expect: {you: {net_ocean: 17}, cites: [3-2, 7-11]}
  opponent: {boxes: [null, St-5, null]}

ub-a-step-through-an-option-counts-toward-the-two:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, St-1, null], plans: [[], [St-2, Bo-1], []], hand: [P-UB-08, St-59]}
  moves: [use P-UB-08 on 2, evolve 2, evolve 2]
  expect: {refused: 3-4, you: {boxes: [null, Bo-1/St-2/St-1, null], net_ocean: 20, slots: []}, cites: [3-3, 7-13, 3-4]}
  opponent: {boxes: [null, St-5, null]}

ub-planning-checks-no-names-but-evolving-does:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-4]}
  moves: [plan St-4 on 2, done, done, evolve 2]
  expect: {refused: 7-8, you: {net_ocean: 20, plans: [[], [St-4], []]}}
  opponent: {boxes: [null, St-5, null]}

ub-the-named-card-must-be-the-right-one:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, St-2/St-1, null], plans: [[], [Bo-1], []], hand: [St-60]}
  moves: [evolve 2]
  expect: {refused: 7-8, you: {hand: [St-60]}}
  opponent: {boxes: [null, St-5, null]}

ub-unused-plans-are-discarded:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, St-1, null], plans: [[], [St-2, Bo-1], []]}
  moves: [done]
  expect: {active: opponent, you: {plans: [[], [], []], dark_area: [St-2, Bo-1]}, cites: [7-13]}
  opponent: {boxes: [null, St-5, null]}

ub-moving-needs-an-ability:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [St-2/St-1, null, null]}
  moves: [move 1 to 2]
  expect: {refused: 3-7}
  opponent: {boxes: [null, St-5, null]}

ub-either-side-of-a-swap-may-be-named-first:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [St-2/St-1, St-4/St-3, null]}
  moves: [move 1 to 2]
  expect: {you: {boxes: [St-4/St-3, St-2/St-1, null]}, cites: [3-8]}
  opponent: {boxes: [null, St-5, null]}

ub-plans-move-along-and-a-digimon-moves-once:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [St-4/St-3, null, null], plans: [[Bo-1], [], []]}
  moves: [move 1 to 3, move 3 to 2]
  expect: {refused: 7-15, you: {boxes: [null, null, St-4/St-3], plans: [[], [], [Bo-1]]}, cites: [3-7]}
  opponent: {boxes: [null, St-5, null]}

ub-the-support-box-takes-one-card:
  game: ultimate-battle
  phase: evolution
  you: {boxes: [null, St-1, null], hand: [P-UB-06, P-UB-06]}
  moves: [support P-UB-06 on 2, support P-UB-06 on 2]
  expect: {refused: 7-17}
  opponent: {boxes: [null, St-5, null]}

ub-setting-needs-a-slot:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-50], slots: [St-53, St-53, St-50]}
  moves: [set St-50]
  expect: {refused: 7-18}
  opponent: {boxes: [null, St-5, null]}

ub-an-option-keeps-to-its-phase:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], slots: [St-50]}
  moves: [use St-50 on 2]
  expect: {refused: 7-19}
  opponent: {boxes: [null, St-5, null]}

ub-a-fight-cant-be-refused:
  game: ultimate-battle
  phase: battle
  moves: [hold 2]
  expect: {refused: 4-1, phase: battle}
  you: {boxes: [null, St-1, null]}
  opponent: {boxes: [null, St-5, null]}

ub-the-opposing-type-picks-the-attack-and-a-beaten-child-stays:
  game: ultimate-battle
  phase: battle
  expect: {first: opponent, you: {lp: 190, boxes: [null, St-1, null]}, cites: [4-1, 4-2|7-20, 4-3, 5-1, 5-3, 5-4, 5-8]}
  you: {boxes: [null, St-1, null]}
  opponent: {boxes: [null, St-5, null]}

ub-guard-wipes-out-bonuses-too:
  game: ultimate-battle
  phase: battle
  you: {boxes: [null, St-18, null], hand: [St-53, St-2]}
  opponent: {boxes: [null, St-1, null]}
  moves: [use St-53 on 2]
  expect: {you: {lp: 190, hand: [], dark_area: [St-53, St-2]}, cites: [4-4, 7-21, 7-22]}

ub-an-lp-option-softens-a-direct-attack-on-an-empty-box:
  game: ultimate-battle
  phase: battle
  you: {boxes: [St-61/Bo-1/St-2/St-1, St-3, null]}
  opponent: {boxes: [null, St-5, null], slots: [P-UB-10]}
  moves: [use P-UB-10 on 3]
  expect: {you: {lp: 190}, opponent: {lp: 180}, cites: [4-5, 5-2]}

ub-a-hold-passes-over-a-fight-to-the-other-players-lone-digimon:
  game: ultimate-battle
  phase: battle
  you: {boxes: [St-1, null, St-3], slots: [St-50]}
  opponent: {boxes: [null, null, St-5]}
  moves: [hold 3]
  expect: {opponent: {lp: 200}, cites: [7-24]}

ub-lanes-are-counted-from-the-first-players-side:
  game: ultimate-battle
  phase: battle
  first: opponent
  you: {boxes: [St-1, null, null], lp: 10}
  opponent: {boxes: [St-5, null, null], lp: 10}
  expect: {winner: opponent, opponent: {lp: 10}, cites: [7-25, 6-1]}

ub-a-beaten-ultimate-falls-back-to-its-child-and-the-winners-ability-acts:
  game: ultimate-battle
  phase: battle
  you: {boxes: [null, P-UB-04/P-UB-03/St-6/St-5, null], lp: 100}
  opponent: {boxes: [null, St-61/Bo-1/St-2/St-1, null]}
  expect: {you: {lp: 110}, opponent: {lp: 180, boxes: [null, St-1, null]}, cites: [7-26, 5-5]}

ub-it-doesnt-count-against-one-with-the-trait:
  game: ultimate-battle
  phase: battle
  you: {boxes: [null, P-UB-05/St-1, null], slots: [St-53], hand: [St-2]}
  opponent: {boxes: [null, P-UB-05/St-1, null]}
  expect: {you: {lp: 190, slots: [St-53]}, opponent: {lp: 190}, cites: [5-6, 7-4]}

ub-a-refill-takes-in-the-options-just-cleared-away:
  game: ultimate-battle
  phase: battle
  you: {boxes: [null, St-1, null], net_ocean: 0, dark_area: 5, hand: [St-2], slots: [St-50]}
  moves: [use St-50 on 2, refill]
  expect: {you: {net_ocean: 7, hand: 0, dark_area: 0}, cites: [5-7]}
  opponent: {boxes: [null, St-5, null]}

ub-at-0-together-the-larger-net-ocean-wins:
  game: ultimate-battle
  phase: battle
  you: {boxes: [null, St-1, null], lp: 10, net_ocean: 12}
  opponent: {boxes: [null, St-3, null], lp: 10, net_ocean: 17}
  expect: {winner: opponent, cites: [7-28]}

an-empty-field-and-hand-lose-nothing:
  you: {battle: [ST1-02]}
  opponent: {security: [ST2-10]}
  moves: [attack ST1-02 -> player, pass]
  expect: {winner: null, active: opponent, you: {battle: [], hand: []}}

conceding-in-the-opponents-turn:
  active: opponent
  memory: -2
  moves: [concede you]
  expect: {winner: opponent}

conceding-triggers-nothing:
  you: {battle: [ST2-05/BT1-030]}
  moves: [concede you]
  expect: {winner: opponent, memory: 0, never_cites: [15-16-4]}

one-source-where-two-are-asked-for:
  memory: 3
  you: {hand: [ST2-09], battle: [ST2-05]}
  opponent: {battle: [ST1-05/ST1-02]}
  moves: [digivolve ST2-05 into ST2-09]
  expect: {opponent: {battle: [ST1-05], trash: [ST1-02]}}

suspending-the-suspended-does-nothing:
  memory: 3
  you: {hand: [ST4-15], battle: [ST4-14]}
  opponent: {battle: [{cards: ST1-02, suspended: true}, ST1-04]}
  moves: [use ST4-15, choose ST1-02]
  expect: {opponent: {battle: [{cards: ST1-02, suspended: true}, {cards: ST1-04, suspended: false}]}, not_offered: [yes ST4-14]}

any-number-is-at-least-one:
  memory: 5
  you: {hand: [ST7-12], battle: [ST1-02]}
  opponent: {battle: [ST2-02, ST2-04]}
  moves: [use ST7-12, choose nothing]
  expect: {refused: 1-3-6}

boosts-and-reductions-are-summed:
  memory: 3
  you: {hand: [ST3-14], battle: [ST3-02]}
  opponent: {battle: [ST5-02, BT2-089]}
  moves: [use ST3-14]
  expect: {opponent: {battle: [{cards: ST5-02, dp: 3000}, BT2-089]}}

affordable-only-with-the-discount:
  you: {hand: [BT7-015], trash: [ST1-13, ST1-14]}
  moves: [play BT7-015]
  expect: {memory: -10, you: {battle: [BT7-015]}}

one-marker-for-both:
  memory: 1
  you: {hand: [ST1-05]}
  opponent: {hand: [ST2-02]}
  moves: [play ST1-05, play ST2-02]
  expect: {memory: -1, active: opponent}

a-turn-without-digi-eggs:
  phase: unsuspend
  memory: 3
  you: {eggs: [], hand: [ST1-02]}
  moves: [play ST1-02]
  expect: {winner: null, you: {eggs: 0, battle: [ST1-02]}}

metalgreymon-has-greymon-in-its-name:
  memory: 3
  you: {battle: [ST1-05/P-009], hand: [ST1-09]}
  moves: [digivolve ST1-05 into ST1-09]
  expect: {you: {battle: [{cards: ST1-09/ST1-05/P-009, dp: 9000}]}}

a-rule-line-gives-a-name:
  memory: 3
  you: {hand: [BT14-052], battle: [ST4-07/BT14-052]}
  moves: [digivolve ST4-07 into BT14-052]
  expect: {you: {battle: [{dp: 9000}]}}

colour-level-and-cost-of-a-requirement:
  memory: 3
  you: {hand: [ST1-05, ST1-07], battle: [ST1-02, ST2-02]}
  moves: [digivolve ST1-02 into ST1-05, digivolve ST2-02 into ST1-07]
  expect: {memory: 1, you: {battle: [ST1-05/ST1-02, ST2-02]}, refused: 8-1-3-1}

one-digimon-gives-two-colours:
  memory: 5
  you: {hand: [ST9-14], battle: [ST9-05]}
  opponent: {battle: [ST1-10]}
  moves: [use ST9-14]
  expect: {memory: 0, opponent: {hand: [ST1-10]}}

dp-beats-level:
  you: {battle: [ST4-05]}
  opponent: {battle: [{cards: ST1-07, suspended: true}]}
  moves: [attack ST4-05 -> ST1-07]
  expect: {you: {battle: [ST4-05]}, opponent: {battle: []}}

security-cards-go-in-face-down:
  memory: 8
  you: {hand: [BT1-060], deck: [ST1-10, ST1-02], security: [ST1-04]}
  moves: [play BT1-060]
  expect: {you: {security: [ST1-10, ST1-04]}}

the-top-digi-egg-hatches:
  phase: breeding
  you: {eggs: [ST1-01, ST2-01]}
  moves: [hatch]
  expect: {you: {breeding: ST1-01, eggs: [ST2-01]}}

a-digimon-enters-unsuspended:
  memory: 3
  you: {hand: [ST1-02]}
  moves: [play ST1-02]
  expect: {you: {battle: [{cards: ST1-02, suspended: false}]}}

hatch-digivolve-move:
  phase: breeding
  you: {eggs: [ST1-01], hand: [ST1-04]}
  moves: [hatch, digivolve ST1-01 into ST1-04, pass, pass, move]
  expect: {you: {breeding: null, battle: [ST1-04/ST1-01]}}

no-hand-limit:
  you: {hand: [ST1-02, ST1-03, ST1-04, ST1-05, ST1-06, ST1-07, ST1-08, ST1-09, ST1-10, ST1-11, ST1-12]}
  moves: [pass, pass]
  expect: {active: you, you: {hand: 12, trash: 0}}

the-last-security-card-still-protects:
  you: {battle: [ST1-05]}
  opponent: {security: 1}
  moves: [attack ST1-05 -> player]
  expect: {winner: null, opponent: {security: 0}}

security-doesnt-refill:
  you: {battle: [ST1-05]}
  moves: [attack ST1-05 -> player, pass, pass]
  expect: {turn: 5, opponent: {security: 4}}

gaining-and-losing-memory:
  memory: 3
  you: {hand: [ST2-13], battle: [ST2-07]}
  moves: [use ST2-13, attack ST2-07 -> player]
  expect: {memory: 2}

a-hatched-digi-egg-is-a-digimon:
  phase: breeding
  you: {hand: [ST2-13], eggs: [ST2-01]}
  moves: [hatch, use ST2-13]
  expect: {memory: 1}

a-new-tamer-helps-at-once:
  memory: 3
  you: {hand: [ST1-12], battle: [ST1-04]}
  moves: [play ST1-12, attack ST1-12 -> player]
  expect: {you: {battle: [{cards: ST1-04, dp: 5000}, ST1-12]}, refused: 11-2-1}

a-card-goes-to-the-bottom-of-a-tamer:
  active: opponent
  memory: -9
  you: {battle: [BT14-057, ST5-14/ST5-02]}
  opponent: {battle: [ST1-02], hand: [ST1-16]}
  moves: [use ST1-16, yes BT14-057]
  expect: {you: {battle: [ST5-14/ST5-02/BT14-057]}}

a-dual-card-on-the-field-is-a-digimon:
  you: {battle: [BT26-056]}
  moves: [attack BT26-056 -> player]
  expect: {you: {battle: [{cards: BT26-056, dp: 8000}]}, opponent: {security: 4}}

the-card-beneath-is-suspended-too:
  you: {battle: [ST1-10]}
  opponent: {battle: [{cards: BT10-074/ST6-02, suspended: true}]}
  moves: [attack ST1-10 -> BT10-074, yes BT10-074]
  expect: {opponent: {battle: [{cards: ST6-02, suspended: true}]}}

only-the-top-card-gives-a-colour:
  you: {hand: [ST2-13], battle: [ST1-05/ST2-02]}
  moves: [use ST2-13]
  expect: {you: {battle: [{dp: 5000}]}, refused: 4-22-2}

a-face-down-source-gives-nothing:
  you: {battle: [ST1-08/(ST1-07)]}
  moves: [attack ST1-08 -> player]
  expect: {you: {battle: [{keywords: []}]}, opponent: {security: 4}}

a-link-card-is-no-source:
  memory: 3
  you: {hand: [ST2-14], battle: [ST2-02]}
  opponent: {battle: [{cards: BT24-053, links: [P-190]}]}
  moves: [use ST2-14]
  expect: {opponent: {battle: [{bans: [attack, block]}]}}

a-link-card-is-trashed-with-its-host-gone:
  memory: 7
  you: {hand: [ST2-16], battle: [ST2-02]}
  opponent: {battle: [{cards: BT24-053, links: [P-190]}]}
  moves: [use ST2-16]
  expect: {opponent: {hand: [BT24-053], trash: [P-190]}}

a-suspended-blocker-can-be-attacked:
  memory: 3
  you: {hand: [ST4-15], battle: [ST4-09]}
  opponent: {battle: [ST1-06]}
  moves: [use ST4-15, attack ST4-09 -> ST1-06]
  expect: {opponent: {battle: []}, not_offered: [block ST1-06]}

a-trashed-card-isnt-deleted:
  memory: 3
  you: {hand: [ST2-09], battle: [ST2-05/ST2-02]}
  opponent: {battle: [ST5-10/EX8-049]}
  moves: [digivolve ST2-05 into ST2-09]
  expect: {you: {battle: [ST2-09/ST2-05/ST2-02]}, opponent: {trash: [EX8-049]}, never_cites: [15-16-4]}

no-way-back-to-the-breeding-area:
  phase: breeding
  you: {battle: [ST1-04], eggs: [ST1-01]}
  moves: [move]
  expect: {you: {breeding: null, battle: [ST1-04]}, refused: 6-4-1-2}

moving-keeps-the-orientation:
  phase: breeding
  you: {breeding: {cards: ST1-04/ST1-01, suspended: true}}
  moves: [move]
  expect: {you: {battle: [{cards: ST1-04/ST1-01, suspended: true}]}}

no-overflow-for-digivolving:
  memory: 3
  you: {hand: [ST1-10], battle: [BT14-014]}
  moves: [digivolve BT14-014 into ST1-10]
  expect: {memory: 1, you: {battle: [ST1-10/BT14-014]}}

a-token-doesnt-digivolve:
  memory: 6
  you: {hand: [BT1-084], battle: [TOKEN-Diaboromon]}
  moves: [digivolve TOKEN-Diaboromon into BT1-084]
  expect: {refused: 4-21-3}

a-token-isnt-linked:
  memory: 3
  you: {hand: [P-190], battle: [TOKEN-Familiar]}
  moves: [link P-190 to TOKEN-Familiar]
  expect: {refused: 4-21-4}

a-token-leaves-the-game:
  memory: 7
  you: {hand: [ST2-16], battle: [ST2-02]}
  opponent: {battle: [TOKEN-Familiar]}
  moves: [use ST2-16]
  expect: {opponent: {battle: [], hand: [], trash: []}}

a-tokens-on-deletion-triggers:
  you: {battle: [ST1-10]}
  opponent: {battle: [{cards: TOKEN-Familiar, suspended: true}]}
  moves: [attack ST1-10 -> TOKEN-Familiar]
  expect: {you: {battle: [{dp: 9000}]}, opponent: {battle: [], trash: []}}

a-two-colour-option-needs-both:
  memory: 5
  you: {hand: [ST9-14], battle: [ST2-02]}
  moves: [use ST9-14]
  expect: {refused: 4-22}

a-keyword-printed-in-the-text:
  you: {battle: [BT14-057/BT12-006, ST1-02/BT12-006]}
  opponent: {security: [ST2-10, ST2-10]}
  moves: [attack ST1-02 -> player, attack BT14-057 -> player]
  expect: {you: {battle: [], hand: 1}}

for-each-counts-all-deleted-together:
  memory: 6
  you: {hand: [ST1-15], battle: [BT3-092, ST1-02]}
  opponent: {battle: [ST2-02, ST2-04]}
  moves: [use ST1-15, 'choose ST2-02, ST2-04']
  expect: {memory: 2, order: [BT3-092]}

setting-up:
  phase: setup
  active: you
  you: {deck: 50, eggs: [ST1-01]}
  opponent: {deck: 50}
  moves: [mulligan, keep]
  expect: {memory: 0, you: {hand: 5, security: 5, deck: 40}, opponent: {hand: 5, security: 5, deck: 40}}

the-draw-is-compulsory:
  phase: draw
  expect: {phase: main, you: {hand: 1, deck: 9}, cites: [6-3-1]}

doing-nothing-in-the-breeding-phase:
  phase: breeding
  you: {breeding: ST1-04/ST1-01}
  moves: [skip, pass, pass, skip]
  expect: {turn: 5, phase: main, you: {breeding: ST1-04/ST1-01}}

passing-straight-away:
  memory: 5
  you: {hand: [ST1-02]}
  moves: [pass]
  expect: {active: opponent, you: {hand: [ST1-02]}}

a-card-is-played-to-the-battle-area:
  memory: 3
  you: {hand: [ST1-02]}
  moves: [play ST1-02]
  expect: {you: {breeding: null, battle: [ST1-02]}}

no-option-in-the-opponents-turn:
  active: opponent
  memory: -2
  you: {hand: [ST2-13], battle: [ST2-02]}
  moves: [use ST2-13]
  expect: {memory: -2, you: {hand: [ST2-13]}, refused: 6-5-1-3-1}

digixros-trashes-a-materials-sources:
  memory: 6
  you: {hand: [BT10-013, BT5-035], battle: [BT6-008/ST1-01]}
  moves: ['play BT10-013 with BT6-008, BT5-035']
  expect: {you: {battle: [BT10-013/BT6-008/BT5-035], trash: [ST1-01]}}

digixros-is-optional:
  memory: 10
  you: {hand: [BT10-013, BT5-035], battle: [BT6-008]}
  moves: [play BT10-013]
  expect: {memory: 0, you: {battle: [BT10-013, BT6-008], hand: [BT5-035]}}

the-dearer-requirement-may-be-picked:
  memory: 5
  you: {hand: [BT23-020], battle: [BT22-017]}
  moves: [digivolve BT22-017 into BT23-020 for 3]
  expect: {memory: 2}

one-card-digivolves-one-digimon:
  memory: 5
  you: {hand: [ST1-05], battle: [ST1-02, ST1-04]}
  moves: [digivolve ST1-02 into ST1-05]
  expect: {you: {battle: [ST1-05/ST1-02, ST1-04]}, not_offered: [digivolve ST1-04 into ST1-05]}

dna-digivolution-ends-a-boost:
  memory: 2
  you: {hand: [ST9-05, ST1-13], battle: [ST2-05, ST4-07], breeding: ST1-01}
  moves: [use ST1-13, choose ST2-05, dna ST2-05 + ST4-07 into ST9-05]
  expect: {you: {battle: [{dp: 8000}]}}

dna-digivolution-keeps-both-stacks:
  you: {hand: [ST9-05], battle: [ST2-05/ST2-02, ST4-07/ST4-02]}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {you: {battle: [ST9-05/ST2-05/ST2-02/ST4-07/ST4-02]}}

dna-digivolution-triggers-when-digivolving:
  you: {hand: [ST9-05], battle: [ST2-05, ST4-07]}
  opponent: {battle: [ST1-05]}
  moves: [dna ST2-05 + ST4-07 into ST9-05]
  expect: {opponent: {battle: [], deck: 11}, cites: [15-16-3]}

options-one-after-another:
  you: {hand: [ST2-13, ST2-13, ST2-13], battle: [ST2-02]}
  moves: [use ST2-13, use ST2-13, use ST2-13]
  expect: {memory: 3, you: {trash: 3}}

a-placed-option-doesnt-repeat-itself:
  you: {battle: [BT7-102, ST4-02]}
  opponent: {battle: [ST1-02]}
  moves: [activate BT7-102]
  expect: {memory: 2, opponent: {battle: [{cards: ST1-02, suspended: false}]}}

linking-draws-nothing:
  memory: 2
  you: {hand: [BT21-047], battle: [BT24-053]}
  moves: [link BT21-047 to BT24-053]
  expect: {you: {hand: 0, deck: 10, battle: [{links: [BT21-047]}]}}

a-declared-attack-runs-into-its-check:
  you: {battle: [ST1-02]}
  opponent: {security: [ST2-10]}
  moves: [attack ST1-02 -> player]
  expect: {you: {battle: []}, opponent: {security: 0}, cites: [11-3, 11-4, 11-5, 11-6, 13-1]}

the-attacker-digivolves-and-goes-on:
  memory: 5
  you: {hand: [ST4-09], battle: [EX1-035]}
  opponent: {security: [ST2-07]}
  moves: [attack EX1-035 -> player, yes EX1-035]
  expect: {you: {battle: [ST4-09/EX1-035]}, opponent: {security: 0}}

one-attacker-at-a-time:
  you: {battle: [ST1-02, ST1-04]}
  opponent: {battle: [{cards: ST2-05, suspended: true}]}
  moves: [attack ST1-02 -> ST2-05, attack ST1-04 -> ST2-05]
  expect: {you: {battle: []}, opponent: {battle: [ST2-05]}}

being-attacked-doesnt-suspend:
  you: {battle: [BT14-016]}
  opponent: {battle: [ST2-10]}
  moves: [attack BT14-016 -> player, yes BT14-016]
  expect: {you: {battle: []}, opponent: {battle: [{cards: ST2-10, suspended: false}]}}

your-own-digimon-is-no-target:
  you: {battle: [ST1-10, {cards: ST1-02, suspended: true}]}
  moves: [attack ST1-10 -> ST1-02]
  expect: {refused: 11-2-7}

the-target-unsuspends-and-is-still-hit:
  you: {battle: [ST1-10]}
  opponent: {hand: [ST1-02], battle: [{cards: BT24-009/BT25-006, suspended: true}]}
  moves: [attack ST1-10 -> BT24-009, yes BT25-006]
  expect: {opponent: {battle: []}, order: [BT25-006]}

a-removed-attacker-hits-nothing:
  active: opponent
  memory: -2
  you: {hand: [BT14-014], battle: [ST1-05, ST2-07]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> player, counter BT14-014]
  expect: {you: {security: 5}, opponent: {battle: []}, not_offered: [block ST2-07]}

one-blocker-an-attack:
  you: {battle: [ST1-10]}
  opponent: {battle: [ST2-07, ST3-07]}
  moves: [attack ST1-10 -> player, block ST2-07, block ST3-07]
  expect: {opponent: {battle: [{cards: ST2-07, suspended: true}, {cards: ST3-07, suspended: false}]}, refused: 12-1-2}

the-target-doesnt-block:
  you: {battle: [BT14-016]}
  opponent: {battle: [ST2-07]}
  moves: [attack BT14-016 -> player, yes BT14-016, block ST2-07]
  expect: {refused: 12-1-5}

a-security-digimons-effects-are-silent:
  you: {battle: [ST1-10]}
  opponent: {security: [BT5-080, BT1-029]}
  moves: [attack ST1-10 -> player]
  expect: {you: {battle: [ST1-10]}, opponent: {trash: [BT5-080]}, never_cites: [16-13]}

a-checked-tamer-doesnt-battle:
  you: {battle: [ST1-02]}
  opponent: {security: [ST2-12]}
  moves: [attack ST1-02 -> player]
  expect: {you: {battle: [ST1-02]}, opponent: {battle: [ST2-12]}, never_cites: [14]}

attack-or-block-bans-both:
  memory: 3
  you: {hand: [ST2-14], battle: [ST2-05]}
  opponent: {battle: [ST1-06]}
  moves: [use ST2-14, attack ST2-05 -> player, pass, attack ST1-06 -> player]
  expect: {opponent: {security: 4}, not_offered: [block ST1-06], refused: 1-3-1}

effects-work-in-the-battle-area:
  you: {hand: [ST1-12], trash: [ST1-12], battle: [ST1-04, ST1-12]}
  moves: [attack ST1-04 -> player]
  expect: {you: {battle: [{cards: ST1-04, dp: 5000}, ST1-12]}}

digivolving-gives-no-new-use:
  memory: 4
  you: {hand: [ST2-11], battle: [ST9-05/BT6-025]}
  moves: [attack ST9-05 -> player, digivolve ST9-05 into ST2-11, attack ST2-11 -> player]
  expect: {memory: 1, opponent: {security: 3}}

an-effect-goes-on-without-its-card:
  you: {battle: [P-035]}
  moves: [activate P-035]
  expect: {memory: 2, you: {battle: [], trash: [P-035]}}

a-triggered-effect-activates-later:
  you: {battle: [ST3-11/ST3-05/ST3-04]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST3-11 -> player, first ST3-11]
  expect: {order: [ST3-11, ST3-04, ST3-05]}

the-turn-players-effects-go-first:
  you: {battle: [ST2-05/BT1-030]}
  opponent: {battle: [{cards: ST1-05/BT14-069, suspended: true}]}
  moves: [attack ST2-05 -> ST1-05]
  expect: {order: [BT1-030, BT14-069]}

a-waiting-effect-leaves-with-its-card:
  memory: 3
  you: {battle: [EX1-062/EX11-013]}
  moves: [attack EX1-062 -> player, first EX1-062]
  expect: {memory: 3, you: {battle: []}}

a-suspended-tamer-still-works:
  you: {battle: [ST1-04, {cards: ST1-12, suspended: true}]}
  moves: [attack ST1-04 -> player]
  expect: {you: {battle: [{cards: ST1-04, dp: 5000}, {cards: ST1-12, suspended: true}]}}

a-triggered-effect-waits:
  memory: 5
  you: {hand: [ST9-14], battle: [ST2-02, ST4-14]}
  opponent: {battle: [ST1-10]}
  moves: [use ST9-14, yes ST4-14]
  expect: {memory: 1, opponent: {hand: [ST1-10]}, order: [ST9-14, ST4-14]}

an-inherited-on-deletion-triggers:
  you: {battle: [ST2-05/BT1-030]}
  opponent: {security: [ST1-10]}
  moves: [attack ST2-05 -> player]
  expect: {memory: 1, you: {battle: []}}

you-on-a-security-card-is-its-owner:
  memory: 3
  you: {battle: [ST1-02]}
  opponent: {security: [ST2-13]}
  moves: [attack ST1-02 -> player]
  expect: {memory: 1}

two-means-two:
  memory: 7
  you: {hand: [BT16-095], battle: [ST4-02]}
  opponent: {battle: [ST1-02, ST1-04, ST1-05]}
  moves: [use BT16-095, choose ST1-02]
  expect: {refused: 15-10-2}

no-digimon-is-chosen-twice:
  memory: 7
  you: {hand: [BT16-095], battle: [ST4-02]}
  opponent: {battle: [ST1-02, ST1-04, ST1-05]}
  moves: [use BT16-095, 'choose ST1-02, ST1-02']
  expect: {refused: 15-10-2}

for-the-turn-ends-with-it:
  memory: 2
  you: {hand: [ST1-13], battle: [ST1-02]}
  moves: [use ST1-13, attack ST1-02 -> player, pass]
  expect: {active: opponent, you: {battle: [{cards: ST1-02, dp: 3000}]}}

a-boost-outlasts-its-card:
  memory: 3
  you: {hand: [ST1-08], battle: [ST1-05, ST1-02]}
  opponent: {security: [ST2-10]}
  moves: [digivolve ST1-05 into ST1-08, choose ST1-02, attack ST1-08 -> player]
  expect: {you: {battle: [{cards: ST1-02, dp: 6000}]}}

a-tamer-treated-as-a-digimon-attacks:
  you: {battle: [BT13-008, BT17-087]}
  moves: [activate BT13-008, attack BT17-087 -> player, choose BT17-087]
  expect: {opponent: {security: 4}}

a-mandatory-once-per-turn-cant-be-saved:
  you: {battle: [ST2-11]}
  moves: [attack ST2-11 -> player, attack ST2-11 -> player]
  expect: {you: {battle: [{cards: ST2-11, suspended: true}]}, opponent: {security: 3}, not_offered: [no ST2-11]}

ending-the-attack:
  active: opponent
  memory: -2
  you: {battle: [ST6-07/EX6-045, ST6-02]}
  opponent: {battle: [ST1-10]}
  moves: [attack ST1-10 -> player, yes EX6-045]
  expect: {you: {security: 5, battle: [ST6-07/EX6-045]}, never_cites: [13-1, 14]}

an-immune-digimon-may-be-chosen:
  active: opponent
  memory: -2
  you: {battle: [EX12-019, ST1-04]}
  opponent: {battle: [ST1-02, ST3-11]}
  moves: [attack ST1-02 -> player, block EX12-019, attack ST3-11 -> player, choose EX12-019]
  expect: {you: {battle: [{cards: EX12-019, dp: 16000}, {cards: ST1-04, dp: 4000}]}, cites: [15-15-5]}

an-immune-attacker-can-be-blocked:
  you: {battle: [P-189]}
  opponent: {battle: [ST2-07]}
  moves: [attack P-189 -> player, block ST2-07]
  expect: {opponent: {security: 5}, cites: [12-1]}

all-turns-works-in-both:
  you: {battle: [ST5-10/EX9-047]}
  opponent: {battle: [ST5-10/EX9-047]}
  moves: [pass]
  expect: {you: {battle: [{dp: 10000}]}, opponent: {battle: [{dp: 10000}]}}

trashed-security-triggers-nothing:
  you: {battle: [ST4-12/ST4-11]}
  opponent: {battle: [{cards: ST1-02, suspended: true}], security: [ST1-16]}
  moves: [attack ST4-12 -> ST1-02]
  expect: {you: {battle: [ST4-12/ST4-11]}, opponent: {security: 0, trash: [ST1-02, ST1-16]}}

end-of-attack-needs-the-attacker:
  you: {battle: [ST2-05/EX11-013, ST2-10/EX11-013]}
  opponent: {security: [ST1-10, ST1-02]}
  moves: [attack ST2-05 -> player, attack ST2-10 -> player]
  expect: {memory: 1, you: {battle: [ST2-10/EX11-013]}}

when-moving-triggers:
  phase: breeding
  you: {breeding: EX11-013/ST2-01}
  moves: [move]
  expect: {you: {hand: 1}, cites: [15-16-16]}

no-dp-in-the-battle-area:
  you: {battle: [ST1-10]}
  opponent: {battle: [{cards: BT10-074/ST6-01, suspended: true}]}
  moves: [attack ST1-10 -> BT10-074, yes BT10-074]
  expect: {opponent: {battle: [], deck: 10, trash: [BT10-074, ST6-01]}, cites: [17-1-3-2-1]}

two-of-security-a-make-three-checks:
  you: {battle: [ST1-10/ST1-07/ST1-07]}
  moves: [attack ST1-10 -> player]
  expect: {opponent: {security: 2}}

two-blockers-on-one-digimon:
  you: {battle: [ST1-02]}
  opponent: {battle: [ST2-07/EX8-049]}
  moves: [attack ST1-02 -> player, block ST2-07, block ST2-07]
  expect: {opponent: {battle: [{keywords: [Blocker, Blocker]}]}, refused: 12-1-2}

piercing-is-compulsory:
  you: {battle: [ST4-13]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack ST4-13 -> ST2-04]
  expect: {opponent: {security: 4}, not_offered: [no ST4-13]}

piercing-with-security-a:
  you: {battle: [ST4-13/ST1-07]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack ST4-13 -> ST2-04]
  expect: {opponent: {security: 3}}

draw-is-compulsory:
  memory: 4
  you: {hand: [BT1-029]}
  moves: [play BT1-029]
  expect: {you: {hand: 1, deck: 9}, not_offered: [no BT1-029, decline]}

de-digivolve-takes-at-least-one:
  memory: 4
  you: {hand: [BT25-100], battle: [ST5-02]}
  opponent: {battle: [ST2-09/ST2-05/ST2-02]}
  moves: [use BT25-100, declare 0]
  expect: {refused: 16-12}

de-digivolve-stops-at-level-3:
  memory: 4
  you: {hand: [BT25-100], battle: [ST5-02]}
  opponent: {battle: [ST2-05/ST2-02/ST2-01]}
  moves: [use BT25-100, declare 2]
  expect: {opponent: {battle: [ST2-02/ST2-01]}}

retaliation-doesnt-answer-an-effect:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-02]}
  opponent: {battle: [BT5-080]}
  moves: [use ST1-16]
  expect: {you: {battle: [ST1-02]}, opponent: {battle: []}, never_cites: [16-13]}

blitz-goes-on-when-memory-returns:
  memory: 1
  you: {hand: [BT8-013], battle: [ST1-04/BT6-025]}
  moves: [digivolve ST1-04 into BT8-013, yes BT8-013]
  expect: {memory: 0, active: you, opponent: {security: 4}}

delay-may-wait:
  you: {battle: [P-035]}
  moves: [pass, pass, pass, pass, activate P-035]
  expect: {turn: 7, memory: 5, you: {trash: [P-035]}}

armor-purge-doesnt-stop-a-return:
  memory: 7
  you: {hand: [ST2-16], battle: [ST2-02]}
  opponent: {battle: [BT10-074/ST6-02]}
  moves: [use ST2-16]
  expect: {opponent: {battle: [], hand: [BT10-074]}, not_offered: [yes BT10-074]}

evade-needs-to-suspend:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-02]}
  opponent: {battle: [{cards: BT14-021, suspended: true}]}
  moves: [use ST1-16]
  expect: {opponent: {battle: []}, not_offered: [yes BT14-021]}

raid-chooses-in-a-tie:
  you: {battle: [BT14-016]}
  opponent: {battle: [ST1-04, ST2-04, ST1-02]}
  moves: [attack BT14-016 -> player, yes BT14-016, choose ST2-04]
  expect: {opponent: {battle: [ST1-04, ST1-02]}, not_offered: [choose ST1-02]}

alliance-outlasts-its-helper:
  you: {battle: [BT23-020, ST2-04]}
  opponent: {security: [ST1-15, ST1-08]}
  moves: [attack BT23-020 -> player, yes BT23-020, choose ST2-04]
  expect: {you: {battle: [BT23-020], trash: [ST2-04]}, opponent: {security: 0}}

barrier-doesnt-stop-an-effect:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-02]}
  opponent: {battle: [P-194]}
  moves: [use ST1-16]
  expect: {opponent: {battle: [], security: 5}, not_offered: [yes P-194]}

blast-digivolve-needs-the-level:
  you: {battle: [ST1-05]}
  opponent: {hand: [BT14-014], battle: [ST1-02]}
  moves: [attack ST1-05 -> player, counter BT14-014]
  expect: {opponent: {hand: [BT14-014], battle: [ST1-02]}, refused: true}

fortitude-needs-a-source:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-02]}
  opponent: {battle: [ST22-13]}
  moves: [use ST1-16]
  expect: {opponent: {battle: [], trash: [ST22-13]}}

partition-is-all-or-none:
  memory: 8
  you: {hand: [ST1-16], battle: [ST1-02]}
  opponent: {battle: [P-221/ST3-10]}
  moves: [use ST1-16]
  expect: {opponent: {battle: [], trash: [P-221, ST3-10]}, not_offered: [yes P-221]}

ub-cards-are-drawn-from-the-net-ocean:
  game: ultimate-battle
  moves: [draw]
  expect: {you: {hand: 6, net_ocean: 14}}

ub-discards-go-to-the-dark-area:
  game: ultimate-battle
  you: {hand: [St-2]}
  moves: [discard St-2]
  expect: {you: {hand: 0, dark_area: [St-2]}}

ub-a-whole-round:
  game: ultimate-battle
  you: {boxes: [null, St-1, null], hand: [St-2]}
  opponent: {boxes: [null, St-3, null]}
  moves: [plan St-2 on 2, done, done, evolve 2, done, done]
  expect: {round: 2, phase: preparation, you: {boxes: [null, St-2/St-1, null]}, opponent: {lp: 190}}

dna-digivolution-trashes-link-cards:
  you: {hand: [ST9-05], battle: [ST2-05, {cards: BT22-050, links: [P-190]}]}
  moves: [dna ST2-05 + BT22-050 into ST9-05]
  expect: {you: {battle: [{links: []}], trash: [P-190]}, cites: [8-2-2-1-2]}

ignoring-the-requirements:
  memory: 5
  you: {hand: [EX2-022], battle: [BT23-026, EX2-059]}
  moves: [digivolve BT23-026 into EX2-022]
  expect: {memory: 2, you: {battle: [EX2-022/BT23-026, EX2-059]}}

no-level-is-not-a-low-level:
  you: {battle: [ST2-05/ST2-03]}
  opponent: {battle: [EX2-051/ST1-02]}
  moves: [attack ST2-05 -> player]
  expect: {opponent: {battle: [EX2-051/ST1-02]}, order: [ST2-03]}

a-card-that-comes-back-is-new:
  memory: 10
  you: {hand: [ST3-14, ST1-16], battle: [ST3-02, ST1-02]}
  opponent: {battle: [ST22-13/ST4-07]}
  moves: [use ST3-14, use ST1-16]
  expect: {opponent: {battle: [{cards: ST22-13, dp: 10000}]}}

a-tamer-doesnt-see-the-breeding-area:
  memory: 2
  you: {hand: [ST1-02], breeding: ST1-01, battle: [BT5-091]}
  moves: [digivolve ST1-01 into ST1-02]
  expect: {you: {hand: 1, battle: [{cards: BT5-091, suspended: false}]}, not_offered: [yes BT5-091]}

a-name-in-brackets-is-exact:
  you: {battle: [EX1-062], trash: [ST1-03, BT1-010, BT1-011]}
  moves: [attack EX1-062 -> player, yes EX1-062, choose ST1-03]
  expect: {you: {battle: [ST1-03]}, not_offered: [choose BT1-011]}

either-name-will-do:
  you: {battle: [ST1-04/BT20-002]}
  moves: [attack ST1-04 -> player]
  expect: {you: {hand: 1}}

a-draw-passes-the-revealed-cards:
  you: {battle: [BT7-049], deck: [ST4-12, ST1-02, ST1-03, ST1-04, ST1-05]}
  moves: [attack BT7-049 -> player, yes BT7-049]
  expect: {you: {battle: [ST4-12/BT7-049], hand: [ST1-04]}}

digivolve-doesnt-mean-dna:
  memory: 5
  you: {hand: [EX2-072], battle: [ST2-05, ST4-07, ST1-12], deck: [ST9-05, ST1-02, ST1-02, ST1-02, ST1-02, ST1-02]}
  moves: [use EX2-072, yes EX2-072, choose ST2-05]
  expect: {you: {battle: [ST9-05/ST2-05, ST4-07, ST1-12]}, never_cites: [8-2]}

instead-replaces:
  memory: 4
  you: {hand: [BT6-094], battle: [ST1-02]}
  opponent: {battle: [ST2-10, ST2-02, ST2-04]}
  moves: [use BT6-094, choose ST2-10]
  expect: {opponent: {battle: [ST2-02, ST2-04]}}

a-waiting-effect-is-lost-under-a-new-card:
  memory: 6
  you: {hand: [BT1-024], battle: [ST1-06/ST3-05/EX11-001]}
  moves: [attack ST1-06 -> player, first EX11-001, yes EX11-001]
  expect: {you: {battle: [BT1-024/ST1-06/ST3-05/EX11-001]}, order: [EX11-001, ST3-05], memory: 4, cites: [15-4-4-4]}

an-if-is-tested-on-activation:
  memory: 5
  you: {hand: [ST4-09], battle: [EX1-035/BT1-007]}
  moves: [attack EX1-035 -> player, first EX1-035, yes EX1-035]
  expect: {you: {battle: [{dp: 8000}]}, order: [EX1-035, BT1-007]}

an-effect-applies-once-immunity-ends:
  you: {battle: [P-189]}
  opponent: {security: [ST3-16]}
  moves: [attack P-189 -> player]
  expect: {you: {battle: []}, cites: [15-15-5|16-39, 17-1-3-1]}

a-digi-egg-goes-under-its-deck:
  you: {battle: [ST4-12/EX6-034, {cards: EX2-007, suspended: true}], eggs: [ST1-01]}
  moves: [attack ST4-12 -> player, yes EX6-034]
  expect: {you: {hand: [], eggs: [ST1-01, EX2-007]}}

an-ace-shares-its-name:
  memory: 6
  you: {hand: [BT1-084], battle: [ST1-10]}
  opponent: {battle: [ST1-09, BT14-014, ST1-05]}
  moves: [digivolve ST1-10 into BT1-084, choose ST1-09]
  expect: {opponent: {battle: [ST1-05]}}

a-keyword-without-its-note:
  you: {battle: [ST1-08/AD1-001]}
  opponent: {battle: [ST2-05]}
  moves: [attack ST1-08 -> player, yes AD1-001]
  expect: {opponent: {battle: [], security: 5}, cites: [16-23]}

a-token-comes-from-outside-the-deck:
  you: {battle: [EX11-019]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack EX11-019 -> ST2-04, yes EX11-019]
  expect: {you: {battle: [TOKEN-Familiar], deck: 10}}

a-trait-must-match-exactly:
  memory: 3
  you: {hand: [BT17-054], deck: [ST5-07, BT1-042, ST1-02, ST1-04]}
  moves: [play BT17-054]
  expect: {you: {hand: [BT1-042], trash: [ST5-07, ST1-02]}, not_offered: [choose ST5-07]}

a-tamers-inherited-effect-is-a-digimon-effect:
  active: opponent
  memory: -2
  you: {battle: [EX12-019/ST5-10]}
  opponent: {battle: [ST1-02, ST2-10/BT18-089]}
  moves: [attack ST1-02 -> player, block EX12-019, attack ST2-10 -> player]
  expect: {you: {battle: [EX12-019/ST5-10]}, order: [BT18-089], cites: [15-15-5]}

a-bonus-gives-no-dp-where-there-is-none:
  you: {battle: [BT10-074/ST6-01, ST1-12]}
  opponent: {security: [ST2-10]}
  moves: [attack BT10-074 -> player, yes BT10-074]
  expect: {you: {battle: [ST1-12]}, cites: [17-1-3-2-1]}

a-failed-protection-gets-no-second-try:
  active: opponent
  memory: -9
  you: {battle: [EX6-052, BT14-021, ST6-05]}
  opponent: {battle: [ST1-02], hand: [ST1-16]}
  moves: [use ST1-16, choose EX6-052, yes EX6-052, choose BT14-021, yes BT14-021, yes EX6-052]
  expect: {you: {battle: [{cards: BT14-021, suspended: true}, ST6-05]}, refused: true}

assembly-when-an-effect-plays-the-card:
  memory: 5
  you: {hand: [EX12-016], battle: [EX12-041], trash: [ST1-03]}
  moves: [activate EX12-041, yes EX12-016]
  expect: {memory: 2, you: {battle: [EX12-041, EX12-016/ST1-03]}}

the-turn-player-chooses-first:
  exact: true
  memory: 3
  you: {hand: [ST1-02, ST1-03, ST1-04, ST1-05, ST1-06, ST1-07]}
  opponent: {hand: [ST2-02, ST2-03, ST2-04, ST2-05, ST2-06], battle: [BT26-079]}
  moves: [play ST1-02, choose ST1-03, choose ST2-02]
  expect: {you: {hand: 4, trash: [ST1-03]}, opponent: {hand: 4, trash: [ST2-02]}}

the-causer-orders-cards-under-a-deck:
  memory: 7
  you: {hand: [BT16-095], battle: [ST4-02]}
  opponent: {battle: [ST1-02, ST2-02], deck: [ST1-10]}
  moves: [use BT16-095, 'choose ST1-02, ST2-02', 'choose ST2-02, ST1-02']
  expect: {opponent: {deck: [ST1-10, ST2-02, ST1-02]}}

more-cards-than-asked-for-will-do:
  you: {hand: [BT18-018], battle: [BT7-085/BT18-011/BT18-012/BT18-011/BT18-012/BT18-011/BT18-012]}
  memory: 5
  moves: [digivolve BT7-085 into BT18-018]
  expect: {memory: 0}

a-turn-ends-before-unsuspending:
  active: opponent
  memory: -1
  you: {battle: [XX0-003, {cards: ST1-04, suspended: true}]}
  opponent: {hand: [ST1-02]}
  moves: [play ST1-02]
  expect:
    active: opponent
    you: {battle: [XX0-003, {cards: ST1-04, suspended: true}]}
    cites: [6-2-1-2]

a-loop-that-nobody-can-stop:
  you: {battle: [XX0-001]}
  moves: [attack XX0-001 -> player]
  expect: {winner: draw, cites: [18-3-2]}

a-loop-runs-as-often-as-declared:
  you: {battle: [XX0-002]}
  moves: [attack XX0-002 -> player, yes XX0-002, yes XX0-002, yes XX0-002, yes XX0-002, yes XX0-002, yes XX0-002, declare 1, yes XX0-002, yes XX0-002]
  expect: {refused: 18-3-3-3}

a-dp-loss-outlasts-de-digivolve:
  memory: 8
  you: {hand: [ST3-14, ST5-15], battle: [ST3-02, ST5-02]}
  opponent: {battle: [ST1-09/ST1-07]}
  moves: [use ST3-14, use ST5-15, choose ST1-09]
  expect: {opponent: {battle: [{cards: ST1-07, dp: 2000}]}}
