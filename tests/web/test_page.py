"""The page, with real clicks and taps."""

import gzip
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

# Mesa's own records of a click at 200,200 on the cubes.
NATIVE = [[1, 4294901648, 4294910458, 7], [1, 4294917195, 4294922514, 14], [1, 4294926820, 4294930377, 21]]
WIDE = {"viewport": {"width": 1100, "height": 760}}
NARROW = {
    "viewport": {"width": 360, "height": 700},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
# Keeps each frame, so that its pixels can be read back.
KEEP_FRAMES = """{
    const plain = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
        return plain.call(this, kind, { ...attributes, preserveDrawingBuffer: true });
    };
}"""
PIXEL = """([x, y]) => {
    const gl = document.querySelector("canvas").getContext("webgl2"), bytes = new Uint8Array(4);
    const scale = gl.canvas.width / 400;
    gl.readPixels(x * scale, (400 - y) * scale, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes.slice(0, 3)];
}"""


@pytest.fixture
def start(visit):
    pages = []

    def start(program, **screen):
        pages.append(visit(f"site/?program={program}", before=KEEP_FRAMES, **screen))
        pages[-1].wait_for_selector(f"body[data-running={program}]")
        return pages[-1]

    yield start
    for page in pages:
        assert page.evaluate("document.querySelector('canvas').getContext('webgl2').getError()") == 0


def click(page, x, y):
    page.locator("canvas").click(position={"x": x, "y": y})


def words(page):
    return [[*map(int, cell.split())] for cell in page.locator("td:nth-child(2)").all_inner_texts()]


def wait_for_colour(page, x, y, test):
    page.wait_for_function(
        f"(at) => {{ const [red, green, blue] = ({PIXEL})(at); return {test}; }}", arg=[x, y]
    )


@pytest.mark.parametrize(("engine", "precision"), [("cpu", 16), ("gpu", 2048)])
def test_a_click_on_the_cubes_gives_the_native_words_and_the_rays_answer(start, engine, precision):
    page = start("three_cubes", **WIDE)
    for x, colour in [(170, "red"), (215, "green"), (224, "blue")]:
        wait_for_colour(page, x, 200, f"{colour} == 255 && red + green + blue == 255")
    page.select_option("#engine", engine)
    click(page, 200, 200)
    expect(page.locator("#summary")).to_have_text("3 hits. The ray agrees.")
    for found, expected in zip(words(page), NATIVE, strict=True):
        assert found[::3] == expected[::3] and found == pytest.approx(expected, abs=precision)
    expect(page.locator("td:nth-child(3)").first).to_have_text("6.500 away at 0.30, 0.00, 0.50")


def test_the_pick_size_and_the_id_picker_change_the_answer(start):
    page = start("three_cubes", **WIDE)
    for engine, size, x, names in [("cpu", "1", 232, []), ("cpu", "20", 232, [21]), ("id", "1", 200, [7])]:
        page.select_option("#engine", engine)
        page.select_option("#size", size)
        click(page, x, 200)
        assert [record[3] for record in words(page)] == names


def test_a_limb_of_the_arm_is_chosen_and_bent(start):
    page = start("robot_arm", **WIDE)
    wait_for_colour(page, 165, 240, "blue > red + 30")
    click(page, 165, 240)
    assert [record[3:] for record in words(page)] == [[1]]
    wait_for_colour(page, 165, 240, "red > blue + 30")
    for _ in range(3):
        page.get_by_role("button", name="+").click()
    wait_for_colour(page, 165, 240, "red < 40")


def test_a_narrow_dense_screen_is_filled_sharply_and_takes_taps(start):
    page = start("three_cubes", **NARROW)
    side = page.locator("canvas").bounding_box()["width"]
    assert page.evaluate("[document.querySelector('canvas').width, document.body.scrollWidth]") == [
        3 * side,
        360,
    ]
    page.locator("canvas").tap(position={"x": side * 215 / 400, "y": side / 2})
    expect(page.locator("#summary")).to_have_text("2 hits. The ray agrees.")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_diff_is_the_sources(start):
    added = start("three_cubes", **WIDE).locator("#diff ins").all_inner_texts()
    assert (
        added[0] == "+#include <glpick/compat.h>" and "glpickCreateContext(glutGetProcAddress)" in added[-1]
    )


def test_a_browser_with_no_webgl2_is_told_so(visit):
    page = visit("site/", before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.get_by_role("alert")).to_contain_text("no WebGL2")


def test_a_lost_context_is_told(visit):
    page = visit("site/", expected=["CONTEXT_LOST_WEBGL"])
    page.wait_for_selector("body[data-running]")
    page.evaluate(
        "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")


def test_the_download_has_the_size_that_the_manual_states():
    manual = (Path(__file__).parent.parent.parent / "docs/platforms.md").read_text()
    files = (Path(os.environ["GLPICK_BUILT"]) / "site").iterdir()
    size = sum(len(gzip.compress(file.read_bytes())) for file in files)
    assert size / 1000 == pytest.approx(int(re.search(r"(\d+) kB", manual)[1]), rel=0.1)
