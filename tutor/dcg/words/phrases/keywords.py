"""Keywords: the icon as cards print it, and a reminder of what it does."""

import re
from dataclasses import replace

from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.targets import DIGIMON, Amount, Like, Per
from tutor.dcg.words.phrases import descriptions, nouns
from tutor.dcg.words.phrases.scope import Scope
from tutor.language.catalogue import FALLBACK
from tutor.language.grammar import Part, Phrase, chained, joined, spoken

_NUMBERED = {
    "Security A.": "Security A. {:+}",
    "Recovery": "Recovery {:+} (Deck)",
    "Draw": "Draw {}",
    "Digisorption": "Digisorption -{}",
    "De-Digivolve": "De-Digivolve {}",
    "Digi-Burst": "Digi-Burst {}",
    "Material Save": "Material Save {}",
    "Fragment": "Fragment ({})",
    "Link +": "Link {:+}",
}
_SPECIFIES_CARDS = ("Partition", "Decode", "Detach", "Succession")


def label(keyword: Keyword) -> str:
    """In English, as it is printed. A description in its parentheses is left to the reminder."""
    return spoken(heading(keyword), FALLBACK)


def heading(keyword: Keyword) -> Part:
    """To stand before the reminder."""
    is_short = all(map(_short_specification, keyword.specified))
    return worded(keyword if is_short else replace(keyword, specified=()))


def worded(keyword: Keyword) -> Part:
    """Its name stays English. What it specifies is in the reader's language."""
    name: str = keyword.name
    if keyword.amount and name in _NUMBERED:
        name = _NUMBERED[name].format(keyword.amount)
    if not keyword.specified:
        return f"<{name}>"
    joint = {"Partition": "text-ampersand", "Blast DNA Digivolve": "text-plus"}
    cards = [_short_specification(like) or descriptions.brief(like) for like in keyword.specified]
    return Phrase("text-icon", name=name, cards=chained(joint.get(name, "text-slash"), cards))


def _short_specification(like: Like) -> Part:
    match replace(like, kinds=()):
        case bare if like.names and bare == Like(names=like.names):
            return nouns.bracketed(like.names, "text-slash")
        case bare if like.traits and bare == Like(traits=like.traits):
            return Phrase("text-icon-trait", traits="/".join(f"[{one}]" for one in like.traits))
        case bare if like.colors and bare == Like(colors=like.colors):
            return chained("text-slash", [Phrase("text-icon-color", color=c) for c in like.colors])
    return ""


def reminder(keyword: Keyword) -> Part:
    """Without a number it speaks of X, and without cards of "the specified" ones."""
    on_field = keyword.name not in _SPECIFIES_CARDS
    specified = [
        descriptions.described(_with_kind(keyword, like), Scope(), on_field=on_field)
        for like in keyword.specified
    ]
    needs_all = keyword.name in ("Partition", "Blast DNA Digivolve")
    return Phrase(
        f"text-keyword-{re.sub('[^a-z]+', '-', keyword.name.lower()).strip('-')}",
        count=abs(keyword.amount) or "X",
        sign="minus" if keyword.amount < 0 else "plus",
        cards=joined(specified, "list-and" if needs_all else "list-or")
        or Phrase("text-specified", size="many" if needs_all else "one"),
    )


def _with_kind(keyword: Keyword, like: Like) -> Like:
    is_digimon = keyword.name in ("Decoy", "Overclock", "Decode")
    return replace(like, kinds=like.kinds or DIGIMON) if is_digimon else like


def keyword_of(action: do.Action) -> Keyword | None:
    """The keyword that an action is printed as."""
    if action.keyword is None or getattr(action, "side", "you") != "you":
        return None
    count: Amount = getattr(action, "count", 0)
    amount = count if isinstance(count, int) else count.each if isinstance(count, Per) else 0
    return Keyword(action.keyword, amount, getattr(action, "pair", ()))
