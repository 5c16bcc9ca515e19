"""What a character is told of how things stand, as sentences by subject. Each is told when it changes."""

from collections.abc import Mapping

from brain.language.text import as_prompt_text
from brain.prompt.lore import PLACES_IN_THE_PERSONA
from brain.prompt.persona import unless_plain
from brain.world.situation import Situation

_MOST_NAMED = 6
_NO_LONGER = {
    "mount": "The player is on foot.",
    "company": "You are alone with the player.",
    "following": "You no longer travel with the player.",
}


def scene(now: Situation, told: Mapping[str, str]) -> dict[str, str]:
    """`told` is what the prompt holds already, some of which may have to be taken back."""
    world, state = now.world, now.state
    places = state.places_in(world)
    notes = {subject: note for subject, note in _NO_LONGER.items() if subject in told}
    if state.time_of_day:
        notes["time"] = f"It is {state.time_of_day}."
    if state.location:
        here = places[state.location].name if state.location in places else state.location
        notes["location"] = f"The player is at {here}."
    if state.mount:
        notes["mount"] = f"The player is riding: {state.mount}."
    new = [" is ".join(filter(None, [k, unless_plain(k, p.name)])) for k, p in places.items() if k not in world.places]
    if new:
        notes["places"] = f"More places: {'; '.join(new[:PLACES_IN_THE_PERSONA])}."
    if state.of(now.id).following:
        notes["following"] = "You travel with the player."
    others = (Situation(world, state, other).character.name for other in now.present() if other != now.id)
    if company := [name for name in dict.fromkeys(others) if name != now.character.name]:
        notes["company"] = f"Also here: {', '.join(company[:_MOST_NAMED])}."
    for key, character in world.characters.items():
        if not state.of(key).alive or f"life {key}" in told:
            notes[f"life {key}"] = f"{character.name} is {'alive' if state.of(key).alive else 'dead'}."
    for quest, progress in state.quests.items():
        if quest in world.quests and state.quest_has_ended(quest):
            notes[f"quest {quest}"] = f"The quest {world.quests[quest].name} is {progress}."
    for name, secret in now.character.secrets.items():
        if now.unmet(secret.when) is None:
            notes[f"secret {name}"] = f"A secret that you may now tell: {secret.text}"
    return {subject: as_prompt_text(note) for subject, note in notes.items()}


def has_been_locked(now: Situation, told: Mapping[str, str]) -> bool:
    """Whether the prompt holds a secret that is locked again."""
    return any(f"secret {name}" in told and now.unmet(one.when) for name, one in now.character.secrets.items())
