"""The meanings of grants.lark."""

from dataclasses import replace
from typing import cast

from tutor.cards.compiler.drafts import (
    IT_OR_THEY,
    ITS,
    RESULT,
    Actions,
    UnclearError,
    Undated,
    need,
)
from tutor.cards.compiler.effects import TIMINGS
from tutor.cards.compiler.giving import given_to, given_to_any
from tutor.cards.compiler.likes import without_kinds
from tutor.cards.compiler.nouns import Noun, Phrase, like_of, pointing_at, ref_of, whole_group
from tutor.dcg.terms import Color, KeywordName, Kind, Side
from tutor.dcg.trees.abilities import MUTED_BY, Ability, Effect, Keyword, Persistent
from tutor.dcg.trees.actions import If
from tutor.dcg.trees.conditions import Has
from tutor.dcg.trees.grants import (
    Allow,
    Ban,
    Banned,
    DeletionLimit,
    Dp,
    Gains,
    Grant,
    Immune,
    TreatAs,
)
from tutor.dcg.trees.targets import (
    ANYTHING,
    DIGIMON,
    TAMER,
    THIS,
    THIS_CARD,
    Like,
    Pieces,
    Player,
    Ref,
    Target,
    ValueOf,
)

Grants = tuple[Grant, ...]
Protection = tuple[Phrase, Grants]
_NO_DELETION, _NO_RETURN = Ban("be-deleted-by-opponent"), Ban("be-returned-by-opponent")
_IGNORES_COLORS = (Undated(THIS_CARD, (Allow("ignore-color"),)),)

FIXED = {
    "for_the_turn": "turn",
    "opponents_turn_end": "opponent-turn",
    "your_turn_end": "your-turn",
    "for_the_attack": "attack",
    "for_the_battle": "battle",
    "any_kind": (),
    "stays_suspended": (Ban("unsuspend"),),
    "stays_in_phase": (Ban("unsuspend-in-phase"),),
    "stays_stacked": (Ban("be-de-digivolved"),),
    "unblockable": (Ban("be-blocked"),),
    "no_player_attacks": (Ban("attack-player"),),
    "never_deleted": (Ban("be-deleted-in-battle"), _NO_DELETION),
    "never_removed": (_NO_DELETION, _NO_RETURN),
    "in_battle_ban": "be-deleted-in-battle",
    "effect_deletion_ban": "be-deleted-by-effects",
    "their_de_digivolve_ban": "be-de-digivolved-by-opponent",
    "phase_ban": "unsuspend-in-phase",
    "deletion_ban": "be-deleted-by-opponent",
    "return_ban": "be-returned-by-opponent",
    "any_return_ban": "be-returned",
    "dp_ban": "lose-dp",
    "their_dp_ban": "lose-dp-by-opponent",
    "unsuspend_ban": "unsuspend",
    "suspend_ban": "suspend",
    "no_cheaper_play": Ban("reduce-play-cost"),
    "no_cheaper_digivolving": Ban("reduce-digivolution-cost"),
    "tamer_memory_only": Ban("gain-memory-but-by-tamers"),
    "no_options": Ban("use-options"),
    "it_keeps_target": (Undated(IT_OR_THEY, (Ban("be-redirected"),)),),
    "ignores_colors": _IGNORES_COLORS,
    "from_its_dp_loss": (pointing_at(IT_OR_THEY), (Ban("lose-dp-by-opponent"),)),
}


def all_grants(first: Grants, rest: Grants) -> Grants:
    return first + rest


def dp_change(amount: int) -> Grants:
    return (Dp(amount),)


def gained(keyword: Keyword) -> Grants:
    return (Gains(keyword),)


def quoted(abilities: tuple[Ability, ...]) -> Grants:
    return tuple(grant for ability in abilities for grant in _as_grants(ability))


def ban(what: str) -> Grants:
    return (Ban(cast(Banned, what.replace(" ", "-"))),)


def no_digimon_attacks(phrase: Phrase) -> Grants:
    return (Ban("attack-digimon", _foes(phrase)),)


def not_blocked_by(phrase: Phrase) -> Grants:
    return (Ban("be-blocked", _foes(phrase)),)


def attacks_unsuspended(phrase: Phrase) -> Grants:
    like = _foes(phrase)
    need(like.suspended is False)
    like = replace(like, suspended=None)
    return (Allow("attack-unsuspended", ANYTHING if like == Like(DIGIMON) else like),)


def blitzes_unsuspended(phrase: Phrase) -> Actions:
    need(attacks_unsuspended(phrase) == (Allow("attack-unsuspended"),))
    return (Undated(THIS, (Allow("blitz-unsuspended"),)),)


def immune(kinds: tuple[Kind, ...]) -> Grants:
    return (Immune(kinds),)


def effects_of(noun: Noun) -> tuple[Kind, ...]:
    return noun.like.kinds


def mutes_checks(cards: Phrase) -> Grants:
    return (Ban("activate-checked-cards", like_of(cards)),)


def only_into(cards: Phrase) -> Grants:
    return (Ban("digivolve", Like(unless=without_kinds(like_of(cards)))),)


def also_colored(shades: tuple[Color, ...]) -> Grants:
    return (TreatAs(colors=shades),)


def also_digimon(dp: int) -> Grants:
    return (TreatAs(digimon=True, dp=dp),)


def also_fixed_digimon(dp: int) -> Grants:
    return (*also_digimon(dp), Ban("digivolve"))


def give(phrase: Phrase, grants: Grants) -> Actions:
    return given_to(phrase, grants)


def make_unblockable(phrase: Phrase) -> Actions:
    return given_to(phrase, (Ban("be-blocked"),))


