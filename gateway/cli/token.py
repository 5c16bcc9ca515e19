"""`hearthvoice token`."""

import argparse

from brain.errors import SetupError
from gateway.cli.flags import add_settings
from gateway.server.credentials import mint
from gateway.settings import read_settings

_YEAR_MINUTES = 365 * 24 * 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print a token that lets one player in."
    parser.add_argument("player", help="whom it is for")
    parser.add_argument("--minutes", type=int, default=60, help="how long it can be presented (default: %(default)s)")
    add_settings(parser, "secret")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    secret = read_settings(vars(arguments)).secret
    if secret is None:
        raise SetupError("There is no secret to sign with. Set HEARTHVOICE_SECRET to the gateway's.")
    if not 1 <= arguments.minutes <= _YEAR_MINUTES:
        raise SetupError(f"--minutes must be from 1 to {_YEAR_MINUTES}.")
    print(mint(secret, arguments.player, 60 * arguments.minutes))
