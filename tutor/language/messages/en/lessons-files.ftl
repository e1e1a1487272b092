lesson-check-sound = "{ $title }" is sound. Screens: { $screens }
lesson-check-task = Task, solved by: { $moves }
lesson-check-watch = To watch. Steps: { $steps }
error-lesson-empty = "{ $key }" is empty, or nothing comes of it.
error-lesson-long-text = This text is too long. The limit is { $most } characters.
error-lesson-comma = Between curly brackets, a comma ends the text. Put the text in quotation marks, or give each language its own line.
error-lesson-id = An id starts with a letter and has at most 40 characters: a to z, digits and hyphens.
error-lesson-doubled-id = Another lesson already has the id "{ $id }".
error-lesson-unknown = There is no lesson "{ $id }".{ $nearest ->
        [none] { "" }
       *[other] { " " }Did you mean "{ $nearest }"?
    }
error-lesson-one-kind = A screen needs exactly one of "goal", "ask", "watch" and "find".
error-lesson-no-position = The first screen needs a "position".
error-lesson-refused = "{ $move }" isn't allowed here. { $why }
error-lesson-goal-missed = The solution doesn't reach this goal.
error-lesson-solved-early = The goal is already reached before "{ $move }". Tighten the goal or shorten the solution.
error-lesson-failed-early = The try is already over before "{ $move }": it is the opponent's turn, the game has ended, or "limit" or "turns" is used up.
error-question-needs-of = The question "{ $kind }" needs a fitting "of".
error-question-needs-moves = The question "{ $kind }" needs "moves".
error-question-needs-rule = No step decides this question. Name its rule with "rule".
error-question-nothing-happens = In these moves nothing happens that "{ $kind }" could ask about.
error-question-not-cited = In these moves no step cites { $rule }.
error-question-no-subject = After the moves, "{ $of }" isn't there exactly once, or has no such value.
error-question-unfinished = After the moves, a choice is still open. Add a "choose".
error-question-deck-change = "{ $change }" doesn't fit this deck. Write changes like this: +2 ST1-03 or -4 ST1-02.
error-progress-damaged = This isn't a progress file of this tutor, or it is damaged. Your progress stays as it was.
lesson-check-find = To tap: { $place }
lesson-folder-added = Added lessons: { $count }
error-lesson-many-files = The folder has more than { $most } files. From this one on, they are not read.
