"""Fits a phrase into a trigger: whom the event happens to, and where a card comes from."""

from dataclasses import replace

from tutor.cards.compiler.drafts import ThisIf, UnclearError, need
from tutor.cards.compiler.likes import any_of
from tutor.cards.compiler.nouns import Noun, Phrase, Source, ref_of, whole_group
from tutor.dcg.terms import Side, Zone
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.conditions import AllOf, Is
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Either,
    Group,
    Like,
    Pieces,
    Ref,
    Target,
    Under,
)

Origin = Source | Zone
_ABOUT_CARDS = ("would-play", "would-use", "card-trashed", "option-used")


def owned_by(phrase: Phrase, side: Side) -> Phrase:
    def owned(noun: Noun) -> Noun:
        need(noun.side in (None, side))
        return noun._replace(side=side, marks=noun.marks - {"card"})

    items = (replace(item, nouns=tuple(map(owned, item.nouns))) for item in phrase.items)
    return replace(phrase, items=tuple(items))


def with_subject(event: When, phrase: Phrase) -> tuple[When, ...]:
    """One for each sort of piece that the phrase lists."""
    if event.event in _ABOUT_CARDS:
        return (_about_cards(event, phrase),)
    if event.subject == THIS_CARD == ref_of(phrase):
        return (event,)
    group = whole_group(_on_the_field(phrase) if event.event == "played" else phrase)
    subjects = group.groups if isinstance(group, Either) else (group,)
    return tuple(_happening_to(event, subject) for subject in subjects)


def _on_the_field(phrase: Phrase) -> Phrase:
    """A "card" that is played."""
    items = (
        replace(
            item,
            nouns=tuple(
                n if n.sources else n._replace(marks=n.marks - {"card"}) for n in item.nouns
            ),
        )
        for item in phrase.items
    )
    return replace(phrase, items=tuple(items))


def _happening_to(event: When, subject: Group) -> When:
    if isinstance(subject, ThisIf):
        is_so = Is(THIS, subject.like)
        event = replace(event, given=AllOf((is_so, event.given)) if event.given else is_so)
        subject = THIS
    if not (isinstance(subject, Pieces) or (isinstance(subject, Ref) and subject == THIS)):
        raise UnclearError
    if event.subject == THIS_CARD:
        need(isinstance(subject, Pieces) and subject.side != "opponent")
        return replace(event, other=getattr(subject, "like", None))
    need(event.subject in (None, subject))
    if event.event == "fells-in-battle" and subject == THIS:
        # Its own effect is gone unless it survives.
        event = replace(event, event="deletes-in-battle")
    return replace(event, subject=subject)


def _about_cards(event: When, phrase: Phrase) -> When:
    if ref := ref_of(phrase):
        need(ref == THIS_CARD and event.event != "option-used")
        event = replace(event, out_of=phrase.items[0].pile or event.out_of)
        need(event.event != "card-trashed" or event.out_of)
        hosts = event.subject
        need(not isinstance(hosts, Pieces) or not (hosts.other or hosts.side == "opponent"))
        other = hosts.like if isinstance(hosts, Pieces) else None
        return replace(event, subject=THIS_CARD, whose="any", other=other)
    last = phrase.items[-1].nouns[-1] if phrase.items[-1].nouns else Noun()
    if last.sources:
        need(len(last.sources) == 1 and event.out_of is None)
        source = last.sources[0]
        if isinstance(source, Under) and "link" in last.marks:
            source = replace(source, links=True)
        event = coming_from(event, source)
    elif last.side:
        need(event.whose == "any" and event.out_of is None)
        event = replace(event, whose=last.side)
        if event.event == "card-trashed":
            need("stacked" in last.marks)
            event = coming_from(replace(event, whose="any"), Under(Pieces(last.side)))
    need(event.event != "card-trashed" or event.out_of)
    return replace(event, card=card_of(phrase, last.sources))


def card_of(phrase: Phrase, sources: tuple[Source, ...]) -> Like | None:
    """What the card is like, apart from whose it is and where."""
    nouns = [noun for item in phrase.items for noun in item.nouns]
    need(len(sources) < 2 and not any(item.ref or item.bound for item in phrase.items))
    need(all(item.count in (None, 1) for item in phrase.items))
    for noun in nouns:
        need(noun.sources in ((), sources) and not any(noun[3:-1]) and not noun.like.face_down)
        need(not noun.marks & {"other", "such", "security", "in-security"})
    like = any_of([noun.like for noun in nouns])
    return None if like == ANYTHING else like


def coming_from(event: When, origin: Origin | None) -> When:
    if isinstance(origin, Cards):
        need(len(origin.piles) == 1 and origin.piles != ("revealed",))
        return replace(event, out_of=origin.piles[0], whose=origin.side)
    if isinstance(origin, Under):
        need(event.event == "card-trashed")
        return replace(
            event, out_of="link" if origin.links else "under", subject=hosts_of(origin.host)
        )
    if isinstance(origin, Pieces):
        raise UnclearError
    return replace(event, out_of=origin)


def hosts_of(hosts: Target) -> Ref | Pieces:
    group = hosts.among if isinstance(hosts, Choose) else hosts
    if isinstance(group, Pieces) or (isinstance(group, Ref) and group == THIS):
        return group
    raise UnclearError
