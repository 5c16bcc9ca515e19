"""Which prompt lies in which of llama.cpp's slots, and the snapshots that outlive a slot. Every call blocks."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import orjson

from brain.errors import EngineError
from brain.llm.base import Prompt

log = logging.getLogger(__name__)

# Copying a cache costs about as much as reading this many tokens.
_WORTH_A_COPY = 16
_SCRATCH = "scratch"


def shared_length(a: Sequence[int], b: Sequence[int]) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


@dataclass
class Slot:
    number: int
    lane: str | None = None
    background: bool = False
    tokens: list[int] = field(default_factory=list)


class Slots:
    """Gives each lane a slot, filled from whichever slot or snapshot shares most with its prompt."""

    def __init__(self, call: Callable[..., object], count: int, folder: Path, disk_bytes: int) -> None:
        self._call = call
        self._folder = folder
        self._disk_bytes = disk_bytes
        self._slots = [Slot(number) for number in range(count)]  # least recently used first
        self._snapshots: dict[str, list[int]] = {}  # likewise
        for file in sorted(folder.glob("*.kv"), key=lambda file: file.stat().st_mtime):
            try:
                self._snapshots[file.stem] = orjson.loads(file.with_suffix(".json").read_bytes())
            except (OSError, ValueError):
                self._delete(file.stem)

    def cached(self, tokens: Sequence[int]) -> int:
        known = [slot.tokens for slot in list(self._slots)] + list(self._snapshots.values())
        return max(shared_length(tokens, other) for other in known)

    def take(self, prompt: Prompt, tokens: Sequence[int]) -> Slot:
        slot = next((slot for slot in self._slots if slot.lane == prompt.lane), None)
        if slot is None:
            slot = self._vacate(prompt)
            slot.lane, slot.background = prompt.lane, prompt.background
        self._slots = [other for other in self._slots if other is not slot] + [slot]
        enough = shared_length(slot.tokens, tokens) + _WORTH_A_COPY
        if enough < len(tokens) and self.cached(tokens) > enough:
            self._fill(slot, tokens)
        return slot

    def save_all(self) -> None:
        for slot in self._slots:
            self._keep(slot)

    def erase(self) -> None:
        for name in list(self._snapshots):
            self._delete(name)
        for slot in self._slots:
            slot.lane, slot.background, slot.tokens = None, False, []
            self._call(f"/slots/{slot.number}?action=erase")

    def _vacate(self, prompt: Prompt) -> Slot:
        slot = min(self._slots, key=lambda s: (not (s.background and prompt.background), s.lane is not None))
        self._keep(slot)
        return slot

    def _keep(self, slot: Slot) -> None:
        saved = max((shared_length(slot.tokens, tokens) for tokens in self._snapshots.values()), default=0)
        if len(slot.tokens) > saved + _WORTH_A_COPY:
            self._save(slot, hashlib.sha256(str(slot.lane).encode()).hexdigest()[:32])
            self._trim()

    def _fill(self, slot: Slot, tokens: Sequence[int]) -> None:
        donor = max(self._slots, key=lambda other: shared_length(other.tokens, tokens))
        name = max(self._snapshots, key=lambda n: shared_length(self._snapshots[n], tokens), default=None)
        on_disk = shared_length(self._snapshots[name], tokens) if name else 0
        if name is None or shared_length(donor.tokens, tokens) > on_disk + _WORTH_A_COPY // 2:
            name = _SCRATCH
            if not self._save(donor, name):
                return
        try:
            self._call(f"/slots/{slot.number}?action=restore", filename=f"{name}.kv")
        except EngineError as error:
            log.warning("Dropping a prompt snapshot that does not load: %s", error)
            slot.tokens = []
            self._delete(name)
            return
        self._snapshots[name] = self._snapshots.pop(name)
        slot.tokens = list(self._snapshots[name])
        if name == _SCRATCH:
            self._delete(name)

    def _save(self, slot: Slot, name: str) -> bool:
        try:
            self._delete(name)
            self._call(f"/slots/{slot.number}?action=save", filename=f"{name}.kv")
            (self._folder / f"{name}.json").write_bytes(orjson.dumps(slot.tokens))
        except (EngineError, OSError) as error:
            log.warning("Cannot keep a prompt snapshot in %s: %s", self._folder, error)
            self._delete(name)
            return False
        self._snapshots[name] = list(slot.tokens)
        return True

    def _trim(self) -> None:
        while self._snapshots and sum(f.stat().st_size for f in self._folder.glob("*.kv")) > self._disk_bytes:
            self._delete(next(iter(self._snapshots)))

    def _delete(self, name: str) -> None:
        self._snapshots.pop(name, None)
        for suffix in ("json", "kv"):
            (self._folder / f"{name}.{suffix}").unlink(missing_ok=True)
