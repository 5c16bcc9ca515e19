"""The time of one pass of a language model over a few tokens, behind a long prompt. The models take turns.

The first model is the one compared against.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.report import publish
from brain.llm.base import Sampling
from brain.llm.runner import Runner, Writing
from gateway import Settings
from gateway.runtime import start_runner

_TEXT = "The road runs north from here, over the river and into the hills, where nobody has lived for years. "
_BATCH = 64
_ONE_TOKEN = Writing(Sampling(1, 0), banned=(), seed=0, position=0, count=1)


def _with_prompt_read(runner: Runner, length: int) -> list[int]:
    tokens = runner.tokenize(_TEXT * length)[:length]
    for kept in range(0, length, _BATCH):
        runner.read(0, tokens[: kept + _BATCH], kept)
    return tokens


def _pass_ms(runner: Runner, prompt: list[int], count: int, round_number: int) -> float:
    # llama.cpp would skip whatever it had read in the pass before.
    tokens = [*prompt, prompt[(count + round_number) % len(prompt)], *prompt[: count - 1]]
    runner.read(0, [*prompt, tokens[len(prompt)] + 1], len(prompt))
    began = time.perf_counter()
    runner.write(0, tokens, len(prompt), _ONE_TOKEN)
    return (time.perf_counter() - began) * 1000


def _race(models: Sequence[Path], counts: Sequence[int], behind: int, rounds: int) -> dict[Path, dict[int, float]]:
    settings = Settings(gpu="off")
    times: dict[Path, dict[int, list[float]]] = {model: {count: [] for count in counts} for model in models}
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        runners = {model: stack.enter_context(closing(start_runner(settings, model, scratch))) for model in models}
        prompts = {model: _with_prompt_read(runner, behind) for model, runner in runners.items()}
        for number in range(rounds):
            for count in counts:
                for model, runner in runners.items():
                    times[model][count].append(_pass_ms(runner, prompts[model], count, number))
    return {model: {count: statistics.median(ms) for count, ms in row.items()} for model, row in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.passes", description=__doc__)
    parser.add_argument("models", nargs="+", type=Path, help="GGUF files and .onnx folders, from the folder of models")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--tokens", nargs="+", type=int, default=[1, 4, 8, 32])
    parser.add_argument("--behind", type=int, default=600, help="tokens that are already in the cache")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    medians = _race(arguments.models, arguments.tokens, arguments.behind, arguments.rounds)
    first = medians[arguments.models[0]]
    figures = {
        model.name: {str(count): f"{ms:.0f} ms, {first[count] / ms:.2f} times as fast" for count, ms in row.items()}
        for model, row in medians.items()
    }
    publish(figures, as_json=arguments.json)


if __name__ == "__main__":
    main()
