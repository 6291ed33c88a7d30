"""Runs an unchanged script with its OpenGL going through glpick."""

import argparse
import importlib
import os
import runpy
import sys


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m glpick", description=__doc__)
    parser.add_argument(
        "--profile",
        choices=["core", "es"],
        help="give the script this kind of context in place of an old one, and list what is not handled",
    )
    parser.add_argument("script", metavar="SCRIPT")
    parser.add_argument("arguments", metavar="ARGUMENT", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if not os.path.exists(options.script):
        parser.error(f"there is no script {options.script!r}")
    if options.profile:
        os.environ["GLPICK_PROFILE"] = options.profile
    importlib.import_module("glpick.opengl")

    # The script finds what `python SCRIPT` would give it.
    sys.argv = [options.script, *options.arguments]
    if not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
        sys.path[0] = os.path.dirname(os.path.realpath(options.script))
    runpy.run_path(options.script, run_name="__main__")


if __name__ == "__main__":
    main()
