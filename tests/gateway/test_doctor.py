import pytest

from gateway import Settings
from gateway.doctor import Timings, advice
from gateway.runtime import would_pull_a_faster_model


@pytest.mark.parametrize(
    ("settings", "timings", "free_gb", "remedies"),
    [
        ({}, Timings(300, 500, 12, 100), 8, []),
        ({}, Timings(300, 500, 6.3, 100), 8, ["--preset fast"]),
        ({"preset": "fast"}, Timings(300, 2500, 12, 100), 8, ["a smaller --llm"]),
        ({}, Timings(2000, 500, 12, 100), 8, ["--whisper tiny"]),
        ({"preset": "fast"}, Timings(100, 100, 80, 50), 8, ["--preset balanced"]),
        ({}, Timings(100, 100, 80, 50), 8, ["--preset quality"]),
        ({"preset": "quality"}, Timings(300, 500, 6.3, 100), 8, ["--preset balanced"]),
        ({}, Timings(300, 500, 12, 100), 3, ["3.0 GB"]),
    ],
)
def test_advice_follows_the_slow_stage(settings, timings, free_gb, remedies):
    found = advice(Settings(**settings), timings, free_gb)
    assert len(found) == len(remedies) and all(remedy in line for remedy, line in zip(remedies, found, strict=True))


def test_a_model_that_is_stored_only_for_llama_cpp_is_worth_a_pull(tmp_path):
    settings = Settings(models=tmp_path, gpu="off")
    assert not would_pull_a_faster_model(settings)
    (tmp_path / "HuggingFaceTB--SmolLM2-1.7B-Instruct.gguf").touch()  # as the first release named it
    [line] = advice(settings, Timings(300, 500, 12, 100), 8, can_upgrade=would_pull_a_faster_model(settings))
    assert "hearthvoice pull" in line
