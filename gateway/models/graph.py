"""The ONNX graph of a SmolLM, over weights that stay in the `.npy` files that they were converted into.

It takes the new tokens' `embeddings`, and gives `logits` and the final `states` for the `rows` that are asked for.
Each layer's keys and values go in as `past` and come out as `present`, which the runner binds to one buffer.
"""

from pathlib import Path
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper

from brain.llm.blueprint import Blueprint

_CONTRIB = "com.microsoft"
_INT8_ARITHMETIC = 4


class _Builder:
    def __init__(self, blueprint: Blueprint, folder: Path) -> None:
        self.nodes: list[NodeProto] = []
        self.weights: dict[str, TensorProto] = {}
        self._blueprint = blueprint
        self._folder = folder

    def node(self, operator: str, *inputs: str, outputs: list[str] | None = None, **attributes: Any) -> str:
        outputs = outputs or [f"{operator}{len(self.nodes)}"]
        self.nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs[0]

    def weight(self, name: str) -> str:
        array = np.load(self._folder / f"{name}.npy", mmap_mode="r")
        tensor = TensorProto(name=name, dims=array.shape, data_type=helper.np_dtype_to_tensor_dtype(array.dtype))
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in {"location": f"{name}.npy", "offset": array.offset, "length": array.nbytes}.items():
            tensor.external_data.add(key=key, value=str(value))
        self.weights[name] = tensor
        return name

    def norm(self, hidden: str, name: str, outputs: list[str] | None = None) -> str:
        epsilon = self._blueprint.norm_epsilon
        return self.node("SimplifiedLayerNormalization", hidden, self.weight(name), outputs=outputs, epsilon=epsilon)

    def product(self, hidden: str, name: str, outputs: list[str] | None = None) -> str:
        weights, scales, zeros, bias = (self.weight(f"{name}_{key}") for key in ("weights", "scales", "zeros", "bias"))
        rows, blocks, block_bytes = self.weights[weights].dims
        shape: dict[str, Any] = {"N": rows, "K": blocks * block_bytes * 2, "block_size": block_bytes * 2, "bits": 4}
        inputs = hidden, weights, scales, zeros, "", bias
        return self.node(
            "MatMulNBits", *inputs, outputs=outputs, domain=_CONTRIB, accuracy_level=_INT8_ARITHMETIC, **shape
        )

    def attention(self, qkv: str, layer: int) -> str:
        """In 16 bits, for the cache has the type of the operator."""
        rotates = self._blueprint.rotates[layer]
        mixed = self.node(
            "GroupQueryAttention",
            self.node("Cast", qkv, to=TensorProto.FLOAT16),
            *("", "", f"past{2 * layer}", f"past{2 * layer + 1}", "last", "length"),
            *(("cos", "sin") if rotates else ()),
            outputs=[f"mixed{layer}", f"present{2 * layer}", f"present{2 * layer + 1}"],
            domain=_CONTRIB,
            num_heads=self._blueprint.heads,
            kv_num_heads=self._blueprint.key_heads,
            do_rotary=int(rotates),
        )
        return self.node("Cast", mixed, to=TensorProto.FLOAT)

    def layer(self, hidden: str, layer: int) -> str:
        at = f"layer{layer}"
        mixed = self.attention(self.product(self.norm(hidden, f"{at}/first_norm"), f"{at}/qkv"), layer)
        if layer == self._blueprint.layers - 1:  # the cache is whole, and all that follows serves the logits
            hidden, mixed = (self.node("Gather", one, "rows", axis=1) for one in (hidden, mixed))
        hidden = self.node("Add", hidden, self.product(mixed, f"{at}/out"))
        gate, up = halves = [f"gate{layer}", f"up{layer}"]
        both = self.product(self.norm(hidden, f"{at}/second_norm"), f"{at}/gate_up")
        self.node("Split", both, outputs=halves, axis=2, num_outputs=2)
        silu = self.node("QuickGelu", gate, domain=_CONTRIB, alpha=1.0)
        return self.node("Add", hidden, self.product(self.node("Mul", silu, up), f"{at}/down"))


def build_graph(blueprint: Blueprint, folder: Path) -> ModelProto:
    builder, hidden = _Builder(blueprint, folder), "embeddings"
    for layer in range(blueprint.layers):
        hidden = builder.layer(hidden, layer)
    states = builder.norm(hidden, "output/norm", ["states"])
    builder.product(builder.node("Div", states, builder.weight("output/balance")), "output/logits", ["logits"])

    value, caches = helper.make_tensor_value_info, range(2 * blueprint.layers)
    cache_shape: list[int | str] = [1, blueprint.key_heads, "context", blueprint.head_size]
    inputs = [
        value("embeddings", TensorProto.FLOAT, [1, "tokens", blueprint.width]),
        value("rows", TensorProto.INT64, ["rows"]),
        value("last", TensorProto.INT32, [1]),
        value("length", TensorProto.INT32, []),
        *(value(name, TensorProto.FLOAT16, ["context", blueprint.head_size // 2]) for name in ("cos", "sin")),
        *(value(f"past{number}", TensorProto.FLOAT16, cache_shape) for number in caches),
    ]
    outputs = [
        *(value(name, TensorProto.FLOAT, None) for name in ("logits", "states")),
        *(value(f"present{number}", TensorProto.FLOAT16, cache_shape) for number in caches),
    ]
    graph = helper.make_graph(builder.nodes, "smollm", inputs, outputs, list(builder.weights.values()))
    opsets = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10)
