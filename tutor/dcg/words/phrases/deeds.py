"""The actions that a player is told to do. Each can also follow "you may"."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import TypeVar

from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.grants import TreatAs
from tutor.dcg.words.phrases import amounts, grants, keywords, nouns, things, wordings
from tutor.dcg.words.phrases.conditions import ICONS, happening
from tutor.dcg.words.phrases.scope import Scope, referent, side_of
from tutor.language.grammar import Folded, Part, Phrase, beside, joined

A = TypeVar("A", bound=do.Action)

_ON_A_TARGET: dict[type[do.Action], str] = {
    do.Delete: "delete",
    do.Suspend: "suspend",
    do.Unsuspend: "unsuspend",
    do.PlaceInBattleArea: "place-in-battle-area",
    do.Pick: "pick",
    do.Look: "look",
    do.MoveOut: "move-out",
    do.MoveBack: "move-back",
    do.MoreMaterials: "more-materials",
    do.DigisorbInstead: "digisorb-instead",
}
_BARE: dict[type[do.Action], str] = {
    do.Hatch: "hatch",
    do.ByHand: "by-hand",
    do.Win: "win",
    do.EndAttack: "end-attack",
    do.Digisorb: "digisorb",
    do.EndBurst: "end-burst",
}


def deed(action: do.Action, scope: Scope) -> Part | None:
    """None for the actions that need a sentence of another build."""
    single, per = for_each(action, scope)
    if per and (once := deed(single, scope)):
        return Phrase("text-deed-per", when=per, deed=once)
    if own := wordings.of_action(action, scope):
        return own
    if name := _BARE.get(type(action)):
        return Phrase(f"text-do-{name}", this=things.target(of.THIS, scope))
    if isinstance(action, do.Targeted):
        scope = scope._replace(plays_or_uses=isinstance(action, do.Play) and action.or_use)
        done = _targeted(action, things.target(action.target, scope), scope)
        return beside(done, _counted_discount(getattr(action, "discount", None), scope))
    return _with_numbers(action, scope) or _other(action, scope)


def for_each(action: A, scope: Scope) -> tuple[A, Part]:
    """Takes "for each …" out of the number of targets, where it would seem to describe them."""
    if isinstance(action, do.Recovery) and isinstance(n := action.count, of.Per) and not n.plus:
        return replace(action, count=n.each), amounts.figure(n, scope)[1]
    aim = getattr(action, "target", None)
    if isinstance(aim, of.Choose | of.FromEnd) and not getattr(aim.count, "plus", 0):
        count, per = amounts.figure(aim.count, scope)
        if isinstance(value := aim.count, of.ValueOf) and value.measure == "level":
            count, per = 1, Phrase("text-per-level", owner=things.owner(value.thing, scope))
        if per and isinstance(count, int):
            return replace(action, target=replace(aim, count=count)), per  # type: ignore[call-arg]
    return action, ""


def repeated(actions: Sequence[do.Action], scope: Scope) -> Part | None:
    """One deed, or the same one several times."""
    once = deed(actions[0], scope) if len(set(actions)) == 1 else None
    if once and len(actions) > 1:
        return Phrase("text-deed-when", when=Phrase("text-times", count=len(actions)), deed=once)
    return once


def _so_many_as_wanted(options: Sequence[Sequence[do.Action]], scope: Scope) -> Part | None:
    """Where the options are the top card, the top 2 cards, the top 3 …"""
    match options:
        case [[do.Send(of.FromEnd(pile, end)) as first], _, *_]:
            counts = range(1, len(options) + 1)
            if list(options) == [
                (replace(first, target=of.FromEnd(pile, end, n)),) for n in counts
            ]:
                cards = things.from_end(pile, end, f"1\N{EN DASH}{len(options)}", scope)
                return sending(first, cards, scope)
    return None


def _any_of_the_colors(options: Sequence[Sequence[do.Action]], scope: Scope) -> Part | None:
    """Where each option gives one piece another color."""
    colors, rest = [], set()
    for option in options:
        match option:
            case [do.Give(target, [TreatAs(colors=[color]) as grant], until)] if grant == TreatAs(
                colors=(color,), changes=True
            ):
                colors.append(Phrase("text-color-name", color=color))
                rest.add((target, until))
    if len(colors) < len(options) or len(rest) != 1:
        return None
    target, until = rest.pop()
    return Phrase(
        "text-do-recolor",
        target=things.target(target, scope),
        until=Phrase("text-until", end=scope.span(until)),
        colors=joined(colors, "list-or"),
    )


def _one_or_other(action: do.OneOf, scope: Scope) -> Part | None:
    first, second = (repeated(option, scope) for option in action.options)
    if not (first and second):
        return None
    (one, *more), (other, *others) = action.options
    if type(one) is type(other) and not (more or others):
        differences = [getattr(one, f.name) != getattr(other, f.name) for f in fields(one)]
        if sum(differences) == 1:
            return Folded("list-or", start=first, last=second)
    match action.options:
        case [do.Send(of.Choose(of.Cards() | of.Under(), 1) as card)], [do.Targeted() as other] if (
            card == other.target
        ):
            second = _targeted(other, Phrase("text-such-a-card"), scope)
    return Phrase("text-either-or", start=first, last=second) if action.possible_first else None


def _targeted(action: do.Targeted, target: Part, scope: Scope) -> Part:
    match action:
        case do.Prevent():
            danger = (
                "leaving" if scope.event in ("would-leave", "would-be-returned") else scope.event
            )
            if action.target == of.THAT and scope.that.word not in ("this", "chosen"):
                scope = scope._replace(that=scope.that._replace(many=True))
                target = things.target(of.THAT, scope)
            size = "many" if referent(action.target, scope).many else "one"
            return Phrase("text-do-prevent", target=target, danger=danger, size=size)
        case do.Send():
            return sending(action, target, scope)
        case do.PlaceUnder(moved, host, end, face_down):
            match moved, host:
                case of.Choose(of.Pieces(side)), of.Choose(of.Pieces() as hosts) if (
                    hosts.side == side
                ):
                    host = replace(host, among=replace(hosts, other=True))  # Never under itself.
            return Phrase(
                "text-do-place-under",
                target=target,
                host=things.target(host, scope),
                end=end if referent(host, scope).head != "tamer" else "any",
                face=Phrase("text-face-down") if face_down else "",
            )
        case do.Play():
            return _play(action, target, scope)
        case do.Use(_, discount):
            terms = beside(
                _price(discount, scope), Phrase("text-any-color") if action.any_color else ""
            )
            after = Phrase("text-used-to-security") if action.to_security else ""
            return beside(Phrase("text-do-use", target=target, price=terms), after)
        case do.Digivolve(_, into, discount, cost, ignoring):
            price = _price(discount, scope) if cost is None else Phrase("text-for-cost", cost=cost)
            ignored = "requirements" if ignoring else "level" if action.ignore_level else ""
            terms = beside(price, Phrase("text-ignoring", what=ignored) if ignored else "")
            if action.costing_at_most is not None:
                terms = beside(terms, Phrase("text-costing-at-most", cost=action.costing_at_most))
            if action.as_if:
                terms = beside(terms, Phrase("text-as-if", what=grants.guise(action.as_if, scope)))
            return Phrase("text-do-digivolve", target=target, card=_one(into, scope), price=terms)
        case do.Link(_, host, discount):
            to, price = things.target(host, scope), _price(discount, scope)
            return Phrase("text-do-link", target=target, host=to, price=price)
        case do.Attack():
            return _attack(action, target)
        case do.DeDigivolve(_, count):
            return Phrase("text-do-de-digivolve", target=target, icon=_icon(action), count=count)
    return Phrase(f"text-do-{_ON_A_TARGET[type(action)]}", target=target)


def sending(action: do.Send, target: Part, scope: Scope) -> Part:
    """A card goes to its owner's area, whoever sends it (3-1-3-8)."""
    face = Phrase("text-face-up") if action.face_up else ""
    if scope.searches and action.to == "hand":
        face = Phrase("text-shown-first")
    side = side_of(action.target, scope)
    verb = "take" if action.to == "hand" and side == scope.doer else f"send-{action.to}"
    if verb == "send-hand" and isinstance(action.target, of.FromEnd):
        verb = "hand-over"  # It doesn't go "back": it may never have been there.
    return Phrase(f"text-do-{verb}", target=target, face=face, whose=scope.whose(side))


