"""The actions open to a character right now. A decision can only be one of these."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from brain.text import as_prompt_text, mentions
from brain.world.model import Character, World
from brain.world.state import WorldState


@dataclass(frozen=True)
class Offer:
    action: str
    target: str | None
    deed: str
    """What the character will remember having done."""
    names: Sequence[str] = ()
    """What people call the target."""
    args: dict[str, Any] = field(default_factory=dict)
    direction: str = ""
    """What the model is told once the action is settled."""
    records: dict[str, Any] = field(default_factory=dict)
    """How the action changes the world's state."""
    fact: str = ""
    """What holds from then on, until the target quest ends."""

    @property
    def gesture(self) -> bool:
        """A gesture changes nothing, so it may trail its words and is never sent again."""
        return self.action == "point"

    @property
    def tag(self) -> str:
        return f"[{self.action} {as_prompt_text(self.target or '')}]" if self.names else f"[{self.action}]"


@dataclass(frozen=True)
class Decision:
    offer: Offer
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


def offers_for(character: Character, world: World, state: WorldState) -> list[Offer]:
    offers = [
        Offer(
            "point",
            place_id,
            f"pointed the way to {place.name}",
            _names(place_id, place.name, *place.aliases),
        )
        for place_id, place in state.places_in(world).items()
    ]
    wares = [{"id": item_id, **world.items[item_id].model_dump()} for item_id in character.sells]
    offers.append(
        Offer(
            "open_shop",
            character.location,
            "showed the wares",
            args={"items": wares},
            direction="Show your wares.",
        )
    )
    for quest_id in character.quests:
        if state.quests.get(quest_id, "available") == "available":
            quest = world.quests[quest_id]
            offers.append(
                Offer(
                    "give_quest",
                    quest_id,
                    f"gave the quest {quest.name}",
                    _names(quest_id, quest.name),
                    args={"name": quest.name},
                    direction=f"Ask the player to {quest.request}.",
                    records={"quests": {quest_id: "active"}},
                    fact=f"You have asked the player to {quest.request}.",
                )
            )
    return [offer for offer in offers if offer.action in character.actions]


def named_in(text: str, offers: Sequence[Offer]) -> list[tuple[Offer, re.Match[str]]]:
    """The offers whose targets `text` names, in the order of their mention."""
    found = []
    for offer in offers:
        if matches := [match for name in offer.names if (match := mentions(text, name))]:
            found.append((offer, max(matches, key=lambda match: len(match[0]))))
    return sorted(found, key=lambda pair: (pair[1].start(), -pair[1].end()))


def offer_for_tag(tag: str, offers: Sequence[Offer]) -> Offer | None:
    """The offer that a model's `action target` stands for, if there is one."""
    action, *rest = re.split(r"[\s:=]+", tag, maxsplit=1)
    candidates = [offer for offer in offers if offer.action == action.casefold()]
    if len(candidates) == 1 and not candidates[0].gesture and not (rest and candidates[0].names):
        return candidates[0]
    named = named_in(rest[0], candidates) if rest else []
    return named[0][0] if named else None


def _names(target_id: str, *names: str) -> list[str]:
    bare = (re.sub(r"(?i)^the ", "", name) for name in names)
    return list(dict.fromkeys([target_id, target_id.replace("_", " "), *bare]))
