"""The voice's child process: one engine that turns sentences into sound files.

It reads one JSON request a line and writes one JSON answer a line. Its first line lists the
voices. An engine can hang or crash, which is why it does not run inside the game.
The engine is pyttsx3, or Piper if the argument is the natural voice's folder.
"""

import base64
import json
import os
import queue
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voicegame.speech.speaking.piper_voice import PiperVoice
    from voicegame.speech.speaking.system_voice import SystemVoice


def _start_engine(folder: str = "") -> "PiperVoice | SystemVoice":
    if folder:
        from voicegame.speech.speaking.piper_voice import PiperVoice

        return PiperVoice(Path(folder))
    from voicegame.speech.speaking.system_voice import SystemVoice

    return SystemVoice()


def _read_requests(requests: "queue.SimpleQueue[bytes]") -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The pipe closes however the game ends. The main thread may be hung, so do not wait for it.
    os._exit(0)


def main() -> None:
    # pyttsx3 prints, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def answer(**fields: Any) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    try:
        engine = _start_engine(*sys.argv[1:])
    except Exception as error:
        answer(missing=repr(error))
        return
    # Only now: on Windows, loading numpy hangs while a thread is reading standard input.
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=[requests], daemon=True).start()
    try:
        answer(voices=list(engine.voices))
        while True:
            sound, rate = engine.render(**json.loads(requests.get()))
            answer(sound=base64.b64encode(sound).decode(), rate=rate)
    finally:
        # An ordinary exit would abort on the lock that the reading thread holds.
        os._exit(1)


if __name__ == "__main__":
    main()
