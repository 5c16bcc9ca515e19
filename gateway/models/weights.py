"""Reading a publisher's safetensors checkpoint without PyTorch."""

from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, in which most checkpoints are stored)
import numpy as np
import orjson
from numpy.typing import NDArray
from safetensors import safe_open


class Checkpoint:
    """A downloaded repository: its JSON files and, one at a time, its tensors."""

    def __init__(self, files: dict[str, Path]) -> None:
        self.files = files
        self._homes: dict[str, Path] = {}
        for name, path in files.items():
            if name.endswith(".safetensors"):
                with safe_open(path, "np") as shard:
                    self._homes.update(dict.fromkeys(shard.keys(), path))

    def json(self, name: str) -> Any:
        return orjson.loads(self.files[name].read_bytes())

    def __contains__(self, name: str) -> bool:
        return name in self._homes

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._homes[name], "np") as shard:
            return np.asarray(shard.get_tensor(name), dtype=np.float32)
