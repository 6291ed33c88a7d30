"""The C programs of the native tests, on WebGL2."""

import subprocess
from pathlib import Path

import pytest
from records import SCENES, SLACKS, assert_agrees

RUN = """async ([name, words, variables]) => {
    const { default: create } = await import(`./${name}.js`);
    const lines = [];
    const status = await new Promise((onExit, fail) => create({
        arguments: words, onExit, print: (line) => lines.push(line),
        preRun: (module) => Object.assign(module.ENV, variables),
    }).then(() => onExit("it did not exit"), fail));
    return [status, lines.map((line) => line + "\\n").join("")];
}"""


def run(page, name, *words, **variables):
    status, output = page.evaluate(RUN, [name, [*map(str, words)], variables])
    assert status == 0, output[-2000:]
    return output


@pytest.fixture(scope="module")
def mesas(tmp_path_factory):
    source, program = (
        Path(__file__).parent.parent / "c_programs/scenes.c",
        tmp_path_factory.mktemp("mesa") / "scenes",
    )
    subprocess.run(["gcc", source, "-o", program, "-lEGL", "-lGL", "-lGLU", "-lm"], check=True)
    return [subprocess.check_output([program, "compatibility", str(SCENES), it], text=True) for it in SLACKS]


@pytest.mark.parametrize(("context", "engine"), [("none", "cpu"), ("es", "cpu"), ("es", "gpu")])
def test_seeded_scenes_give_the_records_of_mesas_own_selection(visit, mesas, context, engine):
    page = visit("tests/blank.html")
    assert_agrees(run(page, "scenes", context, SCENES, 0, GLPICK_ENGINE=engine), mesas, engine)


@pytest.mark.parametrize("name", ["records", "geometry", "drawing", "pickers"])
def test_the_rules_hold(visit, name):
    # They make mistakes on purpose, and check for errors themselves.
    assert run(visit("tests/blank.html", expected=["glpick: ", "INVALID_"]), name, "es") == ""
