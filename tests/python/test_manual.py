"""The page of the manual, the examples and the stubs."""

import os
import re
import subprocess
import sys

import glpick
import pytest
from conftest import ROOT, python

EXAMPLES = ROOT / "examples" / "python"


def test_the_snippets_run_one_after_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scan.ply").write_text(
        "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0\n2 0 0\n1 2 0\n3 0 1 2\n"
    )
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)
    assert python("-c", "\n".join([*snippets, f"print({len(snippets)})"]))[0] == "1 faces of part 0\n4\n"


def test_the_stubs_are_those_of_the_module():
    assert python("-m", "mypy.stubtest", "--concise", "glpick._native")[0] == ""


def test_everything_public_has_a_docstring():
    things = [getattr(glpick, name) for name in glpick.__all__ if not name.startswith("_")]
    members = [
        getattr(it, name)
        for it in things
        for name in vars(it if isinstance(it, type) else object)
        if not name.startswith("_")
    ]
    assert [it for it in things + members if not it.__doc__] == []


def test_a_lasso_through_a_ball_takes_its_far_side_too():
    areas = dict(re.findall(r"(\w+): \d+ faces, with an area of (.*)", python(EXAMPLES / "lasso.py")[0]))
    # The star has 11,756 pixels, and a unit at the front of the ball has 172.6 to a side.
    assert 0.395 < float(areas["visible"]) < 0.55
    assert float(areas["through"]) > 2.5 * float(areas["visible"])


@pytest.mark.parametrize("flags", [[], ["--core"]])
def test_a_click_on_the_cubes_gives_records_with_the_rays_depths(display, flags, tmp_path):
    environment = os.environ | {"DISPLAY": display, "GLPICK_LOG": str(tmp_path / "log")}
    command = ["timeout", "60", sys.executable, EXAMPLES / "three_cubes.py", *flags]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as program:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "three cubes"]
        click = ["mousemove", "--window", "%1", "206", "200", "click", "1"]
        subprocess.run([*search, *click], env=environment, check=True, timeout=60)
        lines = []
        for line in program.stdout:
            lines.append(line)
            if " hits at " in line:
                break
        program.terminate()
    assert lines[-1] == "2 hits at 206,200\n"
    depths = re.findall(r"cube (\d): record (\S+) (\S+), ray (\S+) (\S+)", "".join(lines))
    assert [name for name, *_ in depths] == ["1", "2"]
    for _, *numbers in depths:
        assert [*map(float, numbers[:2])] == pytest.approx([*map(float, numbers[2:])], abs=2e-4)
    assert (tmp_path / "log").read_text().startswith("select hits=2 driver=0")
