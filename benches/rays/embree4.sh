#!/bin/sh
# Prints the prefix of an Embree 4, which it installs from conda-forge on first use. Prints nothing
# if there is none to be had.
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/glpick/embree-4.4.1"
if [ ! -e "$prefix/lib/libembree4.so" ] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge embree=4.4.1 >&2
fi
if [ -e "$prefix/lib/libembree4.so" ]; then
    echo "$prefix"
fi
