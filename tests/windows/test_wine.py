"""The programs of CMakeLists.txt under Wine: `make test-windows`, which sets GLPICK_BUILT."""

import os
import subprocess
import time
from pathlib import Path

import pytest
from records import SCENES, SLACKS, assert_agrees

BUILT = Path(os.environ["GLPICK_BUILT"])


@pytest.fixture(scope="module")
def environment(display):
    variables = {"DISPLAY": display, "WINEPREFIX": str(BUILT / "wine"), "WINEDEBUG": "-all"}
    environment = os.environ | variables | {"WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
    subprocess.run(
        ["wineboot", "--init"], env=environment, check=True, timeout=600, stderr=subprocess.DEVNULL
    )
    yield environment
    # This ends the programs of that prefix alone.
    subprocess.run(["wineserver", "--kill"], env=environment, check=False)


@pytest.fixture(scope="module")
def run(environment, tmp_path_factory):
    """Output goes to files, since Wine's own helpers would hold a pipe open."""
    output, errors = (tmp_path_factory.mktemp("wine") / name for name in ("output", "errors"))

    def run(name, *arguments, **variables):
        command = ["wine", BUILT / f"{name}.exe", *map(str, arguments)]
        with output.open("w") as stdout, errors.open("w") as stderr:
            status = subprocess.call(
                command, env=environment | variables, stdout=stdout, stderr=stderr, timeout=300
            )
        assert status == 0, output.read_text()[-2000:] + errors.read_text()
        return output.read_text()

    return run


@pytest.fixture(scope="module")
def drivers(run):
    return [run("scenes_driver", "compatibility", SCENES, slack) for slack in SLACKS]


@pytest.mark.parametrize("context", ["none", "core", "compatibility"])
@pytest.mark.parametrize("name", ["records", "geometry", "drawing", "host", "pickers", "fonts"])
def test_the_rules_hold(run, name, context):
    assert run(name, context) == ""


@pytest.mark.parametrize("engine", ["cpu", "gpu"])
@pytest.mark.parametrize("context", ["core", "compatibility"])
def test_seeded_scenes_give_the_drivers_records(run, drivers, context, engine):
    assert_agrees(run("scenes", context, SCENES, 0, GLPICK_ENGINE=engine), drivers, engine)


def test_each_loader_is_taken_and_with_no_context_says_so(run):
    *refusals, pick = run("loaders").splitlines()
    assert (["current" in line for line in refusals], pick) == ([True] * 4, "1 hit, named 5")


@pytest.mark.parametrize(
    ("words", "profile"),
    [("cubes_driver", "Compatibility"), ("cubes", "Compatibility"), ("cubes --core", "Core")],
)
def test_the_cubes_are_drawn_and_clicks_give_their_names(environment, words, profile):
    def x11(*command):
        return subprocess.run(command, env=environment, capture_output=True, check=True, timeout=60).stdout

    def colours(window):
        """Along the row through the cubes' centres."""
        dump = x11("xwd", "-silent", "-id", window)
        header, row_size, entries = (int.from_bytes(dump[4 * at : 4 * at + 4], "big") for at in (0, 12, 19))
        row = dump[header + 12 * entries + 200 * row_size :]
        return [row[4 * x : 4 * x + 3][::-1].hex() for x in (170, 215, 224)]

    name, *flags = words.split()
    command = ["timeout", "90", "wine", BUILT / f"{name}.exe", *flags]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as program:
        window = x11("xdotool", "search", "--sync", "--onlyvisible", "--name", "three cubes").split()[0]
        deadline = time.monotonic() + 60
        while colours(window) != ["ff0000", "00ff00", "0000ff"]:
            assert time.monotonic() < deadline, colours(window)
            time.sleep(0.1)
        for x in ("200", "215", "300"):
            x11("xdotool", "mousemove", "--window", window, x, "200", "click", "1")
        version, *lines = (program.stdout.readline().strip() for _ in range(4))
        program.terminate()
    assert profile in version
    assert lines == ["names at 200,200: 7 14 21", "names at 215,200: 14 21", "names at 300,200:"]
