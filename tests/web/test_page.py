"""The page in real Chromium, served by the real program."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from harness.programs import until
from tests.web.browser import (
    MOVES,
    PHONE,
    assert_accessible,
    double_tap,
    enter,
    heard,
    later,
    named,
    says,
    swipe,
    tap,
)

pytestmark = pytest.mark.linux
SHARE = "--text --share --listen 127.0.0.1:0"


def test_axe_finds_nothing_on_any_screen_or_theme_at_320_pixels(run, visit):
    host = run("host", f"--page --seed 3 {SHARE}")
    narrow = {"viewport": {"width": 320, "height": 256}}  # 1280 by 1024 at 400%
    page = visit(host.link("page"), way=None, **narrow)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="I'll read").click()
    page.get_by_label("Largest").check()
    for game in ("dragon", "donkey"):
        host.type("skip", f"{game} tutorial")
        expect(page.locator("#title")).to_contain_text(game.title())
        assert_accessible(page)
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#banner")).to_have_text("Paused")
    expect(page.get_by_role("button", name="Carry on")).to_be_focused()
    assert_accessible(page)
    page.locator("#swipe-open").click()
    assert_accessible(page)

    page.goto(host.link().partition("#")[0])
    says(page, "three words")
    assert_accessible(page)
    page.goto(f"{host.link()}0")
    says(page, "That link doesn't open")
    page.get_by_label("Type or dictate").fill(re.search("these words: (.*)", host.printed)[1])
    page.keyboard.press("Enter")
    says(page, "asking the host")


def test_a_reply_is_announced_once_and_the_focus_stays(run, visit):
    host = run("host", "play dragon --seed 13 --text --page")
    page = visit(host.link("page"))
    says(page, "Your turn")
    page.keyboard.press("Tab")
    button = page.evaluate_handle("document.activeElement")
    page.evaluate("announced.length = 0")
    with page.expect_response("**/effects/die.wav") as effect:
        page.keyboard.press("Enter")
    assert effect.value.ok
    [reply] = heard(page, "announced", "An egg for your hat")
    assert "Robin" in reply and reply.endswith("Say roll.")
    assert button.evaluate("button => button === document.activeElement && button.dataset.command")
    expect(page.get_by_role("region", name="History")).to_contain_text("An egg for your hat")

    for key in ("s", "F4"):  # the score, and the same words again
        page.keyboard.press(key)
    page.keyboard.press("t")
    _, score, again, _ = heard(page, "announced", "It's your turn")
    assert score == again
    assert not page.evaluate("spoken")

    page.get_by_label("Single letters").uncheck()
    page.keyboard.press("r")
    enter(page, "rules")
    says(page, "egg")
    assert [entry["text"] for entry in host.entries("typed")][-2:] == ["turn", "rules"]


def test_a_child_plays_by_swiping_and_the_page_speaks(run, visit):
    host = run("host", f"play donkey --seed 3 --players Ben,bot {SHARE}")
    page = visit(named(host.link(), "Ben"), way=None, **PHONE)
    page.locator("#welcome-heading").tap()
    heard(page, "spoken", "tap the same place twice")
    double_tap(page, down=page.locator("#welcome-heading").bounding_box()["y"] + 5)
    heard(page, "spoken", "Swipe right")
    page.evaluate("announced.length = 0")
    for across in (90, 90, -90):
        swipe(page, across)
    choice = page.locator("#swipe-choice").text_content()
    assert heard(page, "spoken", choice).count(choice) == 2
    double_tap(page)
    heard(page, "spoken", "You draw")
    assert [entry["player"] for entry in host.entries("move")] == ["Ben", "Robin"]
    assert not page.evaluate("announced")

    # A child who leaves by mistake gets back with the same gestures, and is told where they are.
    while page.locator("#swipe-choice").text_content() != "Quit":
        page.keyboard.press("ArrowLeft")
    double_tap(page)
    heard(page, "spoken", "Shall we stop for now?")
    swipe(page, 90)
    double_tap(page)
    heard(page, "spoken", "You have left")
    with page.expect_navigation():
        double_tap(page)
    says(page, "Your turn")
    page.evaluate("spoken.length = 0")
    swipe(page, 90)  # iOS is still silent, so no choice may be reached.
    expect(page.locator("#swipe-choice")).to_be_empty()
    assert not page.evaluate("spoken")
    page.locator("#pad").tap()
    assert "Your turn" in heard(page, "spoken", "Swipe right")[-1]

    # One touch at the bottom only asks, and the taps that leave press nothing underneath.
    later(page)
    page.get_by_role("button", name="Stop swiping").tap()
    heard(page, "spoken", "Stop swiping?")
    double_tap(page, down=470)
    heard(page, "spoken", "Swiping is off")
    expect(page.locator(MOVES).first).to_be_visible()
    assert len(host.entries("move")) == 2

    page.locator("#room").check()
    heard(page, "spoken", "Your turn")
    page.wait_for_timeout(300)
    page.evaluate("spoken.length = 0")
    later(page)
    page.locator(MOVES).first.tap()
    assert not any("Robin" in line for line in heard(page, "spoken", "You find"))


def test_a_name_is_text(run, visit):
    name = "<img/src=x>&amp;{art}"
    host = run("host", f"play dragon --players {name},<b>Bo</b> {SHARE}")
    page = visit(named(host.link(), quote(name, safe="")))
    expect(page.locator("#players bdi")).to_have_text([name, "<b>Bo</b>"])
    expect(page.locator("#picture")).to_contain_text("<b>Bo</b>")
    says(page, "<b>Bo</b>")
    assert not page.locator("img, b").count()


def test_taps_for_a_choice_that_has_just_gone_make_no_move(run, visit):
    host = run("host", f"play dragon --seed 1 --players Ada,Ben {SHARE}")
    page = visit(named(host.link(), "Ben"), way=None, **PHONE)
    tap(page, "Swipe and listen")
    swipe(page, 90)
    expect(page.locator("#swipe-choice")).not_to_be_empty()
    host.type("roll")
    says(page, "Your turn")
    page.evaluate("spoken.length = 0")
    double_tap(page)
    assert "Your turn" in heard(page, "spoken", "Swipe right")[-1]
    assert [entry["player"] for entry in host.entries("move")] == ["Ada"]
    page.evaluate("spoken.length = 0")
    double_tap(page)
    assert until(lambda: len(host.entries("move")) == 2)
    assert not any("Swipe" in line for line in heard(page, "spoken", "Ada"))


def test_taps_on_no_choice_that_make_no_move_end_with_how_to_swipe(run, visit):
    host = run("host", f"play donkey --seed 3 --players Ben,bot {SHARE}")
    page = visit(named(host.link(), "Ben"), way=None, **PHONE)
    tap(page, "Swipe and listen")
    heard(page, "spoken", "Swipe right or left")
    later(page)
    double_tap(page)
    assert heard(page, "spoken", "Swipe right to hear")[-1] == "Swipe right to hear your choices."
    assert not host.entries("move")


def test_a_screen_reader_is_told_the_open_question_and_the_move_that_a_card_makes(run, visit):
    host = run("host", f"play donkey --seed 3 --players Ada,Ben {SHARE}")
    page = visit(host.link(), way=None)
    says(page, "Who would you like to be?")
    visit(host.link())
    says(page, "A guest has joined")
    page.get_by_role("button", name="I use a screen reader").click()
    assert "Who would you like to be?" in heard(page, "announced", "can't hear you")[-1]
    later(page)
    page.get_by_role("button", name="Play as Ben").click()
    host.expect("May it have that seat?")
    host.type("yes")
    cards = page.locator("#cards button")
    expect(cards.first).to_have_accessible_name("apple")
    host.type("play for me")
    expect(cards.first).to_have_accessible_name("apple: discard apple")


def test_a_page_keeps_its_seat_through_a_reload_and_a_killed_host(run, visit):
    host = run("host", f"play donkey --seed 3 --players Ada,Ben {SHARE}")
    page = visit(host.link())
    page.get_by_role("button", name="Play as Ben").click()
    host.expect("May it have that seat?")
    host.type("yes")
    page.get_by_label("Yellow on black").check()
    expect(page.locator("#cards button")).to_have_count(6)
    page.reload()
    expect(page.locator("#cards button")).to_have_count(6)
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    assert not any("Welcome" in line for line in heard(page, "announced", "Ada's turn"))
    expect(page.locator("#history")).to_contain_text("Welcome")
    expect(page.locator("#choices-heading")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert heard(page, "announced", "Waiting for Ada")[-1] == "Waiting for Ada"

    host.type("moves", "1")
    expect(page.locator(MOVES).first).to_be_visible()
    host.kill()
    expect(page.locator("#notice")).to_contain_text("lost the table")
    page.locator(MOVES).first.click()
    again = run("host", "resume --text")
    again.expect("Ada, your turn")
    assert [entry["player"] for entry in again.entries("move")] == ["Ben"]
    expect(page.locator("#notice")).to_be_empty()


def test_braille_rows_fit_and_the_focus_rests_on_what_matters(run, visit):
    host = run("host", "play dragon --seed 13 --text --page --braille 20")
    page = visit(host.link("page"))
    page.get_by_role("button", name="Roll").first.click()
    expect(page.locator(":focus")).to_have_text(re.compile(r"Egg, 17 .*[Rr]oll"))
    rows = page.inner_text("#latest").splitlines()
    assert len(rows) > 3 and max(map(len, rows)) < 20
    page.keyboard.press("Enter")
    expect(page.locator("#history .own")).to_have_count(1)
    expect(page.locator(":focus")).not_to_contain_text("17")
    assert_accessible(page)
    page.get_by_label(page.inner_text(":focus")).fill("braille off")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Type or dictate")).to_be_focused()
    expect(page.locator("#resting")).to_be_hidden()
