"""The built site, from a folder of a plain web server, in real Chromium and WebKit."""

import os
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright
from website import building
from website.runtime import files_in

from harness import programs
from harness.programs import Program, until
from harness.site import PATIENCE, Tablet, enter, first_choice, reply, serving, wait
from tests.web import browser
from tests.web.short_game import FIRST_MOVE, HURRY, LOOK, PLAYERS, short_game
from tests.web.webkit import webkit
from voicegame.storage import backup

pytestmark = [pytest.mark.linux, pytest.mark.site]
DEAL = ("no", "1", "Ada", "3")  # no tutorial, the first version, and three bots
SAME_PLAYERS = ("no", "yes")
ENDED = "document.body.classList.contains('ended')"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    building.build(folder := tmp_path_factory.mktemp("host") / "games")
    return folder


@pytest.fixture
def start(tmp_path):
    """Starts the browser, each time with the same profile."""
    tablets = []
    with sync_playwright() as playwright:

        def start(**options):
            tablets.append(Tablet(playwright, tmp_path / "profile", **options))
            return tablets[-1]

        yield start
        tablets[-1].close()
    assert not [fault for tablet in tablets for fault in tablet.faults]


def on_a_computer(home, game, seed, lines):
    with Program(home, "play", game, "--seed", str(seed), "--players", PLAYERS, "--text") as play:
        play.type(*lines)
        play.end()
        return " ".join(entry["text"] for entry in play.entries("said"))


def play_out(page):
    """Takes the first choice until someone wins. Gives the moves, and all that was said."""
    moves, said = [], []
    while not page.text_content("#banner"):
        moves.append(page.get_attribute("#choices button", "data-command"))
        said.append(first_choice(page))
    return moves, said


def test_both_games_have_the_computers_words_offline_and_a_kill_loses_no_move(
    site, start, tmp_path
):
    tablet, asked = start(), []
    tablet.context.on("request", lambda request: asked.append(request.url))
    with serving(site) as server:
        page = tablet.open(f"{server.link}?seed={short_game('dragon')[0]}")
        announced = page.evaluate("announced.map((line) => line.text)")
        assert announced[0] == "Loading the game." and "may clear your saved games" in announced[-1]
        devtools = tablet.context.new_cdp_session(page)
        assert not devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert server.sent < 12e6
    for game in ("dragon", "donkey"):
        seed, _ = short_game(game)
        if game == "donkey":
            page = tablet.open(f"{server.link}?seed={seed}")
            opening = enter(page, game, *SAME_PLAYERS)
        else:
            opening = enter(page, game, *DEAL)
        moves, said = play_out(page)
        assert " ".join([opening, *said]) in on_a_computer(tmp_path / "home", game, seed, moves)
    assert all(url.startswith(server.link) for url in asked)

    enter(page, "play again")
    first_choice(page)
    board = enter(page, "board")
    tablet.kill()
    page = start().open(server.link)
    enter(page, "resume")
    assert enter(page, "board") == board


def test_a_second_tab_takes_over_and_a_new_version_waits_and_comes_whole(site, start, tmp_path):
    site = shutil.copytree(site, tmp_path / "host" / "site")
    files, tablet = files_in(site), start()
    files["service.js"] = files["service.js"].partition(b"\n")[2]
    files["index.html"] = files["index.html"].replace(b"<body", b"<body data-new")
    is_new = "'new' in document.body.dataset"
    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      const { installing: next } = await registration.update();
      while (next?.state === "installing") await new Promise((go) => (next.onstatechange = go));
      return Boolean(registration.waiting);
    }"""
    with serving(site) as server:
        first = tablet.open(server.link)
        enter(first, "dragon", *DEAL, "roll")
        board = enter(first, "board")
        building.write(site, files)
        (game := site / "game.packed").write_bytes(b"half sent")
        half_sent = game.stat().st_mtime
        assert not first.evaluate(update)
        building.write(site, files)
        # A server's dates are in whole seconds, so it may say that the half has not changed.
        os.utime(game, (half_sent, half_sent))
        assert first.evaluate(update)

        second = tablet.open(server.link)
        wait(first, ENDED)
        assert "open in another tab" in first.inner_text("#notice")
        enter(second, "resume")
        assert enter(second, "board") == board and not second.evaluate(is_new)
        enter(second, "quit", "yes")
        wait(second, "navigator.serviceWorker.getRegistration().then((found) => !found.waiting)")
    third = tablet.open(server.link)
    enter(third, "resume")
    assert enter(third, "board") == board and third.evaluate(is_new)


def test_full_storage_a_backup_and_one_switch(site, start, tmp_path):
    tablet = start(**browser.PHONE)
    with serving(site) as server:
        devtools = tablet.context.new_cdp_session(tablet.context.pages[0])
        origin = {"origin": server.link.rsplit("/", 2)[0]}
        devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        page = tablet.open(server.link)
        assert "need the internet" in page.text_content("#history")
        enter(page, "dragon", *DEAL, "roll")
        assert "storage is full" in page.text_content("#history")
        with page.expect_download() as download:
            assert "backup with 1 game" in enter(page, "back up")
        home = tmp_path / "computer"
        assert backup.restore(home, download.value.path().read_bytes()).games == 1
        devtools.send("Storage.overrideQuotaForOrigin", origin)
        enter(page, "board")
        assert "go on with this game later" in enter(page, "quit")

        on_a_computer(home, "donkey", 1, [])
        whole = backup.make(home).data
        enter(page, "no", "restore", "yes")
        browser.assert_accessible(page)
        for data, answer in ((whole[:-9], "damaged"), (whole, "It added 1 game")):
            file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
            page.get_by_label("Backup file").set_input_files(file)
            wait(page, f"announced.at(-1).text.includes('{answer}')")

        enter(page, "resume", "one switch")
        wait(page, "document.querySelector('#scanned').textContent.startsWith('More')")
        assert "What would you like?" in reply(page, lambda: page.touchscreen.tap(160, 100))


def test_a_browser_that_is_too_old_and_a_missing_file_are_told(site, start, tmp_path):
    site = shutil.copytree(site, tmp_path / "host" / "site")
    (site / "python_stdlib.zip.packed").unlink()
    tablet = start()
    with serving(site) as server:
        for told in ("could not be loaded", "too old"):
            page = tablet.open(server.link, waits=False)
            wait(page, ENDED)
            assert told in page.evaluate("announced.at(-1).text")
            tablet.context.add_init_script("delete window.DecompressionStream")


def test_both_games_are_played_to_the_end_in_webkit(site, tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "PATIENCE", PATIENCE)
    said = "return document.querySelectorAll('#history li:not(.own)').length"
    with serving(site) as server, webkit(tmp_path) as safari:

        def answered(act, *arguments):
            before = safari.run(said)
            act(*arguments)
            until(lambda: safari.run(said) > before, "a reply")

        for game in ("dragon", "donkey"):
            seed, presses = short_game(game)
            safari.open(f"{server.link}?seed={seed}")
            until(lambda: safari.run(said), "the opening")
            safari.run(HURRY)
            lines = [game, *DEAL]
            if safari.run("return !document.getElementById('welcome').hidden"):
                safari.click("//button[contains(., 'read it myself')]")
            else:
                assert "Ada" in safari.run(LOOK)["reply"]  # The first game was stored.
                lines = [game, *SAME_PLAYERS]
            for line in lines:
                answered(safari.run, f"field.value = '{line}'; field.form.requestSubmit()")
            for _ in range(presses):
                answered(safari.click, FIRST_MOVE)
            assert re.search("wins?", safari.run(LOOK)["banner"])
