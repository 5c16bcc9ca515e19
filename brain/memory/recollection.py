"""What one character holds in mind about one player: the latest of each layer, kept in step with the journal."""

from collections import deque
from collections.abc import Iterable

from brain.memory.entry import Entry, Kind
from brain.memory.journal import Head, Journal
from brain.world.state import WorldState

_TURNS_HELD = 96
_EVENTS_HELD = 24
_INSIGHTS_HELD = 12
_PROGRESS_HELD = 200
_SINGLE: tuple[Kind, ...] = ("prefix", "plan", "card")


class Recollection:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.turns: deque[Entry] = deque(maxlen=_TURNS_HELD)
        self.talk: deque[Entry] = deque(maxlen=2 * _TURNS_HELD)
        """What was heard and said."""
        self.events: deque[Entry] = deque(maxlen=_EVENTS_HELD)
        """What was done and witnessed."""
        self.insights: deque[Entry] = deque(maxlen=_INSIGHTS_HELD)
        self.summaries: deque[Entry] = deque(maxlen=_INSIGHTS_HELD)
        self.latest: dict[Kind, Entry] = {}
        self._facts: dict[str, Entry] = {}
        self._replaced: set[str] = set()
        self._progress: dict[str | None, Entry] = {}
        for entry in sorted(entries, key=lambda entry: entry.seq):
            self.add(entry)

    @classmethod
    def read(cls, journal: Journal, head: Head, character: str) -> "Recollection":
        """Blocks."""
        wanted: list[tuple[list[Kind], int | None]] = [
            (["turn"], _TURNS_HELD),
            (["heard", "said"], 2 * _TURNS_HELD),
            (["did", "witnessed"], _EVENTS_HELD),
            (["insight"], _INSIGHTS_HELD),
            (["summary"], _INSIGHTS_HELD),
            (["progress"], _PROGRESS_HELD),
            (["fact"], None),
            *(([kind], 1) for kind in _SINGLE),
        ]
        return cls(entry for kinds, limit in wanted for entry in journal.latest(head, character, kinds, limit))

    def add(self, entry: Entry) -> None:
        if entry.kind == "turn":
            self.turns.append(entry)
        elif entry.kind in ("heard", "said"):
            self.talk.append(entry)
        elif entry.kind in ("did", "witnessed"):
            self.events.append(entry)
        elif entry.kind == "insight":
            self.insights.append(entry)
        elif entry.kind == "summary":
            self.summaries.append(entry)
        elif entry.kind == "fact":
            self._facts[entry.id] = entry
            self._replaced.update(entry.replaces)
        elif entry.kind == "progress":
            self._progress[entry.ref] = entry
        elif entry.kind in _SINGLE:
            self.latest[entry.kind] = entry

    def noticed(self) -> list[Entry]:
        """What the player said, and what was witnessed, in order."""
        noticed = (entry for entry in (*self.talk, *self.events) if entry.kind in ("heard", "witnessed"))
        return sorted(noticed, key=lambda entry: entry.seq)

    def facts(self, state: WorldState) -> list[Entry]:
        """The facts that still hold, oldest first."""
        return [fact for fact in self._facts.values() if self._holds(fact, state)]

    def outdated(self, state: WorldState) -> set[str]:
        """The facts that no longer hold, and the words that only they were drawn from."""
        dead = [fact for fact in self._facts.values() if not self._holds(fact, state)]
        living = {source for fact in self.facts(state) for source in fact.sources}
        return {name for fact in dead for name in (fact.id, *fact.sources)} - living

    def undone(self, layer: str, entries: Iterable[Entry]) -> list[Entry]:
        """Those of the entries that a layer has yet to deal with."""
        mark = self._progress.get(layer)
        if mark is None:
            return list(entries)
        # The entry that it had reached may have been forgotten since, or be too old to be held.
        held = (entry.seq for entry in (*self.turns, *self.talk, *self.events) if entry.id == mark.through)
        reached = next(held, mark.seq)
        return [entry for entry in entries if entry.seq > reached]

    def _holds(self, fact: Entry, state: WorldState) -> bool:
        expires, quest = fact.details.expires, fact.details.until_quest
        return not (
            fact.id in self._replaced
            or (expires is not None and state.now() >= expires)
            or (quest is not None and state.quest_has_ended(quest))
        )


def after(entries: Iterable[Entry], through: str | None) -> list[Entry]:
    """The entries that follow the one named; all of them if it is not among them."""
    listed = list(entries)
    return next((listed[index + 1 :] for index, entry in enumerate(listed) if entry.id == through), listed)
