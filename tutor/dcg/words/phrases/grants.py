"""What a piece or a player gets: "gets +1000 DP and can't block"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import assert_never

from tutor.dcg.terms import Duration, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import grants as get
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import Effect, Keyword
from tutor.dcg.words.phrases import amounts, descriptions, keywords, nouns, things
from tutor.dcg.words.phrases.scope import Scope, referent, side_of
from tutor.dcg.words.phrases.wordings import Predicate, of_status
from tutor.language.grammar import Part, Phrase, beside, joined

EffectWording = Callable[[Effect, Scope], Part]
"""For an effect that is gained. Effects are worded from grants, so this comes as an argument."""

_ABOUT_CARDS = (
    "digivolve", "activate-checked-cards", "reduce-play-cost", "reduce-digivolution-cost",
    "play", "play-by-effect", "use-options", "replace-material", "lose-source",
)  # fmt: skip
_NAMES_THE_OTHER = (*_ABOUT_CARDS, "move", "attack-digimon", "block", "be-attacked", "be-blocked")


def statement(
    subject: of.Target | of.Player,
    grants: Sequence[get.Grant],
    scope: Scope,
    quote: EffectWording,
    until: Duration | None = None,
    *,
    named_before: bool = False,
) -> Part:
    who = Phrase("text-pronoun", head=scope.this) if named_before else things.target(subject, scope)
    side = scope.seen(side_of(subject, scope))
    end = scope.span(until) if until else ""
    if isinstance(subject, of.Player) and side == "opponent" and end == "opponent-turn":
        end = "own-turn"
    if isinstance(subject, of.Player):
        person = {"you": "you", "opponent": "one", "any": "many"}[side]
        sizes = [one for one in grants if isinstance(one, get.SecurityDp)]
        if len(sizes) == len(grants):
            who, person = Phrase("text-security-digimon", side=side), "many"
            grants = [get.Dp(one.amount) for one in sizes]
    else:
        person = "many" if referent(subject, scope).many else "one"
    first, *others = _predicates(grants, scope, quote, side)
    if isinstance(subject, of.Pieces) and first.verb == "cannot":
        who = things.group(subject, scope, nouns.PLURAL)  # "All can't" reads as "not all can".
    if list(grants) == [get.Ban("unsuspend-in-phase")] and end == f"{side}-next-turn":
        first, end = Predicate("cannot", Phrase("text-ban-unsuspend-next-phase", side=side)), ""
    # The time must be seen to cover everything that follows.
    timed = "text-until-statement" if others else "text-statement-until"
    return Phrase(
        timed if end else "text-statement",
        subject=who,
        verb=Phrase(f"text-verb-{first.verb}", person=person),
        rest=joined([first.rest, *(_said(one, person) for one in others)]),
        until=Phrase("text-until", end=end),
    )


def gift(action: do.Give, scope: Scope, quote: EffectWording) -> Part | None:
    """To follow "you may", where all of it is something to get."""
    side = scope.seen(side_of(action.target, scope))
    first, *others = _predicates(action.grants, scope, quote, side)
    if others or first.verb != "get" or isinstance(action.target, of.Player):
        return None
    until = Phrase("text-until", end=scope.span(action.until))
    receiver = things.target(action.target, scope)
    return Phrase("text-do-give", target=receiver, until=until, what=first.rest)


def listing(grants: Sequence[get.Grant], scope: Scope, quote: EffectWording) -> Part:
    """To stand after a colon. The scope's holder is who has them."""
    predicates = _predicates(grants, scope._replace(lists=True), quote, scope.holder)
    return joined([one.rest if one.verb == "get" else _said(one, "one") for one in predicates])


def _said(predicate: Predicate, person: str) -> Part:
    return beside(Phrase(f"text-verb-{predicate.verb}", person=person), predicate.rest)


def _predicates(
    grants: Sequence[get.Grant], scope: Scope, quote: EffectWording, side: Side
) -> list[Predicate]:
    """Grants with the same verb share it. `side` is who has them, for the reader."""
    by_verb: dict[str, list[Part]] = {}
    for grant in grants:
        verb, rest = _predicate(grant, scope, quote, side)
        by_verb.setdefault(verb, []).append(rest)
    return [
        Predicate(verb, joined(rests, "text-bans" if verb == "cannot" else "list-and"))
        for verb, rests in by_verb.items()
    ]


