"""Facts: what the player tells of themselves, and what the character has said of itself."""

from datetime import timedelta
from typing import Literal

from brain.language.text import as_prompt_text
from brain.language.tools import Language
from brain.memory import wording
from brain.memory.contradiction import contradicts, repeats
from brain.memory.entry import Details, Entry
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import ask, is_grounded

_FROM_ITS_SOURCE = 0.7
_MOST_FROM_ONE_LINE = 3


def due(mind: Mind) -> Entry | None:
    """The next line to learn from."""
    waiting = mind.memory.undone("facts", mind.memory.talk)
    return next((line for line in waiting if _worth_a_look(line, mind.language)), None)


async def think(mind: Mind, job: Job) -> None:
    line = due(mind)
    assert line is not None
    language = mind.language
    speaker = language.text("thought.the_player") if line.kind == "heard" else mind.character.name
    learnt: list[Entry] = []
    for sentence in _worth_a_look(line, mind.language):
        said = language.text("thought.said", speaker=speaker, text=as_prompt_text(sentence))
        grounds = f"{speaker} {sentence} {language.text('thought.fact.own_words')}"
        for text in await ask(mind, "fact", said, job, most_tokens=32):
            sound = text.startswith(speaker) and is_grounded(text, grounds, _FROM_ITS_SOURCE, language)
            if sound and (fact := _as_fact(mind, line, sentence, text, learnt)):
                learnt.append(fact)
    await mind.history.write([*learnt, mind.progress("facts", line)])


def _worth_a_look(line: Entry, language: Language) -> list[str]:
    told = [language.pattern("memory.correction").sub("", one).strip() for one in wording.asserted(line.text, language)]
    if line.kind == "said":  # a character says "I" in most replies, and few of them are worth the model's time
        return [sentence for sentence in told if language.has("memory.life_story", sentence)][:1]
    personal = (one for one in told if language.has("grammar.first_person", one))
    return [one for one in personal if not language.has("memory.in_passing", one)][:_MOST_FROM_ONE_LINE]


def _as_fact(mind: Mind, line: Entry, sentence: str, text: str, learnt: list[Entry]) -> Entry | None:
    """None if it is known already, or if it goes against what the writers or the game have laid down."""
    about: Literal["player", "self"] = "player" if line.kind == "heard" else "self"
    name, language, known = mind.character.name, mind.language, [*mind.facts(), *learnt]
    authored = [fact.text for fact in known if fact.details.authored]
    if about == "self":
        written = " ".join([mind.character.background, *mind.character.always_knows])
        story = [sentence.partition(",")[0] for sentence in language.sentences(written)]
        yours, its = language.pattern("memory.own_possession"), language.text("memory.possessive", name=name)
        authored += [its + yours.sub("", told) if yours.match(told) else f"{name} {told}" for told in story]
    peers = [fact for fact in known if fact.details.about == about and not fact.details.authored]
    held = [*authored, *(fact.text for fact in peers)]
    if any(contradicts(old, text, language) for old in authored) or any(repeats(old, text, language) for old in held):
        return None
    older = tuple(fact.id for fact in peers if contradicts(fact.text, text, language))
    corrected = [fact.id for fact in peers if wording.corrects(fact.text, line.text, language) and fact not in learnt]
    older = older or tuple(corrected[-1:])
    for_a_day = language.has("memory.for_a_day", sentence) and line.time.year < 9999
    expires = line.time + timedelta(days=1) if for_a_day else None
    importance = wording.importance_of(sentence, language) - (about == "self")
    details = Details(about=about, expires=expires, claim=about == "player" and mind.prepared.world.guards.memory)
    return Entry(mind.id, "fact", text, line.time, importance, sources=(line.id,), replaces=older, details=details)
