"""History, lore and descriptions, cut into passages so that a turn reads only the one that it asks about."""

from collections.abc import Iterable, Iterator

from brain.embedding import Embedder
from brain.language.tools import ENGLISH, Language
from brain.llm.base import estimate_tokens
from brain.memory import wording
from brain.world.model import Character, Item, Place, World

_PASSAGE_TOKENS = 40
_ON_THE_SUBJECT = 0.4
PLACES_IN_THE_PERSONA = 16


class Lore:
    def __init__(self, world: World, embedder: Embedder) -> None:
        """Blocks."""
        things: list[Place | Item] = [*world.items.values(), *list(world.places.values())[PLACES_IN_THE_PERSONA:]]
        described = (f"{one.name}: {one.description}" for one in things if one.description)
        common = list(_passages([*world.history, *world.lore, *described]))
        own = {key: list(_passages(character.lore)) for key, character in world.characters.items()}
        self._name = world.name
        self._embedder = embedder
        self._texts = [*common, *(text for texts in own.values() for text in texts)]
        self._owners = [None] * len(common) + [key for key, texts in own.items() for _ in texts]
        self._vectors = embedder.embed(self._texts) if self._texts else None

    def about(self, words: str, character_id: str, character: Character, language: Language) -> str | None:
        """Blocks. Only a question is worth the time that a passage takes to read."""
        asks = [sentence for sentence in language.sentences(words) if not language.statements(sentence)]
        if self._vectors is None or not asks or wording.tests_memory(words, language):
            return None
        query = wording.as_query(" ".join(asks), character.name, language)
        query = language.pattern("memory.this_place").sub(lambda _: self._name, query)
        likeness, topic = self._vectors @ self._embedder.embed([query])[0], language.substance(query)
        for row in likeness.argsort()[::-1]:
            text = self._texts[row]
            if likeness[row] < _ON_THE_SUBJECT:
                break
            knows = self._owners[row] in (None, character_id.partition("#")[0])
            if knows and topic & language.substance(text) and not language.found(text, character.cannot_know):
                return str(text)
        return None


def _passages(texts: Iterable[str]) -> Iterator[str]:
    for paragraph in (paragraph for text in texts for paragraph in text.split("\n\n")):
        passage = ""
        for sentence in ENGLISH.sentences(" ".join(paragraph.split())):
            if passage and estimate_tokens(f"{passage} {sentence}") > _PASSAGE_TOKENS:
                yield passage
                passage = ""
            passage = f"{passage} {sentence[: 16 * _PASSAGE_TOKENS]}".lstrip()
        yield from filter(None, [passage])
