#!/bin/sh
# Installs a wheel in fresh environments outside the checkout, and runs pytest in each: one has
# Debian's PyOpenGL and NumPy, and the other the newest.
set -eu
wheel=$(realpath "$1")
tests=$(dirname "$(realpath "$0")")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

/usr/bin/python3 -m venv --system-site-packages debian
python3 -m venv newest
for environment in debian newest; do
    $environment/bin/pip install --quiet --disable-pip-version-check "$wheel[opengl]" mypy 'pytest>=8.4' trimesh
    $environment/bin/python -c 'import OpenGL, numpy; print("PyOpenGL", OpenGL.__version__, "NumPy", numpy.__version__)'
    $environment/bin/python -B -m pytest "$tests"
done
