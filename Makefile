# make run                      fight clash and write clash.png
# make run ARGS='battle.toml'   pass these to myriad run instead
# make play                     open the game on its start screen; it takes ARGS too
# make build                    bin/myriad
# make headless                 bin/myriad-headless, which has no window and needs no X library
# make windows                  bin/myriad.exe
# make dist                     archives, a .deb and a Windows zip, in bin/dist
# make pictures                 the pictures in the README and the docs
# make test | bench | lint | clean

# sudo resets the path, and so loses Go where its installer puts it.
GO ?= $(if $(shell command -v go),go,$(or $(wildcard /usr/local/go/bin/go),go))
GOLANGCI_LINT ?= golangci-lint

# With the egl tag, go-gl links without GLX. The headless tag leaves out GLFW.
TAGS := -tags egl
HEADLESS_TAGS := -tags egl,headless
export CGO_ENABLED := 1
# MinGW has no Vulkan headers. Linux's serve, and are looked for after all of its own.
WINDOWS := GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc CGO_CPPFLAGS='-idirafter /usr/include'
# Go stamps the commit as the version, but fails outright where git distrusts the clone's owner.
STAMP = -buildvcs=$(if $(shell git rev-parse --verify -q HEAD 2>/dev/null),auto,false)

# Debian's names. Go needs the certificates to fetch modules.
COMPILER := gcc libc6-dev pkgconf libegl-dev libvulkan-dev ca-certificates
GLFW := libgl-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
EGL_DRIVER := libegl1 libegl-mesa0 libgl1-mesa-dri
GLX_DRIVER := libgl1 libglx-mesa0 libgl1-mesa-dri
VULKAN_DRIVER := libvulkan1 mesa-vulkan-drivers
# The game loads ALSA as it runs, if it finds no PulseAudio. Releases differ in the library's name, and this brings it in all.
SOUND := libasound2-dev
# SwiftShader, a second Vulkan driver, comes with Chromium's files.
VULKAN_CHECKS := vulkan-validationlayers chromium-common
# The tests start a Slurm of their own, with tools/local-slurm.sh.
SLURM := munge slurm-client slurmctld slurmd
MINGW := gcc-mingw-w64-x86-64-win32

# What each goal needs besides the compiler.
NEEDS_build := $(GLFW)
NEEDS_lint := $(GLFW)
NEEDS_windows := $(MINGW)
NEEDS_dist := $(GLFW) $(MINGW) dpkg-dev zip
NEEDS_run := $(GLFW) $(EGL_DRIVER)
NEEDS_pictures := $(NEEDS_run)
NEEDS_play := $(GLFW) $(GLX_DRIVER) $(SOUND)
NEEDS_bench := $(EGL_DRIVER)
NEEDS_test := $(GLFW) $(EGL_DRIVER) $(GLX_DRIVER) $(VULKAN_DRIVER) $(VULKAN_CHECKS) $(SLURM) $(SOUND) glslang-tools xvfb xdotool ffmpeg gdal-bin zsh fish

.PHONY: run play pictures test build headless windows dist bench lint clean packages

# One installation serves all the goals.
PACKAGES := $(sort $(COMPILER) $(foreach goal,$(or $(MAKECMDGOALS),run),$(NEEDS_$(goal))))

run: build
	bin/myriad run $(or $(ARGS),clash --shot clash.png)

play: build
	bin/myriad play $(ARGS)

PICTURE := bin/myriad run clash --size 1280x720
SKY := bin/myriad run siege --size 720x405 --set sky.day_length=0
# A camera's x, y, distance, bearing and pitch.
FROM = --camera close --set 'camera.close={name="close",at=[$1,$2],distance=$3,bearing=$4,pitch=$5,field=45}'
pictures: build
	$(PICTURE) --camera close --ticks 226 --shot docs/images/close.png
	$(PICTURE) --camera middle --ticks 330 --shot docs/images/middle.png
	$(PICTURE) --camera far --ticks 190 --shot docs/images/far.png --caption
	bin/myriad run siege --size 1280x720 --camera middle --ticks 1500 --shot docs/images/siege.png
	bin/myriad run kingdoms --size 1280x720 --camera town --ticks 10000 --shot docs/images/town.png
	bin/myriad run cannae --size 960x540 --caption --ticks 0 --shot docs/images/cannae-start.png
	bin/myriad run cannae --size 960x540 --caption --ticks 2900 --shot docs/images/cannae-ring.png
	$(SKY) --ticks 0 --set sky.time=11:30 $(call FROM,240,150,100,40,10) --shot docs/images/noon.png
	$(SKY) --ticks 0 --set sky.time=dusk $(call FROM,230,150,130,255,10) --shot docs/images/dusk.png
	$(SKY) --ticks 1300 --set sky.time=18:56 --set sky.clouds=0.25 $(call FROM,228,150,104,80,7) --shot docs/images/night.png
	$(SKY) --ticks 0 --set sky.weather=rainy $(call FROM,217,145,42,67,11) --shot docs/images/rain.png
	bin/myriad run highlands --size 1280x720 --camera middle --ticks 520 --shot docs/images/highlands.png
	bin/myriad run highlands --size 960x540 --camera close --ticks 520 --shot docs/images/highlands-close.png
	bin/myriad run highlands --size 960x540 --camera far --ticks 0 --shot docs/images/highlands-far.png
	bin/myriad run meadow --size 1280x720 --camera close --ticks 25 --shot docs/images/meadow.png
	bin/myriad skill --seed 1 --count 24 --sheet docs/images/skills.png
	bin/myriad run wizards --size 1280x720 --camera close --ticks 260 --shot docs/images/wizards.png

test: packages
	$(GO) test $(TAGS) -timeout 60m ./...
	$(GO) test $(HEADLESS_TAGS) ./tools/internal/window

build: packages
	$(GO) build $(TAGS) $(STAMP) $(RELEASE) -o bin/myriad ./tools/myriad

# The command opens libEGL and libvulkan only when it needs a device, so it starts where no graphics library is.
headless: packages
	$(GO) build $(HEADLESS_TAGS) $(STAMP) $(RELEASE) -o bin/myriad-headless ./tools/myriad
	@if ldd bin/myriad-headless | grep -E 'lib(X|xcb|wayland|GL|EGL|OpenGL|vulkan|asound|pulse)'; then \
		echo 'bin/myriad-headless links the libraries above, which a server may lack' >&2; exit 1; fi

# It is static, so that it needs none of MinGW's libraries.
windows: packages
	$(WINDOWS) $(GO) build $(STAMP) -trimpath -ldflags '-s -w -extldflags -static' -o bin/myriad.exe ./tools/myriad
	@test "$$(x86_64-w64-mingw32-objdump -p bin/myriad.exe | grep -cE '] (NvOptimusEnablement|AmdPowerXpressRequestHighPerformance)$$')" = 2 || { \
		echo 'bin/myriad.exe does not ask a laptop for its discrete GPU' >&2; exit 1; }

dist: RELEASE := -trimpath -ldflags '-s -w'
dist: build headless windows
	GO='$(GO)' sh tools/dist.sh

bench: packages
	$(GO) test $(TAGS) -timeout 120m -run '^$$' -bench . -p 1 ./bench ./navmesh/province ./tools/internal/play ./tools/internal/sound/...

lint: packages
	$(GO) vet $(TAGS) ./...
	$(GO) vet $(HEADLESS_TAGS) ./...
	$(GOLANGCI_LINT) run ./...
	$(GOLANGCI_LINT) run --build-tags headless ./tools/...

clean:
	rm -rf bin clash.png

packages:
	@sh tools/install-packages.sh $(PACKAGES)
