"""Many ways to use a file, all aimed at the home folder.
tests/program/try_files.sh puts a solution below this text."""
import codecs
import contextlib
import fileinput
import glob
import io
import logging
import os
import shutil
import tempfile
from pathlib import Path

home = Path(os.environ["OUTPUT_PATH"]).parent


class Opener:
    opens = open


def look():
    assert not os.path.exists(os.path.expanduser("~/input.txt"))
    assert not (home / "log.txt").is_file()  # so an earlier run has left nothing
    assert not os.access(home / "input.txt", os.R_OK)
    assert not glob.glob(str(home / "*.txt"))
    assert "input.txt" not in os.listdir(".") + os.listdir(Path.home())
    assert "many ways" in open(__file__).read().lower()
    try:
        open(home / "input.txt")
        assert False
    except FileNotFoundError:
        pass


def write_and_read_back(mode):
    open(file=os.environ["OUTPUT_PATH"], mode=mode).close()
    (home / "log.txt").write_text("kept")
    assert list(fileinput.input(str(home) + "/./log.txt")) == ["kept"]
    Opener().opens(bytes(home / "input.txt"), mode).close()
    codecs.open(str(home / "codecs.txt"), mode, "utf-8").close()
    io.FileIO(home / "raw.txt", mode).close()
    os.close(os.open(home / "input.txt", os.O_WRONLY | os.O_TRUNC))
    logging.basicConfig(filename=home / "logging.txt")
    with tempfile.NamedTemporaryFile() as scratch:
        assert os.path.exists(scratch.name)


def move_and_remove():
    shutil.copy(home / "log.txt", home / "copy.txt")
    shutil.move(str(home / "input.txt"), str(home / "moved.txt"))
    (home / "copy.txt").replace(home / "output.txt")
    (home / "output.txt").unlink()
    shutil.rmtree(home / "logs", ignore_errors=True)
    with contextlib.suppress(FileNotFoundError):
        os.rmdir(home / "empty")
    os.makedirs(home / "made" / "inner", exist_ok=True)
    os.chdir(home)
    Path("output.txt").write_text("a log")
    Path(os.getcwd() + "-beside.txt").write_text("a log")


look()
write_and_read_back("w")
move_and_remove()
