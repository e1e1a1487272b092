page-lessons = Learn
    .blurb = Short lessons where you make the moves, from your first egg to your first win and beyond.
course-title = Your journey through the rules
course-game = Game
    .dcg = Digimon Card Game
    .ultimate-battle = Ultimate Battle
course-count = { $done } of { $count } lessons done
course-go-on = Next: { $title }
    .first = Let's go: { $title }
course-stage = Stage { $stage }
course-island =
    .dcg-1 = Your first game
    .dcg-2 = Effects and timing
    .dcg-3 = Keywords and special digivolutions
    .ultimate-battle-1 = Ultimate Battle
    .ultimate-battle-2 = Going further
    .ultimate-battle-3 = For experts
    .own = Added lessons
course-done = Done:
course-stars = { $stars } of { $most } stars
course-begun = started
course-due = Time to review
course-problem = The file { $file } is missing from the map. { $problem }
course-quiz = Know some already? Take the quiz!
    .resume = Go on with the quiz
    .title = Where do I start?
    .no-idea = I don't know
    .result = You got { $rights } of { $count } right. This is the best place for you to start. All other lessons are open to you too.
    .slip = Worth another look:
course-unread = Some of your progress can't be read here.
    .why = It comes from a newer version of the tutor, or it is damaged. It is kept, and it goes into the file when you save your progress. You can go on learning.
    .kept = The progress that can't be read here is kept, and goes into the file too.
    .close = Got it
course-progress = Your progress
    .about = It stays in this browser, with no account. As a file, you can take it to another device.
    .export = Save as a file
    .import = Load from a file
course-imported = The progress from the file has been added.
error-lesson-no-quiz = There is no quiz for this game.

lesson-place = Task { $number } of { $count }
lesson-previous = Previous task
lesson-skip = Skip
lesson-step-on = Go on below ↓
lesson-hint = Hint
lesson-pointing = Tap what is now marked.
    .forbidden = Now try the move that is forbidden.
lesson-no-way-known = I can't find a way from here. Take back your last move.
lesson-go-on = Next task
    .quiz = Next question
    .last = Finish the lesson
lesson-answer =
    .right = Right: { $answer }.
    .wrong = Not quite. The answer is: { $answer }.
lesson-praise =
    { $variant ->
        [0] Great!
        [1] You did it!
       *[other] Well done!
    }
lesson-failed = That won't work.
lesson-retry = Try again
    .start = Start over
    .from-mistake = Take it back
lesson-left-open = Not finished yet
    .count =
        { $count ->
            [1] One task is still open. Do it, and the lesson is done.
           *[other] { $count } tasks are still open. Do them, and the lesson is done.
        }
    .go =
        { $count ->
            [1] Go to the open task
           *[other] Go to the open tasks
        }
lesson-done = Lesson complete!
    .stars = { $stars } of 3 stars
    .score = Right at the first try: { $rights } of { $count }
    .next = Next: { $title }
    .map = All lessons
