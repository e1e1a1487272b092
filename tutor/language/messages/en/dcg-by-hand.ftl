text-unknown-line = It reads: “{ $text }”
ask-by-hand = The tutor doesn't know some text of { $card } that may matter now. { $line } Check your card. Carry out by hand what applies and isn't done yet, or pass over it.
step-done-by-hand = You do this by hand, and the tutor doesn't check it:
    .opponent = Your opponent does this by hand, and the tutor doesn't check it:
step-passed-over = You pass over text of { $card } that the tutor doesn't know.
    .opponent = Your opponent passes over text of { $card } that the tutor doesn't know.
step-dp-by-hand = { $piece } has { $dp } DP for this turn, changed by hand.
step-keyword-by-hand = { $piece } gains { $keyword } for this turn.
step-spared-by-hand = { $piece } is left out of what was about to happen.
step-extended-by-hand =
    { $piece } keeps { $change } { $ending ->
        [next-turn] until the next turn ends
        [turn-after] until the turn after next ends
       *[leaving] for as long as it stays on the field
    }.
step-ban-extended-by-hand =
    This holds { $ending ->
        [next-turn] until the next turn ends
        [turn-after] until the turn after next ends
       *[leaving] from now on
    }: { $grants }.
step-tucked-on-top-by-hand =
    { $cards ->
        [one] 1 card goes
       *[other] { $cards } cards go
    } right under the top card of { $piece }.
step-tucked-by-hand =
    { $cards ->
        [one] 1 card goes
       *[other] { $cards } cards go
    } to the very bottom under { $piece }.
refusal-unknown-text = The tutor stops here, because it doesn't know some text of { $card } ({ $number }) that could change the result. { $line } Carry it out by hand, or pass over it with “decline”.
refusal-unknown-may-allow = The tutor can't tell whether this is allowed, because it doesn't know all the text of { $card } ({ $number }). { $line } If the card allows it, carry it out by hand.
refusal-nothing-by-hand = Only the text of a card that the tutor doesn't know is done by hand: in your main phase, or when the tutor asks about it.
refusal-impossible-by-hand = That can't be done, even by hand.
notice-dp-in-doubt = The DP of { $piece } leaves out text of { $card } ({ $number }) that the tutor doesn't know. { $line }
