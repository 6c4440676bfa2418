"""The wheel, installed as a user would: in a new environment, outside the checkout, with nothing else on the PATH."""

import subprocess
import sys
import sysconfig
import venv
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from crownhead import Variant
from tests.clients import move, open_socket, post, receive, send, start, wait_for
from tests.processes import Server, eventually

ROOT = Path(__file__).parents[2]
LANGUAGES = {"en": "Settings", "es": "Ajustes", "fr": "Réglages", "pt-BR": "Configurações", "ru": "Настройки"}


def pip(*arguments):
    finished = subprocess.run([sys.executable, "-m", "pip", *arguments], capture_output=True, text=True, check=False)
    assert finished.returncode == 0, finished.stderr


def contents(folder):
    """Python's own bytecode is left out: it does without where it cannot write."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.stat().st_mtime_ns for path in files}


def assert_it_serves(server):
    player = server.wait_for_engine().guest()
    game = move(player, start(player, "computer", level="expert"), "11-15")
    assert wait_for(player, game, lambda now: now["ply"] == 2)["turn"] == "black"
    assert start(player, ballot=True)["ply"] == 3
    with open_socket(player, "/api/analysis/socket") as socket:
        send(socket, moves=["11-15", "22-18"], seconds=1)
        assert receive(socket, "analysis")["lines"][0]["moves"][0] == "15x22"
    assert wait_for_tables(player)["result"] == "win"
    for path, words in ("/learn/rules", "king"), ("/learn/computer", "Expert"), ("/puzzles", "one move that wins"):
        assert words in player.get(path).raise_for_status().text
    assert "checkers-board" in player.get("/static/any/board/board.js").raise_for_status().text
    assert player.get("/api/preview.png", params={"fen": game["fen"]}).content.startswith(b"\x89PNG")
    assert len(PdfReader(BytesIO(player.get("/print/all.pdf").raise_for_status().content)).pages) > 3
    for variant in Variant:
        game = move(player, start(player, "computer", variant=variant, level="expert"))
        assert wait_for(player, game, lambda now: now["ply"] == 2)["variant"] == variant
        post(player, game, "resign").raise_for_status()
    homes = {language: player.get("/", headers={"accept-language": language}).text for language in LANGUAGES}
    assert [language for language, word in LANGUAGES.items() if word not in homes[language]] == []


def wait_for_tables(player):
    return eventually(lambda: player.get("/api/endgames", params={"fen": "B:WK1:BK29,K30"}).json()["verdict"])


def test_the_wheel_serves_everything_and_writes_nothing_where_it_is_installed(tmp_path, monkeypatch):
    home = tmp_path / "environment"
    venv.create(home)
    programs = Path(sysconfig.get_path("scripts", "venv", {"base": home}))
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    pip("--python", home, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)
    installed = contents(home)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with Server(tmp_path / "data", program=[programs / "crownhead"]) as server:
        assert_it_serves(server)
        assert server.log == ""
    assert contents(home) == installed
