"""Bringing about what an ability waits for: by ordinary moves, or by a prompter's effect.

The prompter is the one made-up card. It lies in a trash, and acts as the main phase begins.
"""

from dataclasses import replace

from tests.dcg.directed.casting import cast
from tests.dcg.directed.stage import A_DIGIMON, FILLER, OPPONENT, YOU, Stage, can_link, partners
from tutor.cards.shipped import BUILT_IN
from tutor.dcg.definitions import Definition
from tutor.dcg.rules.digivolution import requirements_met
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect, When
from tutor.dcg.trees.circumstances import ByKeyword, CameFrom, LayFaceDown
from tutor.dcg.trees.conditions import Battling, DigiXrosing, Fact, Memory
from tutor.dcg.trees.flipping import WasFaceUp
from tutor.dcg.trees.grants import Dp
from tutor.dcg.trees.origins import FromTamer
from tutor.dcg.trees.targets import (
    ANYTHING,
    FOE,
    INTO,
    OPTION,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Pieces,
    Under,
)

ANY_PIECE = Choose(Pieces("any", ANYTHING))
OWN_PIECE = Choose(Pieces("you", ANYTHING))
_BLOCKER = Like(of.DIGIMON, keywords=("Blocker",))
_WEAK, STRONG = Like(of.DIGIMON, dp=of.at_most(1000)), Like(of.DIGIMON, dp=of.at_least(15000))


class Scene(Stage):
    """`star` prints the ability, in its `part`, and that works in `place` and `during` a turn."""

    def __init__(self, star, part, tree, rng):
        super().__init__(tree, rng)
        self.star, self.part, self.tree = star, part, tree
        self.place, self.during = getattr(tree, "place", "battle"), getattr(tree, "during", "any")
        self.verbs = set()
        """The kinds of move that lead there."""
        self.state.active = self.seat(self.during)

    def asks(self, kind):
        return [node for node in walk(self.tree) if node == kind or type(node) is kind]

    def act(self, seat, *verbs):
        """False where it can't be that seat's turn."""
        if self.during == "any":
            self.state.active = seat
        if self.state.active == seat:
            self.verbs.update(verbs)
        return self.state.active == seat

    def prompt(self, seat, action, event="main-phase-starts"):
        effect = Effect((When(event),), (action,), place="trash")
        kinds = (self.rng.choice(["digimon", "tamer", "option"]),)
        self.lay(Definition("P-999", "Prompter", kinds, (), abilities=(effect,)), seat, "trash")

    def favour(self, thing, *refs):
        self.favoured.append(thing)
        self.cast_as |= dict.fromkeys(refs, thing)
        return thing

    def holder(self, *likes, such_that=None):
        """The star where its ability works: the piece, if that is on the field."""
        if THIS_CARD in self.cast_as:
            return self.cast_as.get(THIS)
        if self.place in ("hand", "trash", "security"):
            card = self.cast_as[THIS_CARD] = self.lay(self.star, YOU, self.place)
            self.state.face_up |= {card} if self.place == "security" else set()
            return None
        area = "breeding" if self.place == "breeding" else "battle"
        if self.part in ("own", "option"):
            piece = self.field(YOU, card=self.star, area=area)
            card = piece.top
        else:
            likes = [A_DIGIMON, *likes, *self.wishes[THIS]]
            likes += [self.star.link.host] if self.part == "link" else []
            piece = self.field(YOU, *likes, area=area, such_that=such_that)
            card = self.tuck(piece, self.star, links=self.part == "link")
        self.cast_as |= {THIS: piece, THIS_CARD: card}
        return piece

    def subject(self, when, *likes, seat=None):
        """The piece that it happens to."""
        holder = self.holder(*likes) if when.subject == THIS else self.holder()
        if holder and when.subject == THIS:
            return self.favour(holder, THAT)
        group = when.subject
        if not isinstance(group, Pieces):
            group = Pieces("any" if seat is None else ("you", "opponent")[seat])
        seat = self.seat(self.during if group.side == "any" and self.perhaps() else group.side)
        return self.favour(self.field(seat, group.like, *likes, *self.wishes[THAT]), THAT)

    def foe(self, when, piece, *likes):
        battling = [one.like for one in self.asks(Battling)]
        wishes = [*self.wishes[FOE], *self.wishes[of.ATTACKER], *battling]
        likes = [
            when.other,
            *wishes,
            *(likes if self.perhaps() or not (wishes or when.other) else ()),
        ]
        return self.favour(self.field(1 - piece.owner, A_DIGIMON, *likes), FOE)

    def causer(self, when, usually=None):
        if when.cause in ("opponent-effect", "not-your-effect", "not-your-effect-or-battle"):
            return OPPONENT
        if when.cause == "your-effect":
            return YOU
        return self.seat("any") if usually is None else usually

    def loose(self, when, pile, *likes, such_that=None):
        """The card that it happens to, in that pile."""
        if when.subject == THIS_CARD or (when.subject == THIS and self.part == "own"):
            return self.favour(self.lay(self.star, YOU, pile), THIS_CARD)
        self.holder()
        group = when.subject if isinstance(when.subject, Pieces) else Pieces(when.whose, ANYTHING)
        likes = [group.like, when.card, *likes, *self.wishes[THAT], *self.wishes[INTO]]
        seat = self.seat(self.during if group.side == "any" else group.side)
        return self.favour(self.lay(self.fitting(*likes, such_that=such_that), seat, pile))

    def taken(self, when, pile, *likes, **terms):
        """The same, with the prompter's words for it. It may lie under a piece."""
        in_a_stack = pile in ("under", "link", "top")
        card = self.loose(when, "trash" if in_a_stack else pile, *likes, **terms)
        named = Like(names=(card.name,))
        if not in_a_stack:
            self.state.face_up |= {card} if pile == "security" else set()
            return card, Choose(Cards((pile,), named, "any"))
        self.state.areas[card.owner].trash.remove(card)
        if pile == "top" and "option" in card.definition.kinds:
            self.state.new_piece((card,)).placed_by_effect = card
            return card, Pieces("any", named)
        host = self.field(card.owner, A_DIGIMON, when.other)
        host.restack((card, *host.cards) if pile == "top" else (*host.cards, card))
        if pile == "top":
            return card, of.TopCard(Pieces("any", named))
        return card, Choose(Under(Pieces("any"), named))


