CARGO ?= cargo
CARGO_TARGET_DIR ?= target

# What `make install` builds, and where it goes. DESTDIR stages it for a package.
PROFILE ?= dist
PREFIX ?= /usr/local

# The Debian packages that the tests and benchmarks need, a purpose to a line.
PACKAGES := libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libgles2 glslang-tools
PACKAGES += xvfb xdotool libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
PACKAGES += gcc libglu1-mesa-dev libglut-dev libx11-dev
PACKAGES += gcc g++ cmake pkgconf binutils valgrind python3
PACKAGES += libegl-dev libgl-dev libglu1-mesa-dev libglew-dev freeglut3-dev
# Those that only the other platforms' tests and `make bench` install.
PYTHON_PACKAGES := python3-venv python3-opengl python3-numpy
WINDOWS_PACKAGES := gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix wine wine64 fonts-wine x11-apps
WEB_PACKAGES := chromium fonts-dejavu-core
BENCH_PACKAGES := libembree-dev libassimp-dev python3-venv libgomp1 libusb-1.0-0

SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
APT_GET := $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get -qq

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ffi/capi/Cargo.toml)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
SONAME := libglpick.so.$(MAJOR)
BUILT := $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
ABSOLUTE_PREFIX := $(if $(filter /%,$(firstword $(PREFIX))),,$(CURDIR)/)$(PREFIX)
DEST := $(DESTDIR)$(ABSOLUTE_PREFIX)
FILL := sed -e 's|@PREFIX@|$(ABSOLUTE_PREFIX)|; /^prefix=/s| |\\ |g; s|@VERSION@|$(VERSION)|' \
    -e 's|@MAJOR@|$(MAJOR)|; s|@SONAME@|$(SONAME)|; s|@SYSTEM_LIBS@|-Wl,--gc-sections -lpthread -ldl -lm|'

LIBRARIES := -p glpick-capi -p glpick-gl -p glpick-preload

.PHONY: build library command install install-command install-library c-examples headers test lint packages
.PHONY: wheel lint-python test-python bench bench-programs bench-python fuzz
.PHONY: test-windows web test-web

build:
	$(CARGO) build --profile $(PROFILE)

library:
	$(CARGO) build $(LIBRARIES) $(WITH_COMMAND) --profile $(PROFILE)

command:
	$(CARGO) build $(WITH_LIBRARIES) -p glpick --profile $(PROFILE)

# Built together, the libraries and the command share one build of the Rust crate; a static link drops
# the command's part with --gc-sections. Alone, the libraries need none of the crate's features.
install: WITH_COMMAND := -p glpick
install: WITH_LIBRARIES := $(LIBRARIES)
install: install-library install-command

install-command: command
	install -d "$(DEST)/bin"
	install -m 755 "$(BUILT)/glpick" "$(DEST)/bin"

