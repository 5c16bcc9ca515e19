"""What the embedded model needs of an engine: tokens in, tokens out, and numbered caches. Every call blocks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from brain.llm.base import Prompt, Sampling
from brain.llm.ruts import Ruts

MIN_P = 0.1
"""Tokens that are less likely than this share of the likeliest are never written."""

_END_MARK = "\U0010fffd"


@dataclass(frozen=True)
class Writing:
    """One step of an answer."""

    sampling: Sampling
    banned: Sequence[int]
    seed: int
    position: int
    """How many tokens of the answer come before this step. With `seed`, it fixes the luck of each draw."""
    count: int
    """How many tokens are worth writing in one step. An engine may write fewer, or more if a draft holds."""
    draft: Sequence[int] = ()
    """A guess at the next tokens. Each is kept only if it is the one that the logits and the luck choose."""
    ruts: Ruts = field(default_factory=Ruts)

    def barred(self, before: Sequence[int], position: int) -> list[int]:
        """For the answer's token at `position`, which follows `before`."""
        return [*self.banned, *self.ruts.barred_after(before[max(0, len(before) - position) :])]


@dataclass(frozen=True)
class Written:
    tokens: list[int]
    """All but the last are now in the slot's cache."""
    ended: bool
    """The last token is the model's mark of the end."""


class Caches(Protocol):
    """These raise `EngineError` or `OSError`, after which the slot that was being filled holds nothing."""

    def save(self, slot: int, length: int, file: Path) -> None: ...

    def restore(self, slot: int, length: int, file: Path) -> None: ...

    def copy(self, source: int, target: int, length: int) -> None:
        """Make the first `length` tokens of the target those of the source."""

    def erase(self, slot: int) -> None: ...


class Runner(Caches, Protocol):
    """In `read` and `write`, the slot's cache already holds the first `kept` of the tokens, and never all.

    It still does if they raise `Preempted`.
    """

    @property
    def name(self) -> str: ...

    @property
    def device(self) -> str: ...

    @property
    def checks_drafts(self) -> bool: ...

    def render(self, prompt: Prompt) -> str:
        """The text up to where the answer goes on."""

    def tokenize(self, text: str, *, whole: bool = True) -> list[int]:
        """A `whole` text begins with whatever token the model expects first."""

    def text_of(self, tokens: Sequence[int]) -> str: ...

    def read(self, slot: int, tokens: Sequence[int], kept: int) -> None: ...

    def write(self, slot: int, tokens: Sequence[int], kept: int, writing: Writing) -> Written: ...

    def close(self) -> None: ...


def open_tokens(runner: Runner, prompt: Prompt) -> list[int]:
    """The tokens up to the end of the last message's text, without the template that would close it."""
    *before, last = prompt.messages
    marked = replace(prompt, messages=[*before, replace(last, content=last.content + _END_MARK)])
    return runner.tokenize(runner.render(marked).rpartition(_END_MARK)[0].rstrip(" "))
