"""What a player can give by hand, by its word in a move."""

from tutor.dcg.terms import KeywordName, Kind
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import Ban, Banned, Dp, Gains, Grant, Immune

_PLAIN: tuple[KeywordName, ...] = (
    "Blocker", "Piercing", "Jamming", "Reboot", "Rush", "Retaliation", "Raid", "Alliance",
    "Barrier", "Evade", "Armor Purge", "Fortitude", "Collision", "Scapegoat", "Iceclad", "Progress",
    "Vortex", "Execute", "Training", "Ascension", "Engage", "Guard",
)  # fmt: skip
_OF_A_PIECE: tuple[Banned, ...] = (
    "attack", "attack-player", "attack-digimon", "block", "suspend", "unsuspend",
    "unsuspend-in-phase", "digivolve", "activate-on-play", "activate-when-digivolving",
    "activate-when-attacking", "be-attacked", "be-blocked", "be-redirected", "be-deleted",
    "be-deleted-in-battle", "be-deleted-by-opponent", "be-returned-by-opponent",
    "be-de-digivolved-by-opponent", "lose-dp-by-opponent",
)  # fmt: skip
_OF_A_PLAYER: tuple[Banned, ...] = (
    "play-by-effect", "use-options", "reduce-play-cost", "reduce-digivolution-cost",
    "gain-memory-but-by-tamers", "add-security", "ignore-requirements",
)  # fmt: skip
_KINDS: tuple[Kind, ...] = ("digimon", "tamer", "option")

DP_BY_HAND = Dp(0)
KEYWORDS_BY_HAND = {
    "more-checks": Keyword("Security A.", 1),
    "fewer-checks": Keyword("Security A.", -1),
    **{name.lower().replace(" ", "-"): Keyword(name) for name in _PLAIN},
    "more-links": Keyword("Link +", 1),
}
BANS_BY_HAND: dict[str, Grant] = {
    **{what: Ban(what) for what in _OF_A_PIECE},
    "be-affected": Immune(),
    **{f"be-affected-by-{kind}": Immune((kind,)) for kind in _KINDS},
}
RESTRICTIONS_BY_HAND: dict[str, Grant] = {what: Ban(what) for what in _OF_A_PLAYER}

GRANTS_BY_HAND: dict[str, Grant] = {
    "by-hand": DP_BY_HAND,
    **{f"by-hand-{word}": Gains(keyword) for word, keyword in KEYWORDS_BY_HAND.items()},
    **{f"by-hand-ban-{word}": ban for word, ban in (BANS_BY_HAND | RESTRICTIONS_BY_HAND).items()},
}
"""By the name that a position gives each as its `part`."""