def _predicate(grant: get.Grant, scope: Scope, quote: EffectWording, side: Side) -> Predicate:
    match grant:
        case get.Dp(amount):
            return Predicate("get", _signed("text-dp", amount, scope))
        case get.SecurityDp(amount):
            return Predicate("get", _signed("text-security-dp", amount, scope))
        case get.DeletionLimit(amount):
            size, tail = amounts.figure(amount, scope)
            return Predicate("may", beside(Phrase("text-deletion-limit", amount=str(size)), tail))
        case get.Gains(ability, amount):
            count, tail = amounts.figure(amount, scope)
            if isinstance(ability, Keyword):
                gained = keywords.worded(ability)
            else:
                gained = Phrase("text-quoted", effect=quote(ability, Scope("digimon")), side=side)
                gained = gained if scope.lists else Phrase("text-the-effect", quoted=gained)
            return Predicate("get", beside(f"{count}×" if count != 1 else "", gained, tail))
        case get.Ban("digivolve", of.Like(unless=of.Like() as only) as like) if like == of.Like(
            unless=only
        ):
            card = descriptions.described(only, scope, on_field=False)
            return Predicate("can", Phrase("text-digivolve-only", card=card))
        case get.Ban():
            return Predicate("cannot", _permission(f"text-ban-{grant.what}", grant, scope, side))
        case get.Allow():
            return Predicate("may", _permission(f"text-allow-{grant.what}", grant, scope, side))
        case get.Shortcut(into, cost):
            card = descriptions.described(into, scope, on_field=False)
            return Predicate("may", Phrase("text-shortcut", card=card, cost=cost, side=side))
        case get.Immune(in_their_turn=True):
            verb, rest = _predicate(replace(grant, in_their_turn=False), scope, quote, side)
            return Predicate(verb, beside(rest, Phrase("text-in-their-turn")))
        case get.Immune(kinds):
            names = joined([Phrase("text-noun", head=kind) for kind in kinds])
            message = "text-immune-to-all" if grant.own else "text-immune"
            return Predicate("be", Phrase(message, kinds=names, count=len(kinds), side=side))
        case get.TreatAs(dp=int(dp)) if grant == get.TreatAs(dp=dp, changes=grant.changes):
            return Predicate("have", Phrase("text-base-dp", dp=dp))
        case get.TreatAs():
            return Predicate("count", _treated_as(grant, scope))
        case get.Status():
            return of_status(grant, scope, side)
    assert_never(grant)


def _signed(message: str, amount: of.Amount, scope: Scope) -> Part:
    size, tail = amounts.figure(amount, scope)
    signed = f"{size:+}" if isinstance(size, int) else f"+{size}"
    return beside(Phrase(message, amount=signed), tail)


def _permission(message: str, grant: get.Ban | get.Allow, scope: Scope, side: Side) -> Part:
    like, on_field = grant.like, grant.what not in _ABOUT_CARDS
    if on_field:
        like = replace(like, kinds=like.kinds or of.DIGIMON)
    if grant.what == "use-options":
        like = replace(like, kinds=of.OPTION)
    if grant.what in ("attack-unsuspended", "blitz-unsuspended"):
        like = replace(like, suspended=False)
    others = descriptions.nouns_for(like, scope, on_field=on_field)[0]
    narrowed = grant.like != of.ANYTHING
    phrase = Phrase(message, others=others, narrowed="yes" if narrowed else "no", side=side)
    if narrowed and grant.what not in (*_NAMES_THE_OTHER, "attack-unsuspended"):
        return beside(
            phrase,
            Phrase("text-involving", what=descriptions.described(like, scope, on_field=True)),
        )
    return phrase


def _treated_as(grant: get.TreatAs, scope: Scope) -> Part:
    message = "text-changed-to" if grant.changes else "text-treated-as"
    return Phrase(message, what=guise(grant, scope))


def guise(grant: get.TreatAs, scope: Scope) -> Part:
    like = of.Like(
        kinds=of.DIGIMON if grant.digimon or scope.this != "tamer" else of.TAMER,
        names=(grant.name,) if grant.name else (),
        colors=grant.colors,
        level=None if grant.level is None else of.exactly(grant.level),
    )
    colors = joined([Phrase("text-color", color=color) for color in grant.colors])
    has_noun = grant.digimon or grant.name or grant.level is not None
    noun = descriptions.described(like, scope, on_field=True) if has_noun else colors
    traits = nouns.bracketed(grant.traits, "list-and")
    dp = "" if grant.dp is None else Phrase("text-has-dp", bound=str(grant.dp))
    having = joined([Phrase("text-has-traits", words=traits) if traits else "", dp])
    what = noun or nouns.counted("card", nouns.SOME)
    return beside(what, Phrase("text-with", features=having) if having else "")
