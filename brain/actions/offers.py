"""The action guard: an action becomes an offer only if its target, arguments, stock, money and conditions allow."""

import asyncio
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from brain.language.text import as_prompt_text, filled
from brain.world.model import Entity
from brain.world.records import Patch, as_patch, joined
from brain.world.situation import Situation
from brain.world.state import Bargain


@dataclass(frozen=True)
class Offer:
    action: str
    target: str | None
    deed: str
    """Completes "You ...": what the character will remember having done."""
    args: dict[str, Any] = field(default_factory=dict)
    direction: str = ""
    """What the model is told once the action is settled."""
    records: Patch = field(default_factory=dict)
    fact: str = ""
    """What holds from then on; for a quest that is given, until it ends."""
    confirm: bool = False
    gesture: bool = False
    """A gesture changes nothing, so it may trail its words and is never sent again."""
    private_fact: bool = False

    @property
    def tag(self) -> str:
        return f"[{' '.join(filter(None, [self.action, as_prompt_text(self.target or '')]))}]"


@dataclass(frozen=True)
class Result:
    """The game's answer to a decision."""

    ok: bool
    detail: str | None = None


@dataclass(frozen=True)
class Decision:
    offer: Offer
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    result: asyncio.Future[Result | None] = field(default_factory=asyncio.Future)
    """What the words wait for, with `confirm`. None says that the game took too long."""


class NotAllowed(Exception):
    """The message is for the writer, `direction` for the model, and `line` names one of the world's lines."""

    def __init__(self, reason: str, direction: str = "Refuse.", line: str = "refusal") -> None:
        super().__init__(reason)
        self.direction = direction
        self.line = line


def make_offer(now: Situation, name: str, target: str | None, args: Mapping[str, Any] | None = None) -> Offer:
    """Raises `NotAllowed`. Whether the character has the action at all is for the caller to say."""
    action, args = now.world.actions[name], dict(args or {})
    shown = name_of(now, action.target, target) if action.target else ""
    once = "/".join(filter(None, [name, target]))
    _require(now, now.unmet(action.when))
    if action.once and now.state.done.get(once):
        raise NotAllowed("it is done only once, and has been", "That is already done. Say so.")
    blanks = {"target": shown} | {key: _shown(now, action.args[key].type, value) for key, value in args.items()}
    offer = Offer(
        name,
        target,
        filled(action.deed, blanks),
        args,
        filled(action.steer, blanks),
        as_patch(action.sets, now.id),
        filled(action.fact, blanks),
        action.confirm,
        action.gesture,
    )
    if name in _SHIPPED:
        offer = _SHIPPED[name](now, offer)
    elif not (action.gesture or action.steer):
        offer = replace(offer, direction=f"You have just {offer.deed}. Say so.")
    is_kept = action.once or not (action.gesture or name in _SHIPPED)
    return _recording(offer, {"done": {once: True}}) if is_kept else offer


def make_trade(now: Situation, bargain: Bargain) -> Offer:
    """Raises `NotAllowed`."""
    item, count, price = bargain.item, bargain.quantity, bargain.price
    offer, money = make_offer(now, "trade", item), f"{price} {now.world.currency[0]}"
    goods = name_of(now, "item", item) if count == 1 else f"{count} of {name_of(now, 'item', item)}"
    if bargain.direction == "buy":
        deed, records = f"sold {goods} to the player for {money}", now.hand_over({item: count}, -price)
        _require_stock(now, item, count)
        if now.state.money is not None and now.state.money < price:
            _require(now, f"money >= {price}", f"The player cannot pay {money}. Refuse.", "too_poor")
    else:
        deed, records = f"bought {goods} from the player for {money}", now.hand_over({item: -count}, price)
        _require_held(now, item, count)
        if now.purse < price:
            _require(now, f"me.money >= {price}", "You cannot afford it. Refuse.")
    records = joined(records, {"characters": {now.id: {"bargain": None}}})
    settled = replace(
        offer, deed=deed, direction=f"You have just {deed}.", args=bargain.model_dump(exclude={"open", "proposed"})
    )
    return _recording(settled, records)


def name_of(now: Situation, entity: Entity, key: str | None) -> str:
    world = now.world
    known: Mapping[str, Any] = now.state.places_in(world) if entity == "place" else getattr(world, f"{entity}s")
    if key is None or key not in known:
        raise NotAllowed(f"there is no {entity} {key!r}")
    return f"the {known[key].name.removeprefix('the ')}" if entity == "item" else str(known[key].name)


def _shown(now: Situation, kind: Any, value: Any) -> str:
    return name_of(now, kind, value) if kind in ("place", "item", "character", "quest") else as_prompt_text(str(value))


def _require(now: Situation, unmet: str | None, direction: str = "Refuse.", line: str = "refusal") -> None:
    if unmet is not None and now.world.guards.action:
        raise NotAllowed(f"it needs `{unmet}`", direction, line)


