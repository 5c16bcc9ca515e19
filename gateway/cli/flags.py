"""Commands, and settings as their flags."""

import argparse
from typing import Any, Literal, get_args, get_origin

from gateway.settings import Settings, flag_for


def add_command(commands: Any, name: str, about: str, **defaults: object) -> argparse.ArgumentParser:
    """`commands` comes from `add_subparsers`. Among the `defaults`, `run` is what `main` calls."""
    parser: argparse.ArgumentParser = commands.add_parser(name, help=about, description=f"{about.capitalize()}.")
    parser.set_defaults(**defaults)
    return parser


def add_settings(parser: argparse.ArgumentParser, *names: str) -> None:
    """The flags for the settings named, or for all."""
    for name in names or Settings.model_fields:
        field = Settings.model_fields[name]
        if field.annotation is bool:
            parser.add_argument(flag_for(name), action="store_true", default=None, help=field.description)
            continue
        choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else None
        default = "" if field.default in (None, []) else f" (default: {field.default})".replace("%", "%%")
        parser.add_argument(flag_for(name), choices=choices, help=f"{field.description}{default}")
