# What lessons name under `teaches`, each with the stage that is to teach it and its CR numbers.

# The statements of the German beginners' guide, under our own labels.
guide:
  two-players: {stage: 1, rules: [1-1-1], label: a game for two}
  english-terms: {stage: 1, rules: [], label: cards are in English and German terms are unofficial}
  deck-fifty: {stage: 1, rules: [1-4-1-2-1], label: 50 cards of three kinds}
  egg-deck-size: {stage: 1, rules: [1-4-1-3-1], label: up to 5 eggs or none}
  four-copies: {stage: 1, rules: [1-4-1-2-2, 1-4-1-3-2], label: 4 of a number}
  shared-gauge: {stage: 1, rules: [1-4-2-1, 1-4-2-3, 1-4-3-1], label: one gauge and one marker}
  win-by-attack: {stage: 1, rules: [1-2-3-1, 11-5-1-2-1], label: the winning attack}
  win-needs-a-check: {stage: 1, rules: [11-5-1-2-1], label: no win with zero checks}
  empty-security-no-loss: {stage: 1, rules: [1-2-3-1], label: empty security is not yet a loss}
  deck-out: {stage: 1, rules: [1-2-3-2], label: losing in the draw phase}
  no-eggs-no-loss: {stage: 1, rules: [4-18-2], label: out of eggs is harmless}
  empty-draw-no-loss: {stage: 1, rules: [1-2-3-2], label: other draws from an empty deck are harmless}
  conceding: {stage: 1, rules: [1-2-4, 1-2-5], label: giving up is free and never forced}
  areas: {stage: 1, rules: [3-2, 3-3, 3-4-7, 3-4-8, 3-6, 3-7], label: the six areas}
  field: {stage: 1, rules: [3-4-6], label: breeding plus battle area}
  breeding-safe: {stage: 1, rules: [3-4-7-3, 3-4-7-4, 3-4-7-5], label: effects don't reach the breeding area}
  shuffling: {stage: 1, rules: [5-2-1-1, 5-2-1-2], label: shuffling both decks}
  who-starts: {stage: 1, rules: [5-2-1-3, 5-2-1-8], label: rock-paper-scissors}
  redraw: {stage: 1, rules: [5-2-1-4, 5-2-1-5], label: five cards and one redraw}
  laying-security: {stage: 1, rules: [5-2-1-6], label: five unseen cards with the first at the bottom}
  marker-at-zero: {stage: 1, rules: [5-2-1-7], label: memory starts at 0}
  paying: {stage: 1, rules: [4-2-2], label: paying moves the marker exactly}
  memory-limit: {stage: 1, rules: [1-4-2-2], label: never past 10}
  turn-ends: {stage: 1, rules: [6-1-4-1, 6-6-1, 6-6-3], label: the marker ends the turn}
  handing-over: {stage: 1, rules: [6-1-4-1], label: what is overpaid is the opponent's}
  four-phases: {stage: 1, rules: [6-1-2], label: four phases and no end phase}
  unsuspending: {stage: 1, rules: [6-2-1], label: everything of yours unsuspends}
  start-of-turn: {stage: 1, rules: [6-2-1-1], label: start effects precede unsuspending}
  drawing: {stage: 1, rules: [6-3-1], label: one compulsory card}
  no-hand-limit: {stage: 1, rules: [3-5], label: any number of cards in hand}
  first-turn: {stage: 1, rules: [6-3-1-1, 5-2], label: no first draw and no other balance}
  breeding-choice: {stage: 1, rules: [6-4-1], label: one of three}
  hatching: {stage: 1, rules: [4-18-1, 4-18-3], label: hatching needs room}
  moving: {stage: 1, rules: [4-17-1, 4-17-2], label: moving needs DP}
  moving-is-not-playing: {stage: 1, rules: [4-17-1], label: a moved Digimon may attack and has no On Play}
  main-phase: {stage: 1, rules: [6-5-1], label: any actions in any order}
  playing: {stage: 1, rules: [7-1-3], label: playing Digimon and Tamers}
  new-cannot-attack: {stage: 1, rules: [7-1-2-1], label: a played Digimon waits}
  digivolving: {stage: 1, rules: [8-1-3], label: stack and pay and draw}
  options: {stage: 1, rules: [9-1-1, 4-22-2], label: Options need their color}
  attacking: {stage: 1, rules: [11-1], label: attacking}
  passing: {stage: 1, rules: [6-5-1-7-1], label: passing gives 3}
  effects-finish-first: {stage: 1, rules: [6-1-4-1], label: the last card still works}
  end-of-turn-return: {stage: 1, rules: [6-6-4], label: memory that comes back keeps the turn}
  orientation: {stage: 1, rules: [4-13-1], label: upright and sideways}
  suspended-targets: {stage: 1, rules: [11-2-7-1], label: only suspended Digimon are targets}
  do-what-you-can: {stage: 1, rules: [1-3-2], label: the impossible is skipped}
  turn-ends-at-start: {stage: 2, rules: [6-2-1-2], label: a turn can end before unsuspending}
  activating: {stage: 2, rules: [15-8-4-2], label: activation-type effects}
  card-beats-rule: {stage: 2, rules: [1-3-1], label: card text outranks rules}
  ban-beats-permission: {stage: 2, rules: [15-1-3], label: a ban outranks a permission}
  turn-player-first: {stage: 2, rules: [1-3-5, 15-4-3-5], label: the turn player chooses and resolves first}
  win-by-effect: {stage: 3, rules: [1-2-6], label: effects that win or lose}
  tokens: {stage: 3, rules: [1-4-4-1], label: token cards}
  linking: {stage: 3, rules: [10-1-1], label: linking}

mechanics:
  effect-timings: {stage: 2, rules: [15-16]}
  inherited-effects: {stage: 2, rules: [15-3]}
  effect-categories: {stage: 2, rules: [15-8]}
  trigger-order: {stage: 2, rules: [15-4]}
  costs-and-conditions: {stage: 2, rules: [15-7]}
  once-per-turn: {stage: 2, rules: [15-14]}
  interruptions: {stage: 2, rules: [15-8-5]}
  rule-checks: {stage: 2, rules: [17-1]}
  pending-processing: {stage: 2, rules: [18-1]}
  overwrite-processing: {stage: 2, rules: [18-2]}
  endless-loops: {stage: 2, rules: [18-3]}
  counter-timing: {stage: 2, rules: [11-3]}
  dna-digivolution: {stage: 3, rules: [8-2]}
  burst-digivolution: {stage: 3, rules: [8-3]}
  app-fusion: {stage: 3, rules: [8-4]}
  digixros: {stage: 3, rules: [7-2]}
  assembly: {stage: 3, rules: [7-3]}
  link: {stage: 3, rules: [10-1]}
  ace-overflow: {stage: 3, rules: [4-19]}
  tokens: {stage: 3, rules: [4-21]}
  dual-cards: {stage: 3, rules: [4-6, 4-20]}
  face-up-security: {stage: 3, rules: [3-7]}
  winning-by-effect: {stage: 3, rules: [1-2-6]}
