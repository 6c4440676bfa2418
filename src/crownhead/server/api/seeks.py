"""The socket that waits for a random opponent. Closing it leaves the queue."""

import asyncio

from fastapi import APIRouter, WebSocket

from crownhead.play.refusal import Forbidden, Invalid
from crownhead.play.round import GuestId
from crownhead.server.api import sockets
from crownhead.server.dependencies import CallerDep, PairingDep, QuotasDep
from crownhead.server.games.pairing import QUEUES

router = APIRouter()


@router.websocket("/api/seeks/socket")
async def seek(
    socket: WebSocket, caller: CallerDep, pairing: PairingDep, quotas: QuotasDep, clock: str = "60s"
) -> None:
    queue = clock.replace(" ", "+")  # an unescaped plus arrives as a space

    async def find(guest: GuestId) -> None:
        await sockets.send(socket, {"type": "paired", "game": await pairing.find(queue, guest, caller.address)})

    async def reassure() -> None:
        while True:
            await sockets.send(socket, {"type": "seeking"})
            await asyncio.sleep(sockets.HEARTBEAT_SECONDS)

    async with sockets.accepted(socket):
        if queue not in QUEUES:
            raise Invalid("no_such_queue", f"The clock must be one of {', '.join(QUEUES)}.")
        if caller.guest is None:
            raise Forbidden("no_guest", "This needs the guest cookie, which PUT /api/guest sets.")
        await quotas.allow_new_game(caller.guest, caller.address)
        await sockets.until_one_ends(reassure(), find(caller.guest), sockets.departure(socket))
        await sockets.close(socket)
