"""Fuzz the parsers, one after another: `uv run --group fuzz python -m tests.fuzz [--seconds N] [TARGET ...]`.

Prints the executions and the edges covered for each. Corpora, logs and failing inputs stay in `--folder`, so a second
run goes on from the first. Put a failing input in `test_findings.py` once it is mended.
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import atheris

_ROOT = Path(__file__).parents[2]


def fuzz(name, folder, seconds):
    """Never returns, since libFuzzer ends the process."""
    with atheris.instrument_imports(include=["brain", "gateway", "yaml", "tomllib"]):
        from tests.fuzz.targets import TARGETS
    from tests.fuzz.trees import mutated

    target = TARGETS[name]
    os.chdir(folder)
    (corpus := Path("corpus")).mkdir(exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
    Path("words").write_text("".join(f'"{word}"\n' for word in escaped))
    flags = [f"-max_total_time={seconds}", f"-max_len={target.most_bytes}", "-dict=words", "-timeout=20"]
    keys = [word.strip('":\n ') for word in target.words]

    def mutate(data, most_bytes, seed):
        tree = mutated(data, seed, keys, atheris.Mutate) if target.is_tree and seed % 3 else None
        return tree if tree and len(tree) <= most_bytes else atheris.Mutate(data, most_bytes)

    atheris.Setup([name, str(corpus), *flags, "-print_final_stats=1"], target.run, custom_mutator=mutate)
    atheris.Fuzz()


def passes(name, folder, seconds):
    (folder := folder / name).mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "tests.fuzz", name, f"--seconds={seconds}", f"--folder={folder}", "--in-process"]
    with (log := folder / "log").open("wb") as output:
        status = subprocess.call(command, cwd=_ROOT, stdout=output, stderr=output)
    text = log.read_text(errors="replace")
    runs, edges = (["0", *re.findall(pattern, text)][-1] for pattern in (r"executed_units: (\d+)", r"cov: (\d+)"))
    print(f"{name:13}{runs:>9} executions{edges:>6} edges  {f'FAILED: see {log}' if status else 'ok'}", flush=True)
    return status == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="all, if none is named")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    parser.add_argument("--folder", type=Path, default=_ROOT / ".fuzz")
    parser.add_argument("--in-process", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.in_process:
        fuzz(given.targets[0], given.folder, given.seconds)
    from tests.fuzz.targets import TARGETS  # not at the top, where it would escape the instrumentation

    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"There is no target {unknown.pop()}. Choose from: {', '.join(TARGETS)}.")
    failed = [name for name in given.targets or TARGETS if not passes(name, given.folder.resolve(), given.seconds)]
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
