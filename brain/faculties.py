"""What all characters think with."""

from dataclasses import dataclass

from brain.actions.intent import IntentReader
from brain.cores import Cores
from brain.embedding import Embedder
from brain.llm.base import LanguageModel
from brain.memory.journal import Journal
from brain.memory.recall import Recall
from brain.world.model import World


@dataclass(frozen=True)
class Habits:
    """The settings that shape thought. `gateway.settings` describes them."""

    language: str = "en"
    reply_tokens: int = 80
    temperature: float = 0.5
    engine_timeout_s: float = 30
    recall_tokens: int | None = None
    reflect_every: int = 5
    plan_every: int = 10


@dataclass(frozen=True)
class Faculties:
    world: World
    model: LanguageModel
    embedder: Embedder
    intents: IntentReader
    journal: Journal
    recall: Recall
    cores: Cores
    habits: Habits