def cue(scene, when):
    piles = [one.pile for one in scene.asks(CameFrom)]
    CUES[when.event](scene, replace(when, out_of=piles[0]) if piles and scene.mostly() else when)
    for wanted in scene.asks(Memory):
        if wanted.side == "opponent" and wanted.bound.low and scene.perhaps():
            moment = "attacks" if "attack" in scene.verbs else "main-phase-starts"
            scene.prompt(YOU, do.GainMemory(-15), moment)


def _declared(scene, when):
    scene.favour(scene.holder() or scene.cast_as[THIS_CARD])
    scene.act(YOU, "activate")


def _countered(scene, when):
    scene.favour(scene.holder() or scene.cast_as[THIS_CARD])
    scene.favour(scene.field(OPPONENT, A_DIGIMON))
    scene.act(OPPONENT, "attack", "counter")


def _used(scene, when):
    when = replace(when, subject=THIS_CARD) if when.event == "use" else when
    card = scene.loose(when, "hand", Like(OPTION))
    scene.colors_for(card.definition, card.owner)
    if not scene.act(card.owner, "use"):
        scene.prompt(card.owner, do.Use(Choose(Cards(("hand",), Like(names=(card.name,))))))


def _checked(scene, when):
    scene.favour(scene.field(OPPONENT, A_DIGIMON))
    scene.act(OPPONENT, "attack")
    card = scene.favour(scene.lay(scene.star, YOU, "security"), THIS_CARD)
    scene.state.face_up |= {card} if scene.asks(WasFaceUp) and scene.mostly() else set()


