"""The site's Python, called as its worker calls it. test_site.py has the real browsers."""

import json

from voicegame.web.site.browser import Browser

DEAL = ("dragon", "no", "1", "Ada", "1")


class Worker:
    def __init__(self, home):
        self.game, self.fault, self._lines = Browser(str(home), "1"), "", 0
        self.game.begin(True, True)
        self.opening = self.answer()

    def answer(self):
        self.game.copied(self.fault)
        self.messages = json.loads(self.game.news())
        [self.update] = [message for message in self.messages if message["kind"] == "update"]
        return " ".join(said["text"] for said in self.update["said"] if said["text"])

    def type(self, *lines):
        for text in lines:
            self._lines += 1
            line = {"kind": "typed", "id": str(self._lines), "turn": self.update["turn"]}
            self.game.take(json.dumps(line | {"text": text}))
            said = self.answer()
        return said


async def test_it_offers_nothing_that_it_cannot_do(tmp_path):
    site = Worker(tmp_path)
    assert "screen reader" not in site.opening
    for line in ("microphone on", "is there a microphone", "can I talk to you"):
        assert "There is no microphone here" in site.type(line)
    assert "can't share" in site.type("invite")
    assert "only for the game on a computer" in site.type("screen reader on")
    assert "Devices" not in site.type("more") and "Back up" in site.type("more")
    assert "Listening" not in site.type("settings")


async def test_a_failed_copy_is_told_with_the_move_and_quit_tells_the_truth(tmp_path):
    site = Worker(tmp_path)
    site.type(*DEAL)
    site.fault = "full"
    assert "storage is full" in site.type("roll") and site.update["drawings"]
    assert "will be lost" in site.type("quit")
    site.fault = ""
    site.type("no")
    assert "You can go on with this game later" in site.type("quit")
    site.type("yes")
    assert site.messages[-1]["kind"] == "farewell"


async def test_a_restored_game_and_its_settings_are_there_at_once(tmp_path):
    first, second = Worker(tmp_path / "first"), Worker(tmp_path / "second")
    first.type("faster", *DEAL, "roll", "back up")
    (file := tmp_path / "file").write_text(first.messages[0]["text"], encoding="utf-8")
    second.type("restore")
    assert second.messages[0] == {"kind": "choose"}
    second.game.restore(str(file))
    assert "It added 1 game and 1 person" in second.answer()
    assert second.update["page"]["rate"] == 200
    assert "Ada" in second.type("who do you know")
    second.type("resume")
    assert second.type("board") == first.type("board")
