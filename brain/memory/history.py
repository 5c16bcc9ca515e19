"""One player's journal on one timeline, as the event loop sees it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from brain.errors import RequestError
from brain.memory.entry import EVERYONE, Entry
from brain.memory.recollection import Recollection
from brain.memory.store.journal import Behind, Head, Journal, Overtaken, Standing
from brain.tasks import uninterrupted
from brain.world.records import Change, still_apply
from brain.world.state import WorldState

T = TypeVar("T")


class History:
    """A load retires a ledger and opens another, so work that holds the old one can write nothing."""

    def __init__(self, journal: Journal, standing: Standing, on_write: Callable[["History", str], None]) -> None:
        self.journal = journal
        self.standing = standing
        self.state = WorldState.model_validate(standing.world)
        self.retired = False
        self.results: WeakValueDictionary[str, asyncio.Future[Any]] = WeakValueDictionary()
        """Where a reply waits for the game's answer to each decision."""
        self._on_write = on_write
        self._lock = asyncio.Lock()
        self._recollections: dict[str, Recollection] = {}

    @property
    def head(self) -> Head:
        return self.standing.head

    @property
    def thinks_here(self) -> bool:
        return self.standing.thinker == self.journal.database.gateway

    @property
    def has_unstored_world(self) -> bool:
        return self.state.as_json() != self.standing.world

    @property
    def public(self) -> Recollection:
        """There once any character's recollection has been read."""
        return self._recollections[EVERYONE]

    async def recollection(self, character: str) -> Recollection:
        for wanted in (EVERYONE, character):
            if wanted not in self._recollections:
                async with self._lock:
                    public = self._recollections.get(EVERYONE)
                    # What other gateways have added since will come as news.
                    seen = replace(self.head, timeline=self.head.timeline.before(self.standing.next_seq))
                    read = await asyncio.to_thread(Recollection.read, self.journal, seen, wanted, public)
                    self._recollections.setdefault(wanted, read)
        return self._recollections[character]

    async def write(
        self,
        entries: Sequence[Entry],
        *,
        records: dict[str, Any] | None = None,
        sent: dict[str, Any] | None = None,
        answered: str | None = None,
        judged: Sequence[Change] = (),
    ) -> list[Entry]:
        """Durable on return, with the world as it stands plus `records`. A cancellation waits for it.

        Raises `Overtaken` if a value that `judged` would replace has changed since.
        """
        decides = answered is None and (sent is not None or any(entry.kind == "did" for entry in entries))

        def append() -> tuple[Standing, list[Entry]]:
            world = self.state.merged(records or {}).as_json()
            return self.journal.append(self.standing, entries, world, sent=sent, answered=answered)

        async def work(_: Head) -> list[Entry]:
            while True:
                if judged and not still_apply(judged, self.state):
                    raise Overtaken("A change to the world")
                try:
                    self.standing, written = await asyncio.to_thread(append)
                except Behind:
                    news = await self._take_news()
                    if decides and any(entry.kind == "did" for entry in news):  # it may be the very same deed
                        raise Overtaken("A decision at another gateway") from None
                else:
                    return written

        def apply(written: list[Entry]) -> None:
            if records:
                self.state = self.state.merged(records)
            self._add(written)

        return await self.exclusively(work, apply)

    async def catch_up(self) -> None:
        """Take in what other gateways have written. Raises `Overtaken` if one has begun a new epoch."""
        if self.journal.is_shared:
            await self.exclusively(lambda _: self._take_news(), lambda _: None)

    async def take_up_thought(self) -> bool:
        """Whether this gateway is the one to think for the player."""
        if not self.thinks_here and self.journal.is_shared:
            await self.transact(self.journal.take_up_thought)
            await self.catch_up()
        return self.thinks_here

    async def transact(self, work: Callable[[Head], T], then: Callable[[T], None] = lambda _: None) -> T:
        """Run blocking `work` on the journal and then, before any other, bring this object into step."""
        return await self.exclusively(lambda head: asyncio.to_thread(work, head), then)

    async def exclusively(self, work: Callable[[Head], Awaitable[T]], then: Callable[[T], None]) -> T:

        async def both() -> T:
            async with self._lock:
                if self.retired:
                    raise Overtaken
                result = await work(self.head)
                then(result)
                return result

        return await uninterrupted(both())

    def move_to(self, head: Head) -> None:
        self.standing = replace(self.standing, head=head)

    async def _take_news(self) -> list[Entry]:
        before = self.standing.world
        self.standing, news = await asyncio.to_thread(self.journal.news, self.standing)
        if changes := _difference(before, self.standing.world):
            try:
                self.state = self.state.merged(changes)
            except RequestError:  # they do not fit what was changed here, and theirs are the acknowledged ones
                self.state = WorldState.model_validate(self.standing.world)
        self._add(news)
        return news

    def _add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry.character in self._recollections:
                self._recollections[entry.character].add(entry)
        for character in {entry.character for entry in entries}:
            self._on_write(self, character)


def _difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """The `world` message that turns one into the other."""
    patch: dict[str, Any] = dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        if value != old.get(key):
            both = isinstance(value, dict) and isinstance(old.get(key), dict)
            patch[key] = _difference(old[key], value) if both else value
    return patch
