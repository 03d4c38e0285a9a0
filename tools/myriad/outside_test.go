package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// output runs a command in a folder, with no display and no network for Go, and returns what it prints.
func output(t *testing.T, folder, program string, args ...string) []byte {
	t.Helper()
	var complaint bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &complaint
	command.Env = append(os.Environ(), "DISPLAY=", "GOPROXY=off", "GOWORK=off")
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, &complaint)
	}
	return text
}

// outsideModule returns the folder of a module that has the program of docs/api.md, and gets Myriad from this clone.
func outsideModule(t *testing.T) string {
	const myriad = "github.com/myriad-sim/myriad"
	clone, folder := must(filepath.Abs("../.."))(t), t.TempDir()
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(clone, name)))(t) }
	_, rest, _ := bytes.Cut(read("docs/api.md"), []byte("```go"))
	program, _, found := bytes.Cut(rest, []byte("```"))
	if !found {
		t.Fatal("docs/api.md has no program")
	}
	// With the clone's own requirements, Go needs nothing that building this test has not fetched.
	for name, text := range map[string][]byte{"main.go": program, "go.mod": read("go.mod"), "go.sum": read("go.sum")} {
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	output(t, folder, "go", "mod", "edit", "-module=example.com/battle", "-require="+myriad+"@v0.0.0", "-replace="+myriad+"="+clone)
	return folder
}

func TestAProgramOutsideTheModuleStepsAndDrawsAsTheCommandDoes(t *testing.T) {
	t.Setenv("MYRIAD_CACHE", t.TempDir())
	folder, duel := outsideModule(t), must(filepath.Abs("testdata/duel.toml"))(t)
	got := string(output(t, folder, "go", "run", "-tags", "egl", "-buildvcs=false", ".", duel))

	var want struct {
		Ticks        int
		Hash, Winner string
	}
	if err := json.Unmarshal(output(t, folder, "myriad", "run", duel, "--json", "--shot", "command.png", "--size", "1280x720"), &want); err != nil {
		t.Fatal(err)
	}
	if want := fmt.Sprintf("tick %d, hash %s\n%s wins\n", want.Ticks, want.Hash, want.Winner); got != want {
		t.Errorf("it printed %q, want %q", got, want)
	}

	pictureIn := func(name string) image.Image {
		return must(png.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join(folder, name)))(t))))(t)
	}
	own, commands := pictureIn("battle.png"), pictureIn("command.png")
	if own.Bounds() != commands.Bounds() {
		t.Fatalf("its picture covers %v, want %v", own.Bounds(), commands.Bounds())
	}
	differing, red := 0, 0
	for y := range own.Bounds().Dy() {
		for x := range own.Bounds().Dx() {
			c := color.RGBAModel.Convert(own.At(x, y)).(color.RGBA)
			if c != color.RGBAModel.Convert(commands.At(x, y)) {
				differing++
			}
			if c.R/2 > max(c.G, c.B) {
				red++
			}
		}
	}
	if differing > 0 || red < 100 {
		t.Errorf("%d pixels differ from the command's, and %d show the winner's colour", differing, red)
	}
}
