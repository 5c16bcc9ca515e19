"""Reading a publisher's safetensors checkpoint without PyTorch, with one shard on disk at a time."""

import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, in which most checkpoints are stored)
import numpy as np
import orjson
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

Floats = NDArray[np.float32]
Arrays = Mapping[str, NDArray[Any]]

INDEX = "model.safetensors.index.json"
_ONLY_SHARD = "model.safetensors"


class Checkpoint:
    """A repository's JSON files and tensors, fetched when they are first asked for.

    A conversion is made of parts, such as layers, which are kept in `work`. One that was killed goes on from its last
    whole part, and fetches no shard that it had finished with.
    """

    def __init__(self, fetch: Callable[[str], Path], work: Path, *, sharded: bool = False) -> None:
        """`fetch` gives a file's path. A shard that it puts under `work` is deleted once it has been used."""
        self.parts = work / "parts"
        self._fetch = fetch
        self._work = work
        self._files: dict[str, Path] = {}
        self._homes: dict[str, str] = self.json(INDEX)["weight_map"] if sharded else {}
        self._used: list[str] = []
        self._shard: str | None = None

    def file(self, name: str) -> Path:
        if name not in self._files:
            self._files[name] = self._fetch(name)
        return self._files[name]

    def json(self, name: str) -> Any:
        return orjson.loads(self.file(name).read_bytes())

    def __contains__(self, name: str) -> bool:
        if self._homes:
            return name in self._homes
        with safe_open(self.file(_ONLY_SHARD), "np") as shard:
            return name in shard.keys()  # noqa: SIM118

    def __getitem__(self, name: str) -> Floats:
        file = self._leftover(name)
        if not file.exists():
            if (home := self._homes.get(name, _ONLY_SHARD)) != self._shard:
                self._drop_shard()
            self._shard, file = home, self.file(home)
        with safe_open(file, "np") as shard:
            return np.asarray(shard.get_tensor(name), dtype=np.float32)

    def part(self, name: str, uses: str, make: Callable[[], Arrays]) -> Arrays:
        """Arrays that are made once, and mapped from disk. Tensors whose names begin with `uses` are then done with."""
        folder, unfinished = self.parts / name, self._work / "unfinished"
        if not folder.exists():
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir(parents=True)
            for key, array in make().items():
                np.save(unfinished / f"{key}.npy", np.ascontiguousarray(array))
            self.parts.mkdir(exist_ok=True)
            unfinished.rename(folder)
        self._used.append(uses)
        return {file.stem: np.load(file, mmap_mode="r") for file in sorted(folder.iterdir())}

    def finish(self) -> None:
        """Free the disk of the last shard, once every part is made."""
        self._used.append("")
        self._drop_shard()

    def _leftover(self, name: str) -> Path:
        return self._work / "leftovers" / f"{name}.safetensors"

    def _drop_shard(self) -> None:
        """A layer may lie across two shards, so the tensors that are still needed are set aside."""
        if self._shard is None or not (file := self._files[self._shard]).is_relative_to(self._work):
            return
        with safe_open(file, "np") as shard:
            for name in shard.keys():  # noqa: SIM118
                if not name.startswith(tuple(self._used)):
                    (leftover := self._leftover(name)).parent.mkdir(exist_ok=True)
                    save_file({name: shard.get_tensor(name)}, unfinished := leftover.with_suffix(".unfinished"))
                    unfinished.replace(leftover)
        file.unlink()
        del self._files[self._shard]
        self._shard = None
