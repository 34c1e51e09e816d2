"""Whole tasks on a small phone, by roles and labels, with no command ever typed on the page."""

import re
import socket
from contextlib import ExitStack, suppress
from itertools import product

import pytest
from playwright.sync_api import expect

from harness.programs import until
from tests.web.browser import PHONE, answered, choices, double_tap, heard, later, named, says, tap
from voicegame.web.host.addresses import OWN_PAGE_PORTS

pytestmark = [pytest.mark.linux, pytest.mark.slow]
SHARE = "--text --share --listen 127.0.0.1:0"
SCREENS = [(320, 568), (390, 750), (768, 1024)]
NAMES = ["Alexandria-Rose", "Bartholomew", "Wilhelmina", "Maximiliano"]
LAYOUT = """async (size) => {
  document.querySelector(`[name=size][value=${size}]`).click();
  scrollTo(0, 0);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const part = (id) => document.getElementById(id);
  const isInView = (node) => {
    const { top, bottom, left, right, height } = node.getBoundingClientRect();
    return height > 40 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  };
  const moves = [...part("choices").children];
  const isWhole = (node) => node.scrollHeight <= node.clientHeight + 1;
  return {
    together: [part("reply"), part("choosing"), moves[0]].every(isInView),
    whole: isWhole(part("reply")) && moves.every(isInView),
    picture: isInView(part("picture")),
    spills: document.documentElement.scrollWidth > innerWidth ||
      moves.some((move) => move.scrollWidth > move.clientWidth),
    names: parseFloat(getComputedStyle(part("picture").querySelector(".name")).fontSize),
  };
}"""


def moves_of(host):
    return [entry["player"] for entry in host.entries("move")]


def test_a_game_is_set_up_changed_and_left_by_taps(run, visit):
    host = run("host", "--text --page --seed 3")
    page = visit(host.link("page"), way=None, **PHONE)
    page.get_by_label("Yellow on black").tap()
    tap(page, "I'll read")
    host.type("skip")
    heard(page, "announced", "This page can't hear you")
    expect(page.locator("#history")).not_to_contain_text("opening the page")
    page.locator("#cover svg").first.tap()
    says(page, "Dashing Donkey")
    tap(page, "No", "Go back")
    says(page, "Which game")
    expect(choices(page).filter(has_text="Quit")).to_have_count(0)
    tap(page, "Dashing Donkey")
    page.keyboard.type("Quinn\n")  # with the focus on a button, where Q is a key for quit
    says(page, "Hello, Quinn")
    tap(page, "1 bot", "More")
    expect(choices(page).first).to_be_focused()
    expect(choices(page).first).to_be_in_viewport()
    tap(page, "Games and house rules", "House rules", re.compile("short bridge", re.I))
    expect(page.get_by_role("img", name="bridge of 5 pieces")).to_be_visible()
    tap(page, "More", "Wins and stickers", "Best of 3")
    says(page, re.compile("best of (3|three)", re.I))
    tap(page, "Settings")
    expect(choices(page).first).to_be_in_viewport()
    tap(page, "Screen and keyboard", "Bigger text")
    expect(page.get_by_label("Large", exact=True)).to_be_checked()
    expect(choices(page).filter(has_text="Instant keys")).to_have_count(0)
    tap(page, "Picture on", "Picture off")
    expect(page.get_by_role("img", name="bridge")).to_be_hidden()
    tap(page, "Help")
    says(page, "Settings has colours")
    expect(page.locator("#echo")).to_be_in_viewport()
    tap(page, "More", "Games and house rules", "Main menu", "Yes")
    says(page, "Which game")
    tap(page, "Quit", "Yes")
    assert until(lambda: host.process.poll() is not None)
    later(page)
    page.get_by_role("button", name="Come back").tap()
    heard(page, "announced", "I can't reach the game")

    with ExitStack() as held:  # so that the game must take another port
        with suppress(OSError):
            held.enter_context(socket.create_server(("127.0.0.1", OWN_PAGE_PORTS[0])))
        page.goto(run("host", "--text --page").link("page"))
    expect(page.get_by_label("Yellow on black")).to_be_checked()


