"""What is true under the effects in force: DP, keywords and bans, and what a card's text asks.

This is one recursion (CR 15-8-2), so its modules call each other through this package. A piece's
values come from persistent effects, whose targets and conditions ask for values in turn. Every
round of it passes through `granted`, which ends it.
"""

from tutor.dcg.effects.queries.abilities import held, keyword_sources
from tutor.dcg.effects.queries.amounts import amount, measure, worked_out
from tutor.dcg.effects.queries.bans import allowance, ban, shield, shield_against, source_of
from tutor.dcg.effects.queries.conditions import holds, passes
from tutor.dcg.effects.queries.descriptions import fits, fitting, satisfies
from tutor.dcg.effects.queries.grants import (
    Granted,
    granted,
    in_force,
    may_be_granted,
    note_dp_bonuses,
)
from tutor.dcg.effects.queries.groups import cards_under, includes, members, size_of, size_together
from tutor.dcg.effects.queries.guises import information, information_of, is_digimon
from tutor.dcg.effects.queries.values import DpPart, dp, dp_parts, has, keyword_amounts, security_dp

__all__ = [
    "DpPart",
    "Granted",
    "allowance",
    "amount",
    "ban",
    "cards_under",
    "dp",
    "dp_parts",
    "fits",
    "fitting",
    "granted",
    "has",
    "held",
    "holds",
    "in_force",
    "includes",
    "information",
    "information_of",
    "is_digimon",
    "keyword_amounts",
    "keyword_sources",
    "may_be_granted",
    "measure",
    "members",
    "note_dp_bonuses",
    "passes",
    "satisfies",
    "security_dp",
    "shield",
    "shield_against",
    "size_of",
    "size_together",
    "source_of",
    "worked_out",
]
