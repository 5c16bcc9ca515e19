import io
import logging

import pytest

from gateway import Settings
from gateway.logs import Formatter


@pytest.fixture
def open_log(caplog):
    """Gives the stream that the command's log would go to, with these settings."""
    handler = logging.StreamHandler(io.StringIO())

    def open_log(**settings):
        for package in ("gateway", "brain"):
            caplog.set_level(logging.INFO, package)
        handler.setFormatter(Formatter(Settings(**settings)))
        logging.getLogger().addHandler(handler)
        return handler.stream

    yield open_log
    logging.getLogger().removeHandler(handler)
