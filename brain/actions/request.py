"""Fills in an action's target and arguments from words, and checks that the character may do it."""

import re
from collections.abc import Collection
from typing import Any

from brain.actions.offers import NotAllowed, Offer, make_offer
from brain.language.text import mentions
from brain.numbers import in_digits, numbers_in
from brain.world.model import Argument, Entity
from brain.world.naming import named_in, names_of
from brain.world.situation import Situation


class Incomplete(Exception):
    """The words leave out the target or an argument. The message names it."""


def requested(now: Situation, name: str, words: str, forbidden: Collection[str], language: str) -> Offer:
    """Raises `NotAllowed` or `Incomplete`."""
    action, character = now.world.actions[name], now.character
    require_permitted(now, name, forbidden)
    target = _named(now, action.target, words) if action.target else None
    if action.target == "quest" and name in ("give_quest", "complete_quest"):
        return _first_quest(now, name, [target] if target in character.quests else character.quests)
    if action.target and target is None:
        raise Incomplete(action.target)
    listed = {"give_item": character.gives, "take_item": character.takes or now.world.items}.get(name)
    if listed is not None and target not in listed and now.world.guards.action:
        raise NotAllowed(f"{target} is not under its `{'gives' if name == 'give_item' else 'takes'}`")
    numbers = [number.value for number in numbers_in(in_digits(words, language))]
    args = {key: _argument(now, key, argument, words, numbers) for key, argument in action.args.items()}
    return make_offer(now, name, target, args)


def default_arguments(now: Situation, name: str) -> dict[str, Any]:
    return {
        key: _argument(now, key, argument, "", []) if argument.type != "text" else argument.default
        for key, argument in now.world.actions[name].args.items()
    }


def require_permitted(now: Situation, name: str, forbidden: Collection[str]) -> None:
    if name not in now.character.actions:
        raise NotAllowed(f"{now.character.name} does not have that action")
    if name in forbidden:
        raise NotAllowed("a rule forbids it")


def _first_quest(now: Situation, name: str, quests: Collection[Any]) -> Offer:
    refusals = []
    for quest in quests:
        try:
            return make_offer(now, name, quest)
        except NotAllowed as refusal:
            refusals.append((now.quest(quest) != "active", refusal))
    raise min(refusals, key=lambda pair: pair[0])[1]


def _named(now: Situation, entity: Entity, words: str) -> str | None:
    found = named_in(words, names_of(entity, now.world, now.state))
    if entity == "character":  # "Borin, arrest Marta"
        found = [one for one in found if one.id != now.id.partition("#")[0]]
        found = [one for one in found if now.state.of(one.id).alive]
    # "How do I get from the forge to the tavern?"
    goals = (one.id for one in found if not re.search(r"(?i)\bfrom (the )?$", words[: one.start]))
    return next(goals, None)


def _argument(now: Situation, key: str, argument: Argument, words: str, numbers: list[float]) -> Any:
    value: Any
    if argument.type == "text":
        value = words
    elif argument.type == "choice":
        value = next((choice for choice in argument.choices if mentions(words, choice)), None)
    elif argument.type in ("integer", "number"):
        value = numbers.pop(0) if numbers else None
    else:
        value = _named(now, argument.type, words)
    value = argument.default if value is None else value
    if value is None:
        raise Incomplete(key.replace("_", " "))
    if argument.type not in ("integer", "number"):
        return value
    value = float(value)
    too_low, too_high = (
        argument.min is not None and value < argument.min,
        argument.max is not None and value > argument.max,
    )
    if too_low or too_high or (argument.type == "integer" and not value.is_integer()):
        raise NotAllowed(f"{key} cannot be {value:g}")
    return int(value) if value.is_integer() else value
