"""What all characters think with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from brain.embedding import Embedder
from brain.errors import RequestError
from brain.guards.review import Moderator
from brain.llm.base import LanguageModel
from brain.memory.search.recall import Recall
from brain.memory.store.journal import Journal
from brain.prepared import PreparedWorld
from brain.scheduler import Scheduler
from brain.world.model import World


@dataclass(frozen=True)
class Options:
    """The settings that shape thought. `gateway.settings` describes them."""

    language: str = "en"
    reply_tokens: int = 80
    temperature: float = 0.5
    engine_timeout_s: float = 30
    recall_tokens: int | None = None
    reflect_every: int = 5
    plan_every: int = 10
    confirm_timeout_s: float = 2
    turns_at_once: int = 8


@dataclass
class Services:
    prepared: PreparedWorld
    """Replaced when the world's files are edited."""
    model: LanguageModel
    embedder: Embedder
    journal: Journal
    recall: Recall
    scheduler: Scheduler
    options: Options
    moderator: Moderator | None = None
    _turns: int = field(default=0, init=False)

    @contextmanager
    def admitted(self) -> Iterator[None]:
        """Held while a turn needs the engines. A refusal now is kinder than a queue that only grows."""
        if self._turns >= self.options.turns_at_once:
            raise RequestError(
                "overloaded", f"{self._turns} turns are under way already. Try again, or raise --turns-at-once."
            )
        self._turns += 1
        try:
            yield
        finally:
            self._turns -= 1

    @property
    def world(self) -> World:
        return self.prepared.world
