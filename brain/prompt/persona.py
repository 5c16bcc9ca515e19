"""The start of every prompt: who the character is. It is the same, byte for byte, for every player."""

from babel import Locale, UnknownLocaleError

from brain.actions.kind import kind_of
from brain.language.tools import Language
from brain.prompt.lore import PLACES_IN_THE_PERSONA
from brain.world.model import Character, World
from brain.world.situation import Situation
from brain.world.state import WorldState


def persona(character: Character, world: World, language: Language) -> str:
    def line(key: str, wanted: object, **blanks: object) -> str:
        return language.text(f"prompt.{key}", **blanks) if wanted else ""

    name, kinds = character.name, [kind_of(action) for action in character.actions]
    wares = (line("ware", True, item=world.items[key].name, price=world.items[key].price) for key in character.sells)
    places = list(world.places.items())[:PLACES_IN_THE_PERSONA]
    lines = [
        line("identity", True, who=_listed(name, character.role), where=_listed(world.name, world.description)),
        line("personality", character.personality, personality=character.personality),
        character.background,
        *character.knowledge,
        line("cannot_know", character.cannot_know, subject="".join(character.cannot_know[:1])),
        line("wares", character.sells, currency=world.currency[0], wares=", ".join(wares)),
        line("places", places),
        *(f"- {key}: {_listed(unless_plain(key, one.name, language), one.description)}" for key, one in places),
        line("manner", True, name=name),
        line("language", not language.has_pack, language=_name_of(language)),
        *(line("gesture", kind.gesture and kind.target == "place", action=kind.name) for kind in kinds),
    ]
    anywhere = Situation(world, WorldState(), "", language=language)
    for kind in () if language.has_pack else kinds:  # with no examples in its language, the model must choose alone
        tag = f"[{kind.name}{' place' * (world.actions[kind.name].target == 'place')}]"
        is_free = not (kind.gesture or kind.is_costly(anywhere))
        lines.append(line("tag", is_free, example=kind.example(anywhere), tag=tag))
    lines.append(line("samples", character.samples))
    lines += [f"{line('player', True)}: {sample.player}\n{name}: {sample.reply}" for sample in character.samples]
    return "\n".join(filter(None, lines))


def unless_plain(place_id: str, name: str, language: Language) -> str:
    return "" if language.bare(name).casefold() == place_id.casefold() else name


def _name_of(language: Language) -> str:
    try:
        return Locale.parse(language.code).get_display_name("en") or language.code
    except (UnknownLocaleError, ValueError):
        return language.text("prompt.unknown_language", code=language.code)


def _listed(first: str, second: str) -> str:
    return ", ".join(part for part in (first, second) if part)
