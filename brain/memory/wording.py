"""What a sentence's wording says about its worth to memory, with no model."""

from datetime import datetime, timedelta

from babel.dates import format_timedelta

from brain.language.text import has_speech
from brain.language.tools import Language
from brain.memory.entry import EPISODES, ORDINARY, Entry

_JUST_NOW = timedelta(hours=1)


def owned(text: str, language: Language) -> set[str]:
    """What the player calls their own: "my sister", "I have a dog"."""
    return set(map(language.stem, language.pattern("memory.owned").findall(text.replace("’", "'"))))


def is_charged(text: str, language: Language) -> bool:
    """Whether words could change what their listener thinks of their speaker. Talk of others does not."""
    has, own = language.has, (one for one in asserted(text, language) if not language.has("memory.of_others", one))
    return any(
        has("memory.confession", one)
        or (has("memory.manners", one) and has("memory.to_the_listener", one))
        or (has("memory.weighty", one) and has("knowledge.of_the_listener", one))
        for one in own
    )


def asserted(text: str, language: Language) -> list[str]:
    """What is told as true, sentence by sentence: no supposition or hearsay, and nothing of a dream."""
    told: list[str] = []
    has, is_unreal = language.has, False
    for sentence in language.sentences(text.replace("’", "'")):
        is_unreal = has("memory.unreal", sentence) or (is_unreal and not has("memory.real_again", sentence))
        if is_unreal or language.asks(sentence) or language.supposes(sentence):
            continue
        clauses = language.pattern("memory.apart").split(sentence)
        own = [clause for clause in clauses if not has("memory.hearsay", clause)]
        told += [sentence] if own == clauses else own
    return told


def corrects(old: str, new: str, language: Language) -> bool:
    """Whether the new words say that they take something back, and are on the subject of the old."""
    marks = language.pattern("memory.correction")
    return bool(marks.search(new) and language.substance(old) & language.substance(marks.sub("", new)))


def age_of(entry: Entry, moment: datetime, language: Language) -> str:
    """As in "3 months ago". Nothing for what has only just happened, or what simply is so."""
    return ago(moment - entry.time, language) if entry.kind in EPISODES else ""


def ago(since: timedelta, language: Language) -> str:
    locale = language.text("grammar.locale")
    return format_timedelta(-since, add_direction=True, threshold=1, locale=locale) if since >= _JUST_NOW else ""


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
