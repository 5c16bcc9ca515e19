"""ONNX Runtime sessions that leave the cores alone when they have no work."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnxruntime


def open_session(model: Path | bytes, threads: int, providers: Sequence[str] = ("CPUExecutionProvider",)) -> Any:
    onnxruntime.set_seed(0)  # Piper draws noise, and runs that can be repeated can be tested
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Threads may spin between the operators of a run, but not on into the next engine's turn.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # An arena keeps the high-water mark of every session for good.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, providers=list(providers))


def has_cuda() -> bool:
    return "CUDAExecutionProvider" in onnxruntime.get_available_providers()
