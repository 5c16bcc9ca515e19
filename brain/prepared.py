"""A world, with all that is worked out from it ahead of time. An edit makes a new one."""

from brain.actions.intent import IntentReader
from brain.embedding import Embedder
from brain.guards.review import FitScore
from brain.guards.vocabulary import Vocabulary
from brain.prompt.lore import Lore
from brain.rules import Rulebook
from brain.world.model import World


class PreparedWorld:
    def __init__(self, world: World, embedder: Embedder) -> None:
        """Blocks."""
        self.world = world
        self.vocabulary = Vocabulary(world)
        self.intents = IntentReader(world, embedder)
        self.rules = Rulebook(world, self.vocabulary, embedder)
        self.lore = Lore(world, embedder)
        fit = world.guards.fit
        self.fit = {key: FitScore(world, one, fit, embedder) for key, one in world.characters.items()} if fit else {}
