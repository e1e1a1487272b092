"""Whole effects, and the actions that hold other actions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tutor.dcg.rules.keywords.processing import spelled_out
from tutor.dcg.terms import Duration, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect, Persistent, Place
from tutor.dcg.trees.conditions import AllOf, AnyOf, Battling, Condition, Did, Has, Is, Not
from tutor.dcg.trees.grants import Allow, Gains
from tutor.dcg.trees.idioms import paid_by_the_leader
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.words.phrases import amounts, descriptions, grants, keywords, things
from tutor.dcg.words.phrases.bindings import after, in_turn, scope_in
from tutor.dcg.words.phrases.conditions import ICONS, condition, happenings
from tutor.dcg.words.phrases.deeds import deed, for_each, repeated, sending
from tutor.dcg.words.phrases.scope import Scope
from tutor.language.grammar import Part, Phrase, beside, chained, joined

TURN_ICONS = {"you": "[Your Turn]", "opponent": "[Opponent's Turn]", "any": "[All Turns]"}
_PER_TURN_ICONS = {None: "", 1: "[Once Per Turn]", 2: "[Twice Per Turn]"}
_PLACE_ICONS: dict[Place, str] = {
    "battle": "",
    "breeding": "{Breeding}",
    "field": "{Breeding}/{Battle Area}",
    "hand": "{Hand}",
    "trash": "{Trash}",
    "security": "{Security}",
}
_CONDITIONAL = (do.If, do.By, do.Instead, do.Shorthand)
_LONG = (*_CONDITIONAL, do.Reveal, do.Search, do.OneOf, do.Spend)
_DID = Did("")
"""In words, "if you do" is about the action before."""


def effect(tree: Effect, scope: Scope) -> Part:
    scope = scope_in(tree, scope)
    icons = list(dict.fromkeys(ICONS[one] for one in tree.timings if one in ICONS))
    clauses = happenings([one for one in tree.timings if one not in ICONS], scope)
    of_loose_card = all(one.subject == of.THIS_CARD for one in tree.timings)
    names_turn = tree.during != "any" or (clauses and not icons and not of_loose_card)
    opening = beside(
        _PLACE_ICONS[tree.place],
        *icons,
        TURN_ICONS[tree.during] if names_turn else "",
        _PER_TURN_ICONS.get(tree.per_turn, f"[{tree.per_turn} Per Turn]"),
    )
    if not clauses:
        return beside(opening, sentences(tree.actions, scope))
    text = Phrase(
        "text-when",
        trigger=clauses,
        then=_passage(tree.actions, scope),
        also="yes" if icons else "no",
    )
    return beside(opening, Phrase("text-sentence", text=text))


def persistent(tree: Persistent, scope: Scope) -> Part:
    match tree.condition:
        case Is(of.THIS) | Battling() | Has(of.Under(of.THIS)):
            again = tree.target == of.THIS
        case _:
            again = False
    text = grants.statement(tree.target, tree.grants, scope, effect, named_before=again)
    if tree.condition:
        text = Phrase("text-while", condition=condition(tree.condition, scope), then=text)
    sentence = Phrase("text-sentence", text=text)
    has_no_icon = tree.during == "any" and tree.grants == (Allow("ignore-color"),)
    turns = "" if has_no_icon else TURN_ICONS[tree.during]
    return beside(_PLACE_ICONS[tree.place], turns, sentence)


def sentences(actions: Sequence[do.Action], scope: Scope) -> Part:
    return Phrase("text-sentence", text=_passage(actions, scope)) if actions else ""


def _passage(actions: Sequence[do.Action], scope: Scope) -> Part:
    """One sentence for each action, without the last full stop."""
    text: Part = ""
    before = None
    for action, here in in_turn(_merged(actions), scope):
        if before is None:
            text = _clause(action, here)
        else:
            text = Phrase(_joint(before, action), start=text, last=_clause(action, here))
        before = action
    return text


def _merged(actions: Sequence[do.Action]) -> list[do.Action]:
    """What the same piece gets for the same time is said in one sentence."""
    merged = list(actions[:1])
    for action in actions[1:]:
        match merged[-1], action:
            case do.Give() as first, do.Give(of.Ref() as aim, more, until, binds=None) if (
                until == first.until and aim in (first.target, of.Result(first.binds or ""))
            ):
                merged[-1] = replace(first, grants=first.grants + more)
            case _:
                merged.append(action)
    return merged


def _joint(before: do.Action, action: do.Action) -> str:
    """The reader must see where the reach of a condition ends."""
    follows_up = isinstance(action, do.If) and Did in map(type, walk(action.condition))
    names = {node.binds for node in walk(before) if isinstance(node, do.Action)}
    if isinstance(before, do.If | do.By | do.Repeat | do.Delay | do.DigiBurst) and not follows_up:
        aim = getattr(action.then[0] if isinstance(action, do.Later) else action, "target", None)
        needs_it = isinstance(aim, of.Result) and aim.of in names
        is_opposite = isinstance(before, do.If) and getattr(action, "condition", None) == Not(
            before.condition
        )
        return "text-next" if needs_it or is_opposite else "text-either-way"
    if isinstance(action, do.Save):
        return "text-then"
    return "text-next" if isinstance(action, (*_CONDITIONAL, do.Later)) else "text-then"


def _run(actions: Sequence[do.Action], scope: Scope) -> Part:
    """All in one sentence, or else announced as one whole, so that a condition covers them all."""
    actions = _merged(actions)
    if len(actions) > 1 and not all(_is_short(action, scope) for action in actions):
        return Phrase("text-all-of-this", then=_passage(actions, scope))
    return chained("text-and-then", [_clause(*one) for one in in_turn(actions, scope)])


def _is_short(action: do.Action, scope: Scope) -> bool:
    """It takes one sentence, with no condition of its own."""
    if isinstance(action, do.May):
        return all(_is_short(one, scope) for one in action.then)
    return not isinstance(action, _LONG) or bool(deed(action, scope))


def _ordered(scope: Scope, words: Callable[[Scope], Part | None]) -> Part:
    """A deed as an order to the reader, or as what the reader's opponent is to do."""
    is_theirs = scope.holder == "opponent" and scope.doer == "you"
    done = words(scope.done_by("you") if is_theirs else scope)
    return Phrase("text-their-deed" if is_theirs else "text-deed", deed=done) if done else ""


