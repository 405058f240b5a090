import os
import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import psutil
import pytest

from geoplay.cli import main, parser
from tests.browser.harness import ROOT, is_alive, serving


def test_a_port_in_use_gets_a_plain_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 1
    assert capsys.readouterr().err.startswith(f"Port {port} is already in use.")


@pytest.mark.parametrize("port", ["70000", "-1", "eighty", "²", ""])
def test_a_port_that_cannot_exist_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert "is not a number from 0 to 65535" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "lan"), [([], None), (["--lan"], "0.0.0.0"), (["--lan", "127.0.0.2"], "127.0.0.2")]
)
def test_lan_means_every_address_unless_it_names_one(options, lan):
    assert parser().parse_args(["serve", *options]).lan == lan


@pytest.mark.parametrize("option", ["--lan=classroom", "--lan=", "--max-players=0", "--max-per-address=few"])
def test_an_address_or_a_limit_that_makes_no_sense_is_refused(option, capsys):
    with pytest.raises(SystemExit):
        main(["serve", option])
    assert f"{option.partition('=')[2]!r} is not a" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "words"), [("gone", "There is no folder called"), ("a.ipynb", "Give the folder that it is in")]
)
def test_a_folder_that_cannot_be_published_gets_a_plain_message(tmp_path, capsys, name, words):
    (tmp_path / "a.ipynb").touch()
    assert main(["serve", str(tmp_path / name)]) == 1
    assert words in capsys.readouterr().err


def test_a_folder_that_is_taken_for_the_address_of_lan_gets_advice(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--lan", str(tmp_path)])
    assert "Put a folder before --lan" in capsys.readouterr().err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.slow
def test_it_listens_on_loopback_and_stopping_it_ends_its_kernels(stop):
    with serving() as server:
        urlopen(server.url("geograb")).read()
        kernels = server.kernels()
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert kernels
        assert not any(map(is_alive, kernels))
        assert "Traceback" not in server.log.read_text("utf-8")


def test_run_py_without_a_command_says_how_to_use_it():
    result = subprocess.run([sys.executable, "-S", ROOT / "run.py"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "python3 run.py play" in result.stderr


@pytest.mark.slow
def test_a_store_that_cannot_be_written_gets_a_plain_message_and_the_games_are_served(tmp_path):
    (tmp_path / "file").touch()
    with serving({"GEOPLAY_DB": f"sqlite:///{tmp_path / 'file' / 'games.db'}"}) as server:
        assert b'data-outcome="widgets"' in urlopen(server.origin).read()
        log = server.log.read_text("utf-8")
    assert "games.db cannot be written" in log
    assert "nothing will be saved" in log
    assert "Traceback" not in log


def test_notebooks_are_copied_without_overwriting_edits(tmp_path, capsys):
    folder = tmp_path / "Year 7" / "maps"
    assert main(["notebooks", str(folder)]) == 0
    assert "Copied home.ipynb" in capsys.readouterr().out
    (folder / "home.ipynb").write_bytes(b"mine")
    (folder / "bingo.ipynb").unlink()
    assert main(["notebooks", str(folder)]) == 0
    report = capsys.readouterr().out
    for line in ("Kept your own home.ipynb", "Copied bingo.ipynb", "Already there: geograb.ipynb"):
        assert line in report
    assert (folder / "home.ipynb").read_bytes() == b"mine"
    assert (folder / "bingo.ipynb").read_bytes() == (ROOT / "notebooks" / "bingo.ipynb").read_bytes()


def test_a_folder_that_cannot_be_made_gets_a_plain_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["notebooks", str(tmp_path / "file" / "maps")]) == 1
    assert capsys.readouterr().err.startswith("The notebooks cannot be copied to")


def test_a_folder_that_the_terminal_cannot_spell_is_still_reported(tmp_path):
    command = [sys.executable, "-m", "geoplay", "notebooks", tmp_path / "地图"]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert b"The notebooks are in" in output
