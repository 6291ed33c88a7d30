"""Times old OpenGL code on the driver, and through each of glpick's routes.

usage: run.py LIBRARY_FOLDER [WORD...]

Each `ratio` line is the driver's time over glpick's. The words choose among those lines. Each build
makes its picks in a row, as under a moving cursor. For the `cold` lines and for frames they take
turns instead, so that each finds the caches full of the others' data. A shared machine changes speed
from one second to the next, so a ratio is the median over several rounds.

Each `scaling` line is what glpick-gl takes for ten times the scene, over what it takes for the scene.
"""

import os
import re
import resource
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
         "lists": (15, 9), "box": (15, 9), "listed-faces": (3, 3),
         "soup-array": (15, 5), "soup-buffer": (15, 5), "indexed-array": (15, 5),
         "indexed-buffer": (15, 5), "edited-lists": (9, 3)}
# compat.h and glpick-gl, both on a core context, and the preload library on a compatibility one.
ROUTES = ["legacy", "linked", "preload"]
EMULATED_FRAMES = ["frame-faces", "frame-cubes"]
PASSED_FRAMES = ["drawing-immediate", "drawing-arrays", "drawing-lists"]
FRAMES = 41
SCALING_TURNS, SCALING_ROUNDS = 7, 3
MEMORY_CAP = 6 << 30

# The driver clips in single precision, so a primitive that grazes the region may go either way.
GRAZING_SHARE = 0.005
DEPTH_TOLERANCE = 1e-5
# For the mean colour of a tile, from 0 to 1. It allows a few pixels on edges to go either way.
COLOUR_TOLERANCE = 1e-3


@dataclass
class Build:
    program: Path
    profile: str
    environment: dict[str, str] = field(default_factory=dict)


@dataclass
class Timed:
    micros: list[float] = field(default_factory=list)
    buffer_reads: list[int] = field(default_factory=list)
    peak_bytes: int = 0
    # The numbers of each answer, by its turn and its name.
    answers: dict[tuple[int, str], list[float]] = field(default_factory=dict)

    @property
    def median(self) -> float:
        return statistics.median(self.micros)

    def add(self, reply: list[str]) -> None:
        micros, buffer_reads, *answers = reply
        for name, *numbers in (answer.split(":") for answer in answers):
            self.answers[len(self.micros), name] = [float(number) for number in numbers]
        self.micros.append(float(micros))
        self.buffer_reads.append(int(buffer_reads))

    def differing(self, other: "Timed", tolerance: float) -> list[str]:
        """The names of the answers that only one of the two has, or whose numbers differ."""
        ours, theirs = self.answers, other.answers
        return [key[1] for key in ours.keys() | theirs.keys()
                if key not in ours or key not in theirs
                or any(abs(a - b) > tolerance for a, b in zip(ours[key], theirs[key]))]


def make_builds(libraries: Path, folder: Path) -> dict[str, Build]:
    def compile_as(name: str, *flags: str | Path) -> Path:
        compiler = shlex.split(os.environ.get("CC", "cc"))
        subprocess.run([*compiler, "-O2", *sorted(HERE.glob("*.c")), "-o", folder / name, *flags,
                        f"-Wl,-rpath,{folder}", "-lEGL", "-lm"], check=True)
        return folder / name

    def library(built: str, soname: str) -> Path:
        if not (libraries / built).is_file():
            sys.exit(f"{libraries / built} is missing; `make bench` builds it")
        (folder / soname).symlink_to(libraries / built)
        return folder / soname

    preload = library("libglpick_preload.so", "libglpick_preload.so")
    plain = compile_as("driver", "-lGL", "-lGLU")
    ported = compile_as("ported", "-DGLPICK", "-I", HERE / "../../include",
                        library("libglpick_capi.so", "libglpick.so.0"))
    ahead = (library("libglpick_gl.so", "libglpick-gl.so.0"), "-lGL", "-lGLU")
    linked, tenfold = compile_as("linked", *ahead), compile_as("tenfold", "-DSCALE=10", *ahead)
    return {"driver": Build(plain, "compatibility"), "legacy": Build(ported, "core"),
            "linked": Build(linked, "core"), "tenfold": Build(tenfold, "core"),
            "preload": Build(plain, "compatibility", {"LD_PRELOAD": str(preload)})}


