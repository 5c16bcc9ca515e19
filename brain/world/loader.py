"""Reads a world file, or says on which line it is wrong and what to do."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from brain.errors import SetupError
from brain.world import model
from brain.world.model import World

SAMPLE_WORLD = Path(__file__).with_name("village.yaml")

_MOST_VALUES = 200_000
_SECTIONS: dict[str, type[BaseModel]] = {
    "places": model.Place,
    "items": model.Item,
    "quests": model.Quest,
    "characters": model.Character,
}

_Where = tuple[str | int, ...]


def load_world(path: Path) -> World:
    reader = _Reader(path)
    try:
        world = World.model_validate(reader.read())
    except ValidationError as error:
        problems = [(problem["loc"], _explain(problem)) for problem in error.errors()]
    else:
        problems = list(_dangling_references(world))
    if problems:
        raise SetupError("\n".join(reader.at(where, text) for where, text in problems))
    return world


class _Reader:
    """YAML with every value left as text, so that `no` and `1.10` mean what the schema says they do."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[_Where, int] = {(): 1}

    def read(self) -> Any:
        try:
            root = yaml.compose(self._path.read_text(encoding="utf-8-sig"), yaml.SafeLoader)
            return {} if root is None else self._value(root, ())
        except OSError as error:
            raise SetupError(f"Cannot read the world {self._path}: {error.strerror}. Check --world.") from error
        except UnicodeDecodeError as error:
            raise SetupError(f"{self._path} is not UTF-8 text. Save it again as UTF-8.") from error
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            raise SetupError(
                f"{self._path}:{mark.line + 1 if mark else 1}: {error.problem}. Indent with spaces, "
                "and put quotes around text that holds a colon or begins with a symbol."
            ) from error
        except yaml.YAMLError as error:
            raise SetupError(f"{self._path} holds control characters. Save it again as UTF-8.") from error
        except RecursionError:
            raise SetupError(f"{self._path} is nested without end. Check its & and * aliases.") from None

    def at(self, where: _Where, problem: str) -> str:
        known = next(where[:n] for n in range(len(where), -1, -1) if where[:n] in self._lines)
        return f"{self._path}:{self._lines[known]}: {'.'.join(map(str, where)) or 'the file'} {problem}"

    def _value(self, node: yaml.Node, where: _Where) -> Any:
        self._lines.setdefault(where, node.start_mark.line + 1)
        if len(self._lines) > _MOST_VALUES:
            raise SetupError(f"{self._path} has over {_MOST_VALUES} values. Check its & and * aliases.")
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*where, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return None if node.tag.endswith(":null") else node.value
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, item in node.value:
            name = str(key.value)
            self._lines[(*where, name)] = key.start_mark.line + 1
            if name in own:
                raise SetupError(self.at((*where, name), "is given twice. Remove or rename one."))
            value = self._value(item, (*where, name))
            if key.tag.endswith(":merge") and isinstance(value, dict):
                inherited |= value
            else:
                own[name] = value
        return {name: value for name, value in (inherited | own).items() if value is not None}


def _explain(problem: Any) -> str:
    where = problem["loc"]
    if problem["type"] == "missing":
        return "is missing. Add it."
    if problem["type"] == "extra_forbidden":
        part = World if len(where) == 1 else _SECTIONS[where[0]] if len(where) == 3 else model.Sample
        return f"is no known key. {_suggest(where[-1], list(part.model_fields))}"
    if problem["type"] in ("model_type", "dict_type"):
        return "should hold `key: value` lines."
    if problem["type"] == "string_type" and isinstance(problem["input"], dict):
        return "should be text. Put quotes around text that holds a colon."
    if problem["type"] == "string_pattern_mismatch":
        return "is no id. Use a name without #, [ or ]."
    return f"is wrong: {problem['msg']}, not {str(problem['input'])[:60]!r}."


def _suggest(word: str, choices: Sequence[str]) -> str:
    close = get_close_matches(word, choices, n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(choices) or 'nothing yet'}."


def _dangling_references(world: World) -> Iterator[tuple[_Where, str]]:
    for character_id, character in world.characters.items():
        for field, section, ids in (
            ("location", "places", [character.location] if character.location else []),
            ("sells", "items", character.sells),
            ("quests", "quests", character.quests),
        ):
            known = list(getattr(world, section))
            for missing in (name for name in ids if name not in known):
                problem = f"names {missing!r}, which is not under {section}. {_suggest(missing, known)}"
                yield ("characters", character_id, field), problem
