"""The meanings of restraints.lark."""

from tutor.cards.compiler.drafts import IT_OR_THEY, ITS, Actions, UnclearError, Undated, need
from tutor.cards.compiler.giving import given_to, lasting
from tutor.cards.compiler.meanings.grants import Grants, Protection, bans_for_all
from tutor.cards.compiler.nouns import (
    Item,
    Noun,
    Phrase,
    like_of,
    pointing_at,
    ref_of,
    whole_group,
    with_noun,
)
from tutor.dcg.terms import Duration, Moment, Pile
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.grants import Allow, Ban
from tutor.dcg.trees.measuring import Highest
from tutor.dcg.trees.restraints import DpFloor, LyingIn
from tutor.dcg.trees.targets import DIGIMON, Like, Measure, Pieces, Player, Ref, Target

FIXED = {
    "only_suspended_targets": (
        Ban("attack-player"),
        Ban("attack-digimon", Like(DIGIMON, suspended=False)),
    ),
    "vortex_at_players": (Undated(Pieces("you"), (Allow("vortex-player"),)),),
}


def from_stack_loss(piece: Target) -> Protection:
    if isinstance(piece, Pieces):
        phrase = Phrase((Item((Noun(piece.like, piece.side),)),))
        need(whole_group(phrase) == piece)
        return from_stack_loss_of(phrase)
    if not isinstance(piece, Ref):
        raise UnclearError
    return from_stack_loss_of(pointing_at(IT_OR_THEY if piece == ITS else piece))


def from_stack_loss_of(phrase: Phrase) -> Protection:
    return phrase, (Ban("have-stack-trashed"),)


def from_any_stack_loss(piece: Target) -> Protection:
    phrase, bans = from_stack_loss(piece)
    return phrase, (*bans, Ban("have-stack-returned"))


def from_de_digivolving(phrase: Phrase) -> Protection:
    return phrase, (Ban("be-de-digivolved-by-opponent"),)


def dp_floor(dp: int) -> Grants:
    return (DpFloor(dp),)


def no_play_from(cards: Phrase, pile: Pile) -> Actions:
    like = Like(like_of(cards).kinds, also=(LyingIn(pile),))
    need(like_of(cards) == Like(like.kinds))
    return (Undated(Player("opponent"), (Ban("play-by-effect", like),)),)


def all_miss_next_phase(phrase: Phrase) -> Actions:
    return lasting(bans_for_all(phrase, (Ban("unsuspend-in-phase"),)), "opponent-next-turn")


def bans_but_highest(what: Measure, phrase: Phrase, bans: Grants, until: Duration) -> Actions:
    spared = Like(also=(Highest(what),))
    return lasting(bans_for_all(with_noun(phrase, Noun(Like(unless=spared))), bans), until)


def doomed(phrase: Phrase, bans: Grants, moment: Moment) -> Actions:
    """The ban outlasts a deletion that is prevented."""
    piece = ref_of(phrase)
    if piece is None:
        raise UnclearError
    return *lasting(given_to(phrase, bans), "leaving"), do.Later(moment, (do.Delete(piece),))
