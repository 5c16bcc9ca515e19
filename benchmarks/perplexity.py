"""How well converted models predict a text, each on the engine that the gateway would run it on.

The text is cut into passages, and each is given as a player's message. The first model is the one compared against.
"""

import argparse
import math
import statistics
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from brain.llm.base import Message, Prompt
from brain.llm.runner import Runner, open_tokens

_PASSAGE_TOKENS = 500
_CONTEXT = 1024
_ROWS_AT_ONCE = 64


def surprises(model: Path, text: str, count: int, threads: int) -> list[float]:
    """The negative log-likelihood of each of the text's first `count` tokens."""
    return (_on_onnx if model.is_dir() else _on_llama)(model, text, count, threads)


def _passages(runner: Runner, text: str, count: int) -> list[tuple[list[int], int]]:
    """Each passage's tokens, and how many of those are the template's."""
    opening = open_tokens(runner, Prompt("perplexity", [Message("system", "Listen."), Message("user", "Text:\n")]))
    tokens = runner.tokenize(text, whole=False)[:count]
    return [
        (opening + tokens[at : at + _PASSAGE_TOKENS], len(opening)) for at in range(0, len(tokens), _PASSAGE_TOKENS)
    ]


def _on_onnx(model: Path, text: str, count: int, threads: int) -> list[float]:
    from brain.llm.onnx_runner import OnnxRunner

    found = []
    with closing(OnnxRunner(model, context=_CONTEXT, slots=1, threads=threads)) as runner:
        for tokens, start in _passages(runner, text, count):
            runner.read(0, tokens[: start - 1], 0)
            for at in range(start, len(tokens), _ROWS_AT_ONCE):
                wanted = tokens[at : at + _ROWS_AT_ONCE]
                rows = runner.logits(0, tokens[: at + len(wanted) - 1], at - 1, len(wanted))
                found += [
                    float(np.logaddexp.reduce(row, dtype=float) - row[t]) for row, t in zip(rows, wanted, strict=True)
                ]
    return found


def _on_llama(model: Path, text: str, count: int, threads: int) -> list[float]:
    """The server is made to write each token, and reports how likely it had been before that."""
    from brain.llm.llama_runner import LlamaRunner

    found = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(LlamaRunner(model, Path(scratch), context=_CONTEXT, slots=1, threads=threads, gpu=False)) as runner,
    ):
        for tokens, start in _passages(runner, text, count):
            for at in range(start, len(tokens)):
                forced = {"n_predict": 1, "n_probs": 1, "temperature": 0, "logit_bias": [[tokens[at], 1000]]}
                result = runner.server.call("/completion", prompt=tokens[:at], **forced)
                if not result.get("completion_probabilities"):
                    raise SystemExit("llama.cpp does not score a token that is part of a character. Use ASCII text.")
                found.append(-result["completion_probabilities"][0]["logprob"])
    return found


def _against(ours: Sequence[float], theirs: Sequence[float]) -> str:
    if len(ours) != len(theirs):
        return "(other tokens, so not comparable)"
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    return f"{math.expm1(statistics.fmean(gaps)):+.1%} ± {statistics.stdev(gaps) / math.sqrt(len(gaps)):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path, help="GGUF files and .onnx folders, from the folder of models")
    parser.add_argument("--text", type=Path, required=True, help="a text file that no model was calibrated on")
    parser.add_argument("--tokens", type=int, default=2000)
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    text, first = arguments.text.read_text(encoding="utf-8"), None
    for model in arguments.models:
        found = surprises(model, text, arguments.tokens, arguments.threads)
        print(f"{math.exp(statistics.fmean(found)):8.3f}  {model.name}  {_against(found, first) if first else ''}")
        first = first or found


if __name__ == "__main__":
    main()
