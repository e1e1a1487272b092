"""Typing slips that public card lists have in a line, and what is meant."""

import re

_SLIPS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\b(\d) if your\b", r"\1 of your"),
        (r"\bwith Hybrid in\b", "with [Hybrid] in"),
        (r"\bhave don't have\b", "don't have"),
        (r"\buntil then end\b", "until the end"),
        (r"\bor less below\b", "or less"),
        (r"(\b1 \[[^]]+\]) trait (?=from your|or card)", r"\1 "),
        (r"\b(in (?:any of )?its \w+) \1\b", r"\1"),
        (r"(?<=in text)\}", ""),
        (r"(?<=its name) the field\b", " on the field"),
        (r"\bcard under card from\b", "card from"),
        (r'^([^"]*\.)"$', r"\1"),
        (r"(?<=Digimon)\. (?=with )", " "),
        (r"(?<=in battle)\. (?=gain )", ", "),
        (r"\b(1|any) your (?=opponent|\[)", r"\1 of your "),
        (r"\bIf your don't\b", "If you don't"),
        (r"(\b(?:or|with) the \[[^]]+\]) (?=in the hand)", r"\1 trait "),
        (r"\btash\b", "trash"),
        (r"\bDNA digivolve\](?= into)", "DNA digivolve"),
        (r"\b1 (\[[^]]+\] in its name from)", r"1 card with \1"),
        (r"\bif (\S+(?: \w+\])?) (?=in its digivolution cards)", r"if \1 is "),
        (r"\bthis effect level\b", "this effect's level"),
        (r"\bIf this didn't\b", "If this effect didn't"),
        (r"\bfrom your hand and without paying the cost, (?=.*from your hand without)", ""),
        (r"\bduring an attack until\b", "during an attack, until"),
        (r"\b(your|top) \1\b", r"\1"),
        (r"\byour opponents turn", "your opponent's turn"),
        (r"\brom your\b", "from your"),
        (r"\b(gets? [+-]\d+000) (?=for|until)", r"\1 DP "),
        (r"\bif its (?=your)", "if it's "),
        (r"\bin it's\b", "in its"),
        (r"\bmay (unsuspend|suspend)ed\b", r"may \1"),
        (r"\b1 or your\b", "1 of your"),
        (r"(\bwith the \[[^]]+\] trait) (?:card|Digimon)\b", r"\1"),
        (r"(?<=^\[Digivolve\] )(\w+mon)(?=:)", r"[\1]"),
    )
]


def corrected(line: str) -> str:
    for pattern, replacement in _SLIPS:
        line = pattern.sub(replacement, line)
    return line