def _is_left_to_opponent(action: do.Action) -> bool:
    parts = walk(getattr(action, "target", None))
    return any(isinstance(part, of.Choose) and part.chooser == "opponent" for part in parts)


def _clause(action: do.Action, scope: Scope) -> Part:
    if scope.holder == "opponent" and _is_left_to_opponent(action):
        scope = scope.done_by("opponent")
    elif _is_left_to_opponent(action) and (theirs := deed(action, scope.done_by("opponent"))):
        return Phrase("text-opponent-must", deed=theirs)
    if simple := _ordered(scope, partial(deed, action)):
        return simple
    match action:
        case do.Give(of.Player("you"), (Gains(Effect(per_turn=1) as once),), until):
            return _next_time(once, until, scope)
        case do.Give():
            give, per = for_each(action, scope)
            text = grants.statement(give.target, give.grants, scope, effect, give.until)
            return Phrase("text-statement-per", per=per, text=text) if per else text
        case do.If(_, _, [do.By(_, then)]) if action == paid_by_the_leader(then):
            cost = Phrase("text-do-trash-leaders-security")
            offer = Phrase("text-may", who=scope.seen("you"), deeds=cost)
            return _paid(offer, (), then, scope)
        case do.If(Has(_, of.Bound(int(enough), None)), [do.By(costs) as paid], ()) if (
            enough == _repeats(costs) > 1
        ):
            return _clause(
                paid, scope
            )  # A cost is paid in full anyway, and the "if" only sees to it.
        case do.If(holds, [do.Search(then)], [ShuffleSecurity()]):
            found = _passage(then, scope._replace(searches=True))
            search = Phrase("text-search", then=found, anyway="yes")
            return Phrase("text-if", condition=condition(holds, scope), then=search)
        case do.If(holds, then, otherwise):
            text = _conditional(holds, then, scope)
            if otherwise:
                return Phrase("text-otherwise", start=text, last=_run(otherwise, scope))
            return text
        case do.May(then, who):
            return _offer(then, scope, who)
        case do.By(costs, then):
            return _paid(_offer(costs, scope), costs, then, scope)
        case do.Instead([do.OneOf(options) as one], holds, [every], False) if every == replace(
            one, count=len(options)
        ):
            clause = condition(holds, scope)
            return Phrase("text-all-instead", usually=_clause(one, scope), condition=clause)
        case do.Instead(usually, holds, then, optional):
            is_short = len(then) == 1 and _is_short(then[0], scope)
            return Phrase(
                "text-do-instead" if is_short else "text-instead",
                usually=_run(usually, scope),
                condition=condition(holds, scope),
                then=_offer(then, scope) if optional else _run(then, scope),
            )
        case do.OneOf(options):
            ways = numbered(options, scope, "text-or-option")
            message = "text-possible-first" if action.possible_first else "text-one-of"
            return Phrase(message, count=action.count, options=ways)
        case do.Later(end, [only]) if deed(only, scope):
            when = Phrase("text-at-the-end", end=scope.span(end))
            return _ordered(
                scope, lambda here: Phrase("text-deed-when", when=when, deed=deed(only, here) or "")
            )
        case do.Later(end, then):
            return Phrase("text-later", end=scope.span(end), then=_run(then, scope))
        case do.Repeat(of.Per(_, 1, plus=0) as times, [only]) if deed(only, scope):
            per = amounts.figure(times, scope)[1]
            return _ordered(
                scope, lambda here: Phrase("text-deed-per", when=per, deed=deed(only, here) or "")
            )
        case do.Repeat(of.Per(_, 1, plus=0) as times, [do.Give() as only]):
            per = amounts.figure(times, scope)[1]
            return Phrase("text-statement-per", per=per, text=_clause(only, scope))
        case do.Repeat(times, then):
            count, tail = amounts.figure(times, scope)
            return Phrase("text-repeat", count=count, tail=tail, then=_run(then, scope))
        case do.Spend(what, limit, then):
            return Phrase("text-spend", what=what, limit=limit, then=_run(then, scope))
        case do.Reveal():
            opening: Part = Phrase("text-reveal", cards=_top_of_deck(action, scope))
            if isinstance(counted := action.count, of.Per) and not counted.plus:
                cards = _top_of_deck(replace(action, count=counted.each), scope)
                per, reveal = amounts.figure(counted, scope)[1], Phrase("text-reveal", cards=cards)
                opening = Phrase("text-deed-per", when=per, deed=reveal)
            return chained("text-next", [opening, *_with_the_revealed(action, scope)])
        case do.Search(then):
            return Phrase(
                "text-search", then=_passage(then, scope._replace(searches=True)), anyway="no"
            )
    return _keyword(action, scope)


