"""The least that a server on this stack can do: store each move durably, then pass it on. No rules, no checks."""

import asyncio
import gc
import json
import sqlite3
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import count

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from crownhead.server.launch import GC_THRESHOLDS

app = FastAPI()
ids = count()
rooms: defaultdict[int, list[WebSocket]] = defaultdict(list)


class Log:
    """Moves that are waiting share one commit."""

    def __init__(self, path: str) -> None:
        self._database = sqlite3.connect(path, check_same_thread=False)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game, ply, move)"
        )
        self._waiting: list[tuple[int, int, str]] = []
        self._next_commit: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    async def store(self, game: int, ply: int, move: str) -> None:
        self._waiting.append((game, ply, move))
        self._next_commit = self._next_commit or asyncio.create_task(self._commit())
        await asyncio.shield(self._next_commit)

    async def _commit(self) -> None:
        async with self._turn:
            batch, self._waiting, self._next_commit = self._waiting, [], None
            self._database.executemany("INSERT INTO moves VALUES (?, ?, ?)", batch)
            await asyncio.to_thread(self._database.commit)


@app.post("/api/games")
async def start_game() -> dict[str, int]:
    return {"id": next(ids)}


@app.websocket("/api/games/{game}/socket")
async def relay(socket: WebSocket, game: int) -> None:
    await socket.accept()
    rooms[game].append(socket)
    await socket.send_text('{"type": "snapshot", "status": "playing", "ply": 0}')
    with suppress(WebSocketDisconnect):
        async for text in socket.iter_text():
            if "move" in (message := json.loads(text)):
                await app.state.log.store(game, message["ply"], message["move"])
                reply = json.dumps({"type": "snapshot", "ply": message["ply"] + 1, "move": message["move"]})
                for listener in rooms[game]:
                    await listener.send_text(reply)


if __name__ == "__main__":
    app.state.log = Log("relay.db")
    gc.freeze()  # as Crownhead does, so that neither pauses for garbage
    gc.set_threshold(*GC_THRESHOLDS)
    uvicorn.run(app, port=int(sys.argv[1]), log_level="error", ws="websockets-sansio", ws_per_message_deflate=False)
