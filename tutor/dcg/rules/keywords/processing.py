"""The keywords that are a piece of an effect, spelled out."""

from dataclasses import replace

from tutor.dcg.trees import actions as do
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees.conditions import Fact, Memory, Not
from tutor.dcg.trees.targets import (
    TAMER,
    THIS,
    THIS_CARD,
    Choose,
    Like,
    Pieces,
    Under,
    at_least,
)


@once_per_node
def spelled_out(keyword: do.Shorthand) -> do.Action:
    match keyword:
        case do.DigiBurst(count, then, up_to):
            cost = do.Send(Choose(Under(THIS), count, up_to), "trash", binds=keyword.binds)
            return do.By((cost,), then)
        case do.Delay(then):
            return do.If(Not(Fact("arrived-now")), (do.By((do.Send(THIS, "trash"),), then),))
        case do.Blitz():
            return do.If(Memory("opponent", at_least(1)), (do.May((do.Attack(blitz=True),)),))
        case do.Save():
            return do.May((do.PlaceUnder(THIS_CARD, Choose(Pieces("you", Like(TAMER)))),))
        case do.BlastDigivolve():
            return do.May((do.Digivolve(Choose(Pieces("you")), THIS_CARD),))
        case do.MindLink(hosts):
            free = Like(either=(hosts.like,), unless=Like(holding=Like(TAMER)))
            return do.PlaceUnder(THIS, Choose(replace(hosts, like=free)))
    raise TypeError(keyword)
