//go:build !headless

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/sound/speaker/speakertest"

	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// patience is spent only by a failure. It allows for compiling shaders and baking on a busy machine.
const patience = 3 * time.Minute

// desktop is an X server of the test's own, with no window manager, and a folder to work in.
type desktop struct {
	*testing.T
	folder string
	env    []string
}

func newDesktop(t *testing.T, flags ...string) *desktop {
	d := &desktop{T: t, folder: t.TempDir()}
	// The server picks a free display, and names it once it is ready. Keys do not repeat, however late they come up.
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-screen", "0", "800x600x24", "-fbdir", d.folder, "-nolisten", "tcp", "-noreset", "-r"}, flags...)...)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	if err = cmp.Or(err, server.Start()); err != nil {
		t.Fatalf("the window's tests need Xvfb and xdotool, which make test installs: %v", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XMODIFIERS=", "MYRIAD_CACHE="+filepath.Join(d.folder, "cache"),
		"XDG_CONFIG_HOME="+filepath.Join(d.folder, "config"), "XDG_DATA_HOME="+filepath.Join(d.folder, "data"))
	d.env = append(d.env, speakertest.Without(t)...)
	return d
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(d.Context(), name, args...)
	command.Dir, command.Env = d.folder, d.env
	return command
}

func (d *desktop) xdotool(script string) string {
	d.Helper()
	out, err := d.command("xdotool", strings.Fields(script)...).CombinedOutput()
	if err != nil {
		d.Fatalf("xdotool %s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// screen returns a pixel of what the server shows, which it keeps in a file in the XWD format.
func (d *desktop) screen() func(image.Point) color.RGBA {
	dump, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	d.check(err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	const headerSize, bytesALine, colours, colourSize = 0, 12, 19, 12
	pixels := dump[field(headerSize)+field(colours)*colourSize:]
	return func(p image.Point) color.RGBA {
		bgr := pixels[p.Y*field(bytesALine)+4*p.X:]
		return color.RGBA{bgr[2], bgr[1], bgr[0], 255}
	}
}

// player is a running myriad with a window.
type player struct {
	*desktop
	process *exec.Cmd
	stdout  bytes.Buffer
	exited  chan struct{}
	window  string
	shots   int
}

func (d *desktop) play(args ...string) *player {
	d.Helper()
	return d.open("play", args...)
}

// open returns once the command's window has the keyboard.
func (d *desktop) open(command string, args ...string) *player {
	d.Helper()
	p := &player{desktop: d, process: d.command("myriad", append([]string{command, "--json"}, args...)...), exited: make(chan struct{})}
	stderr, err := os.Create(filepath.Join(d.folder, "stderr"))
	d.check(err)
	p.process.Stdout, p.process.Stderr = &p.stdout, stderr
	d.check(cmp.Or(p.process.Start(), stderr.Close()))
	go func() {
		_ = p.process.Wait() // result looks at the status
		close(p.exited)
	}()
	d.Cleanup(func() { <-p.exited })
	p.await("a window", func() bool {
		id, _ := d.command("xdotool", "search", "--onlyvisible", "--name", "^Myriad").Output()
		p.window = strings.TrimSpace(string(id))
		return p.window != ""
	})
	p.xdotool("windowmove " + p.window + " 0 0 windowfocus " + p.window)
	return p
}

func (p *player) stderr() string {
	text, err := os.ReadFile(filepath.Join(p.folder, "stderr"))
	p.check(err)
	return string(text)
}

func (p *player) await(what string, done func() bool) {
	p.Helper()
	for deadline := time.After(patience); !done(); {
		select {
		case <-p.exited:
			p.Fatalf("waiting for %s, myriad ended: %v\n%s", what, p.process.ProcessState, p.stderr())
		case <-deadline:
			p.Fatalf("waited in vain for %s\n%s", what, p.stderr())
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// awaitTitle returns the pattern's matches.
func (p *player) awaitTitle(pattern string) (match []string) {
	p.Helper()
	p.await("the title "+pattern, func() bool {
		title, _ := p.command("xdotool", "getwindowname", p.window).Output() // await tells why a window has gone
		match = regexp.MustCompile(pattern).FindStringSubmatch(strings.TrimSpace(string(title)))
		return match != nil
	})
	return match
}

// shoot takes a screenshot.
func (p *player) shoot() image.Image {
	p.Helper()
	p.xdotool("key F12")
	var saved [][]string
	p.await("a screenshot", func() bool {
		saved = regexp.MustCompile(`Saved (.*\.png)\n`).FindAllStringSubmatch(p.stderr(), -1)
		return len(saved) > p.shots
	})
	file, err := os.ReadFile(filepath.Join(p.folder, saved[p.shots][1]))
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(file))
	p.check(err)
	p.shots++
	return picture
}

func (p *player) awaitSize(width, height int) {
	p.Helper()
	p.await(fmt.Sprintf("a picture of %d by %d", width, height), func() bool { return p.shoot().Bounds().Size() == image.Pt(width, height) })
}

// busyTime returns the processor time that myriad has used.
func (p *player) busyTime() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.process.Process.Pid))
	p.check(err)
	var user, system int
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat[bytes.LastIndexByte(stat, ')'):]))[12:14], " "), &user, &system)
	p.check(err)
	return time.Duration(user+system) * 10 * time.Millisecond
}

func (p *player) awaitRest() {
	p.Helper()
	p.await("the window to rest", func() bool {
		before := p.busyTime()
		time.Sleep(time.Second)
		return p.busyTime()-before <= 10*time.Millisecond
	})
}

func (p *player) awaitEnd() {
	p.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.Fatalf("myriad did not end\n%s", p.stderr())
	}
}

// interrupt ends it as Ctrl-C does.
func (p *player) interrupt() { p.check(p.process.Process.Signal(os.Interrupt)) }

// result waits for a clean exit, and requires the result that run gives with those arguments at the same tick.
func (p *player) result(args ...string) (played battle.Outcome) {
	p.Helper()
	p.awaitEnd()
	if err := json.Unmarshal(p.stdout.Bytes(), &played); err != nil || !p.process.ProcessState.Success() {
		p.Fatalf("%v: %v\n%s%s", p.process.ProcessState, err, &p.stdout, p.stderr())
	}
	if played.Ending == battle.Interrupted {
		args = append(args, "--ticks", fmt.Sprint(played.Ticks))
	}
	var ran battle.Outcome
	out, err := p.command("myriad", append([]string{"run", "--json"}, args...)...).Output()
	p.check(cmp.Or(err, json.Unmarshal(out, &ran)))
	if played.Hash != ran.Hash || played.Ticks != ran.Ticks {
		p.Errorf("play gave %s at tick %d, and run %s at tick %d", played.Hash, played.Ticks, ran.Hash, ran.Ticks)
	}
	return played
}
