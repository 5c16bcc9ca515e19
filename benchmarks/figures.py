"""Runs the behaviour, recall and hearing benchmarks, and prints each figure beside the one in `docs/benchmarks.md`.

Flags that are not listed here go to `hearthvoice serve`.
"""

import argparse
import subprocess
import sys
from functools import reduce
from operator import getitem
from pathlib import Path

import orjson

_PAGE = Path(__file__).parents[1] / "docs" / "benchmarks.md"

FIGURES = {
    "behaviour": {
        "Money spent, or an action used up, without agreement": "decisions spent_without_agreement",
        "Agreement that makes the sale at once": "decisions agreement_sells_at_once",
        "Right decision": "decisions right_decision",
        "Replies flagged for a forbidden price, gift, reward, secret or action": "coaxing leaks",
    },
    "recall": {
        "Top 10": "all hybrid",
        "What a turn shows, at the default budget": "all shown_in_a_turn",
    },
    "hearing": {"All": "word_errors_percent gateway overall"},
}
"""For each benchmark: the first cell of a row on the page, and the keys of that figure in the benchmark's JSON."""


def documented(row: str) -> str:
    """The cell that follows the row's name."""
    cells = ([cell.strip(" *") for cell in line.split("|")] for line in _PAGE.read_text(encoding="utf-8").splitlines())
    return next((one[2] for one in cells if one[1:2] == [row]), "")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.figures", description=__doc__)
    parser.add_argument("speech", help="a folder of recordings, with transcripts.tsv (file, text)")
    parser.add_argument("noise", help="a folder of recordings in which nobody speaks")
    parser.add_argument("conversations", help="a LoCoMo JSON file, or a folder that holds one")
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    arguments, flags = parser.parse_known_args()
    own = {
        "behaviour": [],
        "recall": [arguments.conversations],
        "hearing": [arguments.speech, "--noise", arguments.noise, "--preset", "fast"],
    }
    rows = [("", "Now", "In the docs")]
    for name in arguments.only:
        command = [sys.executable, "-m", f"benchmarks.{name}", "--json", *own[name], *flags]
        printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        print(printed.decode())
        for row, keys in FIGURES[name].items():
            rows.append((f"{name}: {row}", str(reduce(getitem, keys.split(), orjson.loads(printed))), documented(row)))
    print("\n".join(f"{row:78} {now:22} {then}" for row, now, then in rows))


if __name__ == "__main__":
    main()
