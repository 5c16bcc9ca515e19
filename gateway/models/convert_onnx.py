"""SmolLM checkpoints to a folder for ONNX Runtime. A sample goes through each layer in NumPy as it is quantised."""

import shutil
from functools import partial
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from tqdm import tqdm

from brain.llm.blueprint import BLUEPRINT, GRAPH, TOKENIZER, Blueprint
from gateway.models.families import blueprint_of
from gateway.models.graph import build_graph
from gateway.models.quantise import balance, quantise
from gateway.models.sample import SAMPLE
from gateway.models.weights import Arrays, Checkpoint, Floats

_PASSED_ON = "sample"


def convert(checkpoint: Checkpoint, target: Path) -> None:
    blueprint, folder = blueprint_of(checkpoint.json("config.json")), checkpoint.parts
    tokenizer = checkpoint.file(TOKENIZER)
    _make_parts(checkpoint, blueprint, Tokenizer.from_file(str(tokenizer)))
    checkpoint.finish()
    for file in folder.glob(f"*/{_PASSED_ON}.npy"):
        file.unlink()
    (folder / GRAPH).write_bytes(build_graph(blueprint, folder).SerializeToString())
    (folder / BLUEPRINT).write_text(blueprint.model_dump_json(indent=2), encoding="utf-8")
    shutil.copyfile(tokenizer, folder / TOKENIZER)
    folder.rename(target)


def _make_parts(checkpoint: Checkpoint, blueprint: Blueprint, tokenizer: Tokenizer) -> None:
    name = "model.embed_tokens.weight"
    table = checkpoint.part("embeddings", name, lambda: {"table": checkpoint[name].astype(np.float16)})["table"]
    tokens = tokenizer.encode(blueprint.template.render(SAMPLE), add_special_tokens=False).ids
    below: Arrays = {_PASSED_ON: table[tokens].astype(np.float32)}
    for layer in tqdm(range(blueprint.layers), desc="Converting", unit="layer"):
        make = partial(_layer, checkpoint, blueprint, layer, below)
        below = checkpoint.part(f"layer{layer}", f"model.layers.{layer}.", make)
    checkpoint.part("output", "model.norm.", partial(_output, checkpoint, blueprint, table, below))


def _layer(checkpoint: Checkpoint, blueprint: Blueprint, layer: int, below: Arrays) -> Arrays:
    """Each matrix's balance is undone in whatever feeds it, so the layer computes the same."""

    def weights(*names: str) -> Floats:
        return np.concatenate([checkpoint[f"model.layers.{layer}.{name}.weight"] for name in names])

    first_norm, second_norm = weights("input_layernorm"), weights("post_attention_layernorm")
    qkv, out = weights("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"), weights("self_attn.o_proj")
    gate_up, down = weights("mlp.gate_proj", "mlp.up_proj"), weights("mlp.down_proj")

    hidden = np.array(below[_PASSED_ON])
    into_qkv = _normed(hidden, blueprint) * first_norm
    into_out = _attend(into_qkv @ qkv.T, blueprint, blueprint.rotates[layer])
    hidden += into_out @ out.T
    into_gate_up = _normed(hidden, blueprint) * second_norm
    gate, up = np.split(into_gate_up @ gate_up.T, 2, axis=1)
    into_down = gate * (1 + np.tanh(gate / 2)) / 2 * up
    hidden += into_down @ down.T

    for_qkv, for_gate_up, for_down = balance(into_qkv), balance(into_gate_up), balance(into_down)
    # Heads that share their values must share their factors.
    by_head = into_out.reshape(len(hidden), blueprint.key_heads, -1, blueprint.head_size)
    for_values = balance(by_head.swapaxes(1, 2).reshape(-1, blueprint.key_heads * blueprint.head_size))
    for_out = np.broadcast_to(for_values.reshape(blueprint.key_heads, 1, -1), by_head.shape[1:]).ravel()
    qkv[-len(for_values) :] /= for_values[:, None]
    gate_up[-len(for_down) :] /= for_down[:, None]
    return {
        _PASSED_ON: hidden,
        "first_norm": first_norm / for_qkv,
        "second_norm": second_norm / for_gate_up,
        **_matrix("qkv", qkv, into_qkv, for_qkv),
        **_matrix("out", out, into_out, for_out),
        **_matrix("gate_up", gate_up, into_gate_up, for_gate_up),
        **_matrix("down", down, into_down, for_down),
    }


def _output(checkpoint: Checkpoint, blueprint: Blueprint, table: Floats, below: Arrays) -> Arrays:
    """The embeddings are also the output layer."""
    norm = checkpoint["model.norm.weight"]
    inputs = _normed(below[_PASSED_ON], blueprint) * norm
    factors = balance(inputs)
    return {"norm": norm, "balance": factors, **_matrix("logits", np.array(table, np.float32), inputs, factors)}


def _matrix(name: str, weights: Floats, inputs: Floats, factors: Floats) -> Arrays:
    weights *= factors
    return {f"{name}_{key}": array for key, array in quantise(weights, inputs / factors).items()}


def _normed(hidden: Floats, blueprint: Blueprint) -> Floats:
    normed: Floats = hidden / np.sqrt(np.square(hidden).mean(axis=1, keepdims=True) + blueprint.norm_epsilon)
    return normed


def _attend(qkv: Floats, blueprint: Blueprint, rotates: bool) -> Floats:
    count, size = len(qkv), blueprint.head_size
    heads = qkv.reshape(count, -1, size).swapaxes(0, 1)
    turning, values = np.split(heads, [-blueprint.key_heads])
    if rotates:
        angles = blueprint.angles(count).astype(np.float32)
        cos, sin, (first, second) = np.cos(angles), np.sin(angles), np.split(turning, 2, axis=2)
        turning = np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=2)
    queries, keys = np.split(turning, [blueprint.heads])
    scores = queries.reshape(blueprint.key_heads, -1, count, size) @ keys[:, None].swapaxes(2, 3) / size**0.5
    scores += np.triu(np.full((count, count), -np.inf, np.float32), 1)
    # The floor keeps out denormal numbers, which are a hundred times as slow.
    shares = np.exp(np.maximum(scores - scores.max(axis=3, keepdims=True), -40))
    mixed: Floats = shares @ values[:, None] / shares.sum(axis=3, keepdims=True)
    return mixed.reshape(blueprint.heads, count, size).swapaxes(0, 1).reshape(count, -1)
