import asyncio
import inspect
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from harness.programs import PATIENCE, Program
from tests.end_to_end.conftest import quick_launch, room  # noqa: F401
from tests.web import browser
from voicegame.web.host import peer


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs a test that is a coroutine, and fails it for any fault in a callback."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    faults = []

    async def run():
        asyncio.get_running_loop().set_exception_handler(lambda _, context: faults.append(context))
        await test(
            **{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
        )

    asyncio.run(run())
    for fault in faults:
        raise fault.get("exception") or AssertionError(fault)
    return True


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """With no network to be found, a test that forgets to name an address listens nowhere."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("webbrowser.open", lambda link: True)
    monkeypatch.delenv("VOICEGAME_PUBLIC_URL", raising=False)


@pytest.fixture
def unhurried(monkeypatch):
    """A test types faster than any device may."""
    monkeypatch.setattr(peer, "LINES_A_SECOND", 10**6)


@pytest.fixture(scope="module")
def chromium():
    """Not for the session: Playwright keeps an event loop running, and other tests need theirs."""
    with sync_playwright() as playwright, closing(browser.launch(playwright)) as launched:
        yield launched


@pytest.fixture
def run(tmp_path):
    """Starts the real program, with a home folder of the given name."""
    with ExitStack() as programs:
        yield lambda home, words, **env: programs.enter_context(
            Program(tmp_path / home, *words.split(), **env)
        )


@pytest.fixture
def visit(chromium, run):
    """Opens a link on a device of its own. It closes before the programs do."""
    faults = []
    with ExitStack() as contexts:

        def visit(link, way="I'll read", **options):
            options = {"reduced_motion": "reduce"} | options
            page = contexts.enter_context(chromium.new_context(**options)).new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.add_init_script(browser.LISTENER)
            page.on("pageerror", faults.append)
            page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            page.goto(link)
            if way:
                page.locator("#welcome").get_by_role("button", name=way).click()
            return page

        yield visit
    assert not faults
