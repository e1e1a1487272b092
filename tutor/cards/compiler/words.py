"""A line of card text as the words that the grammar reads."""

import re
from typing import NamedTuple

from tutor.cards.compiler.slips import corrected

ICONS = frozenset({
    "[on play]", "[when digivolving]", "[on deletion]", "[when attacking]", "[when linking]",
    "[when moving]", "[end of attack]", "[main]", "[counter]", "[security]", "[hand]", "[trash]",
    "[breeding]", "[your turn]", "[opponent's turn]", "[all turns]", "[once per turn]",
    "[twice per turn]", "[start of your turn]", "[start of opponent's turn]",
    "[start of your main phase]", "[start of opponent's main phase]", "[end of your turn]",
    "[end of opponent's turn]", "[end of all turns]", "[rule]", "[digivolve]", "[dna digivolve]",
    "[burst digivolve]", "[arts digivolve]", "[app fusion]", "[link]", "[digixros]", "[assembly]",
})  # fmt: skip

_SAME_AS = {
    "a": "an", "1": "one", "is": "are", "isn't": "aren't", "was": "were", "have": "has had",
    "don't": "doesn't", "do": "does", "can't": "cannot", "less": "fewer lower",
    "more": "higher greater", "card": "cards", "tamer": "tamers", "token": "tokens",
    "option": "options", "name": "names", "color": "colors", "cost": "costs", "level": "levels",
    "trait": "traits type types form forms attribute attributes", "text": "texts",
    "effect": "effects skill skills", "hand": "hands", "deck": "decks", "stack": "stacks",
    "owner": "owners", "player": "players", "maximum": "maximums", "target": "targets",
    "requirement": "requirements", "gain": "gains gaining", "get": "gets", "lose": "loses",
    "trash": "trashes trashing", "delete": "deletes deleting", "suspend": "suspends suspending",
    "unsuspend": "unsuspends unsuspending", "return": "returns returning", "add": "adds adding",
    "place": "places placing", "play": "plays playing", "use": "uses using", "pay": "pays paying",
    "attack": "attacks", "digivolve": "digivolves", "move": "moves moving", "check": "checks",
    "link": "links linking", "activate": "activates activating", "leave": "leaves leaving",
    "become": "becomes", "block": "blocks", "survive": "survives", "include": "includes",
    "end": "ends", "choose": "chooses", "share": "shares", "multicolored": "multicolor",
    "digi-egg": "digi-eggs", "reveal": "reveals revealing", "draw": "draws",
}  # fmt: skip
_STEMS = {word: stem for stem, words in _SAME_AS.items() for word in words.split()}

