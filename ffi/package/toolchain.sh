#!/bin/sh
# Runs a command with a Rust that builds for another platform: toolchain.sh TARGET COMMAND...
#
# That is the one on the PATH if it has the target, as after `rustup target add`, and for Emscripten if
# `emcc` is there too. Otherwise it is conda-forge's, which is installed on first use.
set -eu
target=$1
shift

has_target() { [ -d "$(rustc --print target-libdir --target "$target")" ]; }
if has_target && { [ "$target" != wasm32-unknown-emscripten ] || command -v emcc >/dev/null; }; then
    exec "$@"
fi

install() {
    if ! command -v micromamba >/dev/null; then
        echo "run \`rustup target add $target\` and, for a browser, install Emscripten; or install micromamba" >&2
        exit 1
    fi
    micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

version=1.93.1
cache="${XDG_CACHE_HOME:-$HOME/.cache}/glpick"
prefix="$cache/cross-$version"
[ -x "$prefix/bin/emcc" ] || install "$prefix" emscripten=4.0.9 rust=$version rust-src=$version \
    rust-std-wasm32-unknown-emscripten=$version rust-std-wasm32-unknown-unknown=$version
PATH="$prefix/bin:$PATH"

# The optimizer that conda-forge's Emscripten brings along is too old for it.
if [ "$target" = wasm32-unknown-emscripten ]; then
    export EM_BINARYEN_ROOT="$cache/binaryen-121"
    [ -x "$EM_BINARYEN_ROOT/bin/wasm-opt" ] || install "$EM_BINARYEN_ROOT" binaryen=121
fi

# conda-forge has no standard library for MinGW, so that is built from its source.
if ! has_target; then
    folder=$(mktemp -d)
    (
        cd "$folder"
        export RUSTC_BOOTSTRAP=1
        cargo init --quiet --lib --name empty --vcs none
        cargo build --release -Zbuild-std --target "$target" --target-dir built
        mkdir lib
        cp built/"$target"/release/deps/*.rlib lib
        rm lib/libempty-*
        for name in rsbegin rsend; do
            rustc --target "$target" --emit obj -o lib/$name.o "$prefix/lib/rustlib/src/rust/library/rtstartup/$name.rs"
        done
        mkdir -p "$prefix/lib/rustlib/$target"
        mv lib "$prefix/lib/rustlib/$target"
    )
    rm -r "$folder"
fi
exec "$@"
