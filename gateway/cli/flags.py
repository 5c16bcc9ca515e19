"""Settings as flags."""

import argparse
from typing import Literal, get_args, get_origin

from gateway.settings import Settings, flag_for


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