def _in_turn(scene, when):
    scene.holder()
    if when.whose != "any":
        scene.state.active = scene.seat(when.whose)
    if when.event == "turn-starts":
        scene.state.phase = "unsuspend"
    scene.verbs.add("pass")


def _played(scene, when):
    pile = when.out_of or ("hand" if scene.mostly() else scene.rng.choice(["trash", "under"]))
    card, target = scene.taken(when, pile, such_that=lambda card: card.is_playable)
    if card.definition is scene.star and scene.part == "own":
        scene.cast_as["top"] = card
    recipe = card.definition.xros or card.definition.assembly
    if recipe and (scene.asks(DigiXrosing) or scene.perhaps()):
        for like, copies in recipe.slots:
            for _ in range(min(copies, 6)):
                pile_of = "hand" if card.definition.xros else "trash"
                scene.favour(scene.lay(scene.fitting(like), card.owner, pile_of))
    by_effect = when.cause or pile != "hand" or not scene.mostly()
    if by_effect or not scene.act(card.owner, "play"):
        scene.prompt(card.owner, do.Play(target, 0 if when.event == "would-play" else None))


def _digivolved(scene, when):
    pile = when.out_of or "hand"
    is_the_base = when.subject == THIS and (when.event == "would-digivolve" or scene.part != "own")
    if is_the_base:
        likes = [when.card, *scene.wishes[INTO], *scene.wishes[THIS] * (when.event == "digivolved")]
        if scene.asks(Fact("dna")) and scene.part == "own":
            base = scene.holder()
            into = scene.fitting(*likes, such_that=lambda card: partners(card, scene.star))
            scene.favour(scene.field(YOU, scene.rng.choice(partners(into, scene.star))))
            scene.verbs.add("dna")
        elif scene.part == "own":
            base = scene.holder()
            test = (lambda card: requirements_met(card, scene.star)) if scene.mostly() else None
            into = scene.fitting(A_DIGIMON, *likes, such_that=test)
        else:
            into = scene.fitting(A_DIGIMON, *likes)
            base = scene.holder(such_that=lambda top: requirements_met(into, top))
        card = scene.favour(scene.lay(into, YOU, pile))
    elif when.event == "would-digivolve" and isinstance(when.subject, Pieces):
        base = scene.subject(when)
        into = scene.fitting(when.card, such_that=lambda c: requirements_met(c, base.definition))
        card = scene.favour(scene.lay(into, base.owner, pile))
    else:
        card = scene.loose(
            when,
            pile,
            such_that=lambda card: any(
                way.base.kinds == of.TAMER or not scene.asks(FromTamer) for way in card.requirements
            ),
        )
        base = _base(scene, when, card)
    scene.favour(base, THAT)
    if card.definition is scene.star:
        scene.cast_as |= {THIS: base, "top": card}
    by_effect = when.cause or pile != "hand" or not scene.mostly()
    if by_effect or not scene.act(card.owner, "dna" if "dna" in scene.verbs else "digivolve"):
        into = Cards((pile,), Like(names=(card.name,)))
        scene.prompt(card.owner, do.Digivolve(OWN_PIECE, into, 0))


def _base(scene, when, card):
    if card.definition.dna and (scene.asks(Fact("dna")) or not card.definition.requirements):
        one, two = scene.rng.choice(card.definition.dna).pair
        scene.favour(scene.field(card.owner, A_DIGIMON, one))
        scene.verbs.add("dna")
        return scene.field(card.owner, A_DIGIMON, two)
    area = "breeding" if scene.place == "breeding" and when.subject == THIS else "battle"
    return scene.base_for(card.definition, card.owner, when.other, area)


def _attacks(scene, when):
    piece = scene.subject(when)
    scene.act(piece.owner, "attack", "block")
    piece.suspended = False
    if when.event in ("blocked", "target-changed"):
        scene.foe(when, piece, _BLOCKER)
    elif when.other or (when.event != "checks" and scene.perhaps()):
        scene.foe(when, piece).suspended = True
    elif scene.perhaps():
        card = scene.lay(BUILT_IN[FILLER], 1 - piece.owner, "security")
        scene.state.face_up.add(card)


