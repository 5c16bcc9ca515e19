"""Draws the JSON of `benchmarks.latency` as a picture: every turn's wait, and the medians."""

import argparse
import statistics
from pathlib import Path

import orjson
from matplotlib.figure import Figure


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.plot", description=__doc__)
    parser.add_argument("figures", type=Path)
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    figures = orjson.loads(arguments.figures.read_bytes())
    figure = Figure(figsize=(8, 2.8), layout="constrained")
    axes = figure.subplots()
    for name, waits_ms in reversed(figures["waits_ms"].items()):
        waits = [ms / 1000 for ms in waits_ms if ms]
        median = statistics.median(waits)
        label = f"{name}\n{median:.1f} s"
        axes.barh(label, median, color="#d9772b" if name == "gateway" else "#b8bec6")
        axes.plot(waits, [label] * len(waits), "|", color="#222", markersize=9)
    axes.set_xlabel("Seconds from the end of speech to the first sound. Bars are medians, and marks are turns.")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(arguments.picture, dpi=110)


if __name__ == "__main__":
    main()
