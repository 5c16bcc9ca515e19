"""Whisper as two ONNX graphs, in which frames can be cached and weighted, and tokens can form a tree."""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from gateway.engines.whisper_weights import Floats, Weights

HEAD = 64  # the width of an attention head, in every size of Whisper

_BLOCK = 128
_ROWS_AT_ONCE = 2048  # the vocabulary is never held as floats
_REAL, _WHOLE = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64


def encoder(weights: Weights) -> bytes:
    """From `mel` to each decoder layer's keys and values, then each of its own layers' with the past's before them.

    `weight` is the logarithm of how many frames each of the past's and of `mel`'s stands for.
    """
    graph, x = _Graph(weights), "mel"
    for n in (1, 2):
        kernel, bias = (weights.floats(f"encoder/conv{n}/{part}") for part in ("weight", "bias"))
        x = graph.node("Gelu", graph.node("Conv", x, kernel, bias, pads=[1, 1], strides=[n]))
    x = graph.node("Transpose", graph.node("Squeeze", x, np.array([0])))
    x = graph.node("Add", x, graph.position("encoder"))
    for layer in weights.layers("encoder"):
        x = graph.feed_forward(graph.attend_to_self(x, layer, "weight"), layer)
    x = graph.norm(x, "encoder")
    outputs = [one for at in weights.layers("decoder") for one in graph.heads(x, f"{at}/attention/linear_1", "kv")]
    return graph.finish({"mel": _REAL, "positions": _WHOLE, "weight": _REAL}, outputs)


def decoder(weights: Weights) -> bytes:
    """From `tokens` at `positions` to the logits that follow those in `rows`, then every layer's past with them in it.

    `mask` says what each token sees of the past and of the others. `sound0`... are the encoder's outputs.
    """
    graph = _Graph(weights)
    table, scales = _quantize(weights, "decoder/embeddings/weight")
    x = graph.node("DequantizeLinear", graph.node("Gather", table, "tokens"), np.array(1, np.float32), np.uint8(128))
    x = graph.node("Add", graph.node("Mul", x, graph.node("Gather", scales, "tokens")), graph.position("decoder"))
    for layer in weights.layers("decoder"):
        at, n = f"{layer}/attention", len(graph.pasts)
        x = graph.attend_to_self(x, layer, "mask")
        (query,) = graph.heads(graph.norm(x, at), f"{at}/linear_0", "q")
        x = graph.feed_forward(graph.attend(x, query, f"sound{n}", f"sound{n + 1}", "weight", f"{at}/linear_2"), layer)
    logits = graph.product(graph.norm(graph.node("Gather", x, "rows"), "decoder"), "decoder/projection/weight")
    inputs = {"tokens": _WHOLE, "positions": _WHOLE, "rows": _WHOLE, "mask": _REAL, "weight": _REAL}
    return graph.finish(inputs | {f"sound{n}": _REAL for n in range(len(graph.pasts))}, [logits])


def _quantize(weights: Weights, name: str) -> tuple[NDArray[np.uint8], Floats]:
    """Eight bits around 128, and a scale for each row. Weights that were stored so lose nothing."""
    shape = weights.shape(name)
    matrix, scales = np.empty(shape, np.uint8), np.empty((shape[0], 1), np.float32)
    for start in range(0, shape[0], _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        values = weights.floats(name, rows)
        scales[rows] = np.abs(values).max(axis=1, keepdims=True).clip(1e-9) / 127
        matrix[rows] = np.rint(values / scales[rows]) + 128
    return matrix, scales


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.pasts: list[str] = []
        self._weights = weights
        opsets = [onnx.helper.make_opsetid("", 21), onnx.helper.make_opsetid("com.microsoft", 1)]
        self._model = onnx.ModelProto(ir_version=10, opset_import=opsets, graph=onnx.GraphProto(name="whisper"))

    def node(self, kind: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> str:
        """Inputs are names or constants. Returns the first output's name; each further one has another prime."""
        graph = self._model.graph
        name = f"{kind}{len(graph.node)}"
        names = [one if isinstance(one, str) else f"{name}<{n}" for n, one in enumerate(inputs)]
        for one, its_name in zip(inputs, names, strict=True):
            if not isinstance(one, str):
                graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(one), its_name))
        graph.node.append(onnx.helper.make_node(kind, names, [name + "'" * n for n in range(outputs)], **attributes))
        return name

    def position(self, stack: str) -> str:
        return self.node("Gather", self._weights.floats(f"{stack}/position_encodings/encodings"), "positions")

    def norm(self, x: str, at: str) -> str:
        gamma, beta = (self._weights.floats(f"{at}/layer_norm/{part}") for part in ("gamma", "beta"))
        return self.node("LayerNormalization", x, gamma, beta)

    def product(self, x: str, name: str) -> str:
        matrix, scales = _quantize(self._weights, name)
        rows, columns = matrix.shape
        form = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        blocks = matrix.reshape(rows, -1, _BLOCK)
        return self.node("MatMulNBits", x, blocks, scales.repeat(blocks.shape[1]), domain="com.microsoft", **form)

    def linear(self, x: str, at: str) -> str:
        return self.node("Add", self.product(x, f"{at}/weight"), self._weights.floats(f"{at}/bias"))

    def heads(self, x: str, at: str, parts: str) -> list[str]:
        """Queries and values as (head, token, width), and keys as (head, width, token)."""
        x = self.node("Reshape", self.linear(x, at), np.array([0, -1, HEAD]))
        x = self.node("Split", x, outputs=len(parts), axis=1, num_outputs=len(parts))
        return [
            self.node("Transpose", x + "'" * n, perm=[1, 2, 0] if part == "k" else [1, 0, 2])
            for n, part in enumerate(parts)
        ]

    def attend(self, x: str, query: str, keys: str, values: str, bias: str, at: str) -> str:
        scores = self.node("MatMul", self.node("Mul", query, np.float32(HEAD**-0.5)), keys)
        y = self.node("MatMul", self.node("Softmax", self.node("Add", scores, bias)), values)
        y = self.node("Reshape", self.node("Transpose", y, perm=[1, 0, 2]), np.array([0, -1]))
        return self.node("Add", x, self.linear(y, at))

    def attend_to_self(self, x: str, layer: str, bias: str) -> str:
        at, n = f"{layer}/self_attention", len(self.pasts)
        query, keys, values = self.heads(self.norm(x, at), f"{at}/linear_0", "qkv")
        keys = self.node("Concat", f"past{n}", keys, axis=2)
        values = self.node("Concat", f"past{n + 1}", values, axis=1)
        self.pasts += keys, values
        return self.attend(x, query, keys, values, bias, f"{at}/linear_1")

    def feed_forward(self, x: str, layer: str) -> str:
        y = self.node("Gelu", self.linear(self.norm(x, f"{layer}/ffn"), f"{layer}/ffn/linear_0"))
        return self.node("Add", x, self.linear(y, f"{layer}/ffn/linear_1"))

    def finish(self, inputs: dict[str, Any], outputs: list[str]) -> bytes:
        graph = self._model.graph
        inputs, outputs = inputs | {f"past{n}": _REAL for n in range(len(self.pasts))}, outputs + self.pasts
        graph.input.extend(onnx.helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items())
        graph.output.extend(onnx.helper.make_tensor_value_info(name, _REAL, None) for name in outputs)
        return bytes(self._model.SerializeToString())
