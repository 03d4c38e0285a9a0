#!/bin/sh
# Installs those of the named Debian packages that are missing. On other systems it names them.
set -eu

# Debian's name, Fedora's and Arch's. A comma joins several.
names='
make make make
gcc gcc gcc
libc6-dev glibc-devel glibc
pkgconf pkgconf-pkg-config pkgconf
ca-certificates ca-certificates ca-certificates
libegl-dev libglvnd-devel libglvnd
libgl-dev libglvnd-devel libglvnd
libvulkan-dev vulkan-headers vulkan-headers
libx11-dev libX11-devel libx11
libxcursor-dev libXcursor-devel libxcursor
libxi-dev libXi-devel libxi
libxinerama-dev libXinerama-devel libxinerama
libxrandr-dev libXrandr-devel libxrandr
libxxf86vm-dev libXxf86vm-devel libxxf86vm
libegl1 libglvnd-egl libglvnd
libegl-mesa0 mesa-libEGL mesa
libgl1 libglvnd-glx libglvnd
libglx-mesa0 mesa-libGL mesa
libgl1-mesa-dri mesa-dri-drivers mesa
libasound2-dev alsa-lib alsa-lib
libvulkan1 vulkan-loader vulkan-icd-loader
mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast
gcc-mingw-w64-x86-64-win32 mingw64-gcc,mingw64-winpthreads-static mingw-w64-gcc
'

# advise prints a command that installs the packages by their names in one column, and then those that it has no name for.
advise() {
	column=$1 command=$2
	shift 2
	echo "$names" | awk -v column="$column" -v command="$command" -v wanted="$*" '
		NF { name[$1] = $column }
		END {
			count = split(wanted, packages)
			for (i = 1; i <= count; i++) {
				if (!(packages[i] in name)) others = others " " packages[i]
				else if (!seen[name[packages[i]]]++) known = known " " name[packages[i]]
			}
			gsub(",", " ", known)
			if (known) print "If the build fails or finds no driver, run as root: " command known
			if (others) print "This goal also needs the equivalents of these Debian packages:" others
		}'
}

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
	if command -v dnf >/dev/null; then
		advise 2 'dnf install' "$@" >&2
	elif command -v pacman >/dev/null; then
		advise 3 'pacman -S --needed' "$@" >&2
	else
		echo "Myriad needs this system's equivalents of these Debian packages: $*" >&2
	fi
	exit 0
fi

missing=
for package in "$@"; do
	dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed$' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" -ne 0 ]; then
	if ! command -v sudo >/dev/null; then
		echo "Packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	sudo=sudo
fi

echo "Installing$missing" >&2
# One unreachable source fails the update, though the others may have all that is needed.
$sudo apt-get update -qq >&2 || true
# shellcheck disable=SC2086 # the list is split on purpose
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
	-o Dpkg::Options::=--force-confdef -o Dpkg::Options::=--force-confold $missing </dev/null >&2

# Debian starts a daemon as it installs it, and at every boot. The tests start their own.
for package in $missing; do
	case $package in
	munge | slurmctld | slurmd)
		{ $sudo invoke-rc.d --quiet "$package" stop && $sudo update-rc.d "$package" disable; } >&2 ||
			echo "The service $package may still be running, or start at boot." >&2
		;;
	esac
done
