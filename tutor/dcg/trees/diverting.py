"""A Digimon that gives up its digivolution cards in another's place (CR 18-2-4)."""

from dataclasses import dataclass

from tutor.dcg.trees.actions import Action


@dataclass(frozen=True)
class LoseSourcesInstead(Action):
    """The effect that would trash digivolution cards does just that to this Digimon's."""
