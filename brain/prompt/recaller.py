"""Which of a mind's memories a turn's words call up."""

import logging
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from brain.knowledge.sources import Source
from brain.knowledge.talk import Talk
from brain.language.tools import Language
from brain.memory import wording
from brain.memory.entry import Entry
from brain.memory.search import selection
from brain.memory.search.index import IndexDamaged
from brain.memory.search.recall import Recalled
from brain.memory.store.database import StorageError
from brain.scheduler import Job, Priority

if TYPE_CHECKING:
    from brain.mind import Mind

log = logging.getLogger(__name__)

_TOLD_PUT_FORWARD = 3


@dataclass(frozen=True)
class CalledUp:
    shown: list[Entry] = field(default_factory=list)
    found: list[Entry] = field(default_factory=list)
    """Those that an answer may rest on, shown or not."""
    exhaustive: bool = False
    """Every memory was searched, so what was not found is not known."""


class Recaller:
    def __init__(self, mind: "Mind") -> None:
        self._mind = mind
        self._read_in_turn = -1
        self._read: list[Entry] = []  # what that turn's first words called up

    async def recall(self, query: str, talk: Talk, in_prompt: set[str], news: list[Entry], job: Job) -> CalledUp:
        mind, language, budget = self._mind, self._mind.language, self._mind.recall_budget(talk)
        if not (query and budget):
            self._read_in_turn = -1
            return CalledUp()
        try:
            exhaustive = talk == "past" and await mind.services.recall.freshen(mind.history.head, mind.id, job)
            found = await mind.search(self._in_context(query, talk), selection.CANDIDATES, job)
        except (IndexDamaged, StorageError) as error:
            log.warning("Answering without recall: %s", error)
            return CalledUp()
        told = []
        if talk == "past" or (talk == "fact" and language.has("grammar.first_person", query)):
            told = await job.run(partial(self._told, query))
            if talk == "fact":  # "Who wants me dead?"
                told = [one for one in told if _is_about_them(one, language)]
            found = [*told, *(one for one in found if all(one.entry.id != other.entry.id for other in told))]
        fresh = {entry.id for entry in news}
        unseen = [one for one in found if one.entry.id not in fresh]
        shown = selection.worth_showing(query, talk, unseen, in_prompt | fresh, budget, language)
        sound = [one.entry for one in selection.informing(query, talk, found, language)]
        if talk != "past":  # what the player asserts is no ground for anything else
            kept = [*shown, *(one.entry for one in told)]
            sound = [one for one in sound if not (one.kind == "heard" or one.details.claim) or one in kept]
        return CalledUp(self._unless_read_already(shown, found, talk, job), sound, exhaustive)

    def _in_context(self, query: str, talk: Talk) -> str:
        """A question such as "When was that?" is searched for with the words before it."""
        mind, language = self._mind, self._mind.language
        leans = (
            talk in ("fact", "past") and not language.substance(query) and language.has("knowledge.follow_up", query)
        )
        return (
            f"{mind.memory.turns[-1].text} {query}" if leans and mind.memory.turns and mind.in_conversation else query
        )

    def _told(self, query: str) -> list[Recalled]:
        """Blocks. The player's own statements, which a question in other words finds by meaning alone.

        In the index they are among all else, and every chance match of one word comes before them.
        """
        mind, language = self._mind, self._mind.language
        outdated = mind.memory.outdated(mind.history.state)
        heard = (one for one in mind.memory.talk if one.kind == "heard" and language.statements(one.text))
        told = [
            one for one in (*heard, *(fact for fact in mind.facts() if fact.details.claim)) if one.id not in outdated
        ]
        if not told:
            return []
        query = wording.as_query(query, mind.character.name, language)
        likeness = mind.prepared.library.likeness(query, [Source("", one.text) for one in told], language)
        return [Recalled(told[row], 0, float(likeness[row])) for row in likeness.argsort()[::-1][:_TOLD_PUT_FORWARD]]

    def _unless_read_already(self, shown: list[Entry], found: list[Recalled], talk: Talk, job: Job) -> list[Entry]:
        """A change of memories has them read again, with all the words after them. Only a question is worth that."""
        read, is_ahead = {one.id for one in self._read}, job.priority is Priority.READ_AHEAD
        holds = self._read_in_turn == self._mind.turns_taken and read <= {one.entry.id for one in found}
        adds_nothing = talk != "past" and {one.id for one in shown} <= read
        if holds and (adds_nothing or not (is_ahead or talk in ("fact", "past"))):
            return self._read
        if is_ahead:
            self._read_in_turn, self._read = self._mind.turns_taken, shown
        return shown


def _is_about_them(told: Recalled, language: Language) -> bool:
    return language.has("grammar.first_person", told.entry.text) or language.has(
        "memory.names_the_player", told.entry.text
    )
