"""Uses a board as a browser would: through the buttons in its HTML and the scene in it."""

import re
from dataclasses import dataclass, field
from html import escape, unescape
from weakref import WeakKeyDictionary

from tests.catalogues import kinds_with
from tests.ui.board.scenes import Sent, without_scene
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Table
from tutor.ui.board import Board, Options, board_for

POSITION = """
memory: 3
you:
  hand: [ST1-03, ST1-08, ST1-16]
  eggs: [ST1-01]
  battle: [ST1-07/ST1-03, ST1-12]
opponent:
  hand: [ST2-10]
  deck: [ST2-09, ST2-09, ST2-09]
  security: [ST2-05, ST2-11]
  battle: [ST2-07, ST2-03]
"""


def board_at(position=POSITION, lang="en", cards=(), **options):
    kinds = kinds_with(*cards) if cards else installed_kinds()
    return board_for(Table.load(position, lang, kinds), None, Options(**options))


@dataclass
class Choice:
    """What the browser keeps to itself."""

    moment: int
    selected: str = ""
    picking: int | None = None
    picked: list = field(default_factory=list)


_choices = WeakKeyDictionary()


def choice_on(board, sent=None):
    if board not in _choices or _choices[board].moment != board.moment:
        offers = (sent or Sent(board.html())).offers
        _choices[board] = Choice(board.moment, picking=0 if offers and offers["isPick"] else None)
    return _choices[board]


def shown(board):
    """The HTML of the present step alone, with the selected thing's details."""
    html = board.html()
    sent = Sent(html)
    cards = (one[part] for one in sent.things if one["place"] for part in ("face", "badges"))
    parts = sent.html(sent.frame["mat"], sent.frame["said"], sent.frame["splash"], *cards)
    if why := sent.scene["refusal"]:
        parts += f"{why['heading']} {escape(why['text'])} {sent.html(why['chip'])}"
    return without_scene(html) + parts + sent.about(choice_on(board, sent).selected)


def buttons(panel):
    """Each as its attributes, with its words under "text"."""
    html = panel.html()
    if "data-scene=" not in html:
        return _buttons_in(html)
    sent = Sent(html)
    choice = choice_on(panel, sent)
    parts = sent.html(sent.frame["said"]) + sent.about(choice.selected)
    fixed = (one for one in _buttons_in(without_scene(html) + parts) if "data-action" in one)
    return [*fixed, *_tappable(sent, choice), *_offered(sent, choice)]


def _buttons_in(html):
    found = []
    for attributes, inside in re.findall(r"<button([^>]*)>(.*?)</button>", html, re.S):
        button = dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', attributes))
        found.append({**button, "text": words(inside)})
    return found


def _pick(sent, choice):
    return (
        sent.offers
        and choice.picking is not None
        and sent.offers["actions"][choice.picking]["pick"]
    )


def _tappable(sent, choice):
    pick = _pick(sent, choice)
    candidates = {one["key"]: one["name"] for one in pick["candidates"]} if pick else {}
    ready = candidates if pick else sent.offers["ready"] if sent.offers else ()
    lit = sent.offers["lit"] if sent.offers else sent.frame["lit"]
    places = re.findall(r'data-tap="([^"]+)"', sent.html(sent.frame["mat"]))
    for key in dict.fromkeys(
        [*(one["key"] for one in sent.things if one["key"]), *places, *candidates]
    ):
        thing = sent.thing(key) or {"number": "", "name": ""}
        names = {key, thing["number"], thing["name"]}
        flags = {
            "ready": key in ready,
            "lit": key in lit,
            "hinted": names & {*sent.scene["hinted"]},
        }
        yield {
            "data-action": "pick" if key in candidates else "tap",
            "data-value": key,
            "text": candidates.get(key, ""),
            **({"data-number": thing["number"]} if thing["number"] else {}),
            **{f"data-{name}": "" for name, is_set in flags.items() if is_set},
        }


def _offered(sent, choice):
    if not sent.offers:
        return
    numbers = sent.offers["byKey"].get(choice.selected, sent.offers["answers"])
    common = {"data-action": "act", "data-for": str(sent.scene["moment"])}
    if pick := _pick(sent, choice):
        keys = [one["key"] for one in pick["candidates"]]
        picked = " ".join(str(keys.index(key)) for key in choice.picked)
        yield common | {"data-value": str(choice.picking), "data-picked": picked, "text": "Done"}
        numbers = sent.offers["answers"] if sent.offers["isPick"] else ()
    for number in numbers:
        action = sent.offers["actions"][number]
        flags = {
            "refused": action["refusal"] is not None,
            "hinted": action["isHinted"],
            "picks": action["pick"],
        }
        yield common | {
            "data-value": str(number),
            "data-verb": action["verb"],
            "class": f"dt-{action['tone']}",
            "text": words(sent.html(action["inside"])),
            **{f"data-{name}": "" for name, is_set in flags.items() if is_set},
        }


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def click(panel, button):
    fields = {key[5:]: unescape(value) for key, value in button.items() if key.startswith("data-")}
    action, value = fields["action"], fields.get("value", "")
    is_board = isinstance(panel, Board)
    if is_board and action == "tap" and not panel.options.tapped:
        choice_on(panel).selected = value
    elif is_board and action == "pick":
        sent, choice = Sent(panel.html()), choice_on(panel)
        choice.picked = [*([] if _pick(sent, choice)["most"] == 1 else choice.picked), value]
    elif "picks" in fields:
        choice_on(panel).picking = int(value)
    else:
        _choices.pop(panel, None)
        panel.act(action, value, **fields)


def select(board, key):
    click(board, {"data-action": "tap", "data-value": key})


def play_on(board):
    """As the browser does while nobody pauses. Gives each step's number and how long it stays."""
    held = {}
    while board.playback.has_more:
        sent = Sent(board.html())
        holds = dict(zip(sent.frames, sent.scene["holds"], strict=True))
        at = sent.scene["shown"]
        while at < max(holds) and holds[at] is not None:
            held[at] = holds[at]
            at += 1
        is_at_end = at == sent.scene["shown"] and not sent.scene["isOpponentDue"]
        if is_at_end and holds[at] is None:
            break
        board.act("next" if is_at_end else "seen", str(at), cue=str(sent.scene["cue"]))
    return held


def card(board, number):
    return next(one for one in buttons(board) if one.get("data-number") == number)


def button(board, text):
    choices = (one for one in buttons(board) if one.get("data-action") in ("act", "pick"))
    return next(one for one in choices if text in one["text"])


def tap(board, *things):
    """Card numbers, and the words on buttons."""
    for thing in things:
        is_card = re.fullmatch(r"[A-Z]+\d*-\d+", thing)
        click(board, card(board, thing) if is_card else button(board, thing))


def state(board):
    return re.search(r'data-state="([\w-]+)"', board.html())[1]