def _play(action: do.Play, target: Part, scope: Scope) -> Part:
    manner = beside(
        _price(action.discount, scope)
        if action.cost is None
        else Phrase("text-for-cost", cost=action.cost),
        Phrase("text-and-suspended") if action.suspended else "",
        Phrase("text-into-breeding") if action.area == "breeding" else "",
    )
    message = "text-do-play-or-use" if action.or_use else "text-do-play"
    silence = Phrase("text-silent") if action.silent else ""
    return beside(
        Phrase(message, target=target, price=manner),
        silence,
        Phrase("text-xros-from-trash") if action.xros_from_trash else "",
    )


def _attack(action: do.Attack, attacker: Part) -> Part:
    liberties = joined([
        Phrase("text-without-suspending") if action.without_suspending else "",
        Phrase("text-unsuspended-too") if action.unsuspended_too else "",
        Phrase("text-even-if-new") if action.even_if_new else "",
    ], "list-comma")  # fmt: skip
    attack = Phrase("text-do-attack", target=attacker, at=Phrase("text-attack-at", at=action.at))
    return beside(attack, Phrase("text-aside", text=liberties) if liberties else "")


def _price(discount: of.Amount | None, scope: Scope) -> Part:
    if discount is None:
        return Phrase("text-free")
    if not isinstance(discount, int):
        return Phrase("text-cheaper")
    size, sign = _unsigned(discount)
    return Phrase("text-discount", count=size, sign=sign)