def test_every_control_leads_back_to_the_game_and_none_by_accident(run, visit):
    """Menus are gone through to their ends in host/test_reach.py, which needs no browser."""
    host = run("host", "play dragon --seed 13 --text --page")
    page = visit(host.link("page"), **PHONE)
    page.reload()
    says(page, "Your turn")
    heard(page, "announced", "Your turn")
    page.get_by_role("button", name="Skip to your choices").press("Enter")
    assert page.url == host.link("page")
    page.keyboard.press("Tab")
    for _ in range(4):  # Each after the first is a repeat.
        page.keyboard.down("Enter")
        answered(page)
    page.keyboard.up("Enter")
    assert moves_of(host).count("Red") == 1, moves_of(host)
    tap(page, "Undo")
    box = page.get_by_role("button", name="Roll").bounding_box()
    double_tap(page, box["y"] + box["height"] / 2, box["x"] + 20)
    answered(page)
    assert moves_of(host).count("Red") == 2
    tap(page, "Undo")

    made, roll = len(moves_of(host)), choices(page).filter(has_text="roll")
    way_back = page.get_by_role("button", name=re.compile("^(Go back|No|Carry on)$"))
    for label in page.locator("#handy button, #extras button").all_text_contents():
        tap(page, label)
        if not roll.count():
            later(page)
            way_back.first.tap()
        expect(roll).to_be_visible()
    for control in page.get_by_role("region", name="This page").locator("label:visible").all():
        control.evaluate("label => label.click()")
        assert roll.count() == 1
    for size in ("Normal", "Largest"):
        page.get_by_label(size).tap()
        expect(page.get_by_label(size)).to_be_in_viewport()
    tap(page, "More")
    assert page.locator("#choosing").bounding_box()["height"] > 400, "A short reply needs no more."
    tap(page, "Games and house rules", "Give up", "Yes")
    expect(page.get_by_text("Robin wins! Play again?", exact=True)).to_be_in_viewport()
    tap(page, "Yes")
    made = len(moves_of(host))
    tap(page, "Swipe and listen")
    expect(page.get_by_role("application")).to_have_css("background-color", "rgb(0, 0, 0)")
    page.keyboard.press("Escape")
    expect(roll).to_be_visible()
    assert len(moves_of(host)) == made


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_a_turn_fits_on_one_screen(game, run, visit):
    host = run("host", f"play {game} --seed 5 --players {NAMES[0]},bot,bot,bot --text --page")
    page = visit(host.link("page"))
    for old, new in zip(page.locator("#players bdi").all_text_contents(), NAMES, strict=True):
        host.type(f"rename {old} to {new}")
    expect(page.locator("#players bdi")).to_have_text(NAMES)
    while len(set(moves_of(host))) < 4:
        choices(page).first.press("Enter")
        answered(page)
    for (short, long), is_upright in product(SCREENS, (True, False)):
        width, height = (short, long) if is_upright else (long, short)
        page.set_viewport_size({"width": width, "height": height})
        names = []
        for size in ("normal", "large", "largest"):
            seen, where = page.evaluate(LAYOUT, size), (width, height, size)
            assert seen["together"] and not seen["spills"], where
            assert seen["whole"] or not seen["picture"], where
            if short > 700 or (size == "normal" and short > 320):
                assert seen["whole"] and seen["picture"], where
            names.append(seen["names"])
        assert names == sorted(set(names))


def test_the_picture_keeps_step_with_the_voice_and_one_switch_takes_any_press(run, visit):
    host = run("host", f"play dragon --seed 13 --players Ben,bot {SHARE}")
    page = visit(
        named(host.link(), "Ben"), "Read it to me", reduced_motion="no-preference", **PHONE
    )
    heard(page, "spoken", "Your turn")
    page.get_by_label("Play the game's sounds").uncheck()
    page.clock.install()
    page.evaluate("isSlow = true; spoken.length = 0")
    tap(page, "Roll")
    own, bots = (page.locator(f"#picture [data-key=die{seat}]") for seat in (0, 1))
    expect(own).to_be_attached()
    page.clock.run_for(2000)
    expect(own).to_be_attached()  # since the voice is still on its first line
    while not any("Robin" in line for line in page.evaluate("spoken")):
        page.evaluate("finish()")
        page.clock.run_for(500)
    expect(bots).to_be_attached()
    page.evaluate("isSlow = false; finish()")
    page.clock.run_for(9000)
    expect(page.locator("#picture [data-key=pointer0]")).to_be_attached()

    page.get_by_label("Keep the picture still").check()
    tap(page, "Undo", "Roll")
    expect(page.locator("#stills li")).to_have_count(2)

    page.evaluate("import('./switch.js').then((module) => module.setSwitch(true))")
    expect(page.locator("#scanned")).to_be_visible()
    tap(page, "Quit")  # an empty line, which rolls while the host has no switch to scan for
    assert moves_of(host).count("Ben") == 3


def test_a_browser_that_cannot_read_the_scripts_is_told_so(run, visit):
    page = visit(run("host", "--text --page").link("page"), way=None)
    page.route("**/main.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Safari 15 or newer")
