"""Times the engine's cold and warm starts, Expert's answers and its speed, and weighs the process."""

import os
import resource
import subprocess
import sys
import time
from tempfile import TemporaryDirectory
from threading import Event, Timer

from crownhead.engine import Level, Limits, Request
from crownhead.rules import Game, Position, Variant
from crownhead.rules.ballots import official_ballots

START = "from crownhead.engine.engine import Engine; Engine()"


def time_start(cache: str, name: str) -> None:
    wall, cpu = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([sys.executable, "-c", START], env=os.environ | {"CROWNHEAD_CACHE_DIR": cache}, check=True)
    print(f"{name}: {time.perf_counter() - wall:.1f} s, {sum(os.times()[2:4]) - cpu:.1f} s of CPU")


def time_answers() -> None:
    from crownhead.engine.engine import Engine

    engine, slowest, nodes, cpu = Engine(), 0.0, 0, time.process_time()
    for ballot in official_ballots()[::13]:
        started = time.perf_counter()
        nodes += engine.think(Request(ballot.game, book=False)).nodes
        slowest = max(slowest, time.perf_counter() - started)
    print(f"Expert's slowest answer: {slowest:.3f} s (target 1.2 s)")
    print(f"Speed: {nodes / (time.process_time() - cpu) / 1e6:.2f} M nodes a second of CPU")
    stop = Event()
    Timer(0.5, stop.set).start()
    late = engine.think(Request(Game.start(), limits=Limits(), book=False), stop=stop).seconds - 0.5
    print(f"From the stop signal to the answer: {1000 * late:.0f} ms")
    for variant in Variant:
        game = Game.start(Position.start(variant))
        while not game.outcome:
            level = Level.HARD if game.ply % 2 else Level.EXPERT
            game = game.play(engine.think(Request(game, level, Limits(nodes=50_000))).move)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"Peak memory after a game of each kind: {peak / 1e6:.0f} MB (target 400 MB)")


if __name__ == "__main__":
    with TemporaryDirectory() as empty_cache:
        time_start(empty_cache, "Cold start (target 45 s)")
        time_start(empty_cache, "Warm start (target 3 s)")
        os.environ["CROWNHEAD_CACHE_DIR"] = empty_cache
        time_answers()
    print(f"Load: {os.getloadavg()[0]:.1f}")
