"""Ultimate Battle in words. Importing this registers how its facts are worded."""

from tutor.core.steps import Refusal
from tutor.language.catalogue import listed, say
from tutor.language.narration import word
from tutor.ultimate import cards
from tutor.ultimate.cards import Ability, Cost, Digimon, Effect, Face, Level, Line

_MESSAGES: dict[type, str] = {
    cards.GainOnEvolving: "gain-on-evolving",
    cards.GainOnWinning: "gain-on-winning",
    cards.PowerAgainst: "power-against",
    cards.Support: "support",
    cards.NoWaiver: "no-waiver",
    cards.Draw: "draw",
    cards.Waive: "waive",
    cards.Relocate: "relocate",
    cards.AddPower: "add-power",
    cards.ChangeAttack: "change-attack",
    cards.ReduceLoss: "reduce-loss",
}


@word.register
def level_name(fact: Level, lang: str) -> str:
    return say(lang, f"ub-level-{fact.name.lower()}")


@word.register
def cost_text(fact: Cost, lang: str) -> str:
    parts = [part for part in (fact.marks, *fact.named) if part]
    return " + ".join(parts) or say(lang, "ub-cost-free")


def finding_text(line: int, deck: str | None, why: Refusal, lang: str, *, is_fault: bool) -> str:
    """What the rules say against a line of somebody's file."""
    message = "error-ub-illegal-deck" if is_fault else "ub-check-warning"
    text = say(lang, message, deck=deck or "", why=word(why, lang))
    return say(lang, "error-on-line", line=line, text=text)


def line_text(line: Line, lang: str) -> str:
    cost = cost_text(line.cost, lang)
    if line.partner is None:
        return say(lang, "ub-card-line", previous=line.previous, cost=cost)
    extra = "none" if line.cost == Cost() else cost
    return say(lang, "ub-card-jogress", previous=line.previous, partner=line.partner, cost=extra)


def status_text(face: Face, lang: str, *, short: bool = False) -> str:
    """How far the card's values can be trusted. The short form fits on its face."""
    return say(lang, f"ub-status-{face.status}{'.short' if short else ''}")


def card_text(face: Face, lang: str) -> list[str]:
    """What a card does, a sentence or two for each thing, made from what the engine runs."""
    if isinstance(face, Digimon):
        return _digimon_text(face, lang)
    if face.effect is None:
        return [say(lang, "ub-card-payment")]
    phase = say(lang, f"ub-phase-{face.timing}")
    return [
        say(lang, "ub-card-timing", phase=phase, from_hand=word(face.from_hand, lang)),
        *([say(lang, "ub-card-discard", count=face.discards)] if face.discards else []),
        _text_of(face.effect, lang),
    ]


def _digimon_text(face: Digimon, lang: str) -> list[str]:
    texts = [line_text(line, lang) for line in face.lines]
    if face.mobility:
        names = listed(lang, [say(lang, f"ub-mobility-{name}") for name in face.mobility])
        message = "ub-card-mobility-child" if face.level is Level.CHILD else "ub-card-mobility"
        texts.append(say(lang, message, ability=names))
    texts += [say(lang, "ub-card-trait", trait=trait) for trait in face.traits]
    texts += [_text_of(ability, lang) for ability in face.abilities]
    return [*texts, say(lang, "ub-card-guard")] if face.guard else texts


def _text_of(item: Ability | Effect, lang: str) -> str:
    values = {name: word(getattr(item, name), lang) for name in item.__match_args__}
    return say(lang, f"ub-card-{_MESSAGES[type(item)]}", **values)
