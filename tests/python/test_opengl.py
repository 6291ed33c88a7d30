"""PyOpenGL programs, each in a process of its own."""

import re
import subprocess

import glpick
import pytest
from conftest import HERE, ROOT, python

OLD = HERE / "programs" / "old.py"
PRINTED = """\
picture [255, 0, 0]
4 [(1, 0.5)]
30 [(1, 0.5), (2, 0.75), (3, 0.5)]
44 [(2, 0.75), (4, 0.5)]
60 [(5, 0.5)]
error 1284
error 1284
"""


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    monkeypatch.setenv("EGL_PLATFORM", "surfaceless")


@pytest.fixture(scope="module", params=["-Wl,-z,lazy", "-Wl,-z,now,-z,relro"])
def extension(request, tmp_path_factory):
    library = tmp_path_factory.mktemp("extension") / "extension.so"
    source = OLD.with_name("extension.c")
    subprocess.run(["gcc", "-shared", "-fPIC", request.param, source, "-lGL", "-o", library], check=True)
    return library


def test_the_driver_prints_what_is_expected(extension):
    assert python(OLD, extension)[0] == PRINTED


@pytest.mark.parametrize("profile", [None, "core", "es"])
def test_an_unchanged_program_and_its_libraries_draw_and_pick_through_glpick(extension, profile, tmp_path):
    flags, log = ["--profile", profile] if profile else [], tmp_path / "log"
    printed, said = python("-m", "glpick", *flags, OLD, extension, GLPICK_LOG=log, GLPICK_COMPARE=1)
    assert printed == PRINTED
    assert [line.split()[1:3] for line in log.read_text().splitlines()] == [
        [f"hits={hits}", "driver=0"] for hits in (1, 3, 2, 1, 0)
    ]
    assert "glpick: 5 passes compared, 0 wrong" in said
    assert ("everything was handled" in said) == bool(profile)


def test_one_import_does_the_same_and_passes_can_be_captured(extension, tmp_path):
    ported = tmp_path / "ported.py"
    ported.write_text("import glpick.opengl\n" + OLD.read_text())
    assert python(ported, extension, GLPICK_PROFILE="core", GLPICK_CAPTURE=tmp_path)[0] == PRINTED
    captures = sorted(tmp_path.glob("*.glb"))
    scene = glpick.Scene()
    names = {scene.names(handle)[0] for handle in scene.add_model(glpick.Model(captures[0]))}
    assert (len(captures), names) == (5, {1, 2, 3, 4, 5})


def test_the_manuals_lines_run_a_program_with_and_without_an_edit(extension, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "python.md").read_text()
    [diff] = re.findall(r"```diff\n(.*?)```", page, re.DOTALL)
    commands = [line.split() for line in re.findall(r"^python ([^#]*)#", page, re.MULTILINE)]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYOPENGL_PLATFORM", "egl")
    (tmp_path / "viewer.py").write_text(OLD.read_text())
    (tmp_path / "edited.py").write_text("".join(it[1:] for it in diff.splitlines(True)) + OLD.read_text())
    for words in [*commands, ["edited.py"]]:
        assert python(*words, extension, GLPICK_LOG="log")[0] == PRINTED
    assert len((tmp_path / "log").read_text().splitlines()) == 3 * 5


def test_the_package_alone_interposes_nothing(extension, tmp_path):
    plain, log = tmp_path / "plain.py", tmp_path / "log"
    plain.write_text("import glpick\n" + OLD.read_text())
    assert python(plain, extension, GLPICK_LOG=log, GLPICK_CHECK=1) == (PRINTED, "")
    assert not log.exists()


def test_an_import_that_comes_too_late_says_so():
    late = "import OpenGL.GL\ntry: import glpick.opengl\nexcept ImportError as error: print(error)"
    assert python("-c", late)[0].startswith("glpick.opengl comes too late")


def test_the_id_picker_works_beside_the_old_calls(extension, tmp_path):
    both = tmp_path / "both.py"
    pick = """
scene = glpick.Scene()
scene.add_sphere(0.5, name=6)
view = glpick.View(glpick.orthographic(-1, 1, -1, 1, -1, 1), None, (64, 64))
for make_context in (lambda: None, glpick.Headless):
    print(glpick.IdPicker(make_context()).pick(scene, view, glpick.Region.around((32, 32))))
"""
    both.write_text("import glpick.opengl\n" + OLD.read_text() + pick)
    assert python(both, extension, GLPICK_PROFILE="core")[0] == PRINTED + "<glpick.Hits named [[6]]>\n" * 2


def test_a_script_gets_its_own_arguments_folder_and_exit_status(tmp_path):
    (tmp_path / "neighbour.py").write_text("STATUS = 0")
    script = tmp_path / "script.py"
    script.write_text("import sys, neighbour\nprint(__name__, sys.argv[1:])\nsys.exit(neighbour.STATUS)")
    assert python("-m", "glpick", script, "--profile", "x")[0] == "__main__ ['--profile', 'x']\n"
