"""Whether two facts can both be true, judged by their wording.

The default model is no judge of this: shown eight pairs, four of them compatible, it called all eight contradictions.
"""

from functools import lru_cache

from brain.language.tools import ENGLISH, Language
from brain.memory import wording


@lru_cache(maxsize=16384)
def contradicts(old: str, new: str, language: Language = ENGLISH) -> bool:
    old, new = language.in_digits(old), language.in_digits(new)
    before, after = _meaning(old, language), _meaning(new, language)
    if language.denies(old) != language.denies(new):
        return bool(before) and before == after
    if before == after or language.denies(old):
        return False
    are_amounts = language.has("memory.amount", old) and language.has("memory.amount", new)
    if are_amounts and all(map(str.isdigit, before ^ after)):
        return True
    earlier, later = _answers(old, language), _answers(new, language)
    return any(question in earlier and not answer & earlier[question] for question, answer in later.items())


def repeats(old: str, new: str, language: Language) -> bool:
    same_things = wording.owned(old, language) == wording.owned(new, language)
    alike = same_things and language.denies(old) == language.denies(new)
    return alike and _meaning(new, language) <= _meaning(old, language)


def _meaning(text: str, language: Language) -> set[str]:
    return language.substance(text) - language.substance(language.text("memory.spent_words"))


def _answers(text: str, language: Language) -> dict[tuple[str, frozenset[str]], set[str]]:
    """By question and subject."""
    answers = {}
    for question in language.entry("memory.one_answer"):
        if found := language.pattern(f"memory.one_answer.{question}").search(text.replace("’", "'")):
            subject = frozenset(_meaning(text[: found.start()], language))
            answers[question, subject] = _meaning(text[found.end() :], language)
    return answers
