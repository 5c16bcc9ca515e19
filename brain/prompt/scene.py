"""What a character is told of how things stand, as sentences by subject. Each is told when it changes."""

from collections.abc import Mapping

from brain.language.text import as_prompt_text
from brain.prompt.lore import PLACES_IN_THE_PERSONA
from brain.prompt.persona import unless_plain
from brain.world.situation import Situation

_MOST_NAMED = 6


def scene(now: Situation, told: Mapping[str, str]) -> dict[str, str]:
    """`told` is what the prompt holds already, some of which may have to be taken back."""
    world, state, language = now.world, now.state, now.language
    places = state.places_in(world)
    notes = {subject: note for subject, note in language.entry("prompt.no_longer").items() if subject in told}

    def note(subject: str, key: str, wanted: object, **blanks: object) -> None:
        if wanted:
            notes[subject] = language.text(f"prompt.{key}", **blanks)

    note("time", "time", state.time_of_day, time=state.time_of_day)
    here = places[state.location].name if state.location in places else state.location
    note("location", "location", here, place=here)
    note("mount", "mount", state.mount, mount=state.mount)
    sent = {key: unless_plain(key, one.name, language) for key, one in places.items() if key not in world.places}
    new = [language.text("prompt.named_place", id=key, name=name) if name else key for key, name in sent.items()]
    note("places", "more_places", new, places="; ".join(new[:PLACES_IN_THE_PERSONA]))
    note("following", "following", now.own.following)
    others = (Situation(world, state, other).character.name for other in now.present() if other != now.id)
    company = [name for name in dict.fromkeys(others) if name != now.character.name]
    note("company", "company", company, names=", ".join(company[:_MOST_NAMED]))
    for key, one in world.characters.items():
        alive = state.of(key).alive
        note(f"life {key}", "alive" if alive else "dead", not alive or f"life {key}" in told, name=one.name)
    for key, progress in state.quests.items():
        if key in world.quests:
            note(f"quest {key}", "quest", state.quest_has_ended(key), quest=world.quests[key].name, state=progress)
    for name, secret in now.character.secrets.items():
        note(f"secret {name}", "secret", now.unmet(secret.when) is None, secret=secret.text)
    return {subject: as_prompt_text(note) for subject, note in notes.items()}


def has_been_locked(now: Situation, told: Mapping[str, str]) -> bool:
    """Whether the prompt holds a secret that is locked again."""
    return any(f"secret {name}" in told and now.unmet(one.when) for name, one in now.character.secrets.items())
