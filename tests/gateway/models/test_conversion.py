from contextlib import closing

import numpy as np
import pytest

from brain.errors import EngineError, SetupError
from brain.llm.base import Message, Prompt
from brain.llm.llama_runner import LlamaRunner
from brain.llm.onnx_runner import OnnxRunner
from gateway.models.store import ModelStore
from tests.gateway.models.tiny import NAME

TOKENS = np.random.default_rng(0).integers(0, 256, 24).tolist()


@pytest.fixture
def store(tiny, tmp_path):
    return ModelStore(tmp_path / "models")


@pytest.fixture
def runner(store):
    with closing(OnnxRunner(store.embedded_model(NAME, on_gpu=False), context=64, slots=2, threads=1)) as runner:
        yield runner


def distance(ours, theirs):
    return np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)


def contents(model):
    files = sorted(file for file in model.rglob("*") if file.is_file()) if model.is_dir() else [model]
    return [file.read_bytes() for file in files]


@pytest.mark.parametrize(("balance", "error"), [(0, 0.02), (0.5, 0.1)])
def test_the_graph_computes_the_checkpoint(tiny, request, monkeypatch, balance, error):
    """These weights lose nothing to four bits, until they are balanced."""
    monkeypatch.setattr("gateway.models.quantise._BALANCE", balance)
    ours = request.getfixturevalue("runner").logits(0, TOKENS, 0, len(TOKENS))
    assert distance(ours, tiny.logits(TOKENS)) < error


def test_a_rewind_leaves_no_trace(runner):
    whole = runner.logits(0, TOKENS, 0, 4)
    runner.read(1, TOKENS[:10] + TOKENS, 0)
    runner.read(1, TOKENS[:11], 10)
    assert distance(runner.logits(1, TOKENS, 11, 4), whole) < 0.02


def test_a_cache_is_the_same_when_copied_or_read_back_and_is_refused_when_cut_short(runner, tmp_path):
    runner.read(0, TOKENS[:20], 0)
    expected = runner.logits(0, TOKENS, 20, 1)
    runner.copy(0, 1, 20)
    assert np.array_equal(runner.logits(1, TOKENS, 20, 1), expected)
    runner.save(0, 20, file := tmp_path / "slot.kv")
    runner.erase(1)
    assert not np.array_equal(runner.logits(1, TOKENS, 20, 1), expected)
    runner.restore(1, 20, file)
    assert np.array_equal(runner.logits(1, TOKENS, 20, 1), expected)
    file.write_bytes(file.read_bytes()[:-2])
    with pytest.raises(EngineError, match="cut short"):
        runner.restore(1, 20, file)


def test_both_engines_are_shown_the_same_text(store, runner, tmp_path):
    talk = [Message("system", "Be Borin."), Message("user", "Hi"), Message("assistant", "Hm."), Message("user", "So?")]
    prompts = [Prompt("lane", messages) for messages in (talk, talk[1:], talk[:3])]
    file = store.embedded_model(NAME, on_gpu=True, upgrade=True)
    with closing(LlamaRunner(file, tmp_path, context=256, slots=1, threads=1, gpu=False)) as llama:
        assert [llama.render(prompt) for prompt in prompts] == [runner.render(prompt) for prompt in prompts]


@pytest.mark.parametrize("on_gpu", [False, True])
def test_a_conversion_holds_one_shard_at_a_time_and_goes_on_where_it_stopped(tiny, store, tmp_path, on_gpu):
    tiny.gone = {"model-2.safetensors"}
    with pytest.raises(SetupError):
        store.embedded_model(NAME, on_gpu=on_gpu)
    tiny.gone = set()
    model = store.embedded_model(NAME, on_gpu=on_gpu)
    assert tiny.shards_fetched == [f"model-{number}.safetensors" for number in range(3)]
    assert tiny.most_shards_on_disk == 1 and list(store.folder.rglob("*.safetensors")) == []
    assert contents(model) == contents(ModelStore(tmp_path / "at once").embedded_model(NAME, on_gpu=on_gpu))


def test_a_file_that_is_already_converted_serves_offline_until_it_is_pulled(tiny, store):
    old = store.language_model(NAME)
    tiny.gone = set(tiny.files)
    assert store.embedded_model(NAME, on_gpu=False) == old and store.has_slower_form(NAME, on_gpu=False)
    tiny.gone = set()
    new = store.embedded_model(NAME, on_gpu=False, upgrade=True)
    assert new.is_dir() and not store.has_slower_form(NAME, on_gpu=False)
    assert [store.embedded_model(NAME, on_gpu=on_gpu) for on_gpu in (False, True)] == [new, old]


def test_a_damaged_folder_is_named_with_the_remedy(store):
    folder = store.embedded_model(NAME, on_gpu=False)
    (folder / "layer1" / "down_weights.npy").write_bytes(b"")
    with pytest.raises(SetupError, match=r"cannot load .*SmolLM3-3B\.onnx.*hearthvoice pull"):
        OnnxRunner(folder, context=64, slots=1, threads=1)
