"""Whisper's weights, read in place from CTranslate2's `model.bin`."""

import struct
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_ENGLISH_TOKENS = 51864
_VERSIONS = range(4, 7)
_TYPES = np.float32, np.int8, np.int16, np.int32, np.float16, ml_dtypes.bfloat16  # as CTranslate2 numbers them


class Weights:
    """Raises `ValueError` or `struct.error` if the file is damaged."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._places: dict[str, tuple[Any, int, tuple[int, ...]]] = {}
        with path.open("rb") as file:

            def number(code: str) -> int:
                return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])

            def text() -> str:
                return file.read(number("<H"))[:-1].decode()

            if number("<I") not in _VERSIONS or text() != "WhisperSpec":
                raise ValueError(f"{path.name} is no Whisper in a known format of CTranslate2's")
            number("<I")  # the revision
            for _ in range(number("<I")):
                name, shape = text(), tuple(number("<I") for _ in range(number("B")))
                kind, size = _TYPES[number("B")], number("<I")
                self._places[name] = kind, file.tell(), shape
                file.seek(size, 1)
            for _ in range(number("<I")):  # equal tensors are stored once
                alias, name = text(), text()
                self._places[alias] = self._places[name]
                if f"{name}_scale" in self._places:
                    self._places[f"{alias}_scale"] = self._places[f"{name}_scale"]

    @property
    def multilingual(self) -> bool:
        return self.shape("decoder/embeddings/weight")[0] > _ENGLISH_TOKENS

    def shape(self, name: str) -> tuple[int, ...]:
        return self._places[name][2]

    def layers(self, stack: str) -> list[str]:
        count = sum(name.startswith(stack) and name.endswith("ffn/linear_0/weight") for name in self._places)
        return [f"{stack}/layer_{n}" for n in range(count)]

    def floats(self, name: str, rows: slice = slice(None)) -> Floats:
        values = self._stored(name)[rows].astype(np.float32)
        if f"{name}_scale" in self._places:
            scales = np.broadcast_to(self._stored(f"{name}_scale"), self.shape(name)[:1])
            values.T[...] /= scales[rows]
        return values

    def _stored(self, name: str) -> NDArray[Any]:
        kind, offset, shape = self._places[name]
        return np.asarray(np.memmap(self._path, kind, "r", offset, shape or (1,)))
