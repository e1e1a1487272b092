page-deck = Your deck
    .blurb = Check a deck, see how it digivolves, and play it against the computer.

study-lead = Pick a starter deck, or bring your own list. Its cards say which you have: ST23-06 belongs to ST23.
study-starters = Decks
study-own = My deck
study-earlier = Earlier decks
    .choose = Bring one back
    .label =
        { $count ->
            [one] 1 card
           *[other] { $count } cards
        }, with { $cards }
study-new = New deck
study-edit = Paste a list
study-copy = Copy as a new deck
study-name = Name of the deck
    .change = Rename
study-build = Change the deck
    .counts = Correct the counts
    .new = Or build it card by card
    .find = Find a card to add
    .more = One more { $card }
    .fewer = One { $card } fewer
    .confirm = These counts are right
    .kept = Each change is kept in this browser at once.
study-corrected = These are the counts that you entered.
study-delete = Delete the deck
    .counts = Back to the guessed counts
    .done = The list is still under “Earlier decks”.
study-elsewhere = This browser doesn’t have that deck. To pass a deck on, export it.
study-sheet = Printable sheet
    .print = Print
    .back = To the deck
    .de = German
    .en = English
    .both = Both languages
    .wording = The texts are in the tutor’s words. In doubt, the card counts.
    .unknown = The tutor doesn’t know this card.
deck-overtaken = Another tab has changed this deck meanwhile. Your version is under “Earlier decks”.
error-own-decks-full = This browser keeps { $most } decks at most. Delete one first.
error-own-deck-full = A list may have { $most } cards at most.
study-paste = Paste your deck list
    .formats = One card a line, or what a deck site exports: text, CSV, Tabletop Simulator, a deck code or a link with cards. 1 MB at most. The deck is kept in this browser.
study-check = Check the deck
study-upload = Upload a file
error-own-deck-damaged = The deck that this browser kept can’t be read. Paste your list again.
error-own-deck-newer = A newer tutor kept a deck in this browser. Update the tutor, or paste your list again.

study-ub-verdict =
    The deck has { $count } cards and { $legal ->
        [true] follows
       *[false] breaks
    } the rules for building decks (UB 7-1).
study-by-hand =
    { $count ->
        [one] 1 card is not wholly automated. Where the tutor doesn’t know a line of it, you carry that out by hand:
       *[other] { $count } cards are not wholly automated. Where the tutor doesn’t know a line of theirs, you carry that out by hand:
    }
study-unknown =
    { $count ->
        [one] The tutor doesn’t know this card, so the page leaves it out. Check its number, or load a card list.
       *[other] The tutor doesn’t know these { $count } cards, so the page leaves them out. Check their numbers, or load a card list.
    }
study-too-many = This list has more than { $most } different cards. That is too many for the graph and the curves.

study-play = Play it against the computer
    .title = Try it out
    .anyway = For practice you can play it, though it isn’t legal.
study-unplayable = For a game, the deck needs { $fewest } to { $most } cards besides its Digi-Eggs.
study-against = The computer’s deck
study-bot = Opponent
study-export = Export
    .text = Text file
    .copy = Copy

study-graph =
    .dcg = The number above a card is the cost of digivolving into it. A dashed line needs something more. Tap a card to light up its cheapest line.
    .ultimate-battle = Above a card stands the cost of evolving into it: ● and × are cards from the Net Ocean, “Hand” counts named cards from your hand. Tap a card to light up its cheapest line.
study-graph-limits = The graph follows the requirements on the cards. It leaves out what other cards’ effects allow or make cheaper.
    .gaps = Ways may be missing where a card is unknown or not automated.
study-lines = The cheapest lines
study-cheapest = Cheapest line:
study-line-cost =
    .dcg = { $cost } memory in all
    .ultimate-battle =
        { $cost ->
            [one] 1 card
           *[other] { $cost } cards
        } in all
study-line-played = { $cost } of it to play the first card
study-line-special = plus what the dashed step needs
study-no-way = No card of this deck digivolves into it.
    .unsure = The tutor knows no way into it. Text that it doesn’t know may give one, so check your cards.
study-unreachable = Nothing digivolves into these
    .unsure = Only text that the tutor doesn’t know could lead to these
    .none = None. Every Digimon that can digivolve has a card to start from.

study-levels = Cards by level
study-costs = Cards by cost
study-bar =
    { $label }: { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
study-opening = A level 3 in the opening hand
    .first = First hand
    .redraw = With the redraw
    .how = Level 3 Digimon: { $count } of { $size } cards. You draw 5, and redraw once if none is among them (CR 5-2-1-4).
    .open = The chance can be worked out once all cards are known and the deck has at least 5.
study-percent = { $whole }.{ $tenth }%

study-topics = Keywords and mechanics
    .none = This deck has none.
    .unsure = The tutor finds none, but it doesn’t know all the text of this deck.
study-plan = Your study plan
    .basics = New to the game? The basics come first.
    .done = (done)
    .none = There is no lesson for this deck in particular.
study-cards = What the cards do
