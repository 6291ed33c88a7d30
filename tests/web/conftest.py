"""Headless Chromium, and a server for what `make test-web` has built in GLPICK_BUILT."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
# Chromium says this of any readback.
HARMLESS = "GPU stall due to ReadPixels"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def address():
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Quiet, directory=os.environ["GLPICK_BUILT"])
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def visit(browser, address):
    """Opens pages. The test fails if one logs an error or a warning, or asks for anything elsewhere."""
    contexts, faults = [], []

    def visit(path, *, expected=(), before="", **screen):
        def log(message):
            is_expected = any(words in message.text for words in (HARMLESS, *expected))
            if message.type in ("error", "warning") and not is_expected:
                faults.append(message.text)

        contexts.append(browser.new_context(**screen))
        page = contexts[-1].new_page()
        page.on("console", log)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.add_init_script(before)
        page.goto(address + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults, "\n".join(map(str, faults))
