"""Plans the answer to a move in a bargain: a quote, a counter-offer, a question or a sale."""

from dataclasses import replace

from brain.actions.act import NotAllowed
from brain.actions.arguments import Named
from brain.actions.bargaining import Answer
from brain.actions.kinds.trade import TRADE
from brain.turn.outcomes import doing, not_allowed, refusing, saying
from brain.turn.values import Plan, Refusal, Telling
from brain.world.situation import Situation


def deal(now: Situation, answer: Answer) -> Plan:
    bargain, step = answer.bargain, answer.step
    item, goods = now.language.bare(now.name_of("item", bargain.item)), TRADE.goods(now, bargain.item, bargain.quantity)
    blanks = {"item": item, "goods": goods, "price": now.sum_of(bargain.price)}
    plan, line = Plan(takes_tags=False, bargain=bargain, bid=answer.bid), now.line(step, **blanks)
    try:
        TRADE.permit(now, Named())
        # A price may be named to a player who cannot pay it yet.
        buyer = now if step == "sold" else replace(now, state=now.state.model_copy(update={"money": None}))
        act = TRADE.make(buyer, bargain.item, bargain.model_dump(exclude={"open", "proposed"}))
    except NotAllowed as refusal:
        return plan | not_allowed(now, TRADE.name, refusal, **blanks)
    if step == "sold":
        return plan | doing(act.having(fallback=line))
    if step == "propose":
        return plan | saying(line)
    direction = TRADE.words(now, step, **blanks)
    if step != "counter":
        stance = Telling(stance="agreeing") if step == "agreed" else Telling()
        return plan | Plan(tell=stance | Telling(directions=(direction,), fallback=line, price=bargain.price))
    if answer.bid is not None:
        too_far = Telling(directions=(TRADE.words(now, f"bid_to_{bargain.direction}"),))
        plan |= Plan(tell=too_far, refused=(Refusal("action", act.tag, f"{answer.bid:g} is past its limit"),))
    return plan | refusing(direction, line) | Plan(tell=Telling(price=bargain.price))