def _counted_discount(discount: of.Amount | None, scope: Scope) -> Part:
    """To follow the deed, which it would tear apart."""
    if discount is None or isinstance(discount, int):
        return ""
    if isinstance(discount, of.ValueOf) and discount.measure == "cost":
        return Phrase("text-cheaper-by-cost", owner=things.owner(discount.thing, scope))
    count, tail = amounts.figure(discount, scope)
    if isinstance(count, str):
        saving = Phrase("text-cheaper-by", count=count, tail="")
        return Phrase("text-two-asides", start=saving, last=tail)
    return Phrase("text-cheaper-by", count=count, tail=tail)


def _unsigned(count: int | str) -> tuple[int | str, str]:
    return (-count, "minus") if isinstance(count, int) and count < 0 else (count, "plus")


def _one(group: of.Group, scope: Scope) -> Part:
    return things.target(group if isinstance(group, of.Ref) else of.Choose(group), scope)


def _icon(action: do.Action) -> str:
    keyword = keywords.keyword_of(action)
    return keywords.label(keyword) if keyword else ""


def _with_numbers(action: do.Action, scope: Scope) -> Part | None:
    match action:
        case do.GainMemory(amount) | do.ReduceCost(amount):
            count, tail = amounts.figure(amount, scope)
            size, sign = _unsigned(count)
            if isinstance(action, do.GainMemory):
                name = "gain-memory" if sign == "plus" else "lose-memory"
            else:
                name = "lower-cost" if sign == "plus" else "raise-cost"
            cost = Phrase("text-cost-of", event=scope.event)
            change = Phrase(f"text-do-{name}", count=size, tail=tail, cost=cost)
            is_own = isinstance(action, do.ReduceCost) and action.itself
            return beside(change, Phrase("text-own-cost") if is_own else "")
        case do.SetMemory(amount):
            return Phrase(
                "text-do-set-memory" if amount >= 0 else "text-do-cede-memory", count=abs(amount)
            )
        case do.PayMemory(amount):
            return Phrase("text-do-pay-memory", count=amount)
        case do.SaveMaterials(count):
            return Phrase("text-do-save-materials", count=count)
        case do.Draw(of.Per(of.Cards(("hand",), of.ANYTHING, "you"), -1, 1, False, size), "you"):
            return Phrase("text-do-draw-up-to", count=size)
        case do.Recovery(of.Per(of.Cards(("security",), of.ANYTHING, "you"), -1, 1, False, size)):
            return Phrase("text-do-recover-up-to", count=size)
        case do.Draw(amount, side):
            count, tail = amounts.figure(amount, scope)
            cards = beside(nouns.counted("card", nouns.Quantity("count", count, count != 1)), tail)
            message = "text-do-draw" if side == scope.doer else "text-do-let-draw"
            return Phrase(message, cards=cards, side=scope.seen(side))
        case do.Recovery(amount):
            cards = things.target(of.FromEnd(of.Cards(("deck",)), "top", amount), scope)
            return Phrase("text-do-recovery", cards=cards, icon=_icon(action))
        case do.PlayToken(token, amount):
            count, tail = amounts.figure(amount, scope)
            if action.side != "you":
                tail = beside(tail, Phrase("text-for-that-side", side=scope.seen(action.side)))
            if action.suspended:
                tail = beside(Phrase("text-state", suspended="yes"), tail)
            if action.only_new_names:
                tail = beside(tail, Phrase("text-only-new-names"))
            for other in reversed(action.others):
                tail = beside(Phrase("text-and-token", name=f"[{other.name}]"), tail)
            return Phrase("text-do-play-token", count=count, name=f"[{token.name}]", tail=tail)
    return None


def _other(action: do.Action, scope: Scope) -> Part | None:
    match action:
        case do.Repeat(int(times), [only]) if times > 1:
            return repeated([only] * times, scope)
        case do.OneOf([_, _] as options, 1):
            return _so_many_as_wanted(options, scope) or _one_or_other(action, scope)
        case do.OneOf(options, 1):
            return _so_many_as_wanted(options, scope) or _any_of_the_colors(options, scope)
        case do.Redirect(aim):
            if isinstance(aim, of.Player):
                return Phrase("text-do-redirect", target=Phrase("text-the-player"))
            return Phrase("text-do-redirect", target=things.target(aim, scope))
        case do.DnaDigivolve(pair, into, free):
            both = things.target(of.Choose(pair[0], 2), scope) if pair[0] == pair[1] else ""
            return Phrase(
                "text-do-dna-digivolve",
                target=both or joined([_one(one, scope) for one in pair]),
                card=_one(into, scope),
                price=_price(None if free else 0, scope),
            )
        case do.ActivateOther(timing, card):
            when = ICONS.get(timing) or Phrase("text-when-quoted", clause=happening(timing, scope))
            message = "text-do-activate-own" if card == of.THIS_CARD else "text-do-activate"
            own = things.owner(of.THIS, scope) if card not in (of.THIS, of.THIS_CARD) else ""
            lent = Phrase("text-as-an-effect-of", owner=own) if own else ""
            return Phrase(message, timing=when, owner=beside(things.owner(card, scope), lent))
    return None