def run(workload: str, builds: dict[str, Build], turns: int, in_a_row: bool) -> dict[str, Timed]:
    def reply(name: str) -> list[str]:
        output = running[name].stdout
        words = output.readline().split() if output else []
        return words or sys.exit(f"{workload}: the {name} build stopped")

    timed = {name: Timed() for name in builds}
    with ExitStack() as stack:
        running = {
            name: stack.enter_context(subprocess.Popen(
                [build.program, workload, build.profile], env=os.environ | build.environment,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
            for name, build in builds.items()
        }
        for name in builds:
            reply(name)
        burst = turns if in_a_row else 1
        for _ in range(0, turns, burst):
            for name in builds:
                print("\n" * burst, end="", file=running[name].stdin, flush=True)
                # Replies are parsed after the burst, so that this does not run beside a timed pick.
                for words in [reply(name) for _ in range(burst)]:
                    timed[name].add(words)
        for name, program in running.items():
            status = Path(f"/proc/{program.pid}/status").read_text()
            timed[name].peak_bytes = 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return timed


def print_ratio(name: str, ratio: float) -> None:
    print(f"ratio {name} {ratio:.2f}", flush=True)


def paired_ratio(driver: list[float], ours: list[float]) -> float:
    return statistics.median(a / b for a, b in zip(driver, ours))


def beside_driver(builds: dict[str, Build], *routes: str) -> dict[str, Build]:
    return {name: builds[name] for name in ("driver", *routes)}


def compare_picks(workload: str, builds: dict[str, Build]) -> None:
    picks, round_count = PICKS[workload]
    rounds = [run(workload, builds, picks, in_a_row=True) for _ in range(round_count)]
    medians = {name: [timed[name].median for timed in rounds] for name in builds}
    firsts = {name: [timed[name].micros[0] for timed in rounds] for name in builds}
    for name in builds:
        print(f"time {name}-{workload} {statistics.median(medians[name]):.1f}µs")
    for name in ROUTES:
        for timed in rounds:
            expected = len(timed["driver"].answers)
            differing = len(timed[name].differing(timed["driver"], DEPTH_TOLERANCE))
            if not expected or differing > GRAZING_SHARE * expected:
                sys.exit(f"{name}-{workload}: {differing} of {expected} hits differ")
        print_ratio(f"{name}-{workload}", paired_ratio(medians["driver"], medians[name]))
        if any(reads := rounds[0][name].buffer_reads):
            print(f"buffer-reads {name}-{workload}", *reads)
    print_ratio(f"legacy-first-{workload}", paired_ratio(firsts["driver"], firsts["legacy"]))
    cold = run(workload, beside_driver(builds, "legacy"), picks, in_a_row=False)
    print_ratio(f"legacy-cold-{workload}", paired_ratio(cold["driver"].micros, cold["legacy"].micros))


def compare_emulated_frames(workload: str, builds: dict[str, Build]) -> None:
    timed = run(workload, beside_driver(builds, "legacy", "linked"), FRAMES, in_a_row=False)
    driver = timed.pop("driver")
    print(f"time driver-{workload} {driver.median:.0f}µs")
    for name, ours in timed.items():
        if set(ours.differing(driver, COLOUR_TOLERANCE)) - {"checksum"}:
            sys.exit(f"{name}-{workload}: the picture differs from the driver's")
        print(f"time {name}-{workload} {ours.median:.0f}µs")
        print_ratio(f"{name}-{workload}", paired_ratio(driver.micros, ours.micros))


def compare_passed_frames(builds: dict[str, Build]) -> None:
    ratios = []
    for workload in PASSED_FRAMES:
        timed = run(workload, beside_driver(builds, "preload"), FRAMES, in_a_row=False)
        driver, ours = timed["driver"], timed["preload"]
        if ours.answers != driver.answers:
            sys.exit(f"preload-{workload}: the pixels differ from the driver's")
        ratios.append(paired_ratio(driver.micros, ours.micros))
    print_ratio("preload-drawing", min(ratios))


def scale(workload: str, builds: dict[str, Build]) -> None:
    pair = {name: builds[name] for name in ("linked", "tenfold")}
    rounds = [run(workload, pair, SCALING_TURNS, in_a_row=True) for _ in range(SCALING_ROUNDS)]
    small, large = ([timed[name] for timed in rounds] for name in pair)
    time = paired_ratio([it.median for it in large], [it.median for it in small])
    peak = large[0].peak_bytes
    print(f"scaling {workload} time {time:.1f}, memory {peak / small[0].peak_bytes:.1f}, "
          f"peak {peak >> 20} MiB", flush=True)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    libraries, *words = sys.argv[1:]

    def wanted(workload: str, *ways: str) -> bool:
        return not words or any(word in f"{way}-{workload}" for word in words for way in ways)

    with tempfile.TemporaryDirectory() as folder:
        builds = make_builds(Path(libraries).resolve(), Path(folder))
        for workload in PICKS:
            if wanted(workload, *ROUTES, "legacy-first", "legacy-cold"):
                compare_picks(workload, beside_driver(builds, *ROUTES))
        for workload in EMULATED_FRAMES:
            if wanted(workload, "legacy", "linked"):
                compare_emulated_frames(workload, builds)
        if wanted("drawing", "preload"):
            compare_passed_frames(builds)
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        for workload in [*PICKS, *EMULATED_FRAMES]:
            if workload != "three-cubes" and wanted(workload, "scaling"):
                scale(workload, builds)


if __name__ == "__main__":
    main()
