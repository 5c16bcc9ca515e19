"""What a sentence's wording says about its worth to memory, with no model."""

from brain.language.text import has_speech
from brain.language.tools import Language
from brain.memory.entry import ORDINARY


def owned(text: str, language: Language) -> set[str]:
    """What the player calls their own: "my sister", "I have a dog"."""
    return set(map(language.stem, language.pattern("memory.owned").findall(text.replace("’", "'"))))


def is_charged(text: str, language: Language) -> bool:
    """Whether words could change what somebody thinks of their speaker."""
    told = " ".join(language.statements(text))
    return language.has("memory.weighty", told) or language.has("memory.manners", told)


def tests_memory(text: str, language: Language) -> bool:
    """Whether the player asks what only a memory of them could answer: "What is my horse called?"."""
    has, preamble = language.has, language.pattern("memory.preamble")
    return any(
        (has("memory.remembering", sentence) and has("grammar.first_person", sentence))
        or (has("memory.asks_of_self", sentence) and not has("memory.asks_for_advice", preamble.sub("", sentence)))
        for sentence in language.sentences(text)
        if language.asks(sentence)
    )


def as_query(text: str, addressee: str, language: Language) -> str:
    """Without "Borin, do you remember", which would match every memory of Borin or of remembering."""
    bare = language.pattern("memory.preamble").sub("", language.unaddressed(text, addressee)).strip()
    return bare if has_speech(bare) else text


def importance_of(text: str, language: Language) -> float:
    """Questions weigh least, then talk, then what people tell of themselves, then matters of life and honour."""
    told = " ".join(language.statements(text))
    if not told:
        return ORDINARY - 1
    return ORDINARY + 2 * language.has("grammar.first_person", told) + 3 * language.has("memory.weighty", told)
