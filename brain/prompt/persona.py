"""The start of every prompt: who the character is. It is the same, byte for byte, for every player."""

from babel import Locale, UnknownLocaleError

from brain.prompt.lore import PLACES_IN_THE_PERSONA
from brain.world.model import Character, World


def persona(character: Character, world: World, language: str) -> str:
    name = character.name
    lines = [
        f"You are {_listed(name, character.role)} in {_listed(world.name, world.description)}.",
        f"You are {character.personality}." if character.personality else "",
        character.background,
        *character.knowledge,
    ]
    if character.cannot_know:
        lines.append(f"You know nothing of {character.cannot_know[0]}.")
    if character.sells:
        wares = (f"{world.items[item].name} for {world.items[item].price}" for item in character.sells)
        lines.append(f"You sell, in {world.currency[0]}: {', '.join(wares)}.")
    if world.places:
        lines.append("Places:")
        places = list(world.places.items())[:PLACES_IN_THE_PERSONA]
        lines += [f"- {key}: {_listed(unless_plain(key, p.name), p.description)}" for key, p in places]
    lines.append(
        f"The player stands before you. Answer aloud as {name}, in one or two short sentences. "
        "Write only the words you speak. Notes in round brackets are your own thoughts."
    )
    if language != "en":
        lines.append(f"Always answer in {language_name(language)}.")
    if "point" in character.actions:
        lines.append("When asked the way, end with [point place].")
    if language != "en":  # the shipped example phrases are English, so the model must choose alone
        lines += _tags(character, world)
    if character.samples:
        lines.append("How you talk:")
        lines += [f"Player: {sample.player}\n{name}: {sample.reply}" for sample in character.samples]
    return "\n".join(line for line in lines if line)


def _tags(character: Character, world: World) -> list[str]:
    actions = {name: world.actions[name] for name in character.actions if name != "point"}
    return [
        f'To "{action.examples[0]}", begin with [{name}{" place" * (action.target == "place")}].'
        for name, action in actions.items()
        if action.examples and not action.confirm
    ]


def language_name(code: str) -> str:
    try:
        return Locale.parse(code).get_display_name("en") or code
    except (UnknownLocaleError, ValueError):
        return f"the language with the code {code}"


def _listed(first: str, second: str) -> str:
    return ", ".join(part for part in (first, second) if part)


def unless_plain(place_id: str, name: str) -> str:
    return "" if name.casefold().removeprefix("the ") == place_id.casefold() else name
