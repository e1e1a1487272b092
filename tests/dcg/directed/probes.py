"""Making the rules ask for a lasting ability: a keyword, or what a persistent effect grants."""

from dataclasses import replace

from tests.dcg.directed.cues import ANY_PIECE, OWN_PIECE, STRONG, battle, cue
from tests.dcg.directed.stage import A_DIGIMON, FILLER, OPPONENT, YOU
from tutor.cards.shipped import BUILT_IN
from tutor.dcg.rules.keywords.effects import effect_of
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import MUTED_BY, WHEN_ATTACKING, Effect, Keyword, When
from tutor.dcg.trees.grants import Allow, Ban, Dp, Gains
from tutor.dcg.trees.partnering import CountsFor
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Pieces,
    Player,
    TopCard,
    Under,
    at_most,
    exactly,
)

_ON_A_PIECE = {
    "be-deleted": do.Delete(ANY_PIECE),
    "be-deleted-by-effects": do.Delete(ANY_PIECE),
    "be-deleted-by-opponent": do.Delete(ANY_PIECE),
    "be-trashed": do.Send(ANY_PIECE, "trash"),
    "be-returned": do.Send(ANY_PIECE, "hand"),
    "be-returned-by-opponent": do.Send(ANY_PIECE, "hand"),
    "leave": do.Send(ANY_PIECE, "hand"),
    "leave-by-others": do.Send(ANY_PIECE, "hand"),
    "be-de-digivolved": do.DeDigivolve(ANY_PIECE, 1),
    "have-stack-trashed": do.Send(TopCard(ANY_PIECE), "trash"),
    "lose-source": do.Send(Under(ANY_PIECE), "trash"),
    "lose-dp": do.Give(ANY_PIECE, (Dp(-1000),)),
    "lose-dp-by-opponent": do.Give(ANY_PIECE, (Dp(-1000),)),
    "DpFloor": do.Give(ANY_PIECE, (Dp(-30000),)),
    "Immune": do.Suspend(ANY_PIECE),
    "suspend": do.Suspend(ANY_PIECE),
}
"""What the other side's prompter tries."""
_EVENTS = {
    "Blocker": "blocks",
    "block": "blocks",
    "Collision": "blocked",
    "be-blocked": "blocked",
    "be-redirected": "blocked",
    "Security A.": "checks",
    "ChecksReversed": "checks",
    "Piercing": "wins-battle",
    "Link +": "linked",
    "digivolve": "would-digivolve",
    "AlsoAtAttackEnd": "attack-ends",
    **{banned: timing.event for timing, banned in MUTED_BY.items()},
}
_OF_A_PLAYER = {
    "play": "would-play",
    "play-by-effect": "would-play",
    "use-options": "would-use",
}


def probe(scene, target, grant):
    ability = grant.ability if isinstance(grant, Gains) else None
    effect = effect_of(ability) if isinstance(ability, Keyword) else ability
    word = ability.name if isinstance(ability, Keyword) else type(grant).__name__
    word, like = (grant.what, grant.like) if isinstance(grant, Ban | Allow) else (word, None)
    if isinstance(target, Player):
        return _of_a_player(scene, target.side, word, like)
    subject = target if isinstance(target, Pieces) else THIS
    if isinstance(effect, Effect):
        timing = scene.rng.choice(effect.timings)
        cue(scene, replace(timing, subject=subject) if timing.subject == THIS else timing)
        return scene.furnish((target, effect))
    when = When(_EVENTS.get(word, "attacks"), subject)
    if word in _OWN_WAYS:
        return _OWN_WAYS[word](scene, when, grant)
    if word in _ON_A_PIECE:
        piece = scene.subject(when)
        scene.put_under(piece, like or A_DIGIMON)
        return scene.prompt(1 - piece.owner, _ON_A_PIECE[word])
    other = like if like and not like.is_anything else None
    if word == "digivolve":
        if other and subject == THIS and scene.star.level:
            other = replace(other, level=exactly(scene.star.level + 1))
        return cue(scene, replace(when, card=other))
    if word in _EVENTS or scene.perhaps():
        other = (
            replace(other or A_DIGIMON, keywords=("Blocker",)) if when.event == "blocked" else other
        )
        return cue(scene, replace(when, other=other))
    return battle(scene, replace(when, other=other))


def _of_a_player(scene, side, word, like):
    scene.holder()
    seat = scene.seat(side)
    whose = ("you", "opponent")[seat]
    if word in _OF_A_PLAYER:
        cause = "effect" if word == "play-by-effect" else None
        cue(scene, When(_OF_A_PLAYER[word], whose=whose, card=like, cause=cause))
    elif word == "SecurityDp":
        scene.lay(BUILT_IN[FILLER], seat, "security")
        scene.favour(scene.field(1 - seat, A_DIGIMON))
        scene.act(1 - seat, "attack")
    elif word == "TurnEndsAt":
        scene.act(seat, "pass")
    else:
        piece = scene.field(seat, card=BUILT_IN[FILLER])
        scene.field(1 - seat, A_DIGIMON)
        scene.lay(scene.fitting(A_DIGIMON, like), seat, "hand")
        scene.lay(BUILT_IN["ST1-05"], seat, "hand")
        hand = Cards(("hand",))
        tries = {
            "gain-memory-but-by-tamers": do.GainMemory(1),
            "reduce-play-cost": do.Play(Choose(hand), 1),
            "reduce-digivolution-cost": do.Digivolve(OWN_PIECE, hand, 1),
            "ignore-requirements": do.Digivolve(OWN_PIECE, hand, ignore_requirements=True),
            "DeletionLimit": do.Delete(Choose(Pieces("opponent", Like(DIGIMON, dp=at_most(2000))))),
        }
        scene.favour(piece)
        scene.prompt(seat, tries[word])


