"""Putting a small task to the model, and checking its answer before anything is stored."""

import re
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass

from brain.guards.perception import breaks_the_world
from brain.language.text import SENTENCE_ENDS, ends_a_sentence, words
from brain.llm.base import Message, OutOfTokens, Prompt, Sampling
from brain.memory import wording
from brain.mind import Mind
from brain.scheduler import Job
from brain.speech.markup import MarkupFilter

_OUT_OF_CHARACTER = re.compile(r"(?i)\b(?:AI|language model|assistant|chatbot|NPC|role-?play\w*|prompt)\b")
_ADDRESSES_SOMEBODY = re.compile(r"(?i)[?!？！\"]|\b(?:you|your)\b")


@dataclass(frozen=True)
class Task:
    """Small models follow examples better than orders. They are the same for everybody, so they stay cached."""

    name: str
    instruction: str
    examples: Sequence[tuple[str, str]]
    most_tokens: int
    opening: str = ""
    """The answer's first words, which are written for the model."""
    most_sentences: int = 1


async def ask(mind: Mind, task: Task, question: str, job: Job) -> list[str]:
    """The whole sentences of the answer, less those that the memory guard refuses."""
    messages = [Message("system", task.instruction)]
    for asked, answered in task.examples:
        messages += [Message("user", asked), Message("assistant", answered)]
    messages.append(Message("user", question))
    if task.opening:
        messages.append(Message("assistant", task.opening))
    markup, text = MarkupFilter(), ""
    sampling = Sampling(task.most_tokens, temperature=0, repeat_penalty=1.0)
    stream = mind.services.model.generate(Prompt(task.name, messages, background=True), sampling, job)
    with suppress(OutOfTokens):
        async with aclosing(stream) as pieces:
            async for piece in pieces:
                text += "".join(part for part in markup.feed(piece) if isinstance(part, str))
                if ends_a_sentence(text) and len(wording.sentences(text)) >= task.most_sentences:
                    break
        text = re.sub(r"(?<=\w)\s*$", ".", text)  # it ended of its own accord
    # A server that cannot continue a message may write the opening again.
    if task.opening and not text.lstrip().startswith(task.opening):
        text = task.opening + (text if text.startswith(("'", "’")) else f" {text.lstrip()}")
    whole = [sentence for sentence in wording.sentences(" ".join(text.split())) if sentence[-1] in SENTENCE_ENDS]
    guarded = mind.prepared.world.guards.memory
    return [
        one for one in whole[: task.most_sentences] if not (guarded and breaks_the_world(one, mind.prepared.vocabulary))
    ]


def is_grounded(sentence: str, grounds: str, share: float) -> bool:
    """Whether a sentence is plain prose with no name or number of its own, and `share` of its words from `grounds`."""
    known = {word.partition("'")[0] for word in words(grounds)}
    specifics = re.findall(r"(?<=\s)[A-Z]\w+|\d+", sentence)
    meaning = wording.substance(sentence)
    return (
        bool(meaning)
        and not (_ADDRESSES_SOMEBODY.search(sentence) or _OUT_OF_CHARACTER.search(sentence))
        and all(word.casefold() in known for word in specifics)
        and len(meaning & wording.substance(grounds)) >= share * len(meaning)
    )
