from functools import cache

import pytest

from tests.speech.hearing.clips import DONKEY, model_at
from voicegame.speech.hearing.listener import Listener


@cache
def _shared(model_path):
    return Listener(model_at(model_path), DONKEY)


@pytest.fixture
def listener(model_path):
    listener = _shared(model_path)
    listener.listen_for(DONKEY)
    listener.patience, listener.game_voice = "normal", "speaking"
    listener.reset()
    return listener
