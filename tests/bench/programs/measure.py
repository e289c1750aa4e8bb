"""What a program costs until it ends, or until its window shows the polygons."""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True, order=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float


@dataclass(frozen=True)
class Screen:
    display: str
    dump: mmap.mmap

    def shows_polygons(self) -> bool:
        """Whether a twentieth of a grid of pixels leans to magenta. The dump is an XWD file with 32-bit pixels."""
        header = struct.unpack_from(">25I", self.dump)
        width, height, stride = header[4], header[5], header[12]
        first = header[0] + 12 * header[19]
        places = [first + y * stride + 4 * x for y in range(0, height, 41) for x in range(0, width, 41)]
        pixels = (self.dump[at:at + 3] for at in places)
        return 20 * sum(min(red, blue) > green + 30 for blue, green, red in pixels) > len(places)


@contextmanager
def virtual_screen(number: int) -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", f":{number}", "-screen", "0", "1600x1000x24", "-noreset"]
        command += ["-fbdir", folder, "-displayfd", "1"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                if server.stdout is None or not server.stdout.readline():
                    raise RuntimeError(f"Xvfb can't take display :{number}")
                with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                    yield Screen(f":{number}", mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()


@contextmanager
def first_start(**variables: str) -> Iterator[dict[str, str]]:
    """An environment with no settings, session or cache from earlier runs."""
    with tempfile.TemporaryDirectory() as home:
        tiled_settings = Path(home) / ".config/mapeditor.org/tiled.conf"
        tiled_settings.parent.mkdir(parents=True)
        # Otherwise Tiled goes online as it starts.
        tiled_settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
        kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        yield kept | {"HOME": home, "XDG_RUNTIME_DIR": home} | variables


def reap(process: subprocess.Popen[bytes], started: float) -> Cost:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - started, usage.ru_maxrss * 1024 / 1e6)


def cost_to_end(command: Command) -> Cost:
    with first_start(QT_QPA_PLATFORM="offscreen") as environment:
        started = time.monotonic()
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        cost = reap(process, started)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return cost


def cost_to_first_paint(command: Command, screen: Screen, patience: float = 120) -> Cost:
    if screen.shows_polygons():
        raise RuntimeError("the screen shows polygons before the program has started")
    with first_start(DISPLAY=screen.display, QT_QPA_PLATFORM="xcb") as environment:
        started = time.monotonic()
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        try:
            while not screen.shows_polygons():
                if process.poll() is not None or time.monotonic() > started + patience:
                    raise RuntimeError(f"{command[0]} never showed the polygons")
                time.sleep(0.01)
        finally:
            process.kill()
        cost = reap(process, started)
    while screen.shows_polygons():
        time.sleep(0.01)
    return cost
