"""A virtual sound card: a private PulseAudio server with a speaker and a room. Linux only.

A program started with `card.env` hears the room as its microphone and plays to the speaker.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

RATE = 48_000
PACKAGES = "pulseaudio pulseaudio-utils libasound2-plugins"
LOUD = 0.01
# In place of the system's own, so that no test reaches a real speaker or microphone.
ALSA = """
pcm.default { type pulse }
pcm.Headset { type pulse }
"""


class Tape:
    """What one side of the card has carried so far, as mono samples at RATE."""

    def __init__(self, recorder: "subprocess.Popen[bytes]") -> None:
        self._recorder = recorder
        # Each block is kept with the time.monotonic() at which it arrived.
        self._blocks: list[tuple[float, NDArray[np.float32]]] = []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self._recorder.stdout
        size = RATE // 200 * 4
        with self._recorder.stdout as stream:
            while len(data := stream.read(size)) == size:
                self._blocks.append((time.monotonic(), np.frombuffer(data, np.float32)))

    def samples(self, after: float = 0.0) -> NDArray[np.float32]:
        blocks = [block for at, block in list(self._blocks) if at > after]
        return np.concatenate([np.zeros(0, np.float32), *blocks])

    def sound_times(self, after: float = 0.0, level: float = LOUD) -> list[float]:
        """The time.monotonic() of each 5 ms block that is louder than `level`."""
        return [at for at, block in list(self._blocks) if at > after and abs(block).max() > level]

    def wait_for_sound(self, after: float = 0.0, level: float = LOUD, timeout: float = 20) -> float:
        """The time.monotonic() of the first sound since `after`."""
        deadline = time.monotonic() + timeout
        while not (times := self.sound_times(after, level)):
            if time.monotonic() > deadline:
                raise TimeoutError("The card stayed silent.")
            time.sleep(0.02)
        return times[0]

    def wait_for_quiet(
        self, seconds: float = 0.8, level: float = LOUD, timeout: float = 60
    ) -> None:
        """Returns once the next or a later stretch of `seconds` has been quiet."""
        deadline = time.monotonic() + timeout
        time.sleep(seconds)
        while self.sound_times(time.monotonic() - seconds, level):
            if time.monotonic() > deadline:
                raise TimeoutError("The card never fell silent.")
            time.sleep(0.02)


class SoundCard:
    """`echo` feeds the speaker back into the room; `noise` is the room's hiss, as an RMS level."""

    def __init__(self, echo: bool = False, noise: float = 0.0) -> None:
        self._echo = echo
        self._noise = noise
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        if not shutil.which("pulseaudio"):
            raise RuntimeError(f"The virtual sound card needs Linux with: {PACKAGES}")
        # Not under pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="card-"))
        (self._folder / "client.conf").write_text("autospawn = no\n")
        (self._folder / "alsa.conf").write_text(ALSA)
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def env(self) -> dict[str, str]:
        """The whole environment for a child process that should use this card."""
        return os.environ | {
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{self._folder / 'socket'}",
            "PULSE_CLIENTCONFIG": str(self._folder / "client.conf"),
        }

    def start(self) -> None:
        """Starts the server; after `stop`, at the same address."""
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        sink = f"load-module module-null-sink norewinds=1 rate={RATE} format=float32le"
        script = [
            f"{sink} sink_name=speaker channels=2",
            f"{sink} sink_name=room channels=1",
            "set-default-sink speaker",
            "set-default-source room.monitor",
        ]
        if self._echo:
            script.append(
                "load-module module-loopback source=speaker.monitor sink=room "
                "latency_msec=30 adjust_time=0"
            )
        # Last, so that the card is whole once the socket is there.
        script.append(f"load-module module-native-protocol-unix auth-anonymous=1 socket={socket}")
        (self._folder / "card.pa").write_text("\n".join(script) + "\n")
        private = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(self._folder))
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        server = subprocess.Popen(
            ["pulseaudio", *options, "--disable-shm=yes", "-F", str(self._folder / "card.pa")],
            env={"PATH": os.environ["PATH"], **private},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._processes.append(server)
        deadline = time.monotonic() + 20
        while not socket.exists():
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("PulseAudio did not start.")
            time.sleep(0.01)
        if self._noise:
            player = self._raw_client("pacat", "room", latency=100)
            threading.Thread(target=self._hiss, args=[player], daemon=True).start()

    def stop(self) -> None:
        """Kills the server, as a crash would, and with it all playing and recording."""
        while self._processes:
            process = self._processes.pop(0)
            process.kill()
            process.wait()

    def freeze(self, frozen: bool = True) -> None:
        """The server keeps its connections, but answers none of them."""
        self._processes[0].send_signal(signal.SIGSTOP if frozen else signal.SIGCONT)

    def restart(self) -> None:
        self.stop()
        self.start()

    def play(self, file: Path, wait: bool = True) -> "subprocess.Popen[bytes]":
        """Plays a WAV or FLAC file into the room."""
        player = self._client("paplay", "-d", "room", "--latency-msec=30", str(file))
        if wait and player.wait() != 0:
            raise RuntimeError(f"Could not play {file}.")
        return player

    @contextmanager
    def record(self, sink: str = "speaker") -> Iterator[Tape]:
        """Records "speaker" or "room" for as long as the block lasts."""
        recorder = self._raw_client("parec", f"{sink}.monitor", latency=10)
        tape = Tape(recorder)
        try:
            tape.wait_for_sound(level=-1)
            yield tape
        finally:
            recorder.kill()
            recorder.wait()

    def _client(self, *command: str, piped: str = "") -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            command,
            env=self.env,
            stdin=subprocess.PIPE if piped == "pacat" else subprocess.DEVNULL,
            stdout=subprocess.PIPE if piped == "parec" else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._processes.append(process)
        return process

    def _raw_client(self, program: str, device: str, latency: int) -> "subprocess.Popen[bytes]":
        form = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}"]
        return self._client(
            program, "-d", device, *form, f"--latency-msec={latency}", piped=program
        )

    def _hiss(self, player: "subprocess.Popen[bytes]") -> None:
        assert player.stdin
        hiss = np.random.default_rng(0).normal(0, self._noise, RATE * 5).astype(np.float32)
        try:
            with player.stdin as stream:
                while True:
                    stream.write(hiss.tobytes())
        except BrokenPipeError:
            pass  # The card has stopped.
