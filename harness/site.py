"""The built site on a plain web server, and real Chromium with a profile that outlasts it."""

import shutil
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil

PATIENCE = 60  # seconds; Python is slow to start in a browser on a busy machine
# Notes when each line is given and answered, and all that a screen reader would be given.
WATCHER = """
Object.assign(window, { announced: [], answers: [], asked: 0, firstAt: 0, longestFreeze: 0 });
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const { textContent } of changes.flatMap((change) => [...change.addedNodes]))
    announced.push({ text: textContent, at: performance.now() });
}).observe(document.querySelector("[aria-live]"), { childList: true }));
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longestFreeze = Math.max(longestFreeze, task.duration);
}).observe({ type: "longtask" });
window.Worker = class extends Worker {
  set onmessage(take) {
    super.onmessage = (event) => {
      take(event);
      const update = JSON.parse(event.data).find((message) => message.kind === "update");
      if (update) firstAt ||= performance.now();
      if (update?.is_answer) answers.push({ took: performance.now() - asked, update });
    };
  }
  postMessage(message) {
    if (message.kind === "line") asked = performance.now();
    super.postMessage(message);
  }
};
"""


class _Files(SimpleHTTPRequestHandler):
    """It compresses nothing."""

    def copyfile(self, source, into):
        data = source.read()
        self.server.sent += len(data)
        with suppress(ConnectionError):
            into.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """The site is in a folder of the server's, as on GitHub Pages."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder.parent)) as server:
        server.sent, server.link = 0, f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Tablet:
    def __init__(self, playwright, profile, **options):
        found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
        # Chromium's own services must look nothing up.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        self._profile, self.faults = profile, []
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=next(found, None),
            args=[rules, "--disable-gpu", "--no-proxy-server"],
            reduced_motion="reduce",
            **options,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(WATCHER)

    def open(self, link, waits=True):
        page = self.context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("console", lambda m: "Security Policy" in m.text and self.faults.append(m.text))
        page.goto(link)
        if waits:
            wait(page, "firstAt || document.body.classList.contains('ended')")
            assert page.evaluate("firstAt"), page.inner_text("#notice")
            if page.is_visible("#welcome"):
                page.press("#welcome-quiet", "Enter")
        return page

    def processes(self):
        own = set()
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={self._profile}" in " ".join(process.cmdline()):
                    own |= {process, *process.children(recursive=True)}
        assert own
        return own

    def kill(self):
        """With no chance to tidy up."""
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()

    def close(self):
        self.context.close()


def wait(page, condition):
    """Playwright's own waiting needs eval, which the page forbids."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if page.evaluate(condition):
            return
        page.wait_for_timeout(20)
    raise AssertionError(f"Gave up on {condition}: {page.inner_text('body')}")


def reply(page, act):
    """What the game says when `act` is done."""
    count = page.evaluate("answers.length")
    act()
    wait(page, f"answers.length > {count}")
    return " ".join(page.evaluate("answers.at(-1).update.said.map(s => s.text).filter(Boolean)"))


def enter(page, *lines):
    for line in lines:
        page.fill("#field", line)
        said = reply(page, lambda: page.keyboard.press("Enter"))
    return said


def first_choice(page):
    return reply(page, lambda: page.press("#choices button", "Enter"))