def _repeats(costs: Sequence[do.Action]) -> int:
    match costs:
        case [do.Repeat(int(times))]:
            return times
    return len(costs) if len(set(costs)) == 1 else 1


def _next_time(once: Effect, until: Duration, scope: Scope) -> Part:
    scope = scope_in(once, scope)
    trigger = happenings(once.timings, scope)
    then = _run(once.actions, scope)
    return Phrase("text-next-time", end=scope.span(until), trigger=trigger, then=then)


def _paid(offer: Part, costs: Sequence[do.Action], then: Sequence[do.Action], scope: Scope) -> Part:
    if not then:
        return offer
    result = _conditional(_DID, then, after(costs, scope)._replace(actor="you"))
    return Phrase("text-next", start=offer, last=result)


def _top_of_deck(action: do.Reveal, scope: Scope) -> Part:
    top = of.FromEnd(of.Cards(("deck",), side=action.side), "top", action.count)
    return things.target(top, scope.done_by("you"))


def _with_the_revealed(action: do.Reveal, scope: Scope) -> list[Part]:
    takes_some = any(
        isinstance(node, of.Cards) and "revealed" in node.piles
        for one in walk(action.then)
        for node in walk((getattr(one, "target", None), getattr(one, "into", None)))
    )
    if action.side == "you" and not takes_some:
        size = "one" if action.count == 1 else "many"
        back = Phrase("text-put-back", to=action.rest, size=size)
        return [
            *filter(None, [_passage(action.then, scope._replace(reveals_one=size == "one"))]),
            back,
        ]
    if action.side != "you":
        rest = Phrase("text-rest-of-theirs", to=action.rest)
        return [*filter(None, [_passage(action.then, scope)]), rest]
    if action.count != 1:
        match action.then:
            case [*first, do.Send(of.Cards(("revealed",), of.ANYTHING)) as last] if first:
                others = _ordered(scope, partial(sending, last, Phrase("text-the-rest")))
                return [_passage(first, scope), others]
        return [_passage(action.then, scope), Phrase("text-rest", to=action.rest)]
    scope = scope._replace(reveals_one=True)
    otherwise = Phrase("text-rest-one", to=action.rest)
    match action.then:
        case [do.Send(of.Cards(("revealed",), like)) as taking] if like != of.ANYTHING:
            fits = Phrase("text-if-it-is", what=descriptions.described(like, scope, on_field=False))
            taken = _ordered(scope, partial(sending, taking, Phrase("text-pronoun", head="card")))
            return [Phrase("text-if", condition=fits, then=taken), otherwise]
        case [do.If(_, [do.Send(of.Cards(("revealed",), of.ANYTHING))], ())]:
            return [_passage(action.then, scope), otherwise]
        case [*first, do.Send(of.Cards(("revealed",), of.ANYTHING)) as last] if first:
            it = Phrase("text-pronoun", head="card")
            left = Phrase("text-if-left", then=_ordered(scope, partial(sending, last, it)))
            return [_passage(first, scope), left]
    return [_passage(action.then, scope), Phrase("text-rest-if-left", to=action.rest)]


