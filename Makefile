# make run                      fight clash and write clash.png
# make run ARGS='battle.toml'   pass these to myriad run instead
# make test | build | headless | bench | lint | clean

ARGS ?= clash --shot clash.png
GO ?= go
GOLANGCI_LINT ?= golangci-lint

# With the egl tag, go-gl links without GLX.
TAGS := -tags egl
export CGO_ENABLED := 1
# Go stamps the commit as the version, but fails outright where git distrusts the clone's owner.
STAMP = -buildvcs=$(if $(shell git rev-parse --verify -q HEAD 2>/dev/null),auto,false)

# Debian's names. Go needs the certificates to fetch modules.
BUILD_PACKAGES := gcc libc6-dev pkgconf libegl-dev ca-certificates
RUN_PACKAGES := $(BUILD_PACKAGES) libegl1 libegl-mesa0 libgl1-mesa-dri
TEST_PACKAGES := $(RUN_PACKAGES) glslang-tools

.PHONY: run test build headless bench lint clean packages

# One installation serves all the goals.
GOALS := $(or $(MAKECMDGOALS),run)
PACKAGES := $(if $(filter test,$(GOALS)),$(TEST_PACKAGES),$(if $(filter run bench,$(GOALS)),$(RUN_PACKAGES),$(BUILD_PACKAGES)))

run: build
	bin/myriad run $(ARGS)

test: packages
	$(GO) test $(TAGS) -timeout 30m ./...

build: packages
	$(GO) build $(TAGS) $(STAMP) -o bin/myriad ./tools/myriad

# The command opens libEGL only when it needs a device, so it starts where no graphics library is.
headless: build
	@if ldd bin/myriad | grep -E 'lib(X|xcb|wayland|GL|EGL|OpenGL)'; then \
		echo 'bin/myriad links the libraries above, which a server may lack' >&2; exit 1; fi

bench: packages
	$(GO) test $(TAGS) -timeout 60m -run '^$$' -bench . ./bench

lint: packages
	$(GO) vet $(TAGS) ./...
	$(GOLANGCI_LINT) run ./...

clean:
	rm -rf bin clash.png

packages:
	@sh tools/install-packages.sh $(PACKAGES)
