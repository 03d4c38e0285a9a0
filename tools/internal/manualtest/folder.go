package manualtest

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

// reference shows the battle.toml that the other pages speak of.
const reference = "docs/scenarios.md"

// Furnish gives a folder what a reader of the page would have: the files that it shows, battle.toml, and
// a stand-in for each file of the reader's own that it names.
func (p Page) Furnish(t testing.TB, folder string) {
	t.Helper()
	write := func(name string, data []byte, err error) {
		file := filepath.Join(folder, name)
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	root := Root(t)
	for name, makeUp := range standIns {
		if p.mentions(name) {
			data, err := makeUp(root)
			write(name, data, err)
		}
	}
	text, err := os.ReadFile(filepath.Join(root, reference))
	write("battle.toml", []byte(parse(reference, string(text)).Files()["battle.toml"]), err)
	for name, text := range p.Files() {
		write(name, []byte(text), nil)
	}
}

func (p Page) mentions(name string) bool {
	for _, part := range p.Parts {
		if strings.Contains(part.Text, name) {
			return true
		}
	}
	return false
}

var standIns = map[string]func(root string) ([]byte, error){
	"Fox.glb": fox, "models/Fox.glb": fox, "models/Wolf.glb": fox,
	"Berlin.map":      fixed("height 4\nwidth 6\nmap\n......\n..@...\n..@...\n......\n"),
	"Berlin.map.scen": fixed("version 1\n0 Berlin.map 6 4 0 1 5 2\n"),
	"in.asc":          fixed("ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n1 2\n3 4\n"),
	"N41E015.hgt":     tile, "N41E016.hgt": tile, "N41E016.hgt.zip": zippedTile,
	"iceland.png": picture(png.Encode), "provinces.bmp": picture(bmp.Encode),
	"in.tif": picture(plainTIFF), "valley.tif": geoTIFF,
}

func fixed(text string) func(string) ([]byte, error) {
	return func(string) ([]byte, error) { return []byte(text), nil }
}

// fox is the built-in one, with the names that the clips have in Khronos's sample. Its JSON keeps its length.
func fox(root string) ([]byte, error) {
	model, err := os.ReadFile(filepath.Join(root, "render/internal/models/builtin/fox.glb"))
	return []byte(strings.NewReplacer(`"walk"`, `"Run" `, `"attack"`, `"Survey"`).Replace(string(model))), err
}

// tile is level ground, 257 m up.
func tile(string) ([]byte, error) { return bytes.Repeat([]byte{1}, 2*1201*1201), nil }

func zippedTile(root string) ([]byte, error) {
	var file bytes.Buffer
	heights, _ := tile(root)
	archive := zip.NewWriter(&file)
	entry, err := archive.Create("N41E016.hgt")
	if err != nil {
		return nil, err
	}
	_, err = entry.Write(heights)
	err = errors.Join(err, archive.Close())
	return file.Bytes(), err
}

func plainTIFF(out io.Writer, picture image.Image) error { return tiff.Encode(out, picture, nil) }

func geoTIFF(root string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "geotiff")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	from, to := filepath.Join(folder, "N41E016.hgt"), filepath.Join(folder, "out.tif")
	heights, _ := tile(root)
	if err := os.WriteFile(from, heights, 0o644); err != nil {
		return nil, err
	}
	if said, err := exec.Command("gdal_translate", "-srcwin", "0", "0", "16", "16", from, to).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("gdal_translate, which make test installs: %w\n%s", err, said)
	}
	return os.ReadFile(to)
}

// picture has the provinces of the manual's table, each beside those that it has roads to.
func picture(encode func(io.Writer, image.Image) error) func(string) ([]byte, error) {
	return func(string) ([]byte, error) {
		provinces := image.NewRGBA(image.Rect(0, 0, 48, 32))
		for c, area := range map[color.RGBA]image.Rectangle{
			{200, 30, 30, 255}: image.Rect(0, 0, 16, 16), {90, 160, 60, 255}: image.Rect(16, 0, 32, 16),
			{120, 90, 40, 255}: image.Rect(0, 16, 32, 32), {20, 40, 200, 255}: image.Rect(32, 0, 48, 32),
		} {
			draw.Draw(provinces, area, image.NewUniform(c), image.Point{}, draw.Src)
		}
		var file bytes.Buffer
		err := encode(&file, provinces)
		return file.Bytes(), err
	}
}
