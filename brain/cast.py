"""All the characters and all the players they know: the brain's front door."""

import asyncio
import itertools
import logging
from collections import OrderedDict
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from brain.canon import Canon
from brain.cores import Priority
from brain.errors import EngineError, SetupError
from brain.faculties import Faculties
from brain.llm.base import Message, Prompt
from brain.memory.database import StorageError
from brain.memory.journal import Overtaken
from brain.memory.purging import Purger
from brain.persona import persona
from brain.player import Player
from brain.tasks import Tasks, uninterrupted
from brain.thought.thinker import Thinker

log = logging.getLogger(__name__)

_FOLLOW_S = 1.0
_FOLLOWS_TO_A_SWEEP = 5
_IDLE_PLAYERS_HELD = 64
_PERSONAS_WARMED = 4


class Cast:
    def __init__(self, faculties: Faculties, purger: Purger) -> None:
        self.faculties = faculties
        self._purger = purger
        self._tasks = Tasks()
        self.thinker = Thinker(self.known_player)
        # One object for each player for as long as anything uses it, and a while longer.
        self._players: WeakValueDictionary[str, Player] = WeakValueDictionary()
        self._recent: OrderedDict[str, Player] = OrderedDict()

    async def open(self) -> None:
        """Read the first personas, and take up the thoughts that the last run left unfinished."""
        faculties = self.faculties
        try:
            await self.follow()
        except StorageError as error:
            raise SetupError(str(error)) from error
        job = faculties.cores.job(Priority.FIRST_WORDS)
        for character_id, character in reversed(list(faculties.world.characters.items())[:_PERSONAS_WARMED]):
            system = persona(character, faculties.world, faculties.habits.language)
            prompt = Prompt(character_id, [Message("system", system), Message("user", "")])
            try:
                await faculties.model.read_ahead(prompt, job)
            except EngineError as error:
                raise SetupError(f"The model cannot read the persona of {character_id}. {error}") from error
        await faculties.model.save_cache()
        self.thinker.awake = True
        try:
            await self.sweep()
        except StorageError as error:
            raise SetupError(str(error)) from error
        if faculties.journal.is_shared:
            self._tasks.start(self._keep_following())

    async def player(self, name: str) -> Player:
        """As the journal has them now, whichever gateway wrote last."""
        player = self._hold(name)
        await player.refresh()
        await player.open()
        return player

    async def known_player(self, name: str) -> Player | None:
        """Unlike `player`, this leaves no trace of a name that the journal does not hold."""
        if (held := self._players.get(name)) is not None:
            await held.refresh()
        if not ((held is not None and held.is_open) or await asyncio.to_thread(self.faculties.journal.knows, name)):
            return None
        player = self._hold(name)
        try:
            await player.open(create=False)
        except Overtaken:
            return None
        return player

    async def follow(self) -> None:
        """Take in what other gateways have written and forgotten, and store the worlds that games have changed."""
        await asyncio.to_thread(self.faculties.journal.database.show_life)
        await self._refresh_players()
        try:
            for player in list(self._players.values()):
                if player.is_open and player.ledger.has_unstored_world:
                    with suppress(Overtaken):
                        await player.ledger.write([])
        finally:
            await self._purger.purge(self._refresh_players)

    async def sweep(self) -> None:
        """Take up the thought that is due and that no other running gateway sees to."""
        for name, character_id in await asyncio.to_thread(self.faculties.journal.thought_due):
            if self.faculties.world.character(character_id) is not None:
                self.thinker.remind(name, character_id)

    def adopt(self, canon: Canon) -> None:
        """Turns that begin from now on take place in this world."""
        self.faculties.canon = canon
        for player in list(self._players.values()):
            if player.presence is not None:
                player.presence.warm()

    async def close(self) -> None:
        await self._tasks.close()
        await self.thinker.close()
        await self.faculties.recall.close()
        await self.faculties.cores.drain()
        if self.faculties.moderator is not None:
            await self.faculties.moderator.close()

    def _hold(self, name: str) -> Player:
        player = self._players.get(name)
        if player is None:
            purge = partial(self._purger.purge, self._refresh_players, forgot=True)
            player = self._players[name] = Player(name, self.faculties, self.thinker.nudge, purge)
        self._recent[name] = player
        self._recent.move_to_end(name)
        if len(self._recent) > _IDLE_PLAYERS_HELD:
            self._recent.popitem(last=False)
        return player

    async def _refresh_players(self) -> None:
        held = {player.ledger.head.player: player for player in self._players.values() if player.is_open}
        if held and self.faculties.journal.is_shared:
            versions = await asyncio.to_thread(self.faculties.journal.versions, list(held))
            for number, player in held.items():
                if versions.get(number) != (player.ledger.head.epoch, player.ledger.standing.revision):
                    await player.refresh()

    async def _keep_following(self) -> None:
        failing = False
        for round_ in itertools.count(1):
            await asyncio.sleep(_FOLLOW_S)
            try:
                await uninterrupted(self.follow())
                if round_ % _FOLLOWS_TO_A_SWEEP == 0:
                    await uninterrupted(self.sweep())
            except Exception as error:
                if not failing:
                    expected = isinstance(error, StorageError | EngineError)
                    log.warning("Cannot follow the journal, and will keep trying: %s", error, exc_info=not expected)
                failing = True
            else:
                if failing:
                    log.info("The journal answers again")
                failing = False
