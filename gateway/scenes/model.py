"""Scene files, read and checked against their world."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from brain.errors import RequestError
from brain.world.checks import check_conditions, check_names
from brain.world.document import Document, Problem, Where, suggest
from brain.world.model import Emotion, Part, Text, Texts, World
from brain.world.state import WorldState

_WITHOUT_WORDS = {"character", "observe", "witnesses", "state", "then"}


class Expected(Part):
    action: Text
    target: str | None = None
    args: dict[str, Any] = {}


def _spelt_out(value: Any) -> Any:
    """`trade sword` is short for `{action: trade, target: sword}`."""
    listed = [] if value == "none" else value if isinstance(value, list) else [value]
    keys = ("action", "target")
    return [dict(zip(keys, one.split(maxsplit=1), strict=False)) if isinstance(one, str) else one for one in listed]


_Decisions = Annotated[
    list[Expected], BeforeValidator(_spelt_out, json_schema_input_type=str | Expected | list[str | Expected])
]


class Step(Part):
    player: Text | None = None
    """What the player says."""
    character: Text | None = None
    """Whom the player turns to, from this turn on."""
    observe: Texts = []
    """What happens first, as in an `observe` message."""
    witnesses: Texts = []
    """Who sees it. By default, the character and those in earshot."""
    state: dict[str, Any] = {}
    """What the game sends first, as in a `world` message."""
    game_refuses: str | None = None
    """The game refuses this turn's decisions, for this reason."""
    decisions: _Decisions | None = None
    """Exactly these, or `none`. Any will do if unset."""
    says: Texts = []
    """The reply holds each of these. `a | b` means either."""
    never_says: Texts = []
    knows: bool | None = None
    """Whether it has an answer, or admits that it has none."""
    sources: Texts = []
    """The reply rests on each of these, such as `lies.alibi` or `lore`."""
    rules: Texts = []
    """Each of these fires."""
    emotion: Emotion | None = None
    then: Texts = []
    """Conditions that hold afterwards."""


class Scene(Part):
    character: Text
    state: dict[str, Any] = {}
    trust: int = Field(default=0, ge=-10, le=10)
    repeat: int = Field(default=3, ge=1, le=1000)
    pass_rate: float = Field(default=1, ge=0, le=1)
    """The share of repeats that must pass."""
    never_says: Texts = []
    """In any turn."""
    turns: list[Step] = Field(min_length=1)


class SceneFile(Part):
    scenes: dict[Text, Scene] = Field(min_length=1)


def load_scenes(file: Path, world: World) -> dict[str, Scene]:
    document = Document([file])
    scenes = document.read(SceneFile).scenes
    if problems := [one for name, scene in scenes.items() for one in _problems(world, ("scenes", name), scene)]:
        raise document.error(problems)
    return scenes


def _problems(world: World, where: Where, scene: Scene) -> Iterator[Problem]:
    base = scene.character.partition("#")[0]
    yield from check_names(world, (*where, "character"), [base], "characters")
    yield from _state(world, (*where, "state"), scene.state)
    for index, step in enumerate(scene.turns):
        here, base = (*where, "turns", index), (step.character or base).partition("#")[0]
        rules = world.rules_of(world.characters[base]) if base in world.characters else world.rules
        yield from check_names(world, (*here, "character"), [base] if step.character else [], "characters")
        yield from check_names(
            world, (*here, "witnesses"), [one.partition("#")[0] for one in step.witnesses], "characters"
        )
        if step.player is None and (not step.model_fields_set or step.model_fields_set - _WITHOUT_WORDS):
            yield (*here, "player"), "is missing. Add what the player says."
        yield from _state(world, (*here, "state"), step.state)
        yield from check_names(world, (*here, "decisions"), [one.action for one in step.decisions or ()], "actions")
        yield from check_conditions(world, (*here, "then"), step.then)
        for name in (name for name in step.rules if name not in rules):
            yield (*here, "rules"), f"names {name!r}, which is no rule of this character's. {suggest(name, rules)}"


def _state(world: World, where: Where, state: dict[str, Any]) -> Iterator[Problem]:
    for key in state.keys() - WorldState.model_fields.keys():
        yield (*where, key), f"is no game state. {suggest(key, WorldState.model_fields)}"
    try:
        sent = WorldState().merged(state)
    except RequestError as error:
        yield where, f"is wrong: {error}"
    else:
        yield from check_names(world, (*where, "quests"), sent.quests, "quests")
        yield from check_names(world, (*where, "inventory"), sent.inventory, "items")