def _require_stock(now: Situation, item: str, count: int) -> None:
    if now.stock(item) < count:
        _require(now, f"me.inventory.{item} >= {count}", "You have none to spare. Refuse.", "out_of_stock")


def _require_held(now: Situation, item: str, count: int) -> None:
    if now.state.inventory.get(item, 0) < count:
        _require(now, f"inventory.{item} >= {count}", "The player does not have it. Refuse.")


def _recording(offer: Offer, records: Patch) -> Offer:
    return replace(offer, records=joined(records, offer.records))


def _open_shop(now: Situation, offer: Offer) -> Offer:
    stocked = (item for item in now.character.sells if now.stock(item) > 0)
    wares = [{"id": item, **now.world.items[item].model_dump(include={"name", "price"})} for item in stocked]
    return replace(offer, target=now.character.location, args={"items": wares})


def _give_quest(now: Situation, offer: Offer) -> Offer:
    key = str(offer.target)
    quest = now.world.quests[key]
    if now.quest(key) != "available":
        ended = now.state.quest_has_ended(key)
        direction = "You have no more work. Say so." if ended else f"Remind the player to {quest.request}."
        raise NotAllowed(f"the quest is {now.quest(key)}", direction, "refusal" if ended else "")
    _require(now, now.unmet(quest.when), "You have no work for the player. Say so.")
    asked = replace(
        offer,
        args={"name": quest.name},
        direction=offer.direction or f"Ask the player to {quest.request}.",
        fact=f"You have asked the player to {quest.request}.",
        private_fact=True,
    )
    return _recording(asked, {"quests": {key: "active"}})


def _complete_quest(now: Situation, offer: Offer) -> Offer:
    key = str(offer.target)
    quest, once = now.world.quests[key], f"complete_quest/{key}"
    if now.state.done.get(once) or now.state.quest_has_ended(key):
        raise NotAllowed("the quest is over", "You have already paid for that. Refuse.")
    if now.quest(key) != "ready":
        unproved = now.unmet([f"quests.{key} is not available", *quest.done_when] if quest.done_when else ())
        proof = unproved if quest.done_when else f"quests.{key} is ready"
        _require(now, proof, "The work is not done, and you pay nothing yet. Refuse.")
    reward = quest.reward
    prizes = [f"{reward.money} {now.world.currency[0]}"] * bool(reward.money)
    prizes += [name_of(now, "item", item) for item in reward.items]
    direction = f"Thank the player, and give them {' and '.join(prizes)}." if prizes else "Thank the player."
    paid = replace(offer, args={"name": quest.name, **reward.model_dump()}, direction=offer.direction or direction)
    # The reward is the game's, so it comes out of no character's purse or stock.
    received = {
        name: value for name, value in now.hand_over(reward.items, reward.money).items() if name != "characters"
    }
    return _recording(paid, received | {"quests": {key: "completed"}, "done": {once: True}})


def _give_item(now: Situation, offer: Offer) -> Offer:
    item = str(offer.target)
    gift, once = now.character.gives.get(item), f"give_item/{now.id}/{item}"
    _require(now, now.unmet(gift.when) if gift else None)
    if now.state.done.get(once) and (gift is None or gift.once):
        _require(now, f"not done.{once}", "You have already given one. Refuse.")
    if gift or item in now.character.inventory:
        _require_stock(now, item, 1)
    given = replace(offer, args={"item": item, "quantity": 1})
    return _recording(given, now.hand_over({item: 1}, 0) | {"done": {once: True}})


def _take_item(now: Situation, offer: Offer) -> Offer:
    item = str(offer.target)
    _require_held(now, item, 1)
    taken = replace(offer, args={"item": item, "quantity": 1})
    return _recording(taken, now.hand_over({item: -1}, 0) | {"done": {f"take_item/{now.id}/{item}": True}})


def _follow(now: Situation, offer: Offer) -> Offer:
    if now.state.of(now.id).following:
        raise NotAllowed("it is following already", "You are already going with the player.", "")
    return _recording(offer, {"characters": {now.id: {"following": True}}})


def _stop_following(now: Situation, offer: Offer) -> Offer:
    if not now.state.of(now.id).following:
        raise NotAllowed("it is not following", "", "")
    return _recording(offer, {"characters": {now.id: {"following": False}}})


def _lead(now: Situation, offer: Offer) -> Offer:
    return _recording(offer, {"characters": {now.id: {"location": offer.target}}})


def _as_declared(_: Situation, offer: Offer) -> Offer:
    return offer


_SHIPPED = {
    "open_shop": _open_shop,
    "give_quest": _give_quest,
    "complete_quest": _complete_quest,
    "give_item": _give_item,
    "take_item": _take_item,
    "follow": _follow,
    "stop_following": _stop_following,
    "lead": _lead,
} | dict.fromkeys(("point", "trade", "call_guards", "end_conversation"), _as_declared)
SHIPPED = frozenset(_SHIPPED)