install-library: library
	install -d "$(DEST)/include/glpick" "$(DEST)/lib/pkgconfig" "$(DEST)/lib/cmake/glpick"
	install -m 644 include/glpick/*.h "$(DEST)/include/glpick"
	install -m 644 "$(BUILT)/libglpick_capi.a" "$(DEST)/lib/libglpick.a"
	install -m 755 "$(BUILT)/libglpick_capi.so" "$(DEST)/lib/libglpick.so.$(VERSION)"
	install -m 755 "$(BUILT)/libglpick_gl.so" "$(DEST)/lib/libglpick-gl.so.$(VERSION)"
	install -m 755 "$(BUILT)/libglpick_preload.so" "$(DEST)/lib"
	umask 022; for name in glpick glpick-gl; do \
	    ln -sf lib$$name.so.$(VERSION) "$(DEST)/lib/lib$$name.so.$(MAJOR)" && \
	    ln -sf lib$$name.so.$(MAJOR) "$(DEST)/lib/lib$$name.so" && \
	    $(FILL) ffi/package/$$name.pc.in > "$(DEST)/lib/pkgconfig/$$name.pc" || exit; \
	done
	umask 022; for file in glpick-config.cmake glpick-config-version.cmake; do \
	    $(FILL) ffi/package/$$file.in > "$(DEST)/lib/cmake/glpick/$$file" || exit; \
	done

# The programs in examples/c. An old one is built twice: NAME through glpick, and NAME_driver on the
# driver alone.
C_EXAMPLES ?= $(CARGO_TARGET_DIR)/c-examples
c-examples: library
	mkdir -p "$(C_EXAMPLES)"
	for name in three_cubes robot_arm; do \
	    $(CC) $(CFLAGS) examples/c/$$name.c -lglut -lGLU -lGL -o "$(C_EXAMPLES)/$${name}_driver" && \
	    $(CC) $(CFLAGS) -DGLPICK -Iinclude examples/c/$$name.c "$(BUILT)/libglpick_capi.a" \
	        -lglut -lGLU -lGL -lpthread -ldl -lm -o "$(C_EXAMPLES)/$$name" || exit; \
	done
	$(CC) $(CFLAGS) -Iinclude examples/c/pickers.c "$(BUILT)/libglpick_capi.a" \
	    -lpthread -ldl -lm -o "$(C_EXAMPLES)/pickers"

# Rewrites the C headers and docs/calls.md from the table of entry points and the pickers' source.
headers:
	$(CARGO) run -p glpick-capi --example headers --features glpick/default

test: packages
	$(CARGO) test --workspace --no-fail-fast

# The Python package is built apart from the workspace, with tools in an environment of their own.
PYTHON_DIR := $(abspath $(CARGO_TARGET_DIR))/python
TOOLS := $(PYTHON_DIR)/tools/bin
PIP_INSTALL := pip install --quiet --disable-pip-version-check
WHEEL = $$(ls "$(PYTHON_DIR)"/dist/glpick-*.whl)

$(TOOLS)/maturin:
	$(call apt_install,$(PYTHON_PACKAGES))
	python3 -m venv "$(PYTHON_DIR)/tools"
	"$(TOOLS)"/$(PIP_INSTALL) maturin mypy numpy playwright pytest ruff

wheel: $(TOOLS)/maturin
	rm -rf "$(PYTHON_DIR)/dist"
	"$(TOOLS)/maturin" build --release --locked --target-dir "$(PYTHON_DIR)" --out "$(PYTHON_DIR)/dist"

lint-python: $(TOOLS)/maturin
	"$(TOOLS)/ruff" check --no-cache .
	"$(TOOLS)/mypy" --strict --cache-dir "$(PYTHON_DIR)/mypy" ffi/python/glpick examples/python benches/python
	$(CARGO) fmt --manifest-path ffi/python/Cargo.toml --check
	$(CARGO) clippy --manifest-path ffi/python/Cargo.toml --target-dir "$(PYTHON_DIR)" -- -D warnings

test-python: packages lint-python wheel
	$(call apt_install,$(PYTHON_PACKAGES))
	tests/python/run.sh "$(WHEEL)"

# Other platforms are built by CMake, as a user's project would be.
WINDOWS_DIR := $(abspath $(CARGO_TARGET_DIR))/windows
FOR_WINDOWS := ffi/package/toolchain.sh x86_64-pc-windows-gnu
test-windows: packages $(TOOLS)/maturin
	$(call apt_install,$(WINDOWS_PACKAGES))
	$(FOR_WINDOWS) cmake -S tests/windows -B "$(WINDOWS_DIR)" -DCMAKE_SYSTEM_NAME=Windows -DGLPICK_CARGO_PROFILE=release \
	    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
	$(FOR_WINDOWS) cmake --build "$(WINDOWS_DIR)"
	GLPICK_BUILT="$(WINDOWS_DIR)" "$(TOOLS)/python" -B -m pytest tests/windows

WEB_DIR := $(abspath $(CARGO_TARGET_DIR))/web
FOR_WEB := ffi/package/toolchain.sh wasm32-unknown-emscripten
web:
	$(call apt_install,cmake)
	$(FOR_WEB) emcmake cmake -S web -B "$(WEB_DIR)" -DCMAKE_BUILD_TYPE=MinSizeRel
	$(FOR_WEB) cmake --build "$(WEB_DIR)"
	@echo "To serve the page: python3 -m http.server --bind 127.0.0.1 --directory $(WEB_DIR)/site"

test-web: packages web $(TOOLS)/maturin
	$(call apt_install,$(WEB_PACKAGES))
	ffi/package/toolchain.sh wasm32-unknown-unknown cargo check --no-default-features \
	    --target wasm32-unknown-unknown --target-dir "$(WEB_DIR)/cargo"
	$(FOR_WEB) cmake --build "$(WEB_DIR)" --target web_tests
	GLPICK_BUILT="$(WEB_DIR)" "$(TOOLS)/python" -B -m pytest tests/web

# `make bench ONLY=select` runs the comparisons whose names contain that word. A whole-crate build
# keeps to one core for most of its time, so two run side by side, each under its own folder's lock.
BENCH = $(CARGO) bench --target-dir "$(CARGO_TARGET_DIR)/benches"
RATIOS = $(BENCH) --bench ratios --no-default-features --features headless
# The Rust peers choose their SIMD as they are compiled. `MODEL=FILE` replaces the generated scan,
# and `EMBREE4=PREFIX` names an Embree 4 of your own, or with no prefix the system's Embree 3.
RAYS_FLAGS ?= -C target-cpu=native
EMBREE4 ?= $$(sh benches/rays/embree4.sh)
RAYS = RUSTFLAGS="$(RAYS_FLAGS)" EMBREE4="$(EMBREE4)" $(if $(MODEL),GLPICK_BENCH_MODEL="$(abspath $(MODEL))") \
    $(BENCH) --manifest-path benches/rays/Cargo.toml
bench: packages
	$(call apt_install,$(BENCH_PACKAGES))
	$(MAKE) --no-print-directory -j2 bench-programs library PROFILE=dist
	$(RATIOS) -- $(ONLY)
	$(RAYS) -- $(ONLY)
	python3 -B benches/c/run.py "$(CARGO_TARGET_DIR)/dist" $(ONLY)
	$(MAKE) --no-print-directory bench-python

bench-python: wheel
	python3 -m venv "$(PYTHON_DIR)/peers"
	"$(PYTHON_DIR)/peers/bin"/$(PIP_INSTALL) embreex open3d PyOpenGL
	"$(PYTHON_DIR)/peers/bin"/$(PIP_INSTALL) --force-reinstall --no-deps "$(WHEEL)"
	"$(PYTHON_DIR)/peers/bin/python" -B benches/python/run.py $(ONLY)
	"$(PYTHON_DIR)/peers/bin/python" -B benches/python/scaling.py $(ONLY)

bench-programs:
	$(RATIOS) --no-run
	$(RAYS) --no-run

# `make fuzz TARGET=model SECONDS=60` runs fuzz/examples/model.rs under libFuzzer, on stable Rust.
FUZZ_FLAGS ?= $(if $(filter calls,$(TARGET)),-len_control=0 -max_len=600)
SECONDS ?= 300
FUZZ_DIR := $(abspath $(CARGO_TARGET_DIR))/fuzz
COVERAGE := level=4 inline-8bit-counters pc-table trace-compares
fuzz: export RUSTFLAGS = -Cpasses=sancov-module $(COVERAGE:%=-Cllvm-args=-sanitizer-coverage-%)
fuzz: packages
	mkdir -p "$(FUZZ_DIR)/corpus/$(TARGET)"
	$(CARGO) run --release --manifest-path fuzz/Cargo.toml --target-dir "$(FUZZ_DIR)" \
	    --target host-tuple --example $(TARGET) -- "$(FUZZ_DIR)/corpus/$(TARGET)" \
	    -artifact_prefix="$(FUZZ_DIR)/" -max_total_time=$(SECONDS) -timeout=20 $(FUZZ_FLAGS)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) fmt --manifest-path benches/rays/Cargo.toml --check
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) check --no-default-features
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --no-deps

packages:
	$(call apt_install,$(PACKAGES))

# Installs those of some Debian packages that are missing.
apt_install = @if ! command -v dpkg-query >/dev/null; then \
	    echo "not a Debian system; assuming that it has the likes of: $(1)" >&2; exit 0; \
	fi; \
	missing=; \
	for package in $(1); do \
	    dpkg-query -W -f='$${db:Status-Status}\n' $$package 2>/dev/null | grep -qx installed \
	        || missing="$$missing $$package"; \
	done; \
	if [ -n "$$missing" ]; then \
	    echo "installing$$missing"; \
	    $(APT_GET) update && $(APT_GET) install -y --no-install-recommends $$missing; \
	fi