def _conditional(holds: Condition, then: Sequence[do.Action], scope: Scope) -> Part:
    """After another "if" or a "when", a condition follows what it governs, where that is short."""
    clause = condition(holds, scope)
    match then:
        case [do.If(also, inner, ())] if not {type(holds), type(also)} & {AnyOf, AllOf}:
            return _conditional(AllOf((holds, also)), inner, scope)
        case [do.Blitz() as blitz] if keyword := keywords.keyword_of(blitz):
            text = _conditional(holds, [spelled_out(blitz)], scope)
            return Phrase("text-spelled-out", icon=keywords.worded(keyword), text=text)
        case [do.By(costs, result)] if all(_is_short(cost, scope) for cost in costs):
            offer = Phrase("text-provided", condition=clause, then=_offer(costs, scope))
            return _paid(offer, costs, result, scope)
        case [do.Instead()]:
            both = Phrase("text-all-of-this", then=_passage(then, scope))
            return Phrase("text-if", condition=clause, then=both)
        case [only] if _is_short(only, scope) and not _has_parts(only):
            return Phrase("text-provided", condition=clause, then=_clause(only, scope))
    return Phrase("text-if", condition=clause, then=_run(then, scope))


def _has_parts(action: do.Action) -> bool:
    """A condition after it would seem to be about the last part alone."""
    return len(getattr(action, "grants", ())) > 1 or len(getattr(action, "then", ())) > 1


def _offer(actions: Sequence[do.Action], scope: Scope, who: Side = "you") -> Part:
    if isinstance(actions[0], do.Spend):
        return _passage(actions, scope)
    scope, who = scope.done_by(who), scope.seen(who)
    match actions:
        case [do.Reveal() as reveal]:
            cards = Phrase("text-do-reveal", cards=_top_of_deck(reveal, scope))
            steps = chained("text-next", _with_the_revealed(reveal, scope))
            done = Phrase("text-if", condition=condition(_DID, scope), then=steps)
            return Phrase("text-next", start=Phrase("text-may", who=who, deeds=cards), last=done)
        case [do.MindLink() as link] if keyword := keywords.keyword_of(link):
            text = _offer((spelled_out(link),), scope, scope.doer)
            return Phrase("text-spelled-out", icon=keywords.worded(keyword), text=text)
        case [do.OneOf(options, 1, False) as choice] if not deed(choice, scope):
            ways = numbered(options, scope, "text-or-option")
            return Phrase("text-may", who=who, deeds=Phrase("text-do-choose-one", options=ways))
        case [first, do.Give(of.Result(name)) as give] if name == first.binds and who == "you":
            return _paid(_offer([first], scope), [first], [give], scope)
        case [_, _, *_] if several := repeated(actions, scope):
            return Phrase("text-may", who=who, deeds=several)
    deeds = [deed(*one) or _giving(*one) for one in in_turn(actions, scope)]
    if all(deeds):
        return Phrase("text-may", who=who, deeds=chained("text-may-and", filter(None, deeds)))
    is_long = any(isinstance(action, _LONG) for action in actions)
    scope = scope._replace(names_opponent=False)
    return Phrase("text-may-do-this", who=who, then=(_passage if is_long else _run)(actions, scope))


def _giving(action: do.Action, scope: Scope) -> Part | None:
    return grants.gift(action, scope, effect) if isinstance(action, do.Give) else None


def _keyword(action: do.Action, scope: Scope) -> Part:
    keyword = keywords.keyword_of(action)
    if keyword is None:
        raise TypeError(f"no wording for {action}")
    icon = keywords.worded(keyword)
    match action:
        case do.Delay(then):
            text = _paid(Phrase("text-delay", who=scope.seen("you")), (), then, scope)
        case do.Shorthand():
            if isinstance(action, do.DigiBurst) and action.up_to:
                icon = f"<Digi-Burst up to {action.count}>"
            text = _clause(spelled_out(action), scope)
        case _:
            pair = [descriptions.described(one, scope, on_field=True) for one in keyword.specified]
            text = Phrase("text-blast-dna", cards=joined(pair))
    return Phrase("text-spelled-out", icon=icon, text=text)


def numbered(options: Sequence[Sequence[do.Action]], scope: Scope, joint: str) -> Part:
    items = [
        Phrase("text-option", nth=nth, text=_run(option, scope))
        for nth, option in enumerate(options, 1)
    ]
    return chained(joint, items)
