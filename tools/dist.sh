#!/bin/sh
# Packs the three programs in bin into bin/dist. `make dist` builds them first.
set -eu
cd "$(dirname "$0")/.."
umask 022

go=${GO:-go}
out=$PWD/bin/dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$out"
mkdir "$out"

# Go's stamp is a tag, or a date and a commit. Debian's versions begin with a digit, and sort a tilde before a release.
version=$("$go" version -m bin/myriad | awk '$1 == "mod" { print $3 }')
case $version in
v*) version=${version#v} ;;
*) version=0.0.0-devel ;;
esac
deb_version=$(echo "$version" | sed 's/-/~/; s/-/./g')
arch=$(dpkg --print-architecture)

# licences prints those of Go and of the modules in a program, which ask to go with it.
licences() {
	{
		echo "Go $("$go" env GOROOT)"
		"$go" version -m "$1" | awk '$1 == "dep" { print $2 }' | xargs "$go" list -m -f '{{.Path}} {{.Dir}}'
	} | while read -r name folder; do
		find -L "$folder" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \) ! -name '*.go' | sort | while read -r file; do
			printf '==== %s: %s\n\n%s\n\n' "$name" "${file#"$folder"/}" "$(cat "$file")"
		done
	done
}

# documents puts a program's documents in a folder, without the pictures, which outweigh it.
documents() {
	mkdir -p "$2/docs"
	cp README.md "$2"
	cp docs/*.md "$2/docs"
	licences "$1" >"$2/THIRD-PARTY.txt"
}

# completions puts each shell's in a share folder, where that shell looks.
completions() {
	mkdir -p "$1/bash-completion/completions" "$1/zsh/$2" "$1/fish/vendor_completions.d"
	bin/myriad completion bash >"$1/bash-completion/completions/myriad"
	bin/myriad completion zsh >"$1/zsh/$2/_myriad"
	bin/myriad completion fish >"$1/fish/vendor_completions.d/myriad.fish"
}

# launcher puts the game in the desktop's menu, from where a laptop starts it on its second GPU.
launcher() {
	mkdir -p "$1/applications"
	cat >"$1/applications/myriad.desktop" <<-END
		[Desktop Entry]
		Type=Application
		Name=Myriad
		Comment=Command a nation, or paint a battle
		Exec=myriad play
		Icon=applications-games
		Categories=Game;StrategyGame;
		StartupWMClass=Myriad
		PrefersNonDefaultGPU=true
	END
}

# prefix lays a Linux program out as under /usr, with zsh's folder as given.
prefix() {
	install -D "bin/$1" "$2/bin/myriad"
	documents "bin/$1" "$2/share/doc/myriad"
	completions "$2/share" "$3"
	[ "$1" = myriad-headless ] || launcher "$2/share"
}

for program in myriad myriad-headless; do
	name=$program-$version-linux-$arch
	prefix $program "$stage/$name" site-functions
	tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$out/$name.tar.gz" "$name"
done

deb=$stage/deb
prefix myriad "$deb/usr" vendor-completions
mkdir "$deb/DEBIAN" "$stage/debian"
touch "$stage/debian/control" # dpkg-shlibdeps expects a source package
linked=$(cd "$stage" && dpkg-shlibdeps -O "$deb/usr/bin/myriad")
# All but the linked libraries are opened at run time.
cat >"$deb/DEBIAN/control" <<END
Package: myriad
Version: $deb_version
Architecture: $arch
Maintainer: ${MAINTAINER:-$(git log -1 --format='%an <%ae>' 2>/dev/null || echo 'Myriad <root@localhost>')}
Installed-Size: $(du -sk "$deb/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, libegl1, libgl1
Recommends: libgl1-mesa-dri, libvulkan1, mesa-vulkan-drivers | vulkan-icd, libasound2t64 | libasound2, libxcursor1, libxi6, libxinerama1, libxrandr2
Suggests: ffmpeg, glslang-tools
Section: games
Priority: optional
Description: crowd and battle simulator for up to millions of units
 Myriad simulates and draws large battles on the GPU, with the same result on
 every device. With no GPU, it runs on all CPU cores.
END
(cd "$deb" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$deb" "$out/myriad_${deb_version}_$arch.deb" >/dev/null

name=myriad-$version-windows-amd64
documents bin/myriad.exe "$stage/$name"
cp bin/myriad.exe "$stage/$name"
# A double click on the program itself would only print its help.
printf '@"%%~dp0myriad.exe" play %%* || pause\r\n' >"$stage/$name/play.cmd"
(cd "$stage" && zip -qr "$out/$name.zip" "$name")

(cd "$out" && sha256sum myriad* >SHA256SUMS && cat SHA256SUMS)
