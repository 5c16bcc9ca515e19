"""The command's log. A program that calls `serve` sets up its own."""

import logging

from gateway.settings import Settings


def configure(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", force=True)
    for package in ("gateway", "brain"):
        logging.getLogger(package).setLevel(logging.INFO)
