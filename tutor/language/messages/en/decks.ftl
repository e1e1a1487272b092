cards-compiling = Reading the cards' texts
cards-downloading = Downloading the card list from { $source } …
cards-imported =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    } read from the { $source } list and stored in { $path }.
cards-merged = New: { $added }. Changed: { $updated }. Now in the list: { $total }.
cards-set-aside = Some or all of the earlier list couldn't be read. A copy of it is in { $path }.
cards-damaged =
    { $count ->
        [one] 1 card has a known gap in that list, so its effects are not automated.
       *[other] { $count } cards have known gaps in that list, so their effects are not automated.
    }
cards-skipped =
    { $count ->
        [one] 1 entry was left out:
       *[other] { $count } entries were left out, among them:
    }
cards-unchanged = Nothing was changed.

card-damage-keywords-lost = The card list may have lost keywords from this card's text.
card-damage-digivolution-missing = The card list may lack a way to digivolve into this card.
card-damage-dna-missing = The card list seems to lack this card's DNA digivolution requirement.
card-damage-digixros-missing = The card list lacks this card's DigiXros requirement.
card-damage-burst-missing = The card list lacks this card's Burst digivolution requirement.
card-damage-link-missing = The card list lacks this card's link requirement or link DP.
card-damage-rule-missing = The card list lacks a rule that is printed on this card.
card-damage-text-doubtful = The card list's text for this card is doubtful. Go by the printed card.

error-card-list-not-json = This isn't a whole JSON file. Perhaps its download was cut off, or there is a comment or a comma too many here.
error-card-list-format = This isn't a card list in the TakaOtaku or the Aegis format.
error-card-list-too-long = A card list can have { $most } entries at most.
error-card-list-entry = In entry { $place }, the field "{ $field }" can't be read.
error-card-store-damaged = The stored card list { $path } can't be read. Load it again with "digimon-tutor cards update" or "digimon-tutor cards import FILE".
error-card-store-newer = A newer tutor stored the card list { $path }. Update the tutor, or load the list again with "digimon-tutor cards update".
error-card-store-unwritable = The card list can't be stored as { $path } ({ $cause }). DIGIMON_TUTOR_HOME can name another folder.
error-download-source = Name one of the sources ({ $known }), or give an address that starts with https://.
error-download-unreachable = The server can't be reached ({ $cause }). Are you online?
error-download-timeout = The server took too long to answer. Try again later.
error-download-busy = The server has had too many requests (HTTP { $code }). Wait a few minutes and try again.
error-download-status = The server didn't send the list (HTTP { $code }).
error-download-cut-off = The download was cut off. Try again.
error-download-wrong-body = What the server sent isn't a whole card list. If your network has a login page, log in first.

error-deck-no-cards = There are no cards in this. Write one card a line, with its count and its number, such as "4 Agumon ST1-03".
error-deck-unreadable-lines =
    { $count ->
        [one] "{ $found }" looks like a card, but can't be read.
       *[other] "{ $found }" looks like a card, but can't be read. The same goes for: { $others }.
    } Each card needs one count and its whole number, such as "4 Agumon ST1-03". Put // before a line that isn't a card.
error-deck-unreadable-entry = The entry "{ $found }" can't be read as a card. Export the deck again, best as text.
error-deck-unknown-keys = The entry { $found } needs a card number under "number" or "id", and a count under "count" or "quantity". Rename its keys, or export the deck as text.
error-deck-broken-json = The list is broken or cut off here. Copy it again, from the first bracket to the last.
error-deck-broken-code = This deck code is damaged or cut off. Copy it again, whole, and keep its capitals.
error-deck-newer-code = This deck code has version { $version }, and this tutor reads up to { $supported }. Export the deck as text.
error-deck-link-without-cards = This link leads to a deck, but holds no cards itself. Open it, choose "Export" and then the text or Tabletop Simulator format, and paste what you get.
error-deck-link-tcg-plus = A Bandai TCG+ link holds no cards itself. Open it and type the cards one a line, such as "4 ST1-03". Or build the deck on a deck site and export it as text.
error-deck-several = There is more than one deck here. Give one at a time.
error-deck-too-many-lines = This has more than { $most } lines, so it can't be a deck list.
error-deck-too-many-cards = This list has more than { $most } cards, so it can't be a deck.

refusal-deck-size = A deck needs exactly 50 cards, not counting Digi-Eggs. This one has { $count }.
refusal-too-many-eggs = A Digi-Egg deck can have 5 cards at most. This one has { $count }.
refusal-too-many-copies = There are { $count } copies of { $name } ({ $number }). At most { $most } are allowed.
refusal-token-in-deck = { $name } is a token, and tokens can't be put in a deck.
refusal-deck-total = A deck needs exactly 50 cards, plus 5 Digi-Eggs at most. However the unknown cards divide, these { $count } cards can't make that.
refusal-unknown-cards =
    { $numbers_count ->
        [one] The card { $numbers } is unknown, so it can't be checked. Check its number
       *[other] The cards { $numbers } are unknown, so they can't be checked. Check their numbers
    }, or load the newest card list with "digimon-tutor cards update".

deck-counts = Deck: { $main } · Digi-Eggs: { $eggs }{ $unknown ->
        [0] { "" }
       *[other] { " " }· unknown: { $unknown }
    }
deck-day = { $year }-{ $month }-{ $day }
deck-note-other-name = The name is { $written }, but { $number } is { $name }. The number counts, so the deck has { $name }.{ $meant ->
        [none] { "" }
       *[other] { " " }For { $written }, write { $meant }.
    }
deck-note-more-names =
    { $count ->
        [one] In 1 more line
       *[other] In { $count } more lines
    }, the name and the number belong to different cards.
deck-note-no-count = "{ $found }" has no count that can be read, so it counts as 1 copy.{ $others ->
        [0] { "" }
        [one] { " " }So does 1 more line.
       *[other] { " " }So do { $others } more lines.
    } For more copies, start with a digit, as in "4 Agumon ST1-03".
deck-unknown-card = (unknown)
deck-legal = The deck follows the rules for building decks (CR 1-4-1).
deck-illegal = The deck breaks the rules for building decks (CR 1-4-1).
deck-open = It is open whether the deck follows the rules for building decks (CR 1-4-1).
deck-restrictions-kept = It keeps to the restriction list for tournaments (as of { $date }).
deck-restrictions-broken = It breaks the restriction list for tournaments (as of { $date }):
restriction-banned = { $cards } has been banned since { $since }.
restriction-limited = { $cards } has been limited to 1 copy since { $since }. The deck has { $count }.
restriction-pair = { $cards } have been a banned pair since { $since }: they can't be in the same deck.
cards-coverage = Wholly automated: { $automated } of { $count }. On the other cards, you carry out only the unknown lines by hand.
cards-coverage-lines = Unknown lines: { $count }. Cards with a known gap in the list, which may print more: { $damaged }.
cards-why =
    .grammar = grammar
    .engine = engine
    .unclear = (several readings)
    .no-text = Cards whose printed text is missing for this: { $count }. Name a card list, or import one.
cards-built = Built: { $count }. New: { $added }. Changed: { $changed }. Wholly automated: { $automated }, of which by the compiler alone: { $compiled }.
cards-build-unlisted = The list has no card or set { $names }.
cards-build-change =
    .new = new
    .gained = now automated
    .lost = NO LONGER AUTOMATED
    .changed = changed
