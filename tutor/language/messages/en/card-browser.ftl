page-cards = Cards
    .blurb = Find a card, read what it does, and see the rules behind it.

browser-game = Game
browser-search = Search for a card
    .example = Name, number, trait …
browser-any = { $filter }: all
browser-number = Number
browser-kind = Kind
browser-colour = Color
browser-level = Level
browser-keyword = Keyword
browser-set = Set
browser-play-cost = Play cost
browser-use-cost = Use cost
browser-dp = DP
browser-traits = Traits
browser-battle-type = Battle type
browser-power = Power
browser-lost-points = Lost points
browser-found =
    { $count ->
        [0] No card fits.
        [one] 1 card
       *[other] { $count } cards
    }
browser-reset = Show all
browser-sheet = { $sheet } of { $sheets }
    .back = Previous page
    .next = Next page
browser-rules = The rules behind it
browser-partly-automated = partly automated
browser-printed = Printed text, from the card list
browser-line-automated = automated
browser-line-by-hand = not automated: you carry this out by hand
browser-unknown-card = The tutor doesn’t know the card “{ $number }”. Check its number, or load a card list at the foot of this page.
browser-known =
    { $imported ->
        [0] The tutor has { $built_in } cards built in. A card list adds newer sets, and the printed English text.
       *[other] The tutor has { $built_in } cards built in, and knows { $imported } more from a card list. Load the list again to get new sets.
    }

card-list-title = Card list
card-list-download = Download the card list
    .other = Try the other source
card-list-upload = Upload a card list
card-list-about = The download comes from a fan project on GitHub, and is stored on the computer that runs the tutor. A file must be in the TakaOtaku or the Aegis format, { $megabytes } MB at most.
    .browser = Save the list of a fan project on GitHub as a file, then load it here. It stays in this browser. The file must be in the TakaOtaku or the Aegis format, { $megabytes } MB at most.
card-list-open = Open the list on GitHub
card-list-busy = Downloading the card list. This can take a minute …
card-list-loaded =
    Card list loaded. Cards: { $count }{ $skipped ->
        [0] { "" }
       *[other] . Unreadable entries left out: { $skipped }
    }
card-list-shared = Many people share this tutor, so only whoever runs it can load a card list: with "digimon-tutor cards update".
