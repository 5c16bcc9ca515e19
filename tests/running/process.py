"""The rig as a process that takes signals. It prints its address. Its replies last until they are reported played."""

import asyncio
import sys
from pathlib import Path

from gateway import Settings, logs
from gateway.server.serving import Server
from tests.rig import Rig


async def main():
    rig = Rig(Path(sys.argv[1]))
    logs.configure(settings := Settings(port=0, data=rig.data, log_format="json", drain_seconds=600))
    server = Server(settings)
    running = asyncio.create_task(server.run(rig._runtime(settings)))
    await server.ready.wait()
    print(server.url, flush=True)
    await running


if __name__ == "__main__":
    asyncio.run(main())
