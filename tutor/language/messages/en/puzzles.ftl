page-puzzles = Puzzles
    .blurb = Win this turn, survive the attack, keep the turn. Your opponent defends as well as anyone can.
puzzle-count = { $done } of { $count } puzzles solved
puzzle-problem = The file { $file } is missing from this list. { $problem }
puzzle-shelf =
    .grade-1 = Grade 1: First steps
    .grade-2 = Grade 2: Think ahead
    .grade-3 = Grade 3: Tricks
    .grade-4 = Grade 4: Tournament
    .grade-5 = Grade 5: For judges
    .own = Own puzzles
puzzle-kind =
    .win = Win
    .survive = Survive
    .keep-turn = Keep the turn
    .other = Special task
puzzle-task =
    .dcg-win = Win this turn.
    .dcg-survive = Survive your opponent's turn.
    .ultimate-battle-win = Win this round.
    .ultimate-battle-survive = Survive this round.
puzzle-size =
    Grade { $grade } · { $actions ->
        [0] no action
        [one] 1 action
       *[other] { $actions } actions
    }
puzzle-all = All puzzles
puzzle-next = Next puzzle
puzzle-solved = Solved!
    .mark = Solved
puzzle-play-on = Play it out
puzzle-hint =
    .more = Show me
    .named = Try this: { $step }
    .marked = What to do next is marked on the board.
puzzle-nudge =
    { $fresh ->
        [yes] {""}
       *[no] You can still do it.{" "}
    }{ $about ->
        [digivolve] Who could grow stronger now?
        [play] Which card in your hand belongs on the table?
        [effect] An effect helps you now.
        [wait] Sometimes it is best to do nothing.
        [option] Look at your Option cards.
        [move] Is everyone in the right place, and is anyone missing?
        [attack] It is time to attack. Who, and whom?
        [block] Can you afford to let this attack through?
        [plan] What do you want to evolve into later?
       *[choose] Think through what each choice would lead to.
    }
puzzle-hidden = The hidden cards
    .about = You don't know more than this. Your plan must work in every case, since the cards always lie as is worst for you.
puzzle-pile =
    .opponent-security = Their security
    .opponent-hand = Their hand
    .opponent-deck = Their deck
    .opponent-eggs = Their Digi-Eggs
    .you-security = Your security
    .you-deck = Your deck
    .you-eggs = Your Digi-Eggs
    .opponent-slots = Their set Options
    .opponent-plans = Their Evolution Box { $box }
    .you-net-ocean = Your Net Ocean
    .opponent-net-ocean = Their Net Ocean
puzzle-or = {" "}or{" "}
puzzle-run =
    { $copies ->
        [one] { $names }
       *[other] { $copies } × { $names }
    }
puzzle-order = , then{" "}
    .shuffled = { $cards }, in any order

puzzle-check-sound = “{ $title }” can be solved against the best defence. Fewest actions: { $actions }. Ways the hidden cards can lie: { $worlds }
puzzle-folder-added = Own puzzles: { $count }
error-puzzle-unknown = There is no puzzle “{ $id }”.
error-puzzle-doubled-id = Another puzzle already has the id “{ $id }”.
error-puzzle-many-worlds = The hidden cards can lie in more than { $most } ways. Use fewer “|”, or shuffle fewer cards.
error-puzzle-not-hidden = “|” only goes between card numbers, for a hidden card in one of these places: { $places }.
error-puzzle-shuffled-plain = A shuffled pile lists plain card numbers, without “|” or “!”.
error-puzzle-face-down = A puzzle can't begin with a face-down card on the opponent's field.
error-puzzle-by-hand = { $card } has to be played by hand, so no solution can be proved.
error-puzzle-shuffles = Cards can get shuffled during this puzzle, so no solution can be proved.
error-puzzle-too-open = This position has too many possibilities: the solver gave up after { $most } moves. Take cards out of the hands or off the table.
error-puzzle-goal-of-the-way = A puzzle's goal describes the position at the end, so “{ $word }” doesn't work here. Use “has”, “at_most” or “state”.
error-puzzle-nothing-to-do = This goal is reached before the learner does anything.
error-puzzle-unsolvable = Against the best defence and the worst hidden cards, this goal can't be reached.
error-puzzle-solution-fails = After “{ $move }”, the goal can no longer be reached against the best defence.
error-puzzle-solution-short = The solution ends before the goal is reached, or it passes over an offer that it needs.
error-puzzle-trap-works = This is no trap: after these moves, the goal can still be reached.
