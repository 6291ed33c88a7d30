"""Times old OpenGL code on the driver, ported through compat.h, and under the preload library.

usage: run.py LIBRARY_FOLDER [WORD...]

Each `ratio` line is the driver's time over glpick's. The words choose among those lines. Each build
makes its picks in a row, as under a moving cursor. For the `cold` lines and for drawing they take
turns instead, so that each finds the caches full of the others' data. A shared machine changes speed
from one second to the next, so a ratio is the median over several rounds.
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

# Picks in a round, and rounds. The fewest go to the workloads on which the driver is slowest.
PICKS = {"three-cubes": (201, 15), "immediate": (15, 9), "faces": (3, 3), "arrays": (15, 9),
         "lists": (15, 9), "box": (15, 9), "listed-faces": (3, 3)}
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
    (folder / "libglpick.so.0").symlink_to(libraries / "libglpick_capi.so")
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
    return timed


def print_ratio(name: str, ratio: float) -> None:
    print(f"ratio {name} {ratio:.2f}", flush=True)


def paired_ratio(driver: list[float], ours: list[float]) -> float:
    return statistics.median(a / b for a, b in zip(driver, ours))


def compare_picks(workload: str, builds: dict[str, Build]) -> None:
    picks, round_count = PICKS[workload]
    rounds = [run(workload, builds, picks, in_a_row=True) for _ in range(round_count)]
    medians = {name: [timed[name].median for timed in rounds] for name in builds}
    firsts = {name: [timed[name].micros[0] for timed in rounds] for name in builds}
    for name in builds:
        print(f"time {name}-{workload} {statistics.median(medians[name]):.0f}µs")
    for name in ("legacy", "preload"):
        for timed in rounds:
            expected = timed["driver"].answers
            differing = len(timed[name].answers ^ expected)
            if not expected or differing > GRAZING_SHARE * len(expected):
                sys.exit(f"{name}-{workload}: {differing} of {len(expected)} hits differ")
        print_ratio(f"{name}-{workload}", paired_ratio(medians["driver"], medians[name]))
    print_ratio(f"legacy-first-{workload}", paired_ratio(firsts["driver"], firsts["legacy"]))
    pair = {name: builds[name] for name in ("driver", "legacy")}
    cold = run(workload, pair, picks, in_a_row=False)
    print_ratio(f"legacy-cold-{workload}", paired_ratio(cold["driver"].micros, cold["legacy"].micros))


def compare_drawing(builds: dict[str, Build]) -> None:
    ratios = []
    for workload in DRAWINGS:
        pair = {name: builds[name] for name in ("driver", "preload")}
        timed = run(workload, pair, FRAMES, in_a_row=False)
        driver, ours = timed["driver"], timed["preload"]
        if ours.answers != driver.answers:
            sys.exit(f"preload-{workload}: the pixels differ from the driver's")
        ratios.append(paired_ratio(driver.micros, ours.micros))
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