def _blocks(scene, when):
    piece = scene.subject(when, *[_BLOCKER] * isinstance(scene.tree, Effect))
    scene.act(scene.foe(when, piece).owner, "attack", "block")


def battle(scene, when, *foe):
    piece = scene.subject(when)
    other = scene.foe(when, piece, *foe)
    scene.verbs.add("attack")
    (other if scene.state.active == piece.owner else piece).suspended = True


def _wins(scene, when):
    battle(scene, when, _WEAK)


def _leaves(scene, when):
    may_battle = when.cause in (None, "not-your-effect") and "deleted" in when.event
    if when.cause == "battle" or (may_battle and not scene.mostly()):
        return battle(scene, when, STRONG)
    if when.event == "option-trashed":
        when = replace(when, subject=Pieces("any", Like(OPTION)))
    scene.subject(when)
    send = do.Send(ANY_PIECE, scene.rng.choice(["hand", "deck-bottom"]))
    ways = {
        "deleted": [do.Delete(ANY_PIECE)],
        "returned": [send],
        "trashed": [do.Send(ANY_PIECE, "trash")],
    }
    way = scene.rng.choice(ways.get(when.event.rpartition("-")[2], [send, do.Delete(ANY_PIECE)]))
    if when.cause == "zero-dp":
        way = do.Give(ANY_PIECE, (Dp(-30000),))
    return scene.prompt(scene.causer(when), way)


def _turned(scene, when):
    piece = scene.subject(when)
    piece.suspended = when.event == "unsuspended"
    if scene.asks(ByKeyword("Alliance")):
        for _ in range(2):
            scene.favour(scene.field(YOU, Like(of.DIGIMON, keywords=("Alliance",))))
        scene.act(YOU, "attack")
    elif piece.suspended and not when.cause and scene.perhaps() and scene.act(piece.owner):
        scene.state.phase = "unsuspend"
    elif piece.suspended or when.cause or scene.perhaps() or not scene.act(piece.owner, "attack"):
        scene.prompt(
            scene.causer(when), (do.Unsuspend if piece.suspended else do.Suspend)(ANY_PIECE)
        )


def _trashed(scene, when):
    pile = when.out_of or "hand"
    if when.subject in (THIS_CARD, None):
        card, target = scene.taken(when, pile)
        seat = card.owner
    else:
        piece = scene.subject(when, when.card if pile == "top" else None)
        like = when.card if when.card and pile != "top" else ANYTHING
        card, seat = scene.favour(scene.put_under(piece, like, pile == "link")), piece.owner
        named = Like(names=(card.name,))
        if scene.asks(LayFaceDown):
            piece.face_down, named = piece.face_down | {card}, Like(face_down=True)
        target = Choose(Under(Pieces("any", ANYTHING), named, pile == "link"))
        target = of.TopCard(ANY_PIECE) if pile == "top" else target
    scene.prompt(scene.causer(when, seat), do.Send(target, "trash"))


def _sent(pile, to):
    def send(scene, when):
        if when.subject == THIS:
            card = scene.favour(scene.put_under(scene.subject(when), when.card or ANYTHING))
            target = Choose(Under(Pieces("you"), Like(names=(card.name,))))
        else:
            card, target = scene.taken(when, when.out_of or pile)
        scene.prompt(scene.causer(when, card.owner), do.Send(target, to, scene.perhaps()))

    return send


def _security_removed(scene, when):
    if when.cause or scene.perhaps():
        return _sent("security", scene.rng.choice(["trash", "hand"]))(scene, when)
    card = scene.loose(when, "security")
    scene.favour(scene.field(1 - card.owner, A_DIGIMON))
    return scene.act(1 - card.owner, "attack")


