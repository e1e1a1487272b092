"""The words of a move, before any position is looked at."""

import re
from functools import lru_cache
from typing import NamedTuple, get_args

from tutor.core.errors import InputError
from tutor.core.files.documents import suggestion
from tutor.dcg.catalogue import Catalogue
from tutor.dcg.definitions import Definition
from tutor.dcg.moves import Ending, Picker, TuckSpot
from tutor.dcg.notation.cards import definition_of, is_card_name
from tutor.dcg.rules.by_hand import PLACES, TOP_CARDS
from tutor.dcg.rules.by_hand_grants import BANS_BY_HAND, KEYWORDS_BY_HAND, RESTRICTIONS_BY_HAND

FORMS = {
    "play": "play CARD [with LIST]",
    "digivolve": "digivolve PIECE into CARD [for N]",
    "dna": "dna PIECE + PIECE into CARD",
    "burst": "burst PIECE into CARD with PIECE",
    "fuse": "fuse PIECE into CARD with CARD",
    "use": "use CARD",
    "link": "link PIECE to PIECE",
    "attack": "attack PIECE -> PIECE",
    "activate": "activate PIECE [effect N]",
    "block": "block PIECE",
    "counter": "counter PIECE [effect N]",
    "yes": "yes [PIECE] [effect N]",
    "no": "no [PIECE] [effect N]",
    "choose": "choose LIST",
    "first": "first PIECE [effect N]",
    "declare": "declare N",
    "put": "put PIECE in PLACE",
    "delete": "delete PIECE",
    "turn": "turn PIECE",
    "memory": "memory CHANGE",
    "dp": "dp PIECE CHANGE",
    "gain": "gain PIECE KEYWORD",
    "ban": "ban PIECE BAN",
    "restrict": "restrict SIDE RESTRICTION",
    "stack": "stack CARD on PIECE",
    "tuck": "tuck PIECE under PIECE [as SPOT]",
    "plug": "plug PIECE into PIECE",
    "peel": "peel PIECE",
    "extend": "extend PIECE until ENDING",
    "token": "token CARD [for SIDE]",
    "take": "take to PLACE by PICKER",
    "spare": "spare PIECE",
    **{verb: verb for verb in ("hatch", "move", "skip", "pass", "keep", "mulligan", "decline")},
}
UNSEEN = "face-down"
RESERVED = frozenset(
    {"player", "nothing", "in", "into", "with", "to", "for", "effect", UNSEEN, *TOP_CARDS.values()}
)

_SLOTS = {"CARD": "(?P<CARD{}>[^,]+?)", "PIECE": "(?P<PIECE{}>[^,]+?)", "LIST": "(?P<LIST{}>.+?)"}
_LISTS: dict[str, tuple[str, ...]] = {
    "PLACE": PLACES,
    "KEYWORD": (*KEYWORDS_BY_HAND,),
    "RESTRICTION": (*RESTRICTIONS_BY_HAND,),
}
"""A word of these is read as its place in the list."""
_OPTIONS = {
    "BAN": tuple(BANS_BY_HAND),
    "SPOT": get_args(TuckSpot),
    "ENDING": get_args(Ending),
    "PICKER": get_args(Picker),
    "SIDE": ("you", "opponent"),
}


class Name(NamedTuple):
    """A card number, or a label in lower case. `ST1-03#2` is the second of its kind."""

    word: str
    nth: int | None = None
    face_down: bool = False


class Words(NamedTuple):
    verb: str
    names: tuple[Name, ...]
    number: int | None
    option: str = ""
    token: Definition | None = None


def _pattern(form: str) -> re.Pattern[str]:
    pattern = form.replace("+", r"\+").replace(" [", "(?: ").replace("]", ")?")
    pattern = re.sub("CARD|PIECE|LIST", lambda m: _SLOTS[m[0]].format(m.start()), pattern)
    pattern = re.sub(r"\bN\b", "(?P<N>[0-9]{1,3})", pattern)
    pattern = pattern.replace("CHANGE", "(?P<N>[-+]? ?[0-9]{1,5})")
    for slot, words in _LISTS.items():
        pattern = pattern.replace(slot, f"(?P<{slot}>{'|'.join(words)})")
    for slot, options in _OPTIONS.items():
        pattern = pattern.replace(slot, f"(?P<OPTION>{'|'.join(options)})")
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


_PATTERNS = {verb: _pattern(form) for verb, form in FORMS.items()}


def parse(catalogue: Catalogue, text: str) -> Words:
    """Raises InputError for text that is no move in any position."""
    words = _split(catalogue, text)
    for name in words.names:
        if is_card_name(name.word):
            definition = definition_of(catalogue, name.word)
            words = words._replace(token=definition) if words.verb == "token" else words
    return words


@lru_cache(maxsize=2048)
def _split(catalogue: Catalogue, text: str) -> Words:
    verb = text.partition(" ")[0].lower()
    if verb not in FORMS:
        hint = suggestion(verb, [*FORMS, "concede"])
        raise InputError("unknown-move", line=None, move=text[:60], **hint)
    form = FORMS[verb].replace("LIST", "X, Y")
    for slot, options in (*_LISTS.items(), *_OPTIONS.items()):
        form = form.replace(slot, "|".join(options))
    malformed = InputError("malformed-move", move=text[:60], form=form)
    match = _PATTERNS[verb].fullmatch(text)
    if not match:
        raise malformed
    names, number = [], None
    for slot, found in match.groupdict().items():
        if found and slot == "N":
            number = int(found.replace(" ", ""))
        elif found and slot in _LISTS:
            number = _LISTS[slot].index(found.lower())
        elif found and slot != "OPTION":
            names += [
                _name(catalogue, one, slot.startswith("CARD"), malformed)
                for one in found.split(",")
            ]
    if verb == "choose" and names == [Name("nothing")]:
        names = []
    return Words(verb, tuple(names), number, (match.groupdict().get("OPTION") or "").lower())


def _name(catalogue: Catalogue, text: str, is_card: bool, malformed: InputError) -> Name:
    match = re.fullmatch(r"(\()?([^#()!]+?)[)!]? ?(?:#([1-9][0-9]{0,2}))?", text.strip())
    if not match:
        raise malformed
    word, nth = match[2], int(match[3]) if match[3] else None
    if is_card_name(word) or (is_card and " " not in word) or re.fullmatch(r"\w*\d-\d+", word):
        return Name(definition_of(catalogue, word).number, nth, bool(match[1]))
    if " " in word:
        raise malformed
    return Name(word.lower(), nth)
