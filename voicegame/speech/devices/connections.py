"""Keeps the speaker and the microphone open: says when one is lost, and gets it back."""

import atexit
import ctypes
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from voicegame.problem import DeviceReplaced, NoSoundSystem, Problem
from voicegame.speech.devices import plugs

if TYPE_CHECKING:
    from voicegame.speech.devices.mixer import Mixer
    from voicegame.speech.devices.streams import Kind, Sink, Stream

# In seconds.
WATCH = 0.5
RETRY = 1.0
RESCAN = 10.0  # for a missing device whose coming the system may not tell of
HUNG = 5.0
HUNG_IF_DEAD = 1.0  # once a stream has already stopped
LEAVING = 1.0
DRAIN = 0.15  # for the last word to leave the sound card


class Restored(Struct, frozen=True):
    """A device works again; `key` names the sentence that says so."""

    key: str


@dataclass
class _Slot:
    kind: "Kind"
    sink: "Sink"
    wanted: str | None = None
    stream: "Stream | None" = None
    # What the player was last told, so that nothing is said twice.
    state: Literal["unused", "working", "replaced", "missing"] = "unused"

    def close(self) -> None:
        if self.stream:
            stream, self.stream = self.stream, None
            stream.close()


class Devices:
    """`captured` and `played` are called by the audio callbacks, and must only queue the samples.

    One thread opens and closes everything, because a dying driver can hang its caller.
    `report` is never called on the caller's thread.
    """

    def __init__(
        self,
        mixer: "Mixer",
        captured: "Sink",
        played: "Sink",
        report: Callable[[Problem | Restored], None],
    ) -> None:
        self._mixer = mixer
        self._report = report
        self._speaker = _Slot("speaker", played)
        self._microphone = _Slot("microphone", captured)
        self._slots = (self._speaker, self._microphone)
        self._names: dict[Kind, list[str]] = {"speaker": [], "microphone": []}
        self._wanted: tuple[str | None, str | None] = (None, None)
        self._asked = self._done = 0
        self._closed = False
        self._plugs: list[bytes] = []
        self._retried = self._rescanned = time.monotonic()
        self._change = threading.Condition()
        self._keeper = threading.Thread(target=self._run, name="devices", daemon=True)
        self._keeper.start()

    @property
    def speaker_ok(self) -> bool:
        """True too while it is still being opened."""
        return self._is_ok(self._speaker, self._wanted[0])

    @property
    def microphone_ok(self) -> bool:
        return self._is_ok(self._microphone, self._wanted[1])

    def use(self, speaker: str, microphone: str | None) -> None:
        """An empty name is the default device, and None closes the microphone.

        Returns at once, because a frozen sound server would hold up the whole game.
        """
        with self._change:
            self._wanted = (speaker, microphone)
            self._asked += 1
            self._change.notify_all()

    def wait(self, seconds: float = HUNG + WATCH) -> None:
        """Until the devices that were last asked for have been tried."""
        with self._change:
            self._change.wait_for(lambda: self._done == self._asked or self._closed, seconds)

    def names(self, kind: "Kind") -> list[str]:
        """As they were when devices were last looked for."""
        return list(self._names[kind])

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._change.notify_all()
        self._keeper.join(LEAVING)
        if self._keeper.is_alive() and (library := sys.modules.get("sounddevice")):
            # Its own tidying up would hang too, and the game could never exit.
            atexit.unregister(library._exit_handler)
            # Python would unload it under the threads that are stuck in it. ctypes never does.
            ctypes.CDLL(library._libname)

    def _is_ok(self, slot: _Slot, wanted: str | None) -> bool:
        return wanted is not None and slot.state != "missing" and not self._closed

    def _run(self) -> None:
        try:
            self._plugs = plugs.plugged_in()
            self._keep()
        except OSError:
            self._report(NoSoundSystem("sound-no-portaudio", system=sys.platform))
        except Exception as error:  # Unreported, this would be a failure in silence.
            self._report(NoSoundSystem("sound-failed", cause=str(error)))
        finally:
            self._mixer.connect(False)
            for slot in self._slots:
                slot.state = "missing"
                slot.close()
            with self._change:
                self._closed = True
                self._change.notify_all()

    def _keep(self) -> None:
        with self._watched():
            self._list()
        while not self._closed:
            with self._change:
                asked, wanted = self._asked, self._wanted
            for slot, name in zip(self._slots, wanted, strict=True):
                self._tend(slot, name)
            self._retry()
            with self._change:
                self._done = asked
                self._change.notify_all()
                self._change.wait_for(lambda: self._closed or self._done != self._asked, WATCH)
        if self._speaker.stream:
            time.sleep(DRAIN)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """A frozen sound server blocks every call to it, and the player must still be told."""

        def give_up() -> None:
            for slot, wanted in zip(self._slots, self._wanted, strict=True):
                if wanted is not None and not (slot.stream and slot.stream.alive):
                    self._tell(slot, wanted, None)

        is_dead = any(slot.stream and not slot.stream.alive for slot in self._slots)
        timer = threading.Timer(HUNG_IF_DEAD if is_dead else HUNG, give_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def _list(self) -> None:
        # Not at the top: PortAudio may be missing.
        from voicegame.speech.devices import streams

        self._names = {slot.kind: list(streams.listed(slot.kind)) for slot in self._slots}

    def _tend(self, slot: _Slot, wanted: str | None) -> None:
        if wanted != slot.wanted:
            with self._watched():
                slot.close()
                slot.wanted = wanted
                if wanted is None or slot.state == "replaced":
                    slot.state = "unused"
                self._open(slot)
        elif slot.stream and (slot.state == "missing" or not slot.stream.alive):
            # A stream also dies when the computer sleeps. If it opens again, nothing is said.
            with self._watched():
                slot.close()
                self._open(slot)

    def _retry(self) -> None:
        now = time.monotonic()
        if now - self._retried < RETRY:
            return
        self._retried = now
        before, self._plugs = self._plugs, plugs.plugged_in()
        # Looking again closes every stream, so a working microphone allows it only for a change.
        may_look = not self._microphone.stream and (
            not self._speaker.stream or (now - self._rescanned > RESCAN and self._mixer.idle)
        )
        is_lacking = any(slot.state in ("missing", "replaced") for slot in self._slots)
        if before != self._plugs or (is_lacking and may_look):
            with self._watched():
                self._rescan()
        for slot in self._slots:
            if not slot.stream and slot.wanted is not None:
                with self._watched():
                    self._open(slot)

    def _rescan(self) -> None:
        from voicegame.speech.devices import streams

        for slot in self._slots:
            slot.close()
        streams.rescan()
        self._list()
        self._rescanned = time.monotonic()

    def _open(self, slot: _Slot) -> None:
        from voicegame.speech.devices import streams

        if slot.wanted is None:
            return
        for name in dict.fromkeys([self._spelling(slot.kind, slot.wanted), ""]):
            try:
                slot.stream = streams.Stream(slot.kind, name, self._mixer, slot.sink)
                break
            except streams.Unavailable:
                continue
        self._tell(slot, slot.wanted, slot.stream)

    def _spelling(self, kind: "Kind", wanted: str) -> str:
        """A name in the settings file may have been typed by hand, or cut short by Windows."""
        key = wanted.strip().casefold()
        same = [name for name in self._names[kind] if name.casefold() == key]
        begun = [name for name in self._names[kind] if key and name.casefold().startswith(key)]
        return (same or begun or [wanted])[0]

    def _tell(self, slot: _Slot, wanted: str, stream: "Stream | None") -> None:
        if slot is self._speaker:
            self._mixer.connect(stream is not None)
        before = slot.state
        if not stream:
            slot.state = "missing"
        else:
            slot.state = "replaced" if wanted and not stream.name else "working"
        if slot.state == before:
            return
        if slot.state == "missing":
            how = "missing" if before == "unused" else "lost"
            self._report(Problem(f"sound-{slot.kind}-{how}", system=sys.platform))
        elif slot.state == "replaced":
            self._report(DeviceReplaced(f"sound-{slot.kind}-replaced", name=wanted, kind=slot.kind))
        elif before != "unused":
            self._report(Restored(f"sound-{slot.kind}-back"))
