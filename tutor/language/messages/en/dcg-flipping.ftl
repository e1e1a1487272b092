### Security cards that lie face up.

text-do-flip-up = turn { $target } face up
text-do-flip-down = turn { $target } face down
text-if-was-face-up = the checked card was { text-not } face up
dcg-flipped =
    { $face_up ->
        [yes] face up
       *[no] face down
    }
step-flipped = Your security card { $card } is turned { dcg-flipped }.
    .opponent = Your opponent's security card { $card } is turned { dcg-flipped }.
