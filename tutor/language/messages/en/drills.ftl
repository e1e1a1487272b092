page-drills = Drills
    .blurb = Quick questions that never run out. How long can you make your streak?
drills-about = { $count } quick questions: say what happens, then watch it on the table.
drills-start = Start a round
    .resume = Go on with question { $number } of { $count }
    .again = Another round
drills-review =
    { $count ->
        [one] Review 1 rule
       *[other] Review { $count } rules
    }
    .elsewhere = These rules are due too. There are no drill questions on them, so look at them here:
drills-best = Your best streak: { $count }
drills-streak = { $count } in a row
drills-topics = Pick a topic
drills-topic =
    .turn = Turn and memory
    .breeding = Breeding
    .digivolving = Digivolving
    .options = Options
    .attacks = Attacks
    .effects = Effects
    .keywords = Keywords
    .ultimate = Ultimate Battle
drills-filter = Rule numbers or keywords
    .keywords = Pick a keyword
drills-standings = How you're doing, rule by rule
    .empty = Nothing yet. A rule that you miss comes back for review.
    .due = review
drills-way =
    .drill = Practice
    .lesson = Lesson
    .rule = Read
drills-paper = Worksheets to print
drills-place = Question { $number } of { $count }
    .review = Review: { $number } of { $count }
drills-leave = All drills
drills-share = Copy a link to this question
drills-belief = The mistake: “{ $belief }”
drills-rule = The rule:
drills-replay = Play it again
drills-result = See the result
drills-score = { $rights } of { $count } right
drills-missed = Try these again:
