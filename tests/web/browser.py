"""The page in real Chromium, used as a player would use it."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.programs import PATIENCE

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
THEMES = ("light", "dark", "contrast")
ENHANCED = "color-contrast-enhanced"  # 7 to 1
MOVES = "#choices button:not([aria-disabled])"
# Notes all that a screen reader would be given. Headless Chromium has no voice, so a stand-in
# notes what it would have spoken. It keeps iOS's rules: nothing is spoken until something is asked
# for inside a tap, every voice is the default, and no click counts as a second one.
LISTENER = """
window.announced = []; window.spoken = []; window.skew = 0;
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  announced.push(...changes.flatMap((c) => [...c.addedNodes].map((node) => node.textContent)));
}).observe(document.querySelector("[aria-live]"), { childList: true }));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  {name: "Remote", lang: "en-US", default: true},
  {name: "Bubbles", lang: "en-US", default: true, localService: true},
  {name: "Samantha", lang: "en-US", default: true, localService: true},
];
let isAllowed = false, hasMoved = false;
addEventListener("touchstart", () => (hasMoved = false), true);
addEventListener("touchmove", () => (hasMoved = true), true);
speechSynthesis.speak = (u) => {
  const kind = window.event?.type;
  isAllowed ||= kind === "click" || kind === "keydown" || (kind === "touchend" && !hasMoved);
  if (!isAllowed || !u.text) return;
  if (u.voice.name === "Samantha" && u.lang === "en-US") spoken.push(u.text);
  u.onstart?.();
  if (window.isSlow) window.finish = u.onend;
  else u.onend?.();
};
const own = (kind, name) => Object.getOwnPropertyDescriptor(kind.prototype, name).get;
const [detail, stamp] = [own(UIEvent, "detail"), own(Event, "timeStamp")];
const alter = (kind, name, get) => Object.defineProperty(kind.prototype, name, { get });
alter(UIEvent, "detail", function () { return Math.min(detail.call(this), 1); });
alter(Event, "timeStamp", function () { return stamp.call(this) + skew; });
// Counts the lines that are yet to be answered.
window.owed = 0;
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => (owed -= JSON.parse(data).is_answer ?? 0));
    this.addEventListener("close", () => (owed = 0));
  }
  send(data) { owed += "id" in JSON.parse(data); super.send(data); }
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


def later(page):
    """Two touches are a second apart, with no wait."""
    page.evaluate("skew += 1000")


def answered(page):
    page.wait_for_timeout(70)  # A device may send ten lines a second.
    for _ in range(PATIENCE * 100):
        if page.evaluate("owed") <= 0:
            return
        page.wait_for_timeout(10)
    raise AssertionError("The host has not answered.")


def choices(page):
    return page.get_by_role("region", name="Your choices").get_by_role("button", disabled=False)


def tap(page, *labels):
    for label in labels:
        later(page)
        page.get_by_role("button", name=label).first.tap()
        answered(page)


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
    later(page)
    touch = page.context.new_cdp_session(page)
    for kind, points in (("Start", [160]), ("Move", [160 + across]), ("End", [])):
        at = [{"x": x, "y": 200} for x in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
    touch.detach()


def double_tap(page, down=200, across=160):
    """With the times given, so that a busy machine cannot make two taps of it."""
    later(page)
    touch = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(("Start", "End") * 2):
        at = [{"x": across, "y": down}] * (kind == "Start")
        event = {"type": f"touch{kind}", "touchPoints": at, "timestamp": now + step * 0.06}
        touch.send("Input.dispatchTouchEvent", event)
    touch.detach()
