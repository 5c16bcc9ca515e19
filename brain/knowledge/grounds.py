"""The sources that bear on a player's words, and whether a reply or a claim rests on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

import numpy as np

from brain.knowledge.checker import Checker, Span
from brain.knowledge.library import Library
from brain.knowledge.sources import Source
from brain.language.persons import as_spoken, by_name
from brain.language.tools import Language
from brain.memory import wording
from brain.world.model import Character

_SEARCHED, _KEPT, _READ = 64, 8, 4  # sources: for a reply's words, as likely ones, and by the checker
# What is added to a source's likeness. They were chosen on the tuning worlds of `benchmarks.truth`.
_OWN, _JUST_USED = 0.15, 0.15
_CONTEXT, _CONTEXT_OF_A_FOLLOW_UP = 0.15, 0.4
_CLOSE, _IN_REACH = 0.06, 0.25  # behind the best
ON_THE_SUBJECT, _NEAR, _BY_CHANCE = 0.5, 0.33, 0.2
_ASKED_BEFORE = 0.7
_TO_THE_POINT, _FEW_WORDS = 0.27, 3
_COVERED = 0.6  # of a reply's own words
_HARDLY_FOUND, _FOUND, _SURELY_FOUND = -5, 0, 3.5  # the reader's margins
_FOLLOWS, _CONTRADICTS = 0.5, 0.9


@dataclass(frozen=True)
class Before:
    """The last exchange, on which a follow-up leans."""

    text: str = ""
    source: Source | None = None


@dataclass(frozen=True)
class Finding:
    """What the character can say to a claim, and from which source."""

    verdict: Literal["confirmed", "denied", "unknown"]
    source: Source | None = None
    sentence: str = ""


class Grounds:
    """All of its methods block, but for `closest`."""

    def __init__(
        self,
        words: str,
        among: Sequence[Source],
        before: Before,
        character: Character,
        library: Library,
        checker: Checker | None,
        language: Language,
    ) -> None:
        self._words, self._character, self._checker, self._language = words, character, checker, language
        self._library, self._before = library, before
        self._is_a_follow_up = bool(before.text) and language.has("knowledge.follow_up", words)
        scores = self._scores(among) if among else np.zeros(0)
        self._all: list[tuple[Source, float]] = [(among[row], float(scores[row])) for row in np.argsort(-scores)]
        known = (pair for pair in self._all if not language.found(pair[0].text, character.cannot_know))
        self.ranked: list[tuple[Source, float]] = list(islice(known, _KEPT))

    def closest(self, least: float) -> list[Source]:
        """The best source if it is that like the words, and the next if there is little between them."""
        return [source for source, score in self.ranked[:2] if score >= max(least, self.ranked[0][1] - _CLOSE)]

    def support_for(self, reply: str) -> Source | None:
        """The source that holds a reply's words, if it is also one that answers the question.

        A model with no answer borrows one: asked for a husband's name, it gives that of the last man that it read of.
        """
        language, said = self._language, self._language.in_digits(reply)
        manner = " ".join([language.text("knowledge.filler"), *(one.reply for one in self._character.samples)])
        own = language.substance(said) - language.substance(language.in_digits(self._words))
        own -= language.substance(manner) - {stem for source, _ in self.ranked[:_READ] for stem in self._stems(source)}
        lacks_a_number = language.has("knowledge.asks_for_a_number", self._words) and not any(map(str.isdigit, said))
        if not own or lacks_a_number or self._mistakes_the_person(reply):
            return None
        specifics = own & self._specifics(said)
        sharing = ((source, own & self._stems(source)) for source, _ in self._all[:_SEARCHED])
        holding = [(source, shared) for source, shared in sharing if shared and specifics <= shared]
        for source, shared in holding[:_KEPT]:
            if not (len(shared) >= _COVERED * len(own) or (self._is_ranked(source) and self._follows(source, reply))):
                continue
            if self._answers(source, shared - specifics) and (len(own) <= _FEW_WORDS or self._is_to_the_point(reply)):
                return source
        return None

    def answer(self, refused: str = "") -> tuple[Source, str] | None:
        """The sentence in which the checker finds the answer, as the character would say it.

        A `refused` reply shows it too, if it was right but for its person, or had a memory right but for a flourish.
        """
        language = self._language
        own, is_mistaken = (
            language.substance(refused) - language.substance(self._words),
            self._mistakes_the_person(refused),
        )
        for source, _ in self.ranked[:2]:
            is_shared = own and len(own & self._stems(source)) >= min(2, len(own))
            if is_mistaken and source.memory:  # "What is my name?" "My name is Borin."
                is_shared = is_shared or wording.owned(self._words, language) & wording.owned(source.text, language)
            if (source.memory or is_mistaken) and is_shared and self._is_in_reach(source):
                held = [len(own & language.substance(one)) for one in language.sentences(source.text)]
                return source, self._spoken(source, held.index(max(held)) if held else 0)
        found = self._surest() or self._likeliest()
        return (found[0], self._spoken(*found)) if found else None

    def nearest(self) -> tuple[Source, str] | None:
        """The sentence that is most like the words, of the likeliest sources, if it is on their subject."""
        language = self._language
        for source, _ in self.ranked[:2]:
            sentences = [Source("", one) for one in language.sentences(source.text)]
            is_talk = source.memory is not None and source.memory.kind in ("heard", "said")
            if sentences and not is_talk and self._is_in_reach(source):
                likeness = self._library.likeness(self._words, sentences, language)
                if likeness.max() >= _NEAR:
                    return source, self._spoken(source, int(likeness.argmax()))
        return None

    def said_before(self) -> tuple[Source, str] | None:
        """What the character made up when it was asked much the same."""
        for source in self.closest(_ASKED_BEFORE)[:1]:
            if source.memory is not None and source.memory.details.assistant:
                return source, self._spoken(source)
        return None

    def finding(self) -> Finding:
        """For words that claim something."""
        language, checker = self._language, self._checker
        claims = [language.pattern("knowledge.claim_frame").sub("", one) for one in language.sentences(self._words)]
        claim = self._of_the_player(" ".join(language.statements(". ".join(claims)) or claims))
        if checker is None:
            return Finding("confirmed" if self.closest(ON_THE_SUBJECT) else "unknown")
        for source, _ in self.ranked[: _READ - 1]:
            if checker.judge(self._plain(source), claim).follows >= _FOLLOWS:
                return Finding("confirmed", source)
        if near := self.nearest():
            is_denied = checker.judge(self._plain(near[0]), claim).contradicts >= _CONTRADICTS
            return Finding("denied" if is_denied else "unknown", *near)
        return Finding("denied" if language.has("knowledge.of_the_listener", self._words) else "unknown")

    def _scores(self, among: Sequence[Source]) -> np.ndarray:
        language, words = self._language, self._words
        scores = self._library.likeness(words, among, language)
        if self._before.text:
            share = _CONTEXT_OF_A_FOLLOW_UP if self._is_a_follow_up else _CONTEXT
            scores += share * (self._library.likeness(f"{self._before.text} {words}", among, language) - scores)
        is_short, is_personal = len(language.substance(words)) < 2, language.has("knowledge.of_the_listener", words)
        for row, source in enumerate(among):
            scores[row] += _OWN * (is_personal and source.is_own)
            scores[row] += _JUST_USED * ((self._is_a_follow_up or is_short) and source == self._before.source)
        return scores

    def _answers(self, source: Source, plain_words: set[str]) -> bool:
        """The likeliest source is believed. Any other is, unless the checker is sure of a third.

        What is borrowed is a name or a number, so the `plain_words` that a reply has from the source speak for it.
        """
        if not self._is_in_reach(source):
            return False
        if source is self.ranked[0][0] or source == self._before.source or len(plain_words) >= _FEW_WORDS:
            return True
        if surest := self._surest():
            return surest[0] is source
        if self._is_a_follow_up and self._checker is not None and len(plain_words) < 2:
            return self._find(self._plain(source)).margin >= _FOUND
        is_likely = any(source is one and score > _BY_CHANCE for one, score in self.ranked)
        return is_likely or self._checker is None or self._find(self._plain(source)).margin >= _HARDLY_FOUND

    def _is_to_the_point(self, reply: str) -> bool:
        """A model that is shown a passage may well read it out, whatever was asked."""
        likeness = self._library.likeness(self._words, [Source("", reply)], self._language)[0]
        return bool(likeness >= _TO_THE_POINT) or self._checker is None or self._find(reply).margin >= _HARDLY_FOUND

    def _surest(self) -> tuple[Source, int] | None:
        """The source and sentence of a sure answer that is more than a name from the question or the line before."""
        language, best = self._language, self.ranked[0][1] if self.ranked else 0
        near = [one for one, score in self.ranked[:_READ] if score >= best - _IN_REACH and self._is_in_reach(one)]
        texts = [self._plain(source) for source in near]
        span = self._find(text := " ".join(texts))
        stale = language.substance(f"{self._words} {self._before.text} {self._character.name}")
        if span.margin < _SURELY_FOUND or language.substance(text[span.start : span.end]) <= stale:
            return None
        start = span.start
        for source, own in zip(near, texts, strict=True):
            if start <= len(own):
                return source, sum(end <= start for end in language.sentence_ends(own))
            start -= len(own) + 1
        return None

    def _likeliest(self) -> tuple[Source, int] | None:
        """Where the best source is one sentence on the very subject, the checker need only not rule it out."""
        for source in self.closest(ON_THE_SUBJECT)[:1]:
            is_short = len(self._language.sentences(source.text)) == 1
            if is_short and self._is_in_reach(source) and self._find(self._plain(source)).margin >= _HARDLY_FOUND:
                return source, 0
        return None

    def _is_in_reach(self, source: Source) -> bool:
        """A question about "her", or about somebody by name, is not answered from a text about somebody else."""
        language, before, stems = self._language, self._before, self._stems(source)
        if language.found(source.text, self._character.cannot_know) or not self._is_of_the_same_thing(source):
            return False
        named = self._specifics(self._words) - language.substance(self._character.name)
        if source.is_own and named and not named & stems:
            return False
        if self._is_a_follow_up and source != before.source and language.has("knowledge.somebody", self._words):
            meant = self._specifics(f"{before.text} {before.source.text if before.source else ''}")
            return not meant or bool((meant | named) & stems)
        return True

    def _is_ranked(self, source: Source) -> bool:
        return any(source is one for one, _ in self.ranked)

    def _specifics(self, text: str) -> set[str]:
        return self._language.substance(" ".join(self._language.pattern("knowledge.specific").findall(text)))

    def _is_of_the_same_thing(self, source: Source) -> bool:
        """Asked for a brother's name and shown the sister's, a small model gives the sister's."""
        language = self._language
        asked, told = (language.pattern("memory.owned").findall(one) for one in (self._words, source.text))
        if not (source.memory and asked and told) or wording.owned(self._words, language) & self._stems(source):
            return True
        if len(language.substance(self._words) - wording.owned(self._words, language)) >= 2:
            return True  # "What crop does my family grow?" is not about the family
        if self._checker is None:
            return False
        has = (language.text("knowledge.possession", thing=one) for one in (told[0], asked[0]))
        return self._checker.judge(*has).contradicts < _FOLLOWS

    def _mistakes_the_person(self, reply: str) -> bool:
        """As in "What is my name?" "My name is Ash", or "Where were you?" "You were at home"."""
        has, words = self._language.has, self._words
        if has("knowledge.of_the_listener", words) and not has("grammar.first_person", words):
            return has("knowledge.speaks_of_the_listener", reply)
        is_about_them = bool(self.ranked and self.ranked[0][0].memory) and wording.tests_memory(words, self._language)
        return (
            is_about_them
            and not has("knowledge.of_the_listeners_deed", words)
            and has("knowledge.speaks_of_itself", reply)
        )

    def _follows(self, source: Source, reply: str) -> bool:
        listener = self._language.text("persons.the_player")
        statement = by_name(reply, self._language, speaker=self._character.name, listener=listener)
        return self._checker is not None and self._checker.judge(self._plain(source), statement).follows >= _FOLLOWS

    def _find(self, text: str) -> Span:
        if self._checker is None or not text:
            return Span(0, 0, -np.inf)
        return self._checker.find(self._of_the_player(self._words), text)

    def _stems(self, source: Source) -> frozenset[str]:
        return _stems(f"{source.age} {source.text}", self._language)

    def _of_the_player(self, words: str) -> str:
        speaker = self._language.text("persons.the_player")
        return by_name(words, self._language, speaker=speaker, listener=self._character.name)

    def _plain(self, source: Source) -> str:
        """With names for "I" and "you", as the checker reads it."""
        language, name, kind = self._language, self._character.name, source.memory.kind if source.memory else None
        if kind == "heard":
            return self._of_the_player(source.dated)
        if kind == "said":
            said = by_name(source.text, language, speaker=name, listener=language.text("persons.the_player"))
            return language.text("knowledge.said", name=name, text=said)
        return by_name(source.dated, language, listener=name)

    def _spoken(self, source: Source, sentence: int = 0) -> str:
        """One sentence of a source, with those before it if it leans on them. A memory is told whole."""
        language, memory = self._language, source.memory
        if memory is not None and memory.details.assistant:
            return memory.details.assistant
        if memory is not None:
            text = (
                memory.text
                if memory.kind == "said"
                else as_spoken(source.dated, language, by_the_player=memory.kind == "heard")
            )
            is_theirs = memory.kind == "heard" or memory.details.claim
            return language.text("knowledge.as_told", text=text) if is_theirs else text
        sentences = language.sentences(source.text)
        first = last = min(sentence, len(sentences) - 1)
        while first and language.has("knowledge.leans_back", sentences[first]):
            first -= 1
        text = as_spoken(" ".join(sentences[first : last + 1]), language)
        return text[0].upper() + text[1:]


@lru_cache(maxsize=4096)
def _stems(text: str, language: Language) -> frozenset[str]:
    return frozenset(language.substance(language.in_digits(text)))
