"""A conversation that shows a script writer all that goes in and comes out."""

from collections.abc import Callable

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.dialog.scenes.scene import Scene
from voicegame.language.hearing import Heard, TakenBack
from voicegame.match.store import Store
from voicegame.scripting.writer import ScriptWriter
from voicegame.settings import Settings


class WrittenConversation(Conversation):
    def __init__(
        self,
        writer: ScriptWriter,
        device: Device,
        store: Store,
        settings: Settings,
        next_seed: Callable[[], int],
    ) -> None:
        def noted_seed() -> int:
            writer.seeds.append(next_seed())
            return writer.seeds[-1]

        self._writer = writer
        super().__init__(device, store, settings, noted_seed)

    def typed(self, text: str) -> None:
        self._writer.given(text)
        super().typed(text)

    def heard(self, heard: Heard) -> None:
        self._writer.given(heard)
        super().heard(heard)
        if isinstance(heard, TakenBack):
            self._writer.take_back()

    def wait(self, seconds: float, reminds: bool = True) -> None:
        self._writer.given(seconds)
        super().wait(seconds, reminds)

    def enter(self, scene: Scene) -> None:
        super().enter(scene)
        self._writer.follow(self.match, self.settings)

    def log(self, kind: str, **fields: object) -> None:
        self._writer.log(kind, fields)
        super().log(kind, **fields)
