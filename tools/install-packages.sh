#!/bin/sh
# Installs those of the named Debian packages that are missing. On other systems it names them.
set -eu

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
	echo "Myriad needs this system's equivalents of these Debian packages: $*" >&2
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
