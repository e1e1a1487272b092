"""The decks of paired games."""

import pytest

from tutor.core.errors import InputError
from tutor.ui.stores.decks import Decks, KeptDeck


def dealt(phone):
    cards = phone.inside.game.table.match.state.cards.values()
    return [{card.number for card in cards if card.owner == seat} for seat in (0, 1)]


@pytest.mark.parametrize(("allowed", "first"), [("yes", "BT1-010"), ("", "ST1-03")])
def test_a_learners_deck_meets_the_teachers(desk, phone, allowed, first):
    mia, tom = phone("Mia"), phone("Tom")
    mia.bringing.act("paste", list="30 BT1-010")
    desk.act("games")
    assert "Mia: My deck" in desk.html()
    for seat, number in enumerate(("ST1-03", "ST2-03")):
        desk.act("deck", Decks(desk).add(KeptDeck({number: 50})), seat=str(seat))
    desk.act("brought", allowed)
    desk.act("pair", first=str(mia.learner), second=str(tom.learner))
    assert dealt(phone("Mia")) == dealt(phone("Tom")) == [{first}, {"ST2-03"}]


def test_a_brought_deck_stays_out_of_ultimate_battle(desk, phone):
    phone("Mia").bringing.act("bring", deck="ST22")
    desk.act("games")
    desk.act("game", "ultimate-battle")
    desk.act("pair-all")
    assert phone("Mia").inside.game.table.kind.game == "ultimate-battle"


@pytest.mark.parametrize("listed", ["4 ST1-03", "50 BT90-001", "hello"])
def test_a_list_that_cannot_be_played_is_refused(desk, phone, listed):
    with pytest.raises(InputError):
        phone("Mia").bringing.act("paste", list=listed)
    desk.act("games")
    assert "Mia: " not in desk.html()


def test_a_learner_hears_of_a_name_that_belongs_to_another_card(phone, monkeypatch):
    bringing, heard = phone("Mia").bringing, []
    monkeypatch.setattr(bringing, "notify", heard.append)
    bringing.act("paste", list="30 Agumon ST1-07")
    assert "ST1-07 is Greymon" in heard[0]
