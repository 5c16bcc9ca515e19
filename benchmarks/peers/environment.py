"""A Python environment of its own for a peer, kept in the user's cache for the next run."""

import os
import subprocess
import sys
from pathlib import Path

import platformdirs

CACHE = platformdirs.user_cache_path("hearthvoice", False)


def python_with(requirement: str, name: str) -> Path:
    """Blocks."""
    folder, uv = CACHE / name, os.environ.get("UV", "uv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    subprocess.run([uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, folder], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, requirement], check=True)
    return python