def _without_its_color(scene, when, grant):
    scene.favour(scene.lay(scene.star, YOU, "hand"), THIS_CARD)
    scene.act(YOU, "use")
    for like in getattr(getattr(grant, "ability", None), "specified", ()):
        scene.field(YOU, like)


def _just_played(scene, when, grant):
    piece = scene.subject(when)
    piece.arrived = scene.state.turn
    scene.act(piece.owner, "attack")


def _at_the_unsuspend_phase(scene, when, grant):
    piece = scene.subject(when)
    piece.suspended, scene.state.phase = True, "unsuspend"
    is_reboot = isinstance(grant, Gains)
    if not scene.act(1 - piece.owner if is_reboot else piece.owner):
        scene.prompt(piece.owner, do.Unsuspend(ANY_PIECE))


def _unsuspended_foe(scene, when, grant):
    piece = scene.subject(when)
    scene.foe(when, piece, grant.like)
    scene.act(piece.owner, "attack")


def _checks_a_card(scene, when, grant):
    piece = scene.subject(when)
    card = scene.fitting(grant.like, such_that=lambda card: When("security") in walk(card))
    scene.lay(card, 1 - piece.owner, "security")
    scene.act(piece.owner, "attack")


def _shortcut(scene, when, grant):
    scene.subject(when)
    scene.favour(scene.lay(scene.fitting(grant.into), YOU, "hand"))
    scene.act(YOU, "digivolve")


def _borrows(scene, when, grant):
    like = grant.like if not isinstance(grant, Gains) else grant.ability.specified[0]
    lender = scene.put_under(scene.subject(when), like).definition
    if effects := [one for one in lender.abilities if isinstance(one, Effect)]:
        effect = scene.rng.choice(effects)
        timing = scene.rng.choice(effect.timings)
        scene.during = effect.during
        scene.state.active = scene.seat(effect.during)
        cue(scene, timing)
        scene.furnish(effect)


def _own_deletion(scene, when, grant):
    """Of the Digimon's own effect, so its top card must have one."""

    def deletes_by_dp(card):
        effects = [one for one in card.abilities if WHEN_ATTACKING in getattr(one, "timings", ())]
        deletions = tuple(node for node in walk(tuple(effects)) if isinstance(node, do.Delete))
        return any(isinstance(node, Like) and node.dp for node in walk(deletions))

    piece = scene.holder(such_that=deletes_by_dp)
    cue(scene, when)
    scene.furnish(piece.definition.abilities)


def _attacked(scene, when, grant):
    piece = scene.subject(when)
    piece.suspended = True
    scene.act(scene.foe(when, piece, grant.like).owner, "attack")


def _loses_a_check(scene, when, grant):
    piece = scene.subject(when)
    scene.favour(scene.lay(scene.fitting(STRONG), 1 - piece.owner, "security"))
    scene.act(piece.owner, "attack")


def _hit_while_attacking(scene, when, grant):
    cue(scene, when)
    scene.prompt(OPPONENT, do.Give(ANY_PIECE, (Dp(-1000),)), "attacks")


def _revealed(scene, when, grant):
    scene.lay(scene.star, YOU, "deck")
    wanted = Like(names=(grant.name,)) if grant.name else Like(level=exactly(grant.level))
    scene.prompt(YOU, do.Reveal(1, (do.Send(Choose(Cards(("revealed",), wanted)), "hand"),)))


def _as_material(scene, when, grant):
    if isinstance(grant, CountsFor):
        card = scene.fitting(Like(names=(grant.card,)), such_that=lambda c: c.dna or c.assembly)
    else:
        card = scene.fitting(A_DIGIMON, such_that=lambda card: grant.name in walk(card.xros))
    scene.favour(scene.lay(card, YOU, "hand"))
    scene.lay(scene.star, YOU, "trash")
    scene.holder()
    scene.act(YOU, "play", "dna")


_OWN_WAYS = {
    "Jamming": _loses_a_check,
    "Progress": _hit_while_attacking,
    "WhileRevealed": _revealed,
    "MaterialName": _as_material,
    "CountsFor": _as_material,
    "ignore-color": _without_its_color,
    "Use Req.": _without_its_color,
    "Rush": _just_played,
    "Reboot": _at_the_unsuspend_phase,
    "unsuspend": _at_the_unsuspend_phase,
    "unsuspend-in-phase": _at_the_unsuspend_phase,
    "UnsuspendToll": _at_the_unsuspend_phase,
    "attack-unsuspended": _unsuspended_foe,
    "activate-checked-cards": _checks_a_card,
    "be-attacked": _attacked,
    "Shortcut": _shortcut,
    "Borrows": _borrows,
    "Succession": _borrows,
    "DeletionLimit": _own_deletion,
}
