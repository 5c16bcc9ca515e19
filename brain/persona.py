"""The start of every prompt: who the character is. It is the same, byte for byte, for every player."""

from babel import Locale, UnknownLocaleError

from brain.text import as_prompt_text
from brain.world.model import Character, World
from brain.world.state import WorldState

_MOST_PLACES = 16


def persona(character: Character, world: World, language: str) -> str:
    name = character.name
    lines = [
        f"You are {_listed(name, character.role)} in {_listed(world.name, world.description)}.",
        f"You are {character.personality}." if character.personality else "",
        character.background,
        *character.knowledge,
    ]
    if character.sells:
        wares = (f"{world.items[item].name} for {world.items[item].price}" for item in character.sells)
        lines.append(f"You sell: {', '.join(wares)}.")
    if world.places:
        lines.append("Places:")
        lines += [f"- {key}: {_listed(_unless_plain(key, p.name), p.description)}" for key, p in world.places.items()]
    lines.append(
        f"The player stands before you. Answer aloud as {name}, in one or two short sentences. "
        "Write only the words you speak. Notes in round brackets are your own thoughts."
    )
    if language != "en":
        lines.append(f"Always answer in {language_name(language)}.")
    if "point" in character.actions:
        lines.append("When asked the way, end with [point place].")
    if "open_shop" in character.actions:
        lines.append("When asked for your wares, begin with [open_shop].")
    if "give_quest" in character.actions:
        lines += [
            f"When asked for work, begin with [give_quest {quest}]: {world.quests[quest].request}."
            for quest in character.quests
        ]
    if character.samples:
        lines.append("How you talk:")
        lines += [f"Player: {sample.player}\n{name}: {sample.reply}" for sample in character.samples]
    return "\n".join(line for line in lines if line)


def scene(world: World, state: WorldState) -> dict[str, str]:
    """What the game has said of the surroundings, as sentences by subject. Each is told when it changes."""
    places = state.places_in(world)
    notes = {}
    if state.time_of_day:
        notes["time"] = f"It is {state.time_of_day}."
    if state.location:
        notes["location"] = (
            f"The player is at {places[state.location].name if state.location in places else state.location}."
        )
    if others := [
        _listed(key, _unless_plain(key, p.name), " is ") for key, p in places.items() if key not in world.places
    ]:
        notes["places"] = f"More places: {'; '.join(others[:_MOST_PLACES])}."
    for quest, progress in state.quests.items():
        if quest in world.quests and state.quest_has_ended(quest):
            notes[f"quest {quest}"] = f"The quest {world.quests[quest].name} is {progress}."
    return {subject: as_prompt_text(note) for subject, note in notes.items()}


def language_name(code: str) -> str:
    try:
        return Locale.parse(code).get_display_name("en") or code
    except (UnknownLocaleError, ValueError):
        return f"the language with the code {code}"


def _listed(first: str, second: str, joint: str = ", ") -> str:
    return joint.join(part for part in (first, second) if part)


def _unless_plain(place_id: str, name: str) -> str:
    return "" if name.casefold().removeprefix("the ") == place_id.casefold() else name
