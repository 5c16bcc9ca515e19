import numpy as np
import pytest

from gateway.engines.whisper_search import Hint, Vocabulary, search

WORDS = ["blank", "[", "follow", "boring", "Bor", "in", "timer", "tavern", "end", "start", "nobody", "told"]
T = {word: n for n, word in enumerate(WORDS)}
VOCABULARY = Vocabulary((T["start"],), T["end"], T["nobody"], T["blank"], (T["["],), (T["["],))
HINT = Hint((T["told"],), ((T["Bor"], T["in"]),))


class ScriptedTree:
    """A script gives the probabilities after a text, which starts with "told" in the hearing that has the names."""

    def __init__(self, script):
        self._script, self._paths = script, []

    def __len__(self):
        return len(self._paths)

    def grow(self, tokens, parents, wanted):
        first = len(self)
        for token, parent in zip(tokens, parents, strict=True):
            self._paths.append([*(self._paths[parent] if parent >= 0 else ()), WORDS[token]])
        rows = [self._after(" ".join(w for w in self._paths[first + n] if w != "start")) for n in wanted]
        return np.log([[row.get(word, 1e-9) for word in WORDS] for row in rows]).astype(np.float32)

    def _after(self, text):
        return self._script.get(text) or self._script.get(text.removeprefix("told").strip(), {"end": 1})


def heard(script, hint=HINT, most_tokens=10):
    return " ".join(WORDS[token] for token in search(ScriptedTree(script), VOCABULARY, hint, most_tokens).tokens)


def test_a_name_needs_only_the_hearing_that_was_told_it():
    script = {
        "": {"follow": 1},
        "follow": {"boring": 0.999, "Bor": 0.001},
        "told follow": {"boring": 0.02, "Bor": 0.98},
        "follow boring": {"end": 0.7, "in": 0.3},
        "follow Bor": {"in": 0.01, "timer": 0.3, "tavern": 0.69},
        "told follow Bor": {"in": 0.99, "timer": 0.01},
    }
    assert (heard(script), heard(script, Hint())) == ("follow Bor in", "follow boring")


def test_other_words_need_both_hearings():
    assert heard({"": {"timer": 0.95, "tavern": 0.05}, "told": {"timer": 0.3, "tavern": 0.7}}) == "timer"


def test_a_worse_start_may_win():
    script = {"": {"timer": 0.6, "follow": 0.4}, "timer": dict.fromkeys(["in", "tavern", "boring", "end"], 0.25)}
    assert heard(script) == "follow"


def test_a_loop_is_cut_off():
    assert heard({" ".join(["in"] * n): {"in": 1} for n in range(20)}, most_tokens=3) == "in in in"


def test_the_wish_to_describe_a_sound_counts_as_no_speech_and_the_names_have_no_say():
    script = {"": {"[": 0.8, "timer": 0.2}, "told": {"timer": 1}}
    found = search(ScriptedTree(script), VOCABULARY, HINT, 10)
    assert (found.tokens, found.no_speech) == ((T["timer"],), pytest.approx(0.8, abs=0.001))
