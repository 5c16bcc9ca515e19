"""The emotion that a reply's words show, where no rule has set one."""

from brain.language.tools import Language
from brain.world.model import Emotion


def emotion_of(reply: str, attitude: str, language: Language) -> Emotion:
    """The last sign in the reply so far, so that a face holds its look from one chunk to the next."""
    signs: list[tuple[int, Emotion]] = [
        (match.start(), emotion)
        for emotion in language.entry("speech.emotions")
        for match in language.finder(language.phrases(f"speech.emotions.{emotion}")).finditer(reply)
        if not language.denies(language.clause_at(reply, match.start()))
    ]
    return max(signs)[1] if signs else "angry" if attitude == "hostile" else "neutral"
