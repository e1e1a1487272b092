page-play = Play
    .blurb = A whole game against the computer or a friend, with every step explained.
play-title = Choose your match
play-own-deck = Your deck
play-other-deck = Your opponent's deck
play-opponent = Who is your opponent?
    .easy = Easy computer
    .real = Strong computer
    .person = A friend at this screen
play-start = Start the game
play-continue = Continue your game
play-replaces = The game that you have started moves to “Earlier games”.
play-new = New game
play-save = Save to a file
play-load = Load a saved game
play-game-damaged = The game that this browser kept can’t be opened. It is damaged, or from a newer tutor, or from one with another data folder. If you start another, it stays under “Earlier games”.
play-game-needs-list = Your game is still here, but it needs a card list with { $card }. Load the list, and you can play on.
play-game-set-aside = Your other game is kept under “New game”, “Earlier games”.
play-game-overtaken = This game has gone on in another tab, and you now see it from there. What you played here is under “New game”, “Earlier games”.
play-elsewhere = The computer is moving in another tab.
    .here = Play on here
play-earlier = Earlier games
    .label =
        { $decks } · { $opponent } · { $moves ->
            [one] 1 move
           *[other] { $moves } moves
        }
play-decks = Build and change decks
    .unplayable = These decks can’t be played yet:
