"""Runs `uv` in this checkout with the arguments given, first fetching it into `.tools` if it is not installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
REQUIREMENT = "uv==0.13.15"


def find_uv() -> "str | None":
    return shutil.which("uv") or shutil.which("uv", path=os.pathsep.join(str(TOOLS / d) for d in ("bin", "Scripts")))


def fetch_uv() -> None:
    print(f"Fetching uv into {TOOLS}", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", REQUIREMENT]
    # Some systems' Python has pip but no venv, and others the reverse.
    if subprocess.call([sys.executable, *install, "--upgrade", "--target", str(TOOLS)]) or not find_uv():
        subprocess.call([sys.executable, "-m", "venv", str(TOOLS)])
        python = TOOLS / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        if python.exists():
            subprocess.call([str(python), *install])


def run(*arguments: str) -> None:
    if not find_uv():
        fetch_uv()
    uv = find_uv() or sys.exit(
        "Cannot fetch uv. Install pip for this Python, or install uv: https://docs.astral.sh/uv/"
    )
    command = [uv, "run", "--project", str(ROOT), *arguments]
    if os.name != "nt":
        os.execv(uv, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run(*sys.argv[1:])
