"""A SmolLM3 of three small layers with random weights, published in shards, and a plain forward pass of it."""

import numpy as np
import orjson
from safetensors.numpy import save
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from brain.errors import SetupError

NAME = "HuggingFaceTB/SmolLM3-3B"
WIDTH, HEADS, KEY_HEADS, INNER, THETA = 128, 4, 2, 256, 100.0
SIZE = WIDTH // HEADS
ROTATES = [1, 0, 1]


def _tokenizer():
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({text: at for at, text in enumerate([*alphabet, "th"])}, [("t", "h")]))
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(" ", "isolated"), pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)]
    )
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    return tokenizer


def _weights(vocabulary):
    random = np.random.default_rng(0)
    shapes = {"model.embed_tokens": (vocabulary, WIDTH)}
    for layer in range(len(ROTATES)):
        parts = {
            "input_layernorm": (WIDTH,),
            "self_attn.q_proj": (WIDTH, WIDTH),
            "self_attn.k_proj": (KEY_HEADS * SIZE, WIDTH),
            "self_attn.v_proj": (KEY_HEADS * SIZE, WIDTH),
            "self_attn.o_proj": (WIDTH, WIDTH),
            "post_attention_layernorm": (WIDTH,),
            "mlp.gate_proj": (INNER, WIDTH),
            "mlp.up_proj": (INNER, WIDTH),
            "mlp.down_proj": (WIDTH, INNER),
        }
        shapes |= {f"model.layers.{layer}.{name}": shape for name, shape in parts.items()}
    shapes["model.norm"] = (WIDTH,)

    def draw(shape):
        if len(shape) == 1:
            return random.uniform(0.5, 1.5, shape)
        return random.integers(-8, 8, shape) / (5 * shape[1] ** 0.5)  # which four bits can hold exactly

    weights = {f"{name}.weight": draw(shape).astype(np.float32) for name, shape in shapes.items()}
    weights["model.embed_tokens.weight"] *= WIDTH**0.5
    return weights


class TinyHub:
    def __init__(self, disk):
        tokenizer = _tokenizer()
        self.weights = _weights(tokenizer.get_vocab_size())
        self.shards_fetched, self.most_shards_on_disk, self.gone = [], 0, set()
        self._disk = disk
        config = {
            "model_type": "smollm3",
            "vocab_size": tokenizer.get_vocab_size(),
            "hidden_size": WIDTH,
            "intermediate_size": INNER,
            "num_attention_heads": HEADS,
            "num_key_value_heads": KEY_HEADS,
            "num_hidden_layers": len(ROTATES),
            "no_rope_layers": ROTATES,
            "max_position_embeddings": 4096,
            "rope_theta": THETA,
            "rms_norm_eps": 1e-6,
            "bos_token_id": tokenizer.token_to_id("<|im_start|>"),
            "eos_token_id": tokenizer.token_to_id("<|im_end|>"),
        }
        homes = {name: f"model-{at // 13}.safetensors" for at, name in enumerate(self.weights)}  # cut within layers
        self.files = {
            "config.json": orjson.dumps(config),
            "tokenizer.json": tokenizer.to_str().encode(),
            "tokenizer_config.json": b"{}",
            "model.safetensors.index.json": orjson.dumps({"weight_map": homes}),
        }
        for shard in homes.values():
            self.files[shard] = save({name: self.weights[name] for name in homes if homes[name] == shard})

    def download(self, repo, name, folder):
        if name in self.gone:
            raise SetupError(f"Cannot download {name}.")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(self.files[name])
        self.shards_fetched += [name] * name.endswith(".safetensors")
        self.most_shards_on_disk = max(self.most_shards_on_disk, len(list(self._disk.rglob("model-*.safetensors"))))
        return folder / name

    def logits(self, tokens):
        def norm(hidden, name):
            return hidden / np.sqrt((hidden**2).mean(-1, keepdims=True) + 1e-6) * self.weights[f"{name}.weight"]

        def times(hidden, name):
            return hidden @ self.weights[f"{name}.weight"].T

        def turned(heads):
            angles = np.arange(len(tokens))[:, None, None] * THETA ** (-2 * np.arange(SIZE // 2) / SIZE)
            pairs = (heads[..., : SIZE // 2] + 1j * heads[..., SIZE // 2 :]) * np.exp(1j * angles)
            return np.concatenate([pairs.real, pairs.imag], -1)

        hidden = self.weights["model.embed_tokens.weight"][tokens]
        for layer, turns in enumerate(ROTATES):
            at = f"model.layers.{layer}"
            normed = norm(hidden, f"{at}.input_layernorm")
            q, k, v = (times(normed, f"{at}.self_attn.{one}_proj").reshape(len(tokens), -1, SIZE) for one in "qkv")
            q, k = (turned(q), turned(k)) if turns else (q, k)
            k, v = (one.repeat(HEADS // KEY_HEADS, axis=1) for one in (k, v))
            shares = np.tril(np.exp(np.einsum("ihd,jhd->hij", q, k) / SIZE**0.5))
            mixed = np.einsum("hij,jhd->ihd", shares / shares.sum(-1, keepdims=True), v)
            hidden = hidden + times(mixed.reshape(len(tokens), -1), f"{at}.self_attn.o_proj")
            normed = norm(hidden, f"{at}.post_attention_layernorm")
            gate, up = times(normed, f"{at}.mlp.gate_proj"), times(normed, f"{at}.mlp.up_proj")
            hidden = hidden + times(gate / (1 + np.exp(-gate)) * up, f"{at}.mlp.down_proj")
        return times(norm(hidden, "model.norm"), "model.embed_tokens")
