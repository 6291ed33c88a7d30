"""Times old OpenGL code on the driver, ported through compat.h, and under the preload library.

usage: run.py LIBRARY_FOLDER [WORD...]

Each `ratio` line is the driver's time over glpick's. The words choose among those lines. Each build
makes its picks in a row, as under a moving cursor. For the `cold` lines and for drawing they take
turns instead, so that each finds the caches full of the others' data.
"""

import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent

# The fewest go to the workloads on which the driver is slowest.
PICKS = {"three-cubes": 201, "immediate": 21, "faces": 5, "arrays": 15, "lists": 15, "box": 15,
         "listed-faces": 5}
WAYS = ["legacy", "legacy-first", "legacy-cold", "preload"]
DRAWINGS = ["drawing-immediate", "drawing-arrays", "drawing-lists"]
FRAMES = 41

# The driver clips in single precision, so a primitive that grazes the region may go either way.
GRAZING_SHARE = 0.005


@dataclass
class Build:
    program: Path
    environment: dict[str, str] = field(default_factory=dict)


@dataclass
class Timed:
    micros: list[float] = field(default_factory=list)
    # Each hit's name, or each frame's checksum, with the number of its turn.
    answers: set[tuple[int, str]] = field(default_factory=set)

    @property
    def median(self) -> float:
        return statistics.median(self.micros)


def make_builds(libraries: Path, folder: Path) -> dict[str, Build]:
    def compile_as(name: str, *flags: str | Path) -> Path:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        subprocess.run([*compiler, "-O2", HERE / "workloads.c", "-o", folder / name, *flags,
                        "-lEGL", "-lm"], check=True)
        return folder / name

    preload = libraries / "libglpick_preload.so"
    if not preload.is_file():
        sys.exit(f"{preload} is missing; `make bench` builds it")
    plain = compile_as("driver", "-lGL", "-lGLU")
    (folder / "libglpick.so.0").symlink_to(libraries / "libglpick.so")
    ported = compile_as("ported", "-DGLPICK", "-I", HERE / "../../include",
                        folder / "libglpick.so.0", f"-Wl,-rpath,{folder}")
    return {"driver": Build(plain), "legacy": Build(ported),
            "preload": Build(plain, {"LD_PRELOAD": str(preload)})}


def run(workload: str, builds: dict[str, Build], turns: int, in_a_row: bool) -> dict[str, Timed]:
    def reply(name: str) -> list[str]:
        words = running[name].stdout.readline().split()
        return words or sys.exit(f"{workload}: the {name} build stopped")

    timed = {name: Timed() for name in builds}
    with ExitStack() as stack:
        running = {
            name: stack.enter_context(subprocess.Popen(
                [build.program, workload], env=os.environ | build.environment,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
            for name, build in builds.items()
        }
        for name in builds:
            reply(name)
        burst = turns if in_a_row else 1
        for first in range(0, turns, burst):
            for name in builds:
                print("\n" * burst, end="", file=running[name].stdin, flush=True)
                for turn in range(first, first + burst):
                    micros, *answers = reply(name)
                    timed[name].micros.append(float(micros))
                    timed[name].answers.update((turn, answer) for answer in answers)
    for name, result in timed.items():
        print(f"time {name}-{workload} {result.median:.0f}µs (the first: {result.micros[0]:.0f}µs)")
    return timed


def print_ratio(name: str, ratio: float) -> None:
    print(f"ratio {name} {ratio:.2f}", flush=True)


def compare_picks(workload: str, builds: dict[str, Build]) -> None:
    timed = run(workload, builds, PICKS[workload], in_a_row=True)
    driver = timed.pop("driver")
    for name, ours in timed.items():
        differing = len(ours.answers ^ driver.answers)
        if not driver.answers or differing > GRAZING_SHARE * len(driver.answers):
            sys.exit(f"{name}-{workload}: {differing} of {len(driver.answers)} hits differ")
        print_ratio(f"{name}-{workload}", driver.median / ours.median)
    print_ratio(f"legacy-first-{workload}", driver.micros[0] / timed["legacy"].micros[0])
    pair = {name: builds[name] for name in ("driver", "legacy")}
    cold = run(workload, pair, PICKS[workload], in_a_row=False)
    print_ratio(f"legacy-cold-{workload}", cold["driver"].median / cold["legacy"].median)


def compare_drawing(builds: dict[str, Build]) -> None:
    ratios = []
    for workload in DRAWINGS:
        pair = {name: builds[name] for name in ("driver", "preload")}
        timed = run(workload, pair, FRAMES, in_a_row=False)
        driver, ours = timed["driver"], timed["preload"]
        if ours.answers != driver.answers:
            sys.exit(f"preload-{workload}: the pixels differ from the driver's")
        ratios.append(statistics.median(a / b for a, b in zip(driver.micros, ours.micros)))
    print_ratio("preload-drawing", min(ratios))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    libraries, *words = sys.argv[1:]

    def wanted(*names: str) -> bool:
        return not words or any(word in name for word in words for name in names)

    with tempfile.TemporaryDirectory() as folder:
        builds = make_builds(Path(libraries).resolve(), Path(folder))
        for workload in PICKS:
            if wanted(*(f"{way}-{workload}" for way in WAYS)):
                compare_picks(workload, builds)
        if wanted("preload-drawing"):
            compare_drawing(builds)


if __name__ == "__main__":
    main()
