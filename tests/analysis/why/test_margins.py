"""By how much a condition or description is missed."""

import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from tests.analysis.why.audit import KINDS
from tutor import Game
from tutor.analysis.why.dcg import REASONS
from tutor.analysis.why_not import misfits, shortfalls
from tutor.core.files.documents import read_document
from tutor.dcg.trees.conditions import Check
from tutor.dcg.trees.targets import Predicate
from tutor.scenarios.scenario import read_scenario
from tutor.scenarios.table import Table


@pytest.mark.parametrize(
    ("position", "card", "english", "german"),
    [
        (
            "you: {battle: [ST5-05/BT11-061/BT11-061/BT21-006]}",
            "BT21-006",
            "has 2 fitting cards under it, which is 2 below",
            "hat 2 passende Karten unter sich, also 2 zu wenig",
        ),
        (
            "you: {battle: [ST1-04/BT16-001]}\nmoves: [attack ST1-04 -> player]",
            "BT16-001",
            "has 1 color, which is 1 below",
            "hat 1 Farbe, also 1 zu wenig",
        ),
        (
            "you: {battle: [ST1-04, ST1-10]}\nopponent: {battle: [BT11-074]}\n"
            "moves: [attack ST1-04 -> player]",
            "BT11-074",
            "has 4000 DP, which is 8000 less than Phoenixmon",
            "hat 4000 DP, also 8000 weniger als Phoenixmon",
        ),
        (
            "memory: 10\nyou: {hand: [BT25-077], battle: [ST1-10, ST1-04]}\nmoves: [play BT25-077]",
            "BT25-077",
            "The count is 9, which is 3 too few",
            "Gezählt: 9, also 3 zu wenig",
        ),
        (
            "memory: 10\nyou: {hand: [BT10-024]}\nmoves: [play BT10-024]",
            "BT10-024",
            "The count is 0, which is 1 too few",
            "Gezählt: 0, also 1 zu wenig",
        ),
    ],
)
def test_the_answer_has_the_number_and_the_gap(position, card, english, german):
    for lang, words in (("en", english), ("de", german)):
        texts = [entry.text for entry in Game.from_text(position, lang=lang).explain(card)]
        assert any(words in text for text in texts), texts


def test_only_its_holder_hears_what_was_wrong_with_a_card_in_the_hand():
    position = "you: {hand: [ST4-07], battle: [EX1-040]}\nmoves: [attack EX1-040 -> player]"
    match = read_scenario(read_document(position), KINDS).play().match

    def told(viewer):
        table = Table(KINDS.named("dcg"), match, "en", viewer)
        cards = REASONS.entries(table, len(match.steps), viewer, lambda card: True)
        return " ".join(entry.text for _, entries in cards for entry in entries)

    assert "wrong level for Kuwagamon" in told(0)
    assert "Kuwagamon" not in told(1)


def test_every_check_and_predicate_with_a_number_has_its_case():
    source = "".join(Path(module.__file__).read_text() for module in (misfits, shortfalls))
    numeric = [
        kind.__name__
        for kind in (*Check.__subclasses__(), *Predicate.__subclasses__())
        if is_dataclass(kind)
        and any(re.search(r"\b(Bound|Measure|Amount|int)\b", str(f.type)) for f in fields(kind))
    ]
    assert "HoldsSoMany" in numeric
    assert [name for name in numeric if f"case {name}(" not in source] == []
