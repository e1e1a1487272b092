"""A small table, furnished with what one ability's tree speaks of. Its owner has seat 0."""

from collections import defaultdict
from dataclasses import fields, is_dataclass
from functools import partial

from tests.dcg.directed.casting import NoSuchCardError, cast, flattened, guess
from tutor.cards.shipped import BUILT_IN
from tutor.core.chance import Chance
from tutor.dcg.definitions import Definition
from tutor.dcg.rules.digivolution import requirements_met
from tutor.dcg.rules.keywords.processing import spelled_out
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.state import Areas, Piece, State
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees import targets as of
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect, Keyword, When
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.fusing import AppFuse
from tutor.dcg.trees.kinship import LevelPairs, SameLevel, TwinLevels
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.measuring import HoldsSoMany, PerFaceDown, TotalLevels
from tutor.dcg.trees.targets import DIGIMON, TAMER, THIS, Like

YOU, OPPONENT = 0, 1
A_DIGIMON = Like(DIGIMON)
FILLER = "ST1-02"
MOST_COPIES = 20


class Stage:
    def __init__(self, tree, rng):
        self.rng, self.state = rng, State((Areas(), Areas()), {}, Chance(rng.getrandbits(32)))
        self.state.turn, self.state.phase = 5, "breeding"
        self.cast_as = {}
        """The piece or card that each `Ref` is going to mean."""
        self.favoured = []
        """What the moves should be about."""
        self.wishes = defaultdict(list)
        """What the tree would like each `Ref` to be."""
        self._most, self._lenders = {}, set()
        for node in _affirmed(tree):
            if isinstance(node, is_.Is) and self.mostly():
                self.wishes[node.thing].append(node.like)

    def mostly(self):
        return self.rng.random() < 0.85

    def perhaps(self):
        return self.rng.random() < 0.5

    def seat(self, side):
        return self.rng.randrange(2) if side == "any" else int(side == "opponent")

    def flat(self, *likes):
        return list(flattened(filter(None, likes), self.rng))

    def fitting(self, *likes, **terms):
        return cast(self.flat(*likes), self.rng, **terms)

    def lay(self, definition, seat, pile):
        if definition.token:
            raise NoSuchCardError(definition)
        card = self.state.new_card(definition, seat)
        if pile == "revealed" or (pile == "deck" and "egg" in definition.kinds):
            pile = "eggs" if "egg" in definition.kinds else "deck"
        self.state.areas[seat].pile(pile).insert(0, card)
        return card

    def field(self, seat, *likes, area="battle", card=None, such_that=None):
        likes = self.flat(*likes)
        card = card or cast(likes, self.rng, area=area, such_that=such_that)
        breeding = self.state.areas[seat].breeding
        if area == "breeding" and breeding:
            return breeding[0]
        piece = self.state.new_piece((self.state.new_card(card, seat),), area)
        piece.arrived, piece.placed_by_effect = 1, piece.top
        self.shape(piece, likes)
        return piece

    def shape(self, piece, likes):
        for like in likes:
            piece.suspended |= bool(like.suspended)
            if like.holding:
                self.put_under(piece, like.holding)
            for one in like.also:
                if isinstance(one, TwinLevels):
                    self.tuck(piece, piece.definition)
                    self.tuck(piece, piece.definition)
                elif isinstance(one, HoldsSoMany):
                    for _ in range(guess(one.count.low or 0)):
                        self.put_under(piece, one.like, one.links)
            while like.sources and len(piece.cards) <= guess(like.sources.low or 0):
                self.tuck(piece, BUILT_IN[FILLER])

    def put_under(self, piece, like, links=False):
        likes = self.flat(like)
        such_that = (lambda card: can_link(card, piece.definition)) if links else None
        card = cast(likes, self.rng, such_that=such_that)
        return self.tuck(piece, card, links, any(one.face_down for one in likes))

    def tuck(self, piece, definition, links=False, face_down=False):
        if piece.definition.token or definition.token:
            raise NoSuchCardError(piece)
        card = self.state.new_card(definition, piece.owner)
        piece.links += (card,) * links
        piece.face_down |= {card} if face_down else set()
        piece.restack(piece.cards + (card,) * (not links))
        return card

    def base_for(self, card, seat, like, area):
        """A piece that can digivolve into it."""
        ways = [way for way in card.requirements if way.is_plain or self.perhaps()]
        way = self.rng.choice(ways) if ways else None
        base = self.field(seat, way.base if way else A_DIGIMON, like, area=area)
        self.furnish(way and way.condition)
        return base

    def colors_for(self, card, seat):
        for color in card.as_option.colors:
            self.field(seat, Like(self.rng.choice([DIGIMON, TAMER]), (color,)))

    def furnish(self, tree):
        """Each part of it gets what it asks for, mostly: parts may ask for opposites."""
        if isinstance(tree, tuple):
            for part in tree:
                self.furnish(part)
        elif is_dataclass(tree) and not isinstance(tree, Definition | When | Keyword):
            try:
                if self._furnish_node(tree):
                    return
            except NoSuchCardError:
                pass
            self.furnish(tuple(getattr(tree, field.name) for field in fields(tree)))

    def _furnish_node(self, node):
        """True where its parts need nothing more."""
        match node:
            case is_.Not():
                return True
            case is_.AnyOf(conditions):
                self.furnish(self.rng.choice(conditions))
            case is_.Has(group, of.Bound(low, high), colors):
                if high is not None and isinstance(group, of.Cards):
                    self._most[self.seat(group.side), group.piles[0]] = guess(high)
                if high is not None and isinstance(group, of.Under) and self.perhaps():
                    return True
                self.supply(group, guess(low or 0) * (1 + (colors and self.perhaps())))
            case is_.Is(thing, like):
                if like in self.wishes[thing] and isinstance(self.cast_as.get(thing), Piece):
                    self.shape(self.cast_as[thing], self.flat(like))
            case of.Per(group, every=every):
                self.supply(group, every * self.rng.choice([1, 1, 2, 4]))
            case PerFaceDown() if isinstance(self.cast_as.get(of.THAT), Piece):
                self.tuck(self.cast_as[of.THAT], BUILT_IN[FILLER], face_down=True)
            case TotalLevels(bound):
                self.supply(
                    of.Pieces("any", Like(DIGIMON, level=of.at_least(5))), bound.low // 5 + 1
                )
            case is_.Fact("digivolved-this-turn"):
                self.state.digivolved_in = self.state.turn
            case is_.Fact("attack-this-turn"):
                self.state.attacks = 1
            case LevelPairs() if THIS in self.cast_as:
                self.shape(self.cast_as[THIS], [Like(also=(TwinLevels(),))])
            case of.Pieces() | of.Cards() | of.Under() | of.Choose() | of.FromEnd() | of.TopCard():
                self.supply(node)
            case do.Action():
                return self._furnish_action(node)
            case _:
                return False
        return True

    def _furnish_action(self, action):
        match action:
            case do.Digivolve(target, into):
                self._digivolution(target, into)
            case do.DnaDigivolve(pair, into):
                self._dna(pair, into)
            case do.BlastDnaDigivolve(pair):
                self.field(YOU, pair[0])
                self.lay(self.fitting(pair[1]), YOU, "hand")
            case AppFuse(target, into):
                self._fusion(target, into)
            case do.Link(target, host):
                self._link(target, host)
            case do.Use(target) | do.Play(target, or_use=True):
                for card in self.supply(target):
                    if card.definition.as_option:
                        self.colors_for(card.definition, YOU)
            case do.Shorthand():
                self.furnish(spelled_out(action))
            case do.ActivateOther(timing, target):
                self._lending(target, (timing,))
            case Invoke(target, timings):
                self._lending(target, timings)
            case do.Hatch():
                self.lay(self.fitting(Like(("egg",))), YOU, "eggs")
            case do.SaveMaterials():
                self.field(YOU, Like(TAMER))
                for piece in self.supply(THIS):
                    self.put_under(piece, self.rng.choice(piece.definition.xros.slots).like)
            case do.Digisorb():
                self.field(YOU, A_DIGIMON)
            case do.Targeted(target) | do.Give(target):
                wishes = self.wishes[of.Result(action.binds)] + self.wishes[of.Chosen(action.binds)]
                for thing in self.supply(target, also=wishes):
                    self._prepare(action, thing)
                others = (one.name for one in fields(action) if one.name != "target")
                self.furnish(tuple(getattr(action, name) for name in others))
            case _:
                return False
        return True

    def _prepare(self, action, thing):
        """So that the action changes something."""
        if not isinstance(thing, Piece):
            is_hidden = isinstance(action, Flip) and action.face_up
            self.state.face_up -= {thing} if is_hidden else set()
            return
        self.cast_as[of.Result(action.binds)] = self.cast_as[of.Chosen(action.binds)] = thing
        if isinstance(action, do.Unsuspend):
            thing.suspended |= thing not in self.favoured or self.perhaps()
        elif isinstance(action, do.DeDigivolve):
            self.tuck(thing, BUILT_IN[FILLER])
        elif isinstance(action, do.Attack):
            self.field(1 - thing.owner, A_DIGIMON).suspended = True

    def supply(self, target, count=1, also=(), such_that=None):
        """Puts that many of it on the table, and returns them."""
        match target:
            case of.Ref():
                return [self.cast_as[target]] if target in self.cast_as else []
            case of.Choose(among, amount, total=total):
                self.furnish(amount)
                small = [Like(**{total[0]: of.at_most(total[1])})] if total else []
                return self.supply(among, max(guess(amount), 1), [*also, *small], such_that)
            case of.FromEnd(group, _, amount):
                self.furnish(amount)
                return self.supply(group, guess(amount), also, such_that)
            case of.Either(groups):
                return self.supply(self.rng.choice(groups), count, also, such_that)
            case of.OneEach(groups):
                return [one for group in groups for one in self.supply(group, 1, also)]
            case of.TopCard(host, most):
                for piece in self._hosts(host) * most:
                    self.tuck(piece, BUILT_IN[FILLER])
                return []
            case of.Player():
                return []
        self.furnish(tuple(n for n in walk(target.like) if isinstance(n, of.Per | of.Predicate)))
        hosts = self._hosts(target.host) if isinstance(target, of.Under) else [None]
        seat, found = self.seat(getattr(target, "side", "you")), []
        alike = SameLevel() in target.like.also
        for host in hosts[:1] * min(count, MOST_COPIES):
            likes = self.flat(target.like, *also)
            if found and alike:
                likes.append(Like(names=(found[0].definition.name,)))
            found.append(self._one_of(target, seat, host, likes, such_that))
        return found

    def _one_of(self, group, seat, host, likes, such_that):
        if isinstance(group, of.Pieces):
            return self.field(seat, *likes, area=self.rng.choice(group.areas), such_that=such_that)
        if host and group.links:
            return self.put_under(host, group.like, links=True)
        definition = cast(likes, self.rng, such_that=such_that)
        if host:
            return self.tuck(host, definition, face_down=any(one.face_down for one in likes))
        card = self.lay(definition, seat, pile := self.rng.choice(group.piles))
        is_read = not group.like.is_anything and not any(one.face_down for one in likes)
        if pile == "security" and is_read:
            self.state.face_up.add(card)
        return card

    def _hosts(self, target):
        return [one for one in self.supply(target) if isinstance(one, Piece)]

    def _top_of(self, ref):
        """The card that it will have on top, which may still be in the hand."""
        thing = self.cast_as.get(ref)
        thing = self.cast_as.get("top", thing) if ref == THIS else thing
        return thing and thing.definition

    def _lending(self, target, timings):
        def effects(card):
            halves = filter(None, (card, card.option_side))
            printed = (one for half in halves for one in half.abilities if isinstance(one, Effect))
            return [one for one in printed if set(timings) & set(one.timings)]

        if isinstance(target, of.Ref):
            cards = [self._top_of(target)]
        else:
            cards = [one.definition for one in self.supply(target, such_that=effects)]
        for card in filter(None, cards):
            if card not in self._lenders:
                self._lenders.add(card)
                self.furnish(tuple(effects(card)))

    def _digivolution(self, target, into):
        if isinstance(target, of.Ref):
            base = self._top_of(target)
            is_tested = base and self.perhaps()
            self.supply(
                into, such_that=(lambda c: requirements_met(c, base)) if is_tested else None
            )
        else:
            for card in self.supply(into):
                is_base = partial(requirements_met, card.definition)
                self.supply(target, such_that=is_base if self.mostly() else None)

    def _dna(self, pair, into):
        fixed = [top for ref in pair if ref == THIS and (top := self._top_of(ref))]

        def halves(card):
            ways = [order for way in card.dna for order in (way.pair, way.pair[::-1])]
            return [way for way in ways if all(card_fits(one, way[0]) for one in fixed)]

        for card in self.supply(into, such_that=halves):
            way = self.rng.choice(halves(card.definition) or [(A_DIGIMON, A_DIGIMON)])
            for group, like in zip(sorted(pair, key=lambda one: one != THIS), way, strict=True):
                self.supply(group, also=[like])

    def _fusion(self, target, into):
        for card in self.supply(into, such_that=lambda card: card.fusion):
            first, second = self.rng.sample(card.definition.fusion.names, 2)
            for piece in self.supply(target, also=[Like(names=(first,))]):
                self.tuck(piece, self.fitting(Like(names=(second,))), links=True)

    def _link(self, target, host):
        if isinstance(host, of.Ref):
            if top := self._top_of(host):
                self.supply(target, such_that=lambda card: can_link(card, top))
        else:
            for card in self.supply(target, such_that=lambda card: card.link):
                self.supply(host, such_that=lambda top, one=card: can_link(one.definition, top))

    def finish(self):
        """Fills the piles up, as far as the tree allows."""
        state, filler = self.state, BUILT_IN[FILLER]
        for seat, areas in enumerate(state.areas):
            for _ in range(self.rng.choice([0, 0, 0, 2])):
                self.field(seat, A_DIGIMON).suspended = self.perhaps()
            sizes = {"deck": 14, "security": self.rng.choice([0, 1, 2, 3, 3, 4, 5, 6])}
            sizes |= {pile: self.rng.choice([0, 1, 2, 2, 9]) for pile in ("hand", "trash")}
            for name, size in sizes.items():
                pile, most = areas.pile(name), self._most.get((seat, name))
                size = min(size, most) if most is not None and self.mostly() else size
                pile += [state.new_card(filler, seat) for _ in range(size - len(pile))]
            areas.security.sort(key=lambda card: card not in self.favoured)
        memory = self.rng.choice([0, 1, 2, 3, 5, 10, 10, 10])
        state.memory = -memory if state.active else memory
        state.learn_vocabulary()
        return state


def partners(card, material):
    """What that material needs beside it for a DNA digivolution into the card."""
    orders = (order for way in card.dna for order in (way.pair, way.pair[::-1]))
    return [other for one, other in orders if card_fits(material, one)]


def can_link(card, host):
    return card.link and card_fits(host, card.link.host)


def _affirmed(tree):
    """Its nodes, but for those under a "not" and in effects that it only gives."""
    if isinstance(tree, tuple):
        for part in tree:
            yield from _affirmed(part)
    elif is_dataclass(tree) and not isinstance(tree, is_.Not | Definition):
        yield tree
        yield from _affirmed(tuple(getattr(tree, field.name) for field in fields(tree)))
