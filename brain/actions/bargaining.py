"""The character's side of a haggle, in code: the model is told each price, and chooses none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from brain.actions.haggling import Haggle
from brain.world.situation import Situation
from brain.world.state import Bargain

_MOST_AT_ONCE = 1000
_NO_MOVE = ("none", "decline", "question")

Step = Literal["quote", "offer", "counter", "agreed", "propose", "sold"]


@dataclass(frozen=True)
class Answer:
    step: Step
    """The name of its line, too."""
    bargain: Bargain
    bid: float | None = None


def answer_to(talk: Haggle, now: Situation, named: Sequence[str], lately: Sequence[str]) -> Answer | None:
    """None if the words are not about a price. `named` are the items in them, and `lately` those in the last turn."""
    character, last = now.character, now.own.bargain
    traded = (*character.sells, *character.buys)
    wares = [item for item in named if item in traded]
    key = next(iter(wares), None)
    if key is None and last is not None and last.open and (not named or talk.move in ("accept", "yes")):
        key = last.item
    is_a_guess = key is None and not named and talk.move == "accept"
    if is_a_guess:  # "Two of those", or "I'll take it" after other talk
        spoken_of = (item for item in lately if item in traded and talk.quantity is not None)
        key = next(spoken_of, last.item if last else None)
    goes_on_selling = last is not None and last.open and (last.item, last.direction) == (key, "sell")
    selling = goes_on_selling if talk.sells is None else talk.sells
    if key is None or key not in (character.buys if selling else character.sells) or talk.move in _NO_MOVE:
        return None
    direction: Literal["buy", "sell"] = "sell" if selling else "buy"
    last = last if last is not None and last.item == key else now.own.haggled.get(key)
    last = last if last is not None and last.direction == direction else None
    quantity = talk.quantity if talk.quantity is not None else last.quantity if last else 1
    is_a_guess |= quantity > 1 and talk.quantity is None and not (last is now.own.bargain and last and last.open)
    if not 1 <= quantity <= _MOST_AT_ONCE:
        return None

    goods = now.world.items[key]
    if selling:
        asked = limit = quantity * (goods.price // 2 if goods.resale is None else goods.resale)
    else:
        asked = quantity * goods.price
        limit = quantity * goods.floor if "discount" not in now.forbidden and goods.floor is not None else asked
    heard = last.price * quantity // last.quantity if last else None
    is_heard = heard is not None and limit <= heard <= asked  # unless a rule or an edit has changed the terms
    asked = heard if heard is not None and is_heard else asked
    bid = None if talk.bid is None else talk.bid * (quantity if talk.per_piece else 1)

    def answer(step: Step, price: float, *, proposed: bool = True) -> Answer:
        bargain = Bargain(item=key, quantity=quantity, price=int(price), direction=direction, proposed=proposed)
        return Answer(step, bargain, bid)

    quote: Step = "offer" if selling else "quote"
    if len(wares) > 1 or talk.move == "price":  # one ware at a time
        return answer(quote, asked, proposed=False)
    if talk.move == "cheaper" or (bid is not None and (bid > limit if selling else bid < limit)):
        return answer("counter", limit + (asked - limit) // 2)
    says_yes = talk.move == "yes" and last is not None and last.open and last.proposed and last is now.own.bargain
    if bid is not None:
        steps: dict[str, Step] = {"accept": "sold", "bid": "agreed"}
        return answer("sold" if says_yes and bid == asked else steps.get(talk.move, "propose"), min(bid, asked))
    if talk.move == "bid":
        return answer("counter", limit + (asked - limit) // 2) if is_heard else answer(quote, asked, proposed=False)
    if is_heard and not is_a_guess and (talk.move == "accept" or says_yes):
        return answer("sold", asked)
    if is_heard or is_a_guess:
        return answer("propose", asked)
    return answer(quote, asked) if talk.move != "yes" else None
