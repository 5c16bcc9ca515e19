"""An event loop with no threads and no real time, so that a sequence of events always interleaves the same way."""

import asyncio
import selectors

_WORK_S = 0.005


class _Clock(selectors.SelectSelector):
    """Jumps to the next timer, where a selector would wait for it."""

    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Every task waits for another."
        self.now += timeout
        return []


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Clock()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, executor, work, *arguments):
        """The work is done at once, and its caller hears of it a moment later."""
        future = self.create_future()
        try:
            settle, outcome = future.set_result, work(*arguments)
        except Exception as error:
            settle, outcome = future.set_exception, error
        self.call_later(_WORK_S, lambda: future.done() or settle(outcome))
        return future


def in_no_thread(work):
    """Stands in for `in_daemon_thread`."""
    return asyncio.get_running_loop().run_in_executor(None, work)
