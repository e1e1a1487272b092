import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cards.invented import aegis, takaotaku
from tutor.cards.lists.reading import read_card_list
from tutor.cards.lists.rows import DigivolutionCost
from tutor.core.errors import InputError


def row_of(entry):
    (row,) = read_card_list(json.dumps([entry])).rows
    return row


def test_both_formats_give_the_same_row():
    row = row_of(aegis(effectText="[Digivolve]\xa0[Seedmon]: Cost 1 \n\n[Hand] [Main] Wave."))
    other = takaotaku(
        specialDigivolve="[Digivolve] [Seedmon]: Cost 1 ", effect="{Hand} [Main] Wave."
    )
    assert row == row_of(other)
    assert (row.level, row.play_cost, row.dp, row.colours) == (3, 3, 2000, ("red",))
    assert row.digivolution_costs == (DigivolutionCost("red", 2, 0),)
    assert (row.requirements, row.effect) == (
        ("[Digivolve] [Seedmon]: Cost 1",),
        "[Hand] [Main] Wave.",
    )


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("＜Blocker＞ (Hop.)[On Play][Main] Wave.", ["<Blocker> (Hop.)", "[On Play] [Main] Wave."]),
        ("<Raid><Ice Clad> <Security Attack +1>", ["<Raid>", "<Iceclad>", "<Security A. +1>"]),
        (
            "[Main] ＜De-DigivoLv.e1＞ it，twice&#160;now.",
            ["[Main] <De-Digivolve 1> it,twice now."],
        ),
        ('[Main] Say "Hi. [On Play] Bye." twice.', ['[Main] Say "Hi. [On Play] Bye." twice.']),
        ("[Main] Wave. [On Play] effects nap.", ["[Main] Wave. [On Play] effects nap."]),
        ("[Main] Pick.\n・Wave.\n・Bow.", ["[Main] Pick. ・Wave. ・Bow."]),
        ("[Security] [All Turns] Hum.", ["{Security} [All Turns] Hum."]),
    ],
)
def test_effects_stand_one_a_line_in_one_spelling(text, lines):
    assert row_of(aegis(effectText=text)).effect.split("\n") == lines


@pytest.mark.parametrize(
    ("printed", "requirement"),
    [
        ("[Digivolve][Seedmon]: Cost 0", "[Digivolve] [Seedmon]: Cost 0"),
        ("Digivolve: 2 from Lv.3 w/＜Save＞ in text", "[Digivolve] Lv.3 w/<Save> in text: Cost 2"),
        ("＜DNA Digivolution: 0 from [A] + [B]＞", "[DNA Digivolve] [A] + [B]: Cost 0"),
        ("DigiXros -1: [A] xD7 [B]", "[DigiXros -1] [A] x [B]"),
        ("[Digivolve] Lv.0 w/[2] trait: Cost QQ\n", "[Digivolve] Lv.2 w/[QQ] trait: Cost 0"),
    ],
)
def test_a_requirement_is_cut_from_the_effect_behind_it(printed, requirement):
    row = row_of(aegis(effectText=f"{printed}[On Play] Wave."))
    assert (row.requirements, row.effect) == ((requirement,), "[On Play] Wave.")


def test_a_link_effect_that_is_filed_as_inherited_is_moved():
    fields = {"linkRequirement": "[Link] [Appmon] trait: Cost 1", "linkDp": 2000}
    row = row_of(aegis(inheritedEffectText="[All Turns] Hum.", **fields))
    assert (row.link_effect, row.inherited_effect) == ("[All Turns] Hum.", "")


@pytest.mark.parametrize("traits", ["[Bird]", "[Avian] or [Bird]"])
def test_a_correction_is_made_only_where_the_list_lacks_it(traits):
    row = row_of(aegis(cardId="ST18-05", effectText=f"[On Play] Hop with {traits}."))
    assert row.effect == "[On Play] Hop with [Avian] or [Bird]."


def test_text_moves_to_its_field():
    row = row_of(
        aegis(
            kinds=["Tamer"],
            dp=0,
            effectText="[Security] Hop. [Main] Wave. (Rule) Card Number: Also treated as [P-900].",
            securityEffectText="[All Turns] Hum.",
        )
    )
    assert row.effect == "[Main] Wave."
    assert (row.security_effect, row.inherited_effect) == ("[Security] Hop.", "[All Turns] Hum.")
    assert (row.also_number, row.dp, row.attributes) == ("P-900", None, ())


def test_names_and_traits_are_mended():
    row = row_of(aegis(nameEn="CafxE9 &amp; Co", attributes=["BlueFlare"], types=["Virus", "-"]))
    assert (row.name, row.attributes, row.types) == ("Café & Co", ("Virus",), ("Blue Flare",))


