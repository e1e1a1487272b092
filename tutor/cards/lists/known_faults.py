"""Faults that only a comparison with other sources shows: patched, or else marked."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tutor.cards.lists.corrections import corrected
from tutor.cards.lists.lost_traits import with_trait_words
from tutor.cards.lists.rows import Damage, DigivolutionCost, Row

_Look = tuple[str, frozenset[str]]

_LOST_REQUIREMENTS = {
    "P-221": ("DNA", "[DNA Digivolve] Yellow Lv.6 + Purple/Black Lv.6: Cost 0"),
    "BT20-076": ("DNA", "[DNA Digivolve] Purple Lv.5 + Red Lv.5: Cost 0"),
    "P-240": (
        "Assembly",
        "[Assembly -6] Lv.5 x Lv.4 x Lv.3, all w/[Gammamon] in text or w/[VB] trait",
    ),
    "EX9-047": ("Assembly", "[Assembly -3] 4 [Eyesmon: Scatter Mode]"),
}
_IMPLIES_DNA = re.compile(r"(?i:if|when) DNA digivolving|<Blast DNA|^<Partition", re.MULTILINE)
_IMPLIES_DIGIXROS = re.compile(r"(?i:if|when) DigiXrosing|^<Material Save", re.MULTILINE)
_GAP = re.compile(r"\bgains?(?:[.,]| for | until | and )")
_HIGHER_GRADES = {"Sup.", "Ult.", "God", "Unknown"}


def patched(row: Row) -> Row:
    """Each patch applies only while its fault is there, so a corrected list is left alone."""
    if row.number in _LOST_REQUIREMENTS:
        icon, requirement = _LOST_REQUIREMENTS[row.number]
        if not row.has_requirement(icon):
            row = replace(row, requirements=(*row.requirements, requirement))
    if row.card_set == "BT26" and row.has_requirement("Link") and row.link_dp is None:
        row = replace(row, link_dp=3000)
    if row.number == "AD1-001" and not row.digivolution_costs:
        row = replace(row, digivolution_costs=(DigivolutionCost("red", 3, 2),))
    if row.number == "ST16-01":
        restored = re.sub(r",\s*\.\s*(?=\(Draw (\d))", r", <Draw \1>. ", row.inherited_effect)
        row = replace(row, inherited_effect=restored)
    if row.number == "BT1-012" and row.inherited_effect.endswith(" DP."):
        # It names no duration. Other implementations of the game end it with the turn.
        row = replace(row, inherited_effect=f"{row.inherited_effect[:-1]} for the turn.")
    if row.has_requirement("Link") and not row.link_effect:
        # A link effect is printed in place of an inherited one.
        row = replace(row, link_effect=row.inherited_effect, inherited_effect="")
    return corrected(row)


def marked(rows: list[Row], known: list[Row]) -> list[Row]:
    """The rows with their `damage`. The `known` ones tell traits from names."""
    return [_with_damage(row, _evident_damage(row)) for row in with_trait_words(rows, known)]


def marked_by_namesakes(rows: list[Row], known: list[Row]) -> list[Row]:
    """Aegis often loses DNA requirements. A card of the same name and colours may show that."""
    dna_cards = (row for row in known if row.has_requirement("DNA") or _implies_dna(row))
    # EX12 gave DNA requirements to Digimon that never had one before.
    looks = {_look(row) for row in dna_cards if row.card_set != "EX12"}
    return [
        _with_damage(row, ["dna-missing"])
        if len(row.colours) > 1 and _look(row) in looks and not row.has_requirement("DNA")
        else row
        for row in rows
    ]


def marked_by_circles(rows: list[Row], earlier: Mapping[str, Row]) -> list[Row]:
    """A few Digimon are printed like that. A list that lost a cost circle looks just the same."""
    return [
        _with_damage(row, ["digivolution-missing"])
        if _has_too_few_circles(row) or _has_lost_a_circle(row, earlier.get(row.number))
        else row
        for row in rows
    ]


def _with_damage(row: Row, damage: Iterable[Damage]) -> Row:
    return replace(row, damage=tuple(dict.fromkeys((*row.damage, *damage))))


def _has_too_few_circles(row: Row) -> bool:
    """One for each of its colours is usual. An Appmon may have one of them for a grade."""
    circles = row.digivolution_costs
    takes_any_colour = any(circle.colour is None and not circle.grade for circle in circles)
    usual = 1 if takes_any_colour else len(row.colours)
    is_digimon = "digimon" in row.kinds and bool(row.level)
    only_a_grade = all(circle.grade for circle in circles)
    return is_digimon and (len(circles) < usual or only_a_grade)


def _has_lost_a_circle(row: Row, earlier: Row | None) -> bool:
    if earlier is None:
        return False
    now, then = set(row.digivolution_costs), set(earlier.digivolution_costs)
    return now < then or (now == then and "digivolution-missing" in earlier.damage)


def _look(row: Row) -> _Look:
    return row.name, frozenset(row.colours)


def _implies_dna(row: Row) -> bool:
    return "digimon" in row.kinds and bool(_IMPLIES_DNA.search(row.effect))


def _evident_damage(row: Row) -> Iterator[Damage]:
    if any(_GAP.search(text) for text in row.texts.values()):
        yield "keywords-lost"
    if _implies_dna(row) and not row.has_requirement("DNA"):
        yield "dna-missing"
    implies_digixros = "digimon" in row.kinds and _IMPLIES_DIGIXROS.search(row.effect)
    if implies_digixros and not row.has_requirement("DigiXros"):
        yield "digixros-missing"
    if (row.link_dp or row.link_effect) and not (row.link_dp and row.has_requirement("Link")):
        yield "link-missing"
    has_grade_circle = any(circle.grade for circle in row.digivolution_costs)
    if "Appmon" in row.forms and _HIGHER_GRADES & set(row.forms) and not has_grade_circle:
        yield "digivolution-missing"
