"""Clauses: what must hold ("if", "while"), and what must happen ("when")."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from tutor.dcg.terms import Side
from tutor.dcg.trees import abilities as timings
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.agents import ByEffectOf, ByThisPiece, WentTo
from tutor.dcg.words.phrases import amounts, descriptions, nouns, things, wordings
from tutor.dcg.words.phrases.scope import Scope, referent
from tutor.language.grammar import Folded, Part, Phrase, beside, joined

ICONS = {
    timings.ON_PLAY: "[On Play]",
    timings.WHEN_DIGIVOLVING: "[When Digivolving]",
    timings.ON_DELETION: "[On Deletion]",
    timings.WHEN_ATTACKING: "[When Attacking]",
    timings.WHEN_LINKING: "[When Linking]",
    timings.WHEN_MOVING: "[When Moving]",
    timings.END_OF_ATTACK: "[End of Attack]",
    timings.MAIN: "[Main]",
    timings.ON_USE: "[Main]",
    timings.COUNTER: "[Counter]",
    timings.SECURITY: "[Security]",
    timings.START_OF_YOUR_TURN: "[Start of Your Turn]",
    timings.START_OF_OPPONENTS_TURN: "[Start of Opponent's Turn]",
    timings.START_OF_YOUR_MAIN_PHASE: "[Start of Your Main Phase]",
    timings.START_OF_OPPONENTS_MAIN_PHASE: "[Start of Opponent's Main Phase]",
    timings.END_OF_YOUR_TURN: "[End of Your Turn]",
    timings.END_OF_OPPONENTS_TURN: "[End of Opponent's Turn]",
    timings.END_OF_ALL_TURNS: "[End of All Turns]",
}

# Where an event's message has a place for the card, and for the other piece.
_NAMES_THE_CARD = {
    "linked", "would-link", "option-used", "would-use", "would-play", "checks", "card-trashed",
    "placed-under", "added-to-hand", "security-removed", "security-added", "digi-burst",
}  # fmt: skip
_NAMES_THE_OTHER = {
    "attacks", "blocks", "blocked", "deletes-in-battle", "fells-in-battle", "deleted",
    "card-trashed",
}  # fmt: skip
_PARTICIPLES = {"played", "digivolved", "deleted", "suspended", "unsuspended"}
_DIGIVOLVING = {"digivolved", "would-digivolve"}


def condition(holds: is_.Condition, scope: Scope, negated: bool = False) -> Part:
    truth = "no" if negated else "yes"
    this = things.target(of.THIS, scope)
    match holds:
        case is_.Has():
            return _has(holds, scope, negated)
        case is_.Is(thing, like):
            return _is(thing, like, scope, truth)
        case is_.Owned(thing, side):
            owned = things.target(thing, scope)
            return Phrase("text-if-owned", thing=owned, side=scope.seen(side), truth=truth)
        case is_.Memory(side, bound):
            limits = beside(*amounts.bounded(bound, scope))
            return Phrase("text-if-memory", side=scope.seen(side), bound=limits, truth=truth)
        case is_.Battling(like):
            foes = of.Pieces("opponent", replace(like, kinds=like.kinds or of.DIGIMON))
            foe = things.group(foes, scope, nouns.SOME)
            return Phrase("text-if-battling", this=this, foe=foe, truth=truth)
        case is_.DigiXrosing(cards):
            return Phrase("text-if-xros", this=this, count=cards, truth=truth)
        case is_.Fact("by-effect") if clause := came_about("effect", scope, negated):
            return clause
        case is_.Fact(name):
            that = _plain_that(scope)
            return Phrase(f"text-if-{name}", this=this, that=that, truth=truth)
        case is_.Did(name):
            if name not in scope.offered and (done := _done(name, scope, negated)):
                return done
            return Phrase("text-if-did", truth=truth, side=scope.seen(scope.actor))
        case is_.AllOf([is_.Did(name), is_.Owned(of.Result(same), side)]) if name == same and (
            done := _done(name, scope, negated, side)
        ):
            return done
        case is_.Check():
            return wordings.of_check(holds, scope, negated)
        case is_.Not(is_.Is(thing, of.Like(dp=of.Bound(None, of.ValueOf())) as like)) if (
            not negated and like == of.Like(dp=like.dp)
        ):
            return _is(thing, of.Like(unless=like), scope, truth)
        case is_.Not(inner):
            return condition(inner, scope, not negated)
        case is_.AllOf(parts) | is_.AnyOf(parts):
            every = isinstance(holds, is_.AllOf) != negated
            clauses = [_nested(part, scope, negated) for part in parts]
            if len(parts) == 2 and not negated and all(map(_is_having_a_name, parts)):
                return Folded("list-and" if every else "list-or", start=clauses[0], last=clauses[1])
            return joined(clauses, "list-and" if every else "list-or")
    assert_never(holds)


def came_about(cause: str | Phrase, scope: Scope, negated: bool) -> Part:
    """Names what set the effect off: "this Digimon was played by an effect"."""
    done = [Phrase("text-done", done=event) for event in scope.events if event in _PARTICIPLES]
    if not done:
        return ""
    return Phrase(
        "text-if-came-about",
        that=_plain_that(scope),
        done=joined(done, "list-or"),
        how=Phrase("text-cause", cause=cause) if isinstance(cause, str) else cause,
        truth="no" if negated else "yes",
    )


def _plain_that(scope: Scope) -> Part:
    """For a clause that goes on to say what happened to it."""
    that = scope.that if scope.that.word == "this" else scope.that._replace(word="that")
    return things.target(of.THAT, scope._replace(that=that))


def _done(name: str, scope: Scope, negated: bool, side: Side | None = None) -> Part:
    """Says what was done, where "if you do" could mean another sentence."""
    return _so_many_done(of.Result(name), nouns.NONE if negated else nouns.SOME, scope, side)


def _so_many_done(
    result: of.Ref, quantity: nouns.Quantity, scope: Scope, side: Side | None = None
) -> Part:
    meant = referent(result, scope)
    if not meant.done:
        return ""
    whose = side or ("any" if meant.head == "card" else meant.side)
    some = nouns.counted(meant.head, quantity, scope.seen(whose))
    size = "many" if quantity.many else "one"
    return Phrase("text-if-done", things=some, done=meant.done, size=size)


def _is_having_a_name(holds: is_.Condition) -> bool:
    match holds:
        case is_.Has(of.Pieces("you", like) | of.Under(of.THIS, like) as group) if like.names:
            return holds == is_.Has(replace(group, like=of.Like(like.kinds, names=like.names)))
    return False


def _nested(part: is_.Condition, scope: Scope, negated: bool) -> Part:
    clause = condition(part, scope, negated)
    is_list = isinstance(part, is_.AllOf | is_.AnyOf)
    return Phrase("text-aside", text=clause) if is_list else clause


def _is(thing: of.Ref, like: of.Like, scope: Scope, truth: str, subject: Part = "") -> Part:
    subject, head = subject or things.target(thing, scope), referent(thing, scope).head
    if referent(thing, scope).many and truth == "yes":
        subject = things.group(thing, scope, nouns.SOME)
    kinds = {"digimon": of.DIGIMON, "tamer": of.TAMER}.get(head, ())
    bare = replace(like, kinds=()) if like.kinds == kinds else like
    if truth == "yes" and (had := _had(bare, head, scope)):
        return Phrase("text-if-has", host=subject, things=had)
    if truth == "yes" and head != "card":
        if len(bare.either) == 2 and bare == of.Like(either=bare.either):
            start, last = (_is(thing, one, scope, truth, subject) for one in bare.either)
            return Folded("list-or", start=start, last=last)
        if bare.colors and _had(rest := replace(bare, colors=()), head, scope):
            halves = (of.Like(colors=bare.colors), rest)
            start, last = (_is(thing, one, scope, truth, subject) for one in halves)
            return Folded("list-and", start=start, last=last)
    what: Part
    if bare.suspended is not None and bare == of.Like(suspended=bare.suspended):
        what = Phrase("text-state", suspended="yes" if bare.suspended else "no")
    elif bare.face_down is not None and bare == of.Like(face_down=bare.face_down):
        what = Phrase("text-face-down" if bare.face_down else "text-face-up")
    elif bare.colors and bare == of.Like(colors=bare.colors):
        what = joined([Phrase("text-color", color=color) for color in bare.colors], "list-or")
    else:
        whole = replace(like, kinds=like.kinds or kinds)
        what = descriptions.described(whole, scope, on_field=head != "card")
    return Phrase("text-if-is", thing=subject, what=what, truth=truth)


def _had(like: of.Like, head: str, scope: Scope) -> Part:
    """What something must have to fit, where that is all."""
    if like.holding and like == of.Like(holding=like.holding) and head == "digimon":
        return descriptions.held(like.holding, scope, nouns.SOME, links=False)
    if like.sources and like.sources.high == 0 and like == of.Like(sources=like.sources):
        return nouns.counted("source", nouns.NONE)
    match like.unless:
        case of.Like(dp=of.Bound(None, of.ValueOf(other, "dp")) as dp) if like == of.Like(
            unless=of.Like(dp=dp)
        ):
            return Phrase("text-has-more-dp", thing=things.target(other, scope))
    if not like.either:
        return joined(descriptions.only_features(like, scope))
    options = like.either if like == of.Like(either=like.either) else (like,)
    features = [descriptions.only_feature(one, scope) for one in options]
    return joined(features, "list-or") if all(features) else ""


def _has(holds: is_.Has, scope: Scope, negated: bool) -> Part:
    count = holds.count
    limit = count.low if count.high is None else count.high
    if isinstance(limit, of.Per) and None in (count.low, count.high):
        return _has_as_many(holds, limit, scope, negated)
    if negated and count == of.at_least(1) and (each := _each_is(holds.group, scope)):
        return each
    if negated:
        match count:
            case of.Bound(int(low), None):
                count = of.at_most(low - 1)
            case of.Bound(None | 0, int(high)):
                count = of.at_least(high + 1)
            case _:
                return Phrase("text-if-not", clause=_has(holds, scope, False))
    if count == of.at_least(1):
        quantity = nouns.SOME
    elif count.high == 0:
        quantity = nouns.NONE
    else:
        many = (count.low if count.high is None else count.high) != 1
        quantity = nouns.Quantity("count", beside(*amounts.bounded(count, scope)), many)
    return _having(holds, quantity, scope)


def _each_is(group: of.Group, scope: Scope) -> Part:
    """For "none that isn't", which is hard to read."""
    if not (isinstance(group, of.Cards | of.Pieces) and (wanted := group.like.unless)):
        return ""
    kinds = group.like.kinds
    if group.like != of.Like(kinds, unless=wanted) or wanted.names:
        return ""
    wanted, on_field = replace(wanted, kinds=wanted.kinds or kinds), isinstance(group, of.Pieces)
    if (
        isinstance(group, of.Pieces)
        and group == of.Pieces(group.side, group.like)
        and group.side != "any"
    ):
        noun = descriptions.nouns_for(wanted, scope, on_field=True, joint="list-and")[0]
        only = Phrase("text-only-such", noun=noun)
        return Phrase("text-if-player-has", side=scope.seen(group.side), things=only)
    each = things.group(replace(group, like=of.Like(kinds)), scope, nouns.EACH, "in")
    if isinstance(group, of.Cards) and group.piles == ("revealed",) and not kinds:
        each = Phrase("text-each-revealed")
    what = descriptions.described(wanted, scope, on_field=on_field)
    return Phrase("text-if-is", thing=each, what=what, truth="yes")


def _has_as_many(holds: is_.Has, limit: of.Per, scope: Scope, negated: bool) -> Part:
    shape = "at-least" if holds.count.high is None else "at-most"
    if isinstance(group := holds.group, of.Cards | of.Pieces) and group.side != "any":
        rival: Side = "you" if group.side == "opponent" else "opponent"
        if limit == of.Per(replace(group, side=rival)) and not holds.colors:
            truth = "no" if negated else "yes"
            amount = Phrase("text-as-many", shape=shape, truth=truth)
            clause = _having(holds, nouns.Quantity("count", amount, many=True), scope)
            other = things.target(of.Player(rival), scope)
            return Phrase("text-than", clause=clause, other=other, truth=truth)
    figure = Phrase("text-x-bound", shape=shape, truth="no" if negated else "yes")
    clause = _having(holds, nouns.Quantity("count", figure, many=True), scope)
    return beside(clause, amounts.x_is(limit, scope))


def _having(holds: is_.Has, quantity: nouns.Quantity, scope: Scope) -> Part:
    group, size = holds.group, "many" if quantity.many else "one"
    match group:
        case of.Pieces() if holds.colors:
            owners = things.group(group, scope, nouns.PLURAL)
            return Phrase("text-if-colors", owners=owners, colors=nouns.counted("color", quantity))
        case _ if holds.colors:
            return Phrase(
                "text-if-there", things=amounts.colors_among(group, scope, quantity), size=size
            )
        case of.Pieces(side) if side != "any":
            had = things.pieces(group, scope, quantity, "any")
            return Phrase("text-if-player-has", side=scope.seen(side), things=had)
        case of.Cards(_, _, side) if side != "any" and "revealed" not in group.piles:
            had = things.group(group, scope, quantity, "in-own")
            return Phrase("text-if-player-has", side=scope.seen(side), things=had)
        case of.Under(of.Ref() as host, of.ANYTHING, links) if scope.this != "tamer":
            had = nouns.counted("link" if links else "source", quantity)
            return Phrase("text-if-has", host=things.target(host, scope), things=had)
        case of.Under(of.Ref() as host, like, links) if referent(host, scope).head == "digimon":
            had = descriptions.held(like, scope, quantity, links)
            return Phrase("text-if-has", host=things.target(host, scope), things=had)
        case of.Cards(("revealed",), like) if scope.reveals_one and quantity == nouns.SOME:
            return Phrase("text-if-it-is", what=descriptions.described(like, scope, on_field=False))
        case of.Result() if done := _so_many_done(group, quantity, scope):
            return done
    there = things.group(group, scope, quantity, "in")
    return Phrase("text-if-there", things=there, size=size)


def happenings(whens: Sequence[When], scope: Scope) -> Part:
    match whens:
        case [first, second] if _differ_in_one_place(first, second):
            given = None if isinstance(first.given, is_.Check) else first.given
            start, last = (
                happening(replace(one, given=None) if given else one, scope) for one in whens
            )
            either = Folded("list-or", start=start, last=last)
            return beside(either, _given(first, scope) if given else "")
    return joined([happening(one, scope) for one in whens], "text-or-when")


def _differ_in_one_place(first: When, second: When) -> bool:
    """Then what comes before and after that place in their words need be said only once."""
    if not (first.subject and second.subject):
        return False
    if first == replace(second, event=first.event):
        return not (first.card or first.other)
    return first in (replace(second, subject=first.subject), replace(second, out_of=first.out_of))


def happening(timing: When, scope: Scope) -> Part:
    """The clause that follows "when"."""
    event, subject = timing.event, timing.subject
    about_a_card = event in _NAMES_THE_CARD or event in _DIGIVOLVING
    card_like = timing.card or of.ANYTHING
    if event in ("option-used", "would-use"):
        card_like = replace(card_like, kinds=of.OPTION)
    card = descriptions.described(card_like, scope, on_field=False)
    if subject == of.THIS_CARD and about_a_card:
        card, subject = things.target(of.THIS_CARD, scope), None
    names_card = timing.card is not None or subject != timing.subject
    piece = _subject(subject, timing, scope)
    other = timing.other and replace(timing.other, kinds=timing.other.kinds or of.DIGIMON)
    foe = descriptions.described(other, scope, on_field=True) if other else ""
    if event == "card-trashed" and subject:
        foe = foe or piece
    if event == "would-digivolve" and other and subject is None:
        piece, foe = things.group(of.Pieces(timing.whose, other), scope, nouns.SOME), ""
    name: str = "trashed-for-digi-burst" if event == "digi-burst" and names_card else event
    if timing.given == WentTo("hand") and event == "returned":
        name, timing = "returned-to-hand", replace(timing, given=None)
    if timing.given == WentTo("deck-bottom") and event == "added-to-deck" and subject:
        name, timing, about_a_card = "put-under-deck", replace(timing, given=None), True
    if timing.given == is_.Fact("dna") and event == "would-digivolve":
        name, timing = "would-dna-digivolve", replace(timing, given=None)
    if event == "card-trashed" and timing.out_of == "top" and isinstance(subject, of.Pieces):
        name, timing = "top-card-trashed", replace(timing, out_of=None)
    whose = "you" if event == "would-use" and timing.subject == of.THIS_CARD else timing.whose
    origin: Part = Phrase("text-out-of", zone=timing.out_of) if timing.out_of else ""
    if event == "card-trashed" and foe and timing.out_of in ("link", "under"):
        is_link = timing.out_of == "link"
        origin, foe = (Phrase("text-from-links", host=foe), "") if is_link else ("", foe)
    if event == "card-trashed" and whose != "any" and not foe:
        match timing.out_of:
            case "hand" | "deck" | "security" as pile:
                origin, whose = things.place(of.Cards((pile,), side=whose), scope, "from"), "any"
    cause: Part = Phrase("text-cause", cause=timing.cause) if timing.cause else ""
    if timing.given == ByThisPiece() and timing.cause in ("effect", "your-effect"):
        cause = Phrase("text-by-an-effect-of", owner=things.owner(of.THIS, scope))
        timing = replace(timing, given=None)
    if isinstance(agent := timing.given, ByEffectOf) and timing.cause == "your-effect":
        yours = things.group(of.Pieces("you", of.Like((agent.kind,))), scope, nouns.SOME)
        cause = Phrase("text-by-an-effect-of", owner=Phrase("text-of-other", owner=yours))
        timing = replace(timing, given=None)
    clause = Phrase(
        f"text-when-{name}",
        piece=piece,
        card=card,
        whose=scope.seen(whose),
        into=Phrase("text-into", card=card) if names_card else "",
        other=foe,
        has_other="yes" if foe else "no",
        how=beside(origin, cause),
    )
    unsaid = [
        card if timing.card and subject and not about_a_card else "",
        foe if event not in _NAMES_THE_OTHER else "",
    ]
    asides = [Phrase("text-involving", what=part) for part in unsaid if part]
    return beside(clause, *asides, _given(timing, scope))


def _given(timing: When, scope: Scope) -> Part:
    match timing.given:
        case None:
            return ""
        case is_.Is(of.THIS, like) if timing.subject == of.THIS:
            clause = _is(of.THIS, like, scope, "yes", Phrase("text-pronoun", head=scope.this))
        case given:
            clause = condition(given, scope)
    return Phrase("text-given", clause=clause)


def _subject(subject: of.Ref | of.Pieces | None, timing: When, scope: Scope) -> Part:
    if isinstance(subject, of.Ref):
        return things.target(subject, scope)
    if subject is None:
        played = timing.card or of.ANYTHING
        like = played if timing.event == "played" else of.Like(of.DIGIMON)
        subject = of.Pieces(timing.whose, like)
    return things.group(subject, scope, nouns.SOME)
