"""`liarsdice serve` with its defaults, on a PostgreSQL that is near or made to seem far."""

import asyncio
import multiprocessing
from contextlib import ExitStack, contextmanager

import uvloop

from config.local.datadir import DataDirectory
from config.local.process import Process
from tests.local.server import Server
from tests.support.stack import Stack, free_port

# The limits are counted, as by default, but one address plays here for thousands.
RAISED = ",".join(f"{name}=1000000/60" for name in ("sign_ups", "new_games", "moves"))


@contextmanager
def served(round_trip_ms=None):
    """A `Stack` whose parts `serve` runs. With a round trip, even 0, they go through a relay."""
    with ExitStack() as cleanup:
        stack = cleanup.enter_context(Stack(webs=0, workers=0, beat=False, fsync=True))
        env = stack.env | {"LIARSDICE_THROTTLE": "on", "LIARSDICE_RATE_LIMITS": RAISED}
        if round_trip_ms is not None:
            port, target = free_port(), str(stack.data.postgres_sockets / ".s.PGSQL.5432")
            arguments = (port, target, round_trip_ms / 1000)
            relay = multiprocessing.get_context("spawn").Process(target=_relay, args=arguments)
            relay.start()
            cleanup.callback(relay.kill)
            env["DATABASE_URL"] = f"postgresql://liarsdice@127.0.0.1:{port}/liarsdice"
        stack.urls = [cleanup.enter_context(Server(env)).url]
        run = DataDirectory(stack.data.root / "unused").run
        stack.parts |= {name: Process(run / f"{name}.pid") for name in ("web", "worker", "beat")}
        yield stack


def _relay(port, target, delay):
    async def carry(reader, writer, delay):
        while data := await reader.read(65536):
            if delay:
                await asyncio.sleep(delay)
            writer.write(data)
        writer.close()

    async def connect(from_client, to_client):
        from_server, to_server = await asyncio.open_unix_connection(target)
        await asyncio.gather(carry(from_client, to_server, delay), carry(from_server, to_client, 0))

    async def serve():
        await (await asyncio.start_server(connect, "127.0.0.1", port)).serve_forever()

    uvloop.run(serve())
