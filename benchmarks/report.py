"""Figures, as JSON or as text."""

import platform
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import orjson
import psutil


def percentiles(ms: Sequence[float]) -> dict[str, Any]:
    if not ms:
        return {"turns": 0}
    return {"p50_ms": round(float(np.median(ms))), "p95_ms": round(float(np.percentile(ms, 95))), "turns": len(ms)}


def medians(rows: Sequence[Mapping[str, float]]) -> dict[str, int]:
    return {name: round(float(np.median([row[name] for row in rows]))) for name in (rows[0] if rows else ())}


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def publish(figures: dict[str, Any], *, as_json: bool) -> None:
    figures["machine"] = f"{platform.system()} {platform.machine()}, {psutil.cpu_count(logical=False)} cores"
    print(orjson.dumps(figures, option=orjson.OPT_INDENT_2).decode() if as_json else "\n".join(_lines(figures)))


def _lines(figures: Mapping[str, Any], indent: str = "") -> list[str]:
    lines = []
    for name, value in figures.items():
        nested = isinstance(value, Mapping)
        lines += [f"{indent}{name}:", *_lines(value, f"{indent}  ")] if nested else [f"{indent}{name}: {value}"]
    return lines
