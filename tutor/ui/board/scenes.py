"""What a board sends to the browser. browser/scene.d.ts describes it."""

from typing import TYPE_CHECKING, Any

from tutor.core.decisions import Bare
from tutor.core.dialect import SEATS
from tutor.scenarios.table import Told
from tutor.ui.board.folding import Fold, folded
from tutor.ui.board.offers import Offers
from tutor.ui.board.rendering import render_once
from tutor.ui.board.scene import Action, named_in
from tutor.ui.board.supply import Part, data_part, markup_part

if TYPE_CHECKING:
    from tutor.ui.board.board import Board

_FOLD = Bare("fold")


def scene_of(board: "Board") -> dict[str, object]:
    playback, options, frames = board.playback, board.options, board.reel.frames
    steps, offers, hint = board.table.match.steps, board.offers, board.hinted_move
    view = frames[playback.shown].view
    answers = board.table.match.answers[options.settled_answers :]
    own_moves = (one.steps_before for one in answers if _is_own(board, one))
    hinted = [board.key_of(thing, view) for thing in board.things_of(hint)] if hint else []
    return {
        "first": min(frames),
        "frames": [frame.part for frame in frames.values()],
        "holds": board.holds(),
        "reported": [
            n for n in frames if options.follows_steps or (n and board.is_stop(steps[n - 1]))
        ],
        "shown": playback.shown,
        "seen": playback.seen,
        "hasMore": max(frames) < playback.total,
        "isOpponentDue": playback.opponent_is_due,
        "cue": playback.cue,
        "playing": (board.playing_cue, board.playing),
        "moment": board.moment,
        "state": board.state,
        "branchFrom": next(own_moves, None) if board.can_undo else None,
        "hinted": [*filter(None, hinted), *map(_with_seat, options.highlight)],
        "reportsTaps": options.tapped is not None,
        "offers": offers and _offers_part(board, offers, view),
        "tries": board.tries,
        "refusal": board.refusal and _refusal(board, board.refusal, board.refusal == board.doubt),
    }


def _refusal(board: "Board", why: Told, is_doubt: bool) -> dict[str, object]:
    chip = markup_part(render_once("chip.html", board.lang, rule=why.rule))
    return {"heading": "" if is_doubt else board.t("board-refused"), "text": why.text, "chip": chip}


def _is_own(board: "Board", answer: Any) -> bool:
    return not answer.forced and answer.player in board.options.seats


def _with_seat(name: str) -> str:
    """ "you.deck" as the key "0.deck"."""
    who, dot, area = name.partition(".")
    return f"{SEATS.index(who)}.{area}" if dot and who in SEATS else name


def _as_one(label: str, actions: list[Action]) -> Action:
    """It says what they all have in common."""
    first = actions[0]
    return Action(
        label,
        _FOLD,
        first.refusal,
        first.note if all(one.note == first.note for one in actions) else "",
        first.icon,
        first.tone if all(one.tone == first.tone for one in actions) else "",
        onto=tuple(dict.fromkeys(key for one in actions for key in one.onto)),
    )


def _offers_part(board: "Board", offers: Offers, view: Any) -> Part:
    decision, hint = offers.decision, board.hinted_move
    hinted = board.things_of(hint) if hint else ()

    ways, numbers = offers.ways(), {(board.no_target(decision), False): 0}

    def refused(what: Action | Told) -> int | None:
        """Its place among the refusals, of which many are alike."""
        if isinstance(what, Told):
            return numbers.setdefault((what, False), len(numbers))
        if what.refusal is None:
            return None
        why = board.table.tell(what.refusal), board.is_doubt(what.refusal)
        return numbers.setdefault(why, len(numbers))

    def described(action: Action) -> dict[str, object]:
        note = action.note
        if action.refusal:
            note = board.t(f"board-why-not{'.doubt' if board.is_doubt(action.refusal) else ''}")
        words = {"label": action.label, "note": note, "symbol": action.icon}
        inside = render_once("action.html", board.lang, is_refused=bool(action.refusal), **words)
        return {
            "inside": markup_part(inside),
            "verb": action.move.verb,
            "tone": action.tone,
            "refusal": refused(action),
            "isHinted": action.move == hint,
            "onto": action.onto,
            "way": None if action.refusal or action.pick else ways.get(action.move),
            "preview": markup_part(action.preview),
            "pick": picking(action),
            "members": None,
        }

    def numbered(entry: int | Fold) -> int:
        """A fold and its way back are buttons too, which only the browser acts on."""
        if isinstance(entry, int):
            return entry
        own = [offers.actions[number] for number in entry.numbers]
        back = Action(entry.label, _FOLD, icon="back")
        if any(one.onto and not one.refusal for one in own):
            back = back._replace(note=board.t("board-tap-target"))
        actions.append(described(back) | {"verb": "back", "members": []})
        members = [len(actions) - 1, *map(numbered, entry.entries)]
        is_hinted = any(one.move == hint for one in own)
        fold = described(_as_one(f"{entry.label}\N{NO-BREAK SPACE}…", own))
        actions.append(fold | {"isHinted": is_hinted, "members": members})
        return len(actions) - 1

    def picking(action: Action) -> dict[str, object] | None:
        pick = action.pick
        if pick is None or action.refusal:
            return None
        candidates = [
            {
                "key": board.key_of(thing, view) or f"hidden.{place}",
                "name": board.candidate_name(thing, view),
                "caption": board.candidate_caption(thing, view),
                "isHinted": thing in hinted,
            }
            for place, thing in enumerate(pick.candidates)
        ]
        advice = "" if decision.pick else action.advice or board.t("board-pick-materials")
        previews = {count: markup_part(one) for count, one in action.previews.items()}
        counts = {"fewest": pick.fewest, "most": pick.most, "isOrdered": pick.ordered}
        return {"candidates": candidates, "advice": advice, "previews": previews, **counts}

    actions = [described(action) for action in offers.actions]
    shown = {key: [*map(numbered, folded(n, offers.actions))] for key, n in offers.by_key.items()}
    asked_about = named_in(decision.facts.get("card"), view.viewer) if decision.open_ended else ()
    ids, things = set(map(str, asked_about)), board.reel.frames[board.playback.shown].picture.things
    return data_part(
        {
            "actions": actions,
            "answers": list(offers.answers),
            "byKey": {key: list(numbers) for key, numbers in offers.by_key.items()},
            "folded": {key: own for key, own in shown.items() if own != [*offers.by_key[key]]},
            "ready": offers.ready,
            "strays": {
                key: {onto: refused(what) for onto, what in strays.items()}
                for key, strays in offers.strays.items()
            },
            "refusals": [_refusal(board, *why) for why in numbers],
            "isPick": decision.pick is not None,
            "lit": [thing.key for thing in things if thing.key and thing.id in ids],
        }
    )