def add_dp_of(model: Ref, phrase: Phrase) -> Actions:
    return given_to(phrase, (Dp(ValueOf(model, "dp")),))


def set_dp(phrase: Phrase, dp: int) -> Actions:
    return given_to(phrase, (TreatAs(dp=dp, changes=True),))


def shields(kinds: tuple[Kind, ...], phrase: Phrase) -> Actions:
    return given_to_any(phrase, immune(kinds))


def immune_all(phrase: Phrase, kinds: tuple[Kind, ...]) -> Actions:
    return bans_for_all(phrase, immune(kinds))


def keeps_stack_from_them(phrase: Phrase) -> Actions:
    return given_to_any(phrase, (Ban("be-de-digivolved-by-opponent"),))


def keeps_stack(phrase: Phrase) -> Actions:
    return given_to_any(phrase, (Ban("be-de-digivolved"),))


def also_met_by(shade: Color) -> Actions:
    pieces = Pieces("you", Like(DIGIMON + TAMER, (shade,)), areas=("battle", "breeding"))
    return (If(Has(pieces), _IGNORES_COLORS),)


def protects(parts: tuple[Protection, ...]) -> Actions:
    need(all(ref_of(phrase) == IT_OR_THEY for phrase, _ in parts[1:]))
    return given_to_any(parts[0][0], tuple(grant for _, grants in parts for grant in grants))


def more_protections(parts: tuple[Protection, ...], new: Protection) -> tuple[Protection, ...]:
    # After "its stacked cards", "them" are those.
    need((parts[-1][1], new[1]) != ((Ban("have-stack-trashed"),), (_NO_RETURN,)))
    return (*parts, new)


def from_deletion(phrase: Phrase) -> Protection:
    return phrase, (_NO_DELETION,)


def from_return(phrase: Phrase) -> Protection:
    return phrase, (_NO_RETURN,)


def from_removal(phrase: Phrase) -> Protection:
    return phrase, (_NO_DELETION, _NO_RETURN)


def from_dp_loss(phrase: Phrase) -> Protection:
    return phrase, (Ban("lose-dp-by-opponent"),)


def bans_for_all(phrase: Phrase, bans: Grants) -> Actions:
    need(all(item.count is None for item in phrase.items))
    return given_to(phrase, bans)


def bans_for_everyone(bans: Grants) -> Actions:
    return (Undated(Pieces("any"), bans),)


def keeps_target(phrase: Phrase) -> Actions:
    return given_to(phrase, (Ban("be-redirected"),))


def bans_players(side: Side, forbidden: Ban) -> Actions:
    return (Undated(Player(side), (forbidden,)),)


def no_play_by_effect(cards: Phrase) -> Ban:
    return Ban("play-by-effect", like_of(cards))


def own_limit(amount: int) -> Actions:
    return (Undated(THIS, (DeletionLimit(amount),)),)


def players_limit(amount: int) -> Actions:
    return (Undated(Player("you"), (DeletionLimit(amount),)),)


def plain_keyword(name: KeywordName) -> Keyword:
    return Keyword(name)


def security_attack(amount: int) -> Keyword:
    return Keyword("Security A.", amount)


def digisorption(amount: int) -> Keyword:
    return Keyword("Digisorption", -amount)


def extra_links(amount: int) -> Keyword:
    return Keyword("Link +", amount)


def material_save(amount: int) -> Keyword:
    return Keyword("Material Save", amount)


def fragment(amount: int) -> Keyword:
    return Keyword("Fragment", amount)


def specified_keyword(name: str, like: Like) -> Keyword:
    return Keyword("Use Req." if name == "use req" else cast(KeywordName, name), 0, (like,))


def partition(first: Like, second: Like) -> Keyword:
    return Keyword("Partition", 0, (first, second))


def having_dp(dp: int) -> Grants:
    return (TreatAs(dp=dp),)


def keeps_dp(piece: Target) -> Actions:
    return (Undated(IT_OR_THEY if piece == ITS else piece, (Ban("lose-dp"),)),)


def mutes_timings(icons: tuple[str, ...]) -> Grants:
    need(all(TIMINGS[icon] in MUTED_BY for icon in icons))
    return tuple(Ban(MUTED_BY[TIMINGS[icon]]) for icon in icons)


def mutes(icons: tuple[str, ...], phrase: Phrase) -> Actions:
    # Of what this effect plays, that is part of playing it.
    need(ref_of(phrase) != RESULT)
    return given_to(phrase, mutes_timings(icons))


def muted(piece: Target, icons: tuple[str, ...]) -> Actions:
    return (Undated(IT_OR_THEY if piece == ITS else piece, mutes_timings(icons)),)


def sparing_this(actions: Actions) -> Actions:
    match actions:
        case [Undated(Pieces() as group) as action]:
            return (replace(action, target=replace(group, other=True)),)
    raise UnclearError


def no_play(cards: Phrase) -> Ban:
    return Ban("play", like_of(cards))


def effects_of_both(first: Noun, second: Noun) -> tuple[Kind, ...]:
    return effects_of(first) + effects_of(second)


def _as_grants(ability: Ability) -> Grants:
    if isinstance(ability, Effect):
        need(ability.place == "battle")
        return (Gains(ability),)
    if not isinstance(ability, Persistent):
        raise UnclearError
    need(ability == Persistent(THIS, ability.grants))
    return ability.grants


def _foes(phrase: Phrase) -> Like:
    group = whole_group(phrase)
    if not isinstance(group, Pieces):
        raise UnclearError
    need(group.side != "you" and not (group.highest or group.lowest))
    need(phrase.items[0].count in (None, 1))
    return ANYTHING if group.like == Like(DIGIMON) else group.like
