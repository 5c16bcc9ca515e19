"""The checkpoints that are converted here, and what their configurations mean."""

from typing import Any

from brain.llm.blueprint import Blueprint, ChatTemplate

ON_ONNX = frozenset(
    f"huggingfacetb/{name}"
    for name in ("smollm2-135m-instruct", "smollm2-360m-instruct", "smollm2-1.7b-instruct", "smollm3-3b")
)
"""Others of these families may have templates of their own, which only llama.cpp reads."""

_SYSTEM = "You are a helpful AI assistant named SmolLM, trained by Hugging Face"
TEMPLATES = {
    "llama": ChatTemplate(default_system=_SYSTEM),
    # SmolLM3's own puts the date first, which would void every cached prompt at midnight, and lets it think aloud.
    "smollm3": ChatTemplate(default_system=f"{_SYSTEM}.", answer_opening="<think>\n\n</think>\n"),
}
_SPLITTERS = {"llama": ["Digits", "ByteLevel"], "smollm3": ["Split", "ByteLevel"]}


def can_convert(config: dict[str, Any], tokenizer: dict[str, Any]) -> bool:
    """Whether this is a SmolLM, with its way of splitting text; others would convert to nonsense."""
    splitters = [step["type"] for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    return splitters == _SPLITTERS.get(config.get("model_type", "")) and not config.get("rope_scaling")


def blueprint_of(config: dict[str, Any]) -> Blueprint:
    return Blueprint(
        width=config["hidden_size"],
        heads=config["num_attention_heads"],
        key_heads=config["num_key_value_heads"],
        rotates=config.get("no_rope_layers") or (True,) * config["num_hidden_layers"],  # there, 1 means that it does
        rope_theta=config["rope_theta"],
        norm_epsilon=config["rms_norm_eps"],
        end_token=config["eos_token_id"],
        template=TEMPLATES[config["model_type"]],
    )