@pytest.mark.parametrize(
    ("fields", "damage"),
    [
        ({"effectText": "[On Play] If DNA digivolving, wave."}, "dna-missing"),
        ({"effectText": "[On Play] If DigiXrosing, wave."}, "digixros-missing"),
        ({"effectText": "[On Play] It gains  for a while."}, "keywords-lost"),
        ({"linkDp": 2000}, "link-missing"),
        ({"forms": ["Sup.", "Appmon"]}, "digivolution-missing"),
    ],
)
def test_damage_is_marked(fields, damage):
    assert row_of(aegis(**fields)).damage == (damage,)


def test_an_unknown_kind_of_cost_circle_marks_the_card_and_keeps_it():
    row = row_of(takaotaku(digivolveCondition=[{"color": "Red", "level": "Odd", "cost": "1"}]))
    assert (row.digivolution_costs, row.damage) == ((), ("digivolution-missing",))


def test_placeholders_and_further_artworks_are_no_cards():
    placeholder = takaotaku("BT90-002", name={"english": "[[:Category:|]]"}, color="")
    cards = read_card_list(json.dumps([takaotaku(), takaotaku("BT90-001_P1"), placeholder]))
    assert ([row.number for row in cards.rows], cards.skipped) == (["BT90-001"], [])


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "empty"),
        ('[{"cardId": ', "card-list-not-json"),
        ("[]", "card-list-format"),
        ('{"message": "no"}', "card-list-format"),
        ('[{"id": "BT90-001", "name": "Testmon"}]', "card-list-format"),
        pytest.param("[" * 100_000, "card-list-format", id="deep"),
        (json.dumps([aegis(colors=["Pink"])]), "card-list-entry"),
    ],
)
def test_what_is_no_card_list_is_refused(content, problem):
    with pytest.raises(InputError) as raised:
        read_card_list(content)
    assert raised.value.problem == problem


FRAGMENTS = ["[Digivolve]", "Digivolve:", "Cost 1", "[Main]", "[Rule]", "A", *'<>()[]". \n・']
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["color", "level"]), inner),
    max_leaves=4,
) | st.lists(st.sampled_from(FRAGMENTS)).map("".join)


@given(st.sampled_from([aegis(effectText=""), takaotaku()]), st.data())
def test_any_entry_is_read_or_refused(entry, data):
    changes = data.draw(st.dictionaries(st.sampled_from(sorted(entry)), VALUES, max_size=2))
    with suppress(InputError):
        assert row_of(entry | changes).name


def test_no_broken_typography_is_left_in_the_full_list(full_list):
    broken = re.compile(r"[＜＞，’\xa0]|&#|&amp|x[DEF][0-9]|[a-z]Lv\.|Ice Clad|  ")
    for row in full_list.values():
        assert not broken.search("|".join([row.name, *row.requirements, *row.texts.values()]))
        assert not re.search(r"\[Digivolve\]|Digivolve:|DigiXros -", row.effect)


def test_the_known_faults_of_the_full_list_are_mended(full_list):
    assert full_list["ST1-12"].attributes == full_list["BT17-100"].types == ()
    assert full_list["P-221"].has_requirement("DNA") and not full_list["P-221"].damage
    assert (full_list["BT26-056"].play_cost, full_list["BT26-010"].link_dp) == (None, 3000)
    assert sum(row.most_copies == 50 for row in full_list.values()) == 6
    assert [row.number for row in full_list.values() if row.damage] == []


@pytest.mark.parametrize(("file", "count"), [("takaotaku.json", 50), ("aegis.json", 56)])
def test_the_samples_agree_with_the_full_list(shared, full_list, file, count):
    rows = read_card_list((shared / "reference/card-lists" / file).read_bytes()).rows
    assert len(rows) == count
    for row in (row for row in rows if row.number in full_list):
        other = full_list[row.number]
        assert set(row.requirements) <= set(other.requirements)
        for field in ("name", "kinds", "colours", "level", "play_cost", "dp", "types"):
            assert getattr(row, field) == getattr(other, field), row.number
        assert row.link_dp in (None, other.link_dp)


@pytest.mark.parametrize("name", ["ExE9", "RxD7", "MaxC3"])
def test_a_name_that_looks_like_an_escape_stays(name):
    text = f"[On Play] Play 1 [{name}]."
    assert row_of(aegis(effectText=text)).effect == text
    assert row_of(takaotaku(effect=text)).effect == text


def test_only_aegis_has_lost_escapes():
    assert row_of(aegis(nameEn="LxF3nk CafxE9")).name == "Lónk Café"
    assert row_of(takaotaku(name={"english": "CafxE9"})).name == "CafxE9"


def test_a_whole_number_may_have_a_point():
    assert row_of(aegis(level=3.0, dp=2000.0)) == row_of(aegis(level=3, dp=2000))
