"""Whisper checkpoints to CTranslate2 at int8."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec

from gateway.models.weights import Checkpoint


def convert(checkpoint: Checkpoint, target: Path) -> None:
    config = checkpoint.json("config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_stack(spec.encoder, checkpoint, "model.encoder")
    _fill_stack(spec.decoder, checkpoint, "model.decoder")
    for name in ("conv1", "conv2"):
        _fill_linear(getattr(spec.encoder, name), checkpoint, f"model.encoder.{name}")
    spec.decoder.embeddings.weight = checkpoint["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    generation = checkpoint.json("generation_config.json")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(_vocabulary(checkpoint.json("tokenizer.json"), config["vocab_size"]))

    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(checkpoint.file(name), target / name)


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    texts = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    texts |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    # Older tokenizers leave out the timestamps, which end the vocabulary in steps of 20 ms.
    return [texts.get(number, f"<|{(number - len(texts)) * 0.02:.2f}|>") for number in range(size)]


def _fill_stack(stack: Any, checkpoint: Checkpoint, root: str) -> None:
    stack.position_encodings.encodings = checkpoint[f"{root}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, checkpoint, f"{root}.layer_norm")
    for index, layer in enumerate(stack.layer):
        at = f"{root}.layers.{index}"
        _fill_attention(layer.self_attention, checkpoint, f"{at}.self_attn", ["q k v", "out"])
        if f"{at}.encoder_attn.q_proj.weight" in checkpoint:
            _fill_attention(layer.attention, checkpoint, f"{at}.encoder_attn", ["q", "k v", "out"])
        _fill_norm(layer.ffn.layer_norm, checkpoint, f"{at}.final_layer_norm")
        _fill_linear(layer.ffn.linear_0, checkpoint, f"{at}.fc1")
        _fill_linear(layer.ffn.linear_1, checkpoint, f"{at}.fc2")


def _fill_attention(attention: Any, checkpoint: Checkpoint, root: str, fused: list[str]) -> None:
    _fill_norm(attention.layer_norm, checkpoint, f"{root}_layer_norm")
    for linear, parts in zip(attention.linear, fused, strict=True):
        _fill_linear(linear, checkpoint, *(f"{root}.{part}_proj" for part in parts.split()))


def _fill_linear(linear: Any, checkpoint: Checkpoint, *names: str) -> None:
    weights = [checkpoint[f"{name}.weight"] for name in names]
    linear.weight = np.concatenate(weights)
    linear.bias = np.concatenate(
        [
            checkpoint[f"{name}.bias"] if f"{name}.bias" in checkpoint else np.zeros(len(weight), np.float32)
            for name, weight in zip(names, weights, strict=True)
        ]
    )


def _fill_norm(norm: Any, checkpoint: Checkpoint, name: str) -> None:
    norm.gamma = checkpoint[f"{name}.weight"]
    norm.beta = checkpoint[f"{name}.bias"]
