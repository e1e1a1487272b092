error-no-file = There is no such file.
error-unreadable-file = The file can't be opened ({ $cause }).
error-too-large = This is too large. The limit is { $kilobytes } kB.
error-not-text = This isn't a text file. Save it as plain text, best as UTF-8.
error-stray-byte = A character here is damaged, or in another encoding than the rest of the file. Type the line again, and save the file as UTF-8.
error-empty = The file is empty.
error-not-yaml = This isn't valid YAML. Check the indentation, the brackets and the space after each colon. Text that has a colon in it needs quotation marks.
error-control-character = There is an invisible character here ({ $code }). Type the line again.
error-tight-colon = The colon after "{ $key }" needs a space behind it.
error-mixed-tabs = This line is indented with a tab, and others with spaces. Use spaces here too.
error-list-dashes = Start each entry of a list on its own line, with a hyphen and a space: "- ".
error-several-cards = "{ $found }" is several cards. Write them with commas, in square brackets: [{ $cards }]
error-other-game = This position belongs to the other game. Put "game: { $game }" at the top of the file.
error-too-much-text = With its aliases written out, the file has more than { $kilobytes } kB of text.
error-stack-too-high = A stack can have { $most } cards at most.
error-too-many-cards = "{ $key }" has too many cards. The limit is { $most } in all.
error-too-many-values = The file has too many values. The limit is { $most }.
error-class-damaged = The class's file { $file } is damaged. Move it away to start a new class.
error-is-folder = This is a folder. Name a file in it.
error-two-documents = A second document starts here. Give each its own file.
error-too-complex = The file is too intricate. The limits are { $depth } levels of nesting and { $values } values.
error-newer-version = This file has format version { $version }, and this tutor reads up to { $supported }. Please update the tutor.
error-doubled-key = The key "{ $key }" is there twice. Keep one of them.
error-missing-key = The key "{ $missing }" is missing here.
error-unknown-key = The key "{ $key }" is unknown here. { did-you-mean }
error-expected-one-of = "{ $key }" can't be "{ $found }". { did-you-mean }
did-you-mean =
    { $nearest ->
        [none] Possible are: { $known }.
       *[other] Did you mean "{ $nearest }"?
    }
error-expected-mapping = Keys with values belong here, written as "key: value".
error-expected-text = "{ $key }" needs one piece of text here. If it has a colon in it, put it in quotation marks.
error-expected-number = "{ $key }" must be a whole number from { $lowest } to { $highest }.
error-expected-flag = "{ $key }" must be true or false.
error-too-many = "{ $key }" has too many entries. The limit is { $most }.
error-move-too-long = A move can have { $most } characters at most.
error-unknown-deck = There is no deck "{ $deck }". Possible are: { $known }.
error-unknown-card =
    The card "{ $card }" is unknown.{ $nearest ->
        [none] { "" }
       *[other] { " " }Did you mean { $nearest }?
    }
error-unknown-move = "{ $move }" isn't a move. { did-you-mean }
error-malformed-move = "{ $move }" can't be read. Write it like this: { $form }
error-moves-lead-elsewhere = The saved moves lead to another "{ $key }" than this. Perhaps there is a typo here, in a deck or in the moves, or a rule was corrected.

notice-from-checkpoint = The saved moves no longer lead to the saved position, perhaps because a rule was corrected. The game opens at that position, without the earlier turns.
    .mistake = The game opens at its saved position, without the earlier turns. { $mistake }
    .refused = The move “{ $move }” in line { $line } can’t be made: { $why } Perhaps the file has a typo before it, or a rule was corrected. The game opens at its saved position, without the earlier turns.
notice-adapted = The tutor now asks other questions than when you played these moves. It has declined the new ones. Check that the position is as you left it.
notice-move-refused = One of the saved moves is against the rules. The game opens just before it.
    .at = The game opens just before “{ $move }” in line { $line }, which is against the rules: { $why }

run-refused = Refused: "{ $move }". { $text }
run-held = Everything came out as expected.
miss-differs = Expected { $path } to be "{ $expected }", but it is "{ $found }".
miss-not-cited = Expected a step that cites { $rule }, but there is none.
miss-cited = Expected no step to cite { $rule }, but one does.
miss-offered = Expected "{ $move }" not to be offered, but it is.
miss-refused = "{ $move }" was not expected to be refused.
miss-not-refused = Expected the last move, and no other, to be refused.
miss-other-refusal = Expected the refusal to cite { $expected }, but it cites { $found }.