def _placed_under(scene, when):
    piece = scene.subject(when)
    card = scene.lay(scene.fitting(when.card), piece.owner, "trash")
    target = Choose(Cards(("trash",), Like(names=(card.name,))))
    if when.out_of == "top":
        scene.put_under(piece, A_DIGIMON)
        piece.restack((piece.top, *reversed(piece.cards[1:])))
        target = of.TopCard(OWN_PIECE)
    scene.prompt(piece.owner, do.PlaceUnder(target, OWN_PIECE, face_down=not scene.mostly()))


def _placed(scene, when):
    card, target = scene.taken(when, "hand", Like(OPTION))
    scene.prompt(card.owner, do.PlaceInBattleArea(target))


def _linked(scene, when):
    if when.subject == THIS_CARD:
        card = scene.loose(when, "hand")
        host = scene.field(YOU, A_DIGIMON, scene.star.link.host, *scene.wishes[THIS])
        scene.favour(host, THIS)
    else:
        host = scene.subject(when, Like(traits=("Appmon",)) if scene.mostly() else None)
        fitting = scene.fitting(when.card, such_that=lambda card: can_link(card, host.definition))
        card = scene.favour(scene.lay(fitting, host.owner, "hand"))
    if not scene.act(card.owner, "link"):
        scene.prompt(card.owner, do.Link(Choose(Cards(("hand",))), OWN_PIECE, 0))


def _moved(scene, when):
    piece = scene.subject(when)
    areas = scene.state.areas[piece.owner]
    if piece in areas.battle and not areas.breeding:
        areas.battle.remove(piece)
        areas.breeding.append(piece)
        piece.area = "breeding"
    if not scene.act(piece.owner, "move"):
        scene.prompt(piece.owner, do.MoveOut(Pieces("you", areas=("breeding",))))


def _hatched(scene, when):
    scene.act(scene.loose(when, "eggs", Like(("egg",))).owner, "hatch")


def _burst(scene, when):
    burster = cast([Like(keywords=("Digi-Burst",))], scene.rng, area="battle")
    piece = scene.favour(scene.field(YOU, card=burster), THAT)
    if when.subject == THIS_CARD:
        scene.favour(scene.tuck(piece, scene.star), THIS_CARD)
        scene.cast_as[THIS] = piece
    else:
        scene.holder()
    scene.furnish(burster.abilities)
    scene.act(YOU, "activate")


def _digisorbs(scene, when):
    _digivolved(scene, When("digivolved", Pieces("you", Like(keywords=("Digisorption",)))))


CUES = {
    "main": _declared,
    "counter": _countered,
    "security": _checked,
    "security-removed": _security_removed,
    "security-added": _sent("trash", "security-top"),
    "added-to-hand": _sent("trash", "hand"),
    "added-to-deck": _sent("trash", "deck-bottom"),
    "card-trashed": _trashed,
    "would-lose-sources": lambda scene, when: _trashed(scene, replace(when, out_of="under")),
    "placed-under": _placed_under,
    "placed-in-battle-area": _placed,
    "blocks": _blocks,
    "moved": _moved,
    "hatched": _hatched,
    "digi-burst": _burst,
    "would-digisorb": _digisorbs,
    **dict.fromkeys(("use", "would-use", "option-used"), _used),
    **dict.fromkeys(("turn-starts", "main-phase-starts", "turn-ends"), _in_turn),
    **dict.fromkeys(("played", "would-play"), _played),
    **dict.fromkeys(("digivolved", "would-digivolve"), _digivolved),
    **dict.fromkeys(("linked", "would-link"), _linked),
    **dict.fromkeys(("suspended", "unsuspended"), _turned),
    **dict.fromkeys(("attacks", "attack-ends", "blocked", "target-changed", "checks"), _attacks),
    **dict.fromkeys(("wins-battle", "deletes-in-battle", "fells-in-battle"), _wins),
    **dict.fromkeys(("deleted", "would-be-deleted", "returned", "would-be-returned"), _leaves),
    **dict.fromkeys(("leaves", "would-leave", "option-trashed"), _leaves),
}
