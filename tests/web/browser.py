"""The page in real Chromium, used as a player would use it."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.programs import PATIENCE

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
THEMES = ("light", "dark", "contrast")
ENHANCED = "color-contrast-enhanced"  # 7 to 1
MOVES = "#choices button:not([aria-disabled])"
# Notes all that a screen reader would be given. Headless Chromium has no voice, so a stand-in
# notes what it would have spoken.
LISTENER = """
window.announced = []; window.spoken = [];
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  announced.push(...changes.flatMap((c) => [...c.addedNodes].map((node) => node.textContent)));
}).observe(document.querySelector("[aria-live]"), { childList: true }));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{lang: "en", default: true}, {lang: "en", localService: true}];
speechSynthesis.speak = (u) => {
  if (u.text && u.voice.localService) spoken.push(u.text);
  u.onend?.();
};
"""

expect.set_options(timeout=PATIENCE * 1000)


def launch(playwright):
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    # Chromium's own services must look nothing up.
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=next(found, None), args=[rules, "--disable-gpu", "--no-proxy-server"]
    )


def named(link, name):
    return link.replace("#", f"?name={name}#")


def says(page, text):
    expect(page.locator("#latest")).to_contain_text(text)


def heard(page, where, text):
    """Waits for the text in `announced` or `spoken`, and gives the whole list."""
    for _ in range(PATIENCE * 50):
        if any(text in line for line in page.evaluate(where)):
            return page.evaluate(where)
        page.wait_for_timeout(20)
    raise AssertionError(f"{text!r} is not in {page.evaluate(where)}")


def enter(page, line):
    page.get_by_label("Type or dictate").fill(line)
    page.keyboard.press("Enter")
    page.wait_for_timeout(110)  # A device may send ten lines a second.


def assert_accessible(page):
    """Only colours differ between the themes, so only the first gets every rule."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(Axe().axe_script)
    for number, theme in enumerate(THEMES):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        options = {"resultTypes": ["violations"], "rules": {ENHANCED: {"enabled": True}}}
        options |= {"runOnly": ["color-contrast", ENHANCED]} if number else {}
        found = page.evaluate("options => axe.run(options).then(r => r.violations)", options)
        assert not [(v["id"], [n["html"] for n in v["nodes"]]) for v in found], theme
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def swipe(page, across):
    touch = page.context.new_cdp_session(page)
    for kind, points in (("Start", [160]), ("Move", [160 + across]), ("End", [])):
        at = [{"x": x, "y": 200} for x in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
    touch.detach()


def double_tap(page, down=200):
    """With the times given, so that a busy machine cannot make two taps of it."""
    touch = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(("Start", "End") * 2):
        at = [{"x": 160, "y": down}] * (kind == "Start")
        event = {"type": f"touch{kind}", "touchPoints": at, "timestamp": now + step * 0.06}
        touch.send("Input.dispatchTouchEvent", event)
    touch.detach()
