"""The three recognisers, each as a function from a clip to what it would do about it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.corpus import Clip, grammar, script, silence
from benchmarks.voices import VOICES
from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.decision import meaning
from voicegame.speech.hearing.listener import Listener, hear_clip, load_model
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.samples import RATE, Samples

BLOCK = RATE // 50
model_at = cache(load_model)


def _pcm(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, np.int16).tobytes()


def _obey(phrases: Grammar, text: str) -> list[Hearing]:
    command = meaning(phrases, text)
    return [Hearing("act" if command else "ignore", text, command)] if text else []


class Ours:
    def __init__(self, model: Path) -> None:
        self._listener = Listener(model_at(model), Expectation(grammar("question")))

    def __call__(self, clip: Clip) -> list[Hearing]:
        self._listener.listen_for(Expectation(grammar(clip.during)))
        return hear_clip(self._listener, clip.samples, RATE)


class StockLoop:
    """Vosk as its examples use it: the game's phrases, "[unk]" and its own end-pointer."""

    def __init__(self, model: Model, phrases: Grammar) -> None:
        import vosk

        self._phrases = phrases
        listed = [*phrases.spoken, *phrases.lead_ins, *phrases.tails, "[unk]"]
        self._vosk = vosk.KaldiRecognizer(model, RATE, json.dumps(listed))

    def hear(self, block: Samples) -> list[Hearing]:
        if not self._vosk.AcceptWaveform(_pcm(block)):
            return []
        return _obey(self._phrases, json.loads(self._vosk.Result())["text"])

    def finish(self) -> list[Hearing]:
        return _obey(self._phrases, json.loads(self._vosk.FinalResult())["text"])


class Stock:
    def __init__(self, model: Path) -> None:
        self._loop_for = cache(lambda during: StockLoop(model_at(model), grammar(during)))

    def __call__(self, clip: Clip) -> list[Hearing]:
        loop = self._loop_for(clip.during)
        blocks = [clip.samples[n : n + BLOCK] for n in range(0, len(clip.samples), BLOCK)]
        return [hearing for block in blocks for hearing in loop.hear(block)] + loop.finish()


class Sphinx:
    """PocketSphinx with its own end-pointer, and a JSGF grammar of just the phrases tried."""

    def __init__(self, model: Path) -> None:
        self._decoder_for = cache(self._decoder)

    @staticmethod
    def _decoder(during: str) -> Any:
        from pocketsphinx import Decoder

        decoder = Decoder(lm=None, loglevel="FATAL")
        tried = {
            text
            for voice in VOICES["tune"] + VOICES["report"]
            for _, command, text in script(voice)
            if meaning(grammar(during), text) == command
            and all(decoder.lookup_word(word) for word in text.split())
        }
        rule = " | ".join(sorted(tried))
        decoder.add_jsgf_string("game", f"#JSGF V1.0; grammar game; public <command> = {rule};")
        decoder.activate_search("game")
        return decoder

    def __call__(self, clip: Clip) -> list[Hearing]:
        from pocketsphinx import Endpointer

        decoder, ends = self._decoder_for(clip.during), Endpointer()
        sound = _pcm(np.concatenate([silence(0.3), clip.samples, silence(1)]))
        heard, speech = [], b""
        for start in range(0, len(sound) - ends.frame_bytes, ends.frame_bytes):
            speech += ends.process(sound[start : start + ends.frame_bytes]) or b""
            if speech and not ends.in_speech:
                decoder.start_utt()
                decoder.process_raw(speech, full_utt=True)
                decoder.end_utt()
                speech = b""
                if decoder.hyp():
                    heard += _obey(grammar(clip.during), decoder.hyp().hypstr)
        return heard
