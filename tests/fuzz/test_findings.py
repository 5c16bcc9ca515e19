"""Inputs that once broke a parser, and the fuzzer's seeds, which keep its targets in working order."""

import pytest

from tests.fuzz.targets import TARGETS


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_pass(name):
    for seed in TARGETS[name].seeds:
        TARGETS[name].run(seed.encode())


def test_no_number_is_infinite():
    TARGETS["numbers"].run(b"1" + b",000" * 120)
