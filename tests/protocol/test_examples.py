"""The gateway against `examples.json`, which the browser and Unity clients are checked against too."""

import dataclasses
import json
from pathlib import Path
from typing import get_args

import pytest

from brain.world.state import WorldState
from gateway import events, protocol

EXAMPLES = json.loads((Path(__file__).parent / "examples.json").read_text(encoding="utf-8"))
OUTSIDE_THE_MODELS = {"ref"}  # the connection reads it


GATEWAY_KINDS = {
    kind.type: kind for kind in vars(events).values() if isinstance(kind, type) and getattr(kind, "type", "")
}


def fields_shown(side, name):
    return {field for example in EXAMPLES[side] if example["type"] == name for field in example}


@pytest.mark.parametrize("example", EXAMPLES["client"], ids=lambda example: example["type"])
def test_client_examples_are_read_whole(example):
    message = protocol.parse(protocol.decode(json.dumps(example)))
    read = message.model_dump(mode="json", exclude_unset=True)
    assert read == {name: value for name, value in example.items() if name in read or name not in OUTSIDE_THE_MODELS}


def test_the_example_world_is_read_whole():
    [world] = [example["world"] for example in EXAMPLES["client"] if example["type"] == "world"]
    assert WorldState().merged(world).as_json() == world | {"flags": {"gate_open": True}}


@pytest.mark.parametrize("example", EXAMPLES["gateway"], ids=lambda example: example["type"])
def test_gateway_examples_are_written_exactly(example):
    fields = {name: value for name, value in example.items() if name not in ("type", "protocol")}
    assert protocol.encode(GATEWAY_KINDS[example["type"]](**fields)) == example


def test_every_client_message_and_field_has_an_example():
    for model in get_args(protocol.ClientMessage):
        for name in get_args(model.model_fields["type"].annotation):
            assert set(model.model_fields) <= fields_shown("client", name), name


def test_every_gateway_message_and_field_has_an_example():
    for name, kind in GATEWAY_KINDS.items():
        fields = {"type", *(field.name for field in dataclasses.fields(kind))}
        assert fields == fields_shown("gateway", name) - {"protocol"}, name
