CARGO ?= cargo

# The Debian packages that the tests and benchmarks need, a purpose to a line.
PACKAGES := libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libgles2
PACKAGES += xvfb xdotool libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
PACKAGES += gcc libglu1-mesa-dev libglut-dev

SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
APT_GET := $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get -qq

.PHONY: build headers test bench lint packages

build:
	$(CARGO) build --release

# Rewrites the C headers and docs/calls.md from the table of entry points.
headers:
	GLPICK_REGENERATE=1 $(CARGO) test -p glpick-capi --test generated

test: packages
	$(CARGO) test --workspace --no-fail-fast

# `make bench ONLY=select` runs the comparisons whose names contain that word.
bench: packages
	$(CARGO) bench --bench ratios -- $(ONLY)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --all-targets -- -D warnings
	$(CARGO) check --no-default-features

packages:
	@if ! command -v dpkg-query >/dev/null; then \
	    echo "not a Debian system; assuming that it has the likes of: $(PACKAGES)" >&2; exit 0; \
	fi; \
	missing=; \
	for package in $(PACKAGES); do \
	    dpkg-query -W -f='$${db:Status-Status}\n' $$package 2>/dev/null | grep -qx installed \
	        || missing="$$missing $$package"; \
	done; \
	if [ -n "$$missing" ]; then \
	    echo "installing$$missing"; \
	    $(APT_GET) update && $(APT_GET) install -y --no-install-recommends $$missing; \
	fi
