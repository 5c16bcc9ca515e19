"""The `hearthvoice` command."""

import argparse
import asyncio
import io
import os
import sys
from importlib.metadata import version

import gateway
from brain.errors import SetupError
from gateway import logs
from gateway.cli import doctor, memory, talk, token, writing
from gateway.cli.flags import add_settings
from gateway.settings import Settings, read_settings


def main() -> None:
    parser = argparse.ArgumentParser(prog="hearthvoice", description="Let players talk to game characters.")
    parser.add_argument("--version", action="version", version=version("hearthvoice"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, run, about in (
        ("serve", _serve, "run the gateway"),
        ("pull", _pull, "fetch the models ahead of time"),
        ("doctor", doctor.run, "time this machine, and recommend settings"),
    ):
        command = commands.add_parser(name, help=about, description=f"{about.capitalize()}.")
        add_settings(command)
        command.set_defaults(run=run)
    writing.add_commands(commands)
    talk.add_arguments(commands.add_parser("talk", help="talk to a running gateway from the terminal"))
    token.add_arguments(commands.add_parser("token", help="print a token that lets one player in"))
    memory.add_arguments(commands.add_parser("memory", help="show, search, export, import or forget memories"))
    arguments = parser.parse_args()

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    logs.configure(Settings())
    # NumPy's own threads would spin on the cores that the engines are about to need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments.run(arguments)
    except SetupError as error:
        sys.exit(f"hearthvoice: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(arguments: argparse.Namespace) -> None:
    settings = read_settings(vars(arguments))
    logs.configure(settings)
    asyncio.run(gateway.serve(settings))


def _pull(arguments: argparse.Namespace) -> None:
    from gateway.runtime import pull

    settings = read_settings(vars(arguments))
    pull(settings)
    print(f"The models are ready in {settings.models}.")
