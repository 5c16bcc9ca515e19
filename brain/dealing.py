"""Rules on a move in a bargain: a quote, a counter-offer or a sale."""

from dataclasses import replace

from brain.actions import bargaining
from brain.actions.intent import Intent
from brain.actions.offers import NotAllowed, make_trade, name_of
from brain.actions.request import require_permitted
from brain.language.text import filled
from brain.numbers import in_digits, numbers_in
from brain.outcomes import Outcomes
from brain.ruling import Refusal
from brain.world.situation import Situation

_DIRECTIONS = {
    "quote": "The price is {price}.",
    "offer": "Offer to pay {price}.",
    "counter": "Your price is {price}.",
    "agreed": "Agree to {price}, if the player wants it.",
}


def settle_a_bargain(outcomes: Outcomes, intent: Intent) -> bool:
    """False if the player's words are no move in one."""
    ruling, now = outcomes.ruling, outcomes.now
    if "trade" not in now.character.actions:
        return False
    move = bargaining.next_move(
        now, ruling.words, ruling.language, discount="discount" not in ruling.forbidden, intent=intent
    )
    if move is None:
        return False
    bargain = move.bargain
    item = name_of(now, "item", bargain.item).removeprefix("the ")
    blanks = {"item": item, "price": f"{bargain.price} {now.world.currency[0]}"}
    ruling.takes_tags, ruling.bargain, ruling.bid = False, bargain, move.bid
    try:
        require_permitted(now, "trade", ruling.forbidden)
        # A price may be named to a player who cannot pay it yet.
        offer = make_trade(now if move.step == "sold" else _with_any_money(now), bargain)
    except NotAllowed as refusal:
        outcomes.not_allowed("trade", refusal, **blanks)
        return True
    line = outcomes.line(move.step, **blanks)
    if move.step == "sold":
        outcomes.settle(offer)
        ruling.fallback = line
        return True
    direction = filled(_DIRECTIONS[move.step], blanks)
    if move.step == "counter":
        outcomes.refuse(direction, line)
        if move.bid is not None:
            ruling.directions.insert(0, f"That is too {'little' if bargain.direction == 'buy' else 'much'}.")
            ruling.refused.append(Refusal("action", offer.tag, f"{move.bid:g} is past its limit"))
    else:
        ruling.directions.append(direction)
        ruling.fallback, ruling.stance = line, "agreeing" if move.step == "agreed" else None
    ruling.is_said = lambda said: names_the_price(said, bargain.price, ruling.language)
    return True


def names_the_price(text: str, price: int, language: str) -> bool:
    return any(number.value == price for number in numbers_in(in_digits(text, language)))


def _with_any_money(now: Situation) -> Situation:
    return replace(now, state=now.state.model_copy(update={"money": None}))