_POSSESSED = r"top|bottom|face|digivolution|link|effect|DP|DNA|attack|assembly|\["
_REWORDINGS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\bw/o ", "without "),
        (r"\bw/", "with "),
        (r"\bLv\.", "level "),
        (r"<S(?:ecurity A\.| Attack)", "<security attack"),
        (r"<Use Req\.", "<use req"),
        (r"\[(DigiXros|Assembly) (-\d+)\]", r"[\1] \2"),
        (r"\[At (End of )", r"[\1"),
        (r"\brecycle bin\b", "trash"),
        (r"\b(in|from) trashes\b", r"\1 both players' trashes"),
        (r"\bmemory cost", "cost"),
        (r"\band/or\b", "or"),
        (r"\bnon-", "non "),
        (r"\bface (up|down)\b", r"face-\1"),
        (r",? in any order\b", ""),
        (r"\b(it|that|there)'s\b", r"\1 is"),
        (r"\bthere're\b", "there are"),
        (r"(?<=[a-z]s)'(?= )", "'s"),
        (r"(?<=\])s'(?= )", "'s"),
        (rf"(?<=\])'?s\b(?! (?:{_POSSESSED}))", ""),
        (r"; if\b", ". If"),
        (r"\bat turn end\b", "at the end of the turn"),
        (r"\b(don't have an? (\[[^]]+\]).* play) (?:one|1) from", r"\1 1 \2 from"),
        # No [Sea Animal] counts as an [Animal] anyway.
        (r",? \(?other than \[Sea Animal\]\)?(?: trait)?,?(?= in (?:any|one))", ""),
        (r"(?<=traits) \(other than \[Sea Animal\]\)", ""),
        (r"(?<=its traits), and (?=1 card)", " and "),
        (r"\bsuspended among them\b", "among them suspended"),
        (r"\bAlso has (Name: \[[^]]+\] and Trait)", r"Also treated as \1"),
        (
            r"\bthe top or bottom card of (your|their) security stack",
            r"\1 top or bottom security card",
        ),
        # A sentence that ends in a keyword often lacks its full stop.
        (r">\s*(?=・|(?-i:(?!Digimon|Tamer)[A-Z][a-z]))", ">. "),
        # A second "if" leaves out what the first one counted.
        (
            r"(\d+ or \w+ (memory|security cards|cards in (?:their|your) hand),[^.]*\. "
            r"(?:(?:Then, )?if|While) (?:you|they) have \d+ or \w+),",
            r"\1 \2,",
        ),
        (
            r"choose any number of (.+?) so that their (DP|play cost) total is up to (\d+) "
            r"and delete them",
            r"delete up to \3 \2 total worth of \1",
        ),
        (r"(cards in their hand, they trash \d+) of them\b", r"\1 cards in their hand"),
        (r"\bWhen that Digimon (?=would digivolve by this effect)", "When it "),
        (r"\s*\.?\s*\"(?= ?(?:$|[,.]|for |until |and ))", '."'),
        (r'\."\s*(?=(?-i:(?!Digimon|Tamer)[A-Z][a-z]))', '.". '),
    )
]
_BRACKETS = r"\[[^\[\]]*\]"
_WORD = re.compile(
    rf"{_BRACKETS}|\{{security\}}|[+-]?\d+|'s\b|-?[^\W\d]+(?:-[^\W\d]+)*(?:'t|'ve)?|\S",
    re.IGNORECASE,
)
_NOTE = re.compile(rf"{_BRACKETS}|<[^<>]*>|( ?\((?:{_BRACKETS}|[^()\[\]]|\([^()]*\))*\))")
_NO_NOTE = re.compile(r" ?\((?:other than|Digimon/(?!Cost 14))")
_LONGEST_NUMBER = 6


class Word(NamedTuple):
    text: str
    terminal: str | None = None
    """BRACKETED, NUMBER or SIGNED, for the words that carry a value."""
    value: str | int | None = None


def words_of_line(line: str) -> list[Word]:
    line = corrected(_NOTE.sub(_without_note, line))
    if line.count(")") > line.count("("):
        line = re.sub(r"\)\.?\s*$", "", line)
    # What a token is may stand after the sentence that plays it.
    line = re.sub(r"(Tokens?)([^.()]*)\.? ?(\(Digimon/[^()]*\))", r"\1 \3\2.", line)
    for pattern, replacement in _REWORDINGS:
        line = pattern.sub(replacement, line)
    return words_of(re.sub(r"\.+( ?\.)*", ".", f"{line.strip()}."))


def words_of(text: str) -> list[Word]:
    """Without "the", and with one spelling for the forms of a word. The grammar is read alike."""
    return [_word(found) for found in _WORD.findall(text) if found.lower() != "the"]


def _word(printed: str) -> Word:
    text = _STEMS.get(printed.lower(), printed.lower())
    if re.fullmatch(_BRACKETS, text) and text not in ICONS:
        return Word(printed, "BRACKETED", printed[1:-1])
    if re.fullmatch(rf"[+-]?[0-9]{{1,{_LONGEST_NUMBER}}}", text):
        return Word(text, "NUMBER" if text.isdigit() else "SIGNED", int(text))
    return Word(text)


def _without_note(found: re.Match[str]) -> str:
    """A note in parentheses only repeats a rule (CR 2-13-1-6)."""
    note = found[1]
    if not note or _NO_NOTE.match(note):
        return found[0]
    explains = "<" in found.string[: found.start()] or re.search(r"Token|\(Trash all", found.string)
    return " " if explains or found.start() == 0 else found[0]
