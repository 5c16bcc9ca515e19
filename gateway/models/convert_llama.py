"""SmolLM checkpoints to GGUF at Q4_0, the format that llama.cpp reads fastest on a CPU."""

from functools import partial
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quant
from numpy.typing import NDArray
from tqdm import tqdm

from gateway.models.families import TEMPLATES
from gateway.models.weights import Arrays, Checkpoint

_LAYER_PARTS = {
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "post_attention_layernorm": "ffn_norm",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}


def convert(checkpoint: Checkpoint, target: Path) -> None:
    config = checkpoint.json("config.json")
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_shape(writer, config)
    _describe_tokenizer(writer, checkpoint, config)

    def add(tensors: Arrays, kind: Quant) -> None:
        for name, weights in tensors.items():
            writer.add_tensor(f"{name}.weight", weights, raw_dtype=Quant.F32 if weights.ndim == 1 else kind)

    def add_one(ours: str, theirs: str) -> None:
        # The embeddings are also the output layer, where four bits cost the most quality.
        add(checkpoint.part(ours, theirs, lambda: {ours: _quantised(checkpoint[theirs], Quant.Q8_0)}), Quant.Q8_0)

    add_one("token_embd", "model.embed_tokens.weight")
    for layer in tqdm(range(config["num_hidden_layers"]), desc="Converting", unit="layer"):
        make = partial(_layer, checkpoint, config, layer)
        add(checkpoint.part(f"layer{layer}", f"model.layers.{layer}.", make), Quant.Q4_0)
    add_one("output_norm", "model.norm.weight")
    if "lm_head.weight" in checkpoint:
        add_one("output", "lm_head.weight")
    checkpoint.finish()
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _layer(checkpoint: Checkpoint, config: dict[str, Any], layer: int) -> Arrays:
    heads = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    tensors = {}
    for theirs, ours in _LAYER_PARTS.items():
        weights = checkpoint[f"model.layers.{layer}.{theirs}.weight"]
        if ours in heads:
            weights = _interleave_halves(weights, heads[ours])
        tensors[f"blk.{layer}.{ours}"] = _quantised(weights, Quant.Q4_0)
    return tensors


def _quantised(weights: NDArray[np.float32], kind: Quant) -> NDArray[Any]:
    return weights if weights.ndim == 1 else gguf.quants.quantize(weights, kind)


def _interleave_halves(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Checkpoints rotate each head's two halves against each other; llama.cpp rotates neighbours."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, checkpoint: Checkpoint, config: dict[str, Any]) -> None:
    tokenizer = checkpoint.json("tokenizer.json")
    added = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    texts = {number: text for text, number in tokenizer["model"]["vocab"].items()} | added
    numbers = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    is_third = config["model_type"] == "smollm3"
    writer.add_tokenizer_pre("smaug-bpe" if is_third else "smollm")
    writer.add_token_list([texts.get(number, f"[PAD{number}]") for number in numbers])
    writer.add_token_types([gguf.TokenType.CONTROL if n in added else gguf.TokenType.NORMAL for n in numbers])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    theirs = checkpoint.json("tokenizer_config.json").get("chat_template")
    writer.add_chat_template(TEMPLATES["smollm3"].as_jinja() if is_third else theirs)
