"""ONNX Runtime sessions that leave the cores alone when they have no work."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnxruntime

from brain.scheduler import preemptible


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


@contextmanager
def giving_way() -> Iterator[Any]:
    """Options for a run that stops between two operators, and raises `Preempted`, for more urgent work."""
    options = onnxruntime.RunOptions()
    options.log_severity_level = 4  # being stopped is logged as an error, and real ones are raised
    with preemptible(lambda: setattr(options, "terminate", True)):
        yield options


def has_cuda() -> bool:
    return "CUDAExecutionProvider" in onnxruntime.get_available_providers()
