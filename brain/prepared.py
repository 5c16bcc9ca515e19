"""A world, with all that is worked out from it ahead of time. An edit makes a new one."""

from brain.actions.haggling import HaggleReader
from brain.actions.requests import RequestReader
from brain.embedding import Embedder
from brain.guards.perception import Perception
from brain.guards.review import FitScore, Refusals
from brain.prompt.lore import Lore
from brain.turn.rules import Rulebook
from brain.world.model import World


class PreparedWorld:
    def __init__(self, world: World, embedder: Embedder) -> None:
        """Blocks."""
        self.world = world
        self.perception = Perception(world, embedder)
        self.requests = RequestReader(world, embedder)
        self.haggles = HaggleReader(world, embedder, self.requests.moods)
        self.rules = Rulebook(world, self.perception, embedder)
        self.refusals = Refusals(embedder)
        self.lore = Lore(world, embedder)
        fit = world.guards.fit
        self.fit = {key: FitScore(world, one, fit, embedder) for key, one in world.characters.items()} if fit else {}
