"""`hearthvoice talk`: its arguments."""

import argparse
import asyncio
import os
from pathlib import Path

from gateway.settings import read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Talk to a running gateway. With no lines and no --audio, it reads lines as you type them."
    parser.add_argument("lines", nargs="*", metavar="LINE", help="something to say, one turn each")
    parser.add_argument("--audio", type=Path, action="append", default=[], metavar="FILE", help="speech to send")
    parser.add_argument("--save", type=Path, metavar="WAV", help="write the voice here instead of playing it")
    parser.add_argument("--mute", action="store_true", help="do not play the voice")
    parser.add_argument("--character", help="who to talk to (default: the world's first character)")
    parser.add_argument("--player", help="who is talking (default: the token's player, or terminal)")
    parser.add_argument(
        "--token",
        default=os.environ.get("HEARTHVOICE_TOKEN"),
        help="a player's token or the admin key (default: HEARTHVOICE_TOKEN)",
    )
    parser.add_argument("--language", help="language code (default: the gateway's)")
    parser.add_argument("--url", help="the gateway (default: http://127.0.0.1:8000, or the port in your settings)")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from gateway.cli.terminal import converse

    asyncio.run(converse(arguments, arguments.url or f"http://127.0.0.1:{read_settings({}).port}"))
