"""What a player's words say about a ware and its price. Where they are unsure, it errs towards no sale."""

from dataclasses import dataclass
from typing import Literal

from brain.actions.kinds.trade import TRADE
from brain.actions.requests import general
from brain.embedding import Embedder
from brain.language.classifier import learnt, top
from brain.world.model import World
from brain.world.situation import Situation
from brain.world.state import WorldState

Move = Literal["accept", "yes", "leans", "bid", "price", "cheaper", "decline", "none"]

_PLAIN, _LIKELY, _MAYBE = 0.55, 0.4, 0.3
_AGREES = ("accept", "yes")
_TAKES_BACK = ("decline", "condition", "wish", "cheaper", "bid")
_SENTENCES_READ = 3


@dataclass(frozen=True)
class Haggle:
    move: Move = "none"
    """`yes` closes a sale only if one was proposed. `leans` may be agreement, and is asked about."""
    fit: float = 0
    sentence: str = ""
    quantity: int | None = None
    bid: float | None = None
    per_piece: bool = False
    sells: bool = False


class HaggleReader:
    def __init__(self, world: World, embedder: Embedder) -> None:
        """Blocks."""
        start = Situation(world, WorldState(), "")
        own = [_as_written(example, start)[0] for example in world.actions[TRADE.name].examples]
        self._moves = learnt(start.language.examples("haggling"), embedder, {"accept": own})

    def read(self, text: str, now: Situation) -> Haggle:
        """Blocks. The last sentence that makes a move counts."""
        language, sentences = now.language, now.language.sentences(text)[-_SENTENCES_READ:]
        written = [_as_written(sentence, now) for sentence in sentences]
        fits = [self._moves.fits(plain) for plain, _, _ in written]
        move: Move = "none"
        fit, at = 0.0, 0
        for index, (plain, _, _) in enumerate(written):
            label, likeness = top(fits[index])
            agreement = sum(fits[index][one] for one in _AGREES)
            if label in _AGREES or agreement >= max(_MAYBE, likeness - 0.1):
                is_plain = label in _AGREES and agreement >= _PLAIN and not self._is_hedged(plain, now)
                agreed: Move = "leans" if not is_plain else "yes" if label == "yes" else "accept"
                if move != "accept":  # "I'll take it. Thanks."
                    move, fit, at = agreed, agreement, index
            elif move in (*_AGREES, "leans") and not (label in _TAKES_BACK or language.supposes(plain)):
                move = "leans" if label in ("story", "price") and likeness >= _PLAIN else move
            elif label in ("bid", "price", "cheaper", "decline") and likeness >= _MAYBE:
                move, fit, at = label, likeness, index  # type: ignore[assignment]
            elif move in (*_AGREES, "leans"):
                move = "none"
        whole = " ".join(plain for plain, _, _ in written)
        if move in _AGREES and len(written) > 1:  # "Ninety for that? Sure, I'll take ten."
            label, likeness = top(self._moves.fits(whole))
            move = "leans" if label not in _AGREES and likeness >= _PLAIN and fit < likeness + _MAYBE else move
        counts = [count for _, counts, _ in written for count in counts]
        sums = [one for _, _, sums in written[at:] for one in sums] or [one for *_, sums in written for one in sums]
        move = "leans" if move == "accept" and len(set(sums)) > 1 else move
        return Haggle(
            move,
            fit,
            "".join(sentences[at : at + 1]),
            int(counts[-1]) if counts else None,
            sums[-1] if sums and move in ("accept", "yes", "leans", "bid") else None,
            language.has("requests.per_piece", whole),
            language.has("requests.sells", whole),
        )

    def _is_hedged(self, sentence: str, now: Situation) -> bool:
        """A condition or a question is never agreement. Nor is a denial, unless a later clause agrees by itself."""
        language = now.language
        if language.supposes(sentence) or language.has("grammar.question_mark", sentence):
            return True
        if not language.hedges(sentence):
            return False
        clauses = language.clauses(sentence)
        plain = (one for one in clauses if not language.hedges(one))
        return not any(sum(self._moves.fits(one)[label] for label in _AGREES) >= _PLAIN + _MAYBE for one in plain)


def _as_written(sentence: str, now: Situation) -> tuple[str, list[float], list[float]]:
    """The sentence as the examples are written, with the counts and the sums that it holds."""
    language, currency = now.language, now.world.currency
    text = language.in_digits(general(sentence, now))
    counted = {match.start(match.lastindex or 0) for match in language.pattern("requests.count").finditer(text)}
    counts, sums = list[float](), list[float]()
    for number in reversed(language.numbers_in(text, currency)):
        is_a_count = number.start in counted and not number.is_money
        if is_a_count or number.is_money or number.is_bare:
            (counts if is_a_count else sums).insert(0, number.value)
        if number.value == 1 and not number.is_money:
            stand_in = language.text("requests.stand_ins.one")
        else:
            stand_in = language.text(f"requests.stand_ins.{'count' if is_a_count else 'sum'}")
        text = f"{text[: number.start]}{stand_in}{text[number.end :]}"
    return language.money(currency).sub(language.text("requests.stand_ins.money"), text), counts, sums
