"""Two requests to Linux's memory management. Elsewhere, and where they are refused, nothing happens."""

import ctypes
import platform
from pathlib import Path

_M_ARENA_MAX = -8
_MADV_COLLAPSE = 25
_HUGE_PAGE = 2 << 20
_WORTH_COLLAPSING = 64 << 20


def share_one_heap() -> None:
    """With a heap for each thread, each keeps the peak of every sentence voiced on it: 0.8 GB in twenty turns."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """Give back what loading left behind, and put the weights, which every token sweeps, on huge pages. Blocks."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    libc.malloc_trim(0)
    for mapping in Path("/proc/self/maps").read_bytes().splitlines():
        span, access, _, _, _, *file = mapping.split()
        start, end = (int(address, 16) for address in span.split(b"-"))
        if access == b"rw-p" and not file and end - start >= _WORTH_COLLAPSING:
            start += -start % _HUGE_PAGE
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_COLLAPSE)
