"""What one turn adds to the prompt, around the player's words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from brain.language.text import as_prompt_text
from brain.language.tools import ENGLISH, Language
from brain.memory.entry import Entry
from brain.memory.search import selection


@dataclass(frozen=True)
class Notes:
    told: dict[str, str] = field(default_factory=dict)
    news: Sequence[Entry] = ()
    recalled: Sequence[Entry] = ()
    drawn_from: Sequence[Entry] = ()
    """The layers that `told` quotes."""
    exhaustive: bool = False
    """Every memory was searched, so what was not recalled is not known."""
    lore: Sequence[str] = ()
    language: Language = ENGLISH

    def before(self, words: str, direction: str = "", hint: str = "") -> str:
        """The user's message: standing notes first, since those can be read before the player speaks."""
        standing = " ".join([*self.told.values(), *(selection.as_note(one, self.language) for one in self.news)])
        recalled = " ".join(selection.as_note(one, self.language) for one in self.recalled)
        parts = [_note(standing), _note(recalled), as_prompt_text(words), _note(as_prompt_text(direction)), _note(hint)]
        return "\n".join(part for part in parts if part)


def describe(layer: Entry, language: Language) -> str:
    """A card or a plan, as the character is told it."""
    if layer.kind == "card":
        return language.text("prompt.card", attitude=layer.text)
    intentions = (as_prompt_text(line).rstrip(".") for line in layer.text.splitlines())
    return language.text("prompt.plan", intentions="; ".join(intentions))


def _note(text: str) -> str:
    return f"({text})" if text else ""
