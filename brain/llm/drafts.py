"""Guesses at what the model will write: what it wrote for the turn's earlier words, and what its prompt says."""

import secrets
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

from brain.llm.base import Message, Prompt, Sampling
from brain.llm.ruts import Ruts

_LANES_REMEMBERED = 256
_ANSWERS_REMEMBERED = 8


@dataclass
class Answer:
    messages: Sequence[Message]
    sampling: Sampling
    seed: int
    tokens: list[int] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    """The text that each token added."""
    ended: bool = False
    """The last token is the model's mark of the end."""
    ruts: Ruts = field(default_factory=Ruts)

    def is_to(self, prompt: Prompt, sampling: Sampling) -> bool:
        return (self.messages, self.sampling) == (tuple(prompt.messages), sampling)


@dataclass
class _Turn:
    history: Sequence[Message]
    answers: OrderedDict[tuple[float, Sequence[Message]], Answer] = field(default_factory=OrderedDict)


class Drafts:
    """A turn is known by the messages before the player's last. Belongs to the event loop."""

    def __init__(self) -> None:
        self._turns: OrderedDict[str, _Turn] = OrderedDict()

    def begin(self, prompt: Prompt, sampling: Sampling) -> tuple[Answer, list[int]]:
        """An answer to go on with, and the tokens of the turn's last one, whose luck it shares.

        The answer has that one's tokens already if nothing has changed. An attempt at another temperature, as after a
        refusal, is meant to come out differently, so it has luck and a draft of its own.
        """
        answer = Answer(tuple(prompt.messages), sampling, secrets.randbits(32))
        last = self._turn(prompt).answers.get(_key(answer)) if not prompt.background else None
        if last is not None:
            answer.seed = last.seed
            if last.is_to(prompt, sampling):
                answer.tokens, answer.pieces, answer.ended = list(last.tokens), list(last.pieces), last.ended
        return answer, list(last.tokens) if last else []

    def keep(self, lane: str, answer: Answer) -> None:
        """Make this the draft, as it is now and as it grows, unless its turn has passed."""
        turn = self._turns.get(lane)
        if turn is not None and turn.history == _around_the_player(answer.messages)[0]:
            turn.answers[_key(answer)] = answer
            if len(turn.answers) > _ANSWERS_REMEMBERED:
                turn.answers.popitem(last=False)

    def clear(self) -> None:
        self._turns.clear()

    def _turn(self, prompt: Prompt) -> _Turn:
        history, _ = _around_the_player(prompt.messages)
        turn = self._turns.pop(prompt.lane, None)
        self._turns[prompt.lane] = turn = turn if turn is not None and turn.history == history else _Turn(history)
        if len(self._turns) > _LANES_REMEMBERED:
            self._turns.popitem(last=False)
        return turn


def look_up(tokens: Sequence[int]) -> list[int]:
    """The token that followed the last two when they last came together. It is right about half of the time.

    Longer guesses, and guesses from one token, cost as much to check as they save.
    """
    for at in range(len(tokens) - 3, -1, -1):
        if tokens[at] == tokens[-2] and tokens[at + 1] == tokens[-1]:
            return [tokens[at + 2]]
    return []


def _key(answer: Answer) -> tuple[float, Sequence[Message]]:
    return answer.sampling.temperature, _around_the_player(answer.messages)[1]


def _around_the_player(messages: Sequence[Message]) -> tuple[Sequence[Message], Sequence[Message]]:
    at = max((at for at, message in enumerate(messages) if message.role == "user"), default=len(messages))
    return tuple(messages[:at]), tuple(messages[at + 1 :])
