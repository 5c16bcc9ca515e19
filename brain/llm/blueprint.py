"""The folder of a model that was converted for ONNX Runtime: its files, its shape and its chat template."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from brain.llm.base import Message

BLUEPRINT = "blueprint.json"
GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
EMBEDDINGS = "embeddings/table.npy"


class ChatTemplate(BaseModel, frozen=True):
    """ChatML. An answer that was written is rendered as it was begun, so that the cache still holds it."""

    default_system: str
    answer_opening: str = ""

    def render(self, messages: Sequence[Message]) -> str:
        if messages[0].role != "system":
            messages = [Message("system", self.default_system), *messages]
        if messages[-1].role != "assistant":
            messages = [*messages, Message("assistant", "")]
        return "<|im_end|>\n".join(
            f"<|im_start|>{one.role}\n{self.answer_opening if one.role == 'assistant' else ''}{one.content}"
            for one in messages
        )

    def as_jinja(self) -> str:
        """The same, for llama.cpp."""
        answer = f"<|im_start|>assistant\n{self.answer_opening}"
        return (
            "{% if messages[0].role != 'system' %}"
            f"{{{{ '<|im_start|>system\n{self.default_system}<|im_end|>\n' }}}}"
            "{% endif %}{% for message in messages %}"
            f"{{{{ '{answer}' if message.role == 'assistant' else '<|im_start|>' + message.role + '\n' }}}}"
            "{{ message.content + '<|im_end|>\n' }}{% endfor %}"
            f"{{% if add_generation_prompt %}}{{{{ '{answer}' }}}}{{% endif %}}"
        )


class Blueprint(BaseModel, frozen=True):
    format: Literal[1] = 1
    width: int
    heads: int
    key_heads: int
    rotates: tuple[bool, ...]
    """For each layer, whether it rotates its queries and keys by their position."""
    rope_theta: float
    norm_epsilon: float
    end_token: int
    template: ChatTemplate

    @property
    def layers(self) -> int:
        return len(self.rotates)

    @property
    def head_size(self) -> int:
        return self.width // self.heads

    def angles(self, positions: int) -> NDArray[np.float64]:
        """How far each pair of a head's channels is rotated at each position."""
        return np.outer(np.arange(positions), self.rope_theta ** -(np.arange(0, self.head_size, 2) / self.head_size))
