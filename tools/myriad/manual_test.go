//go:build !headless

package main

import (
	"bufio"
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/tools/internal/manualtest"
)

// reader follows one page from top to bottom, in a folder of its own.
type reader struct {
	*desktop
	root   string
	hosted *hostedGame // that waits for a guest
}

// runners are the programs whose commands are run. Those of the list onlyChecked are looked for first.
var runners = map[string]func(*reader, manualtest.Command){
	"myriad": (*reader).myriad, "bin/myriad": (*reader).myriad,
	"go": (*reader).verbatim, "gdal_translate": (*reader).verbatim, "gdalwarp": (*reader).verbatim,
	"echo": (*reader).verbatim, "export": (*reader).verbatim, "source": (*reader).verbatim,
}

func TestEveryCommandOfTheManualRuns(t *testing.T) {
	programs := slices.Collect(maps.Keys(runners))
	for _, kind := range onlyChecked {
		programs = append(programs, kind.programs...)
	}
	root, baked := manualtest.Root(t), t.TempDir()
	for _, page := range manualtest.Pages(t) {
		commands := page.Commands(programs)
		if len(commands) == 0 {
			continue
		}
		t.Run(path.Base(page.Path), func(t *testing.T) {
			t.Parallel()
			r := &reader{desktop: newDesktop(t), root: root}
			r.env = append(r.env, "MYRIAD_CACHE="+baked, "MYRIAD_CODE=")
			page.Furnish(t, r.folder)
			for _, command := range commands {
				t.Run(path.Base(page.Place(command.Line)), func(t *testing.T) { r.follow(t, command) })
			}
			if r.hosted != nil {
				r.follow(t, manualtest.Command{Text: "a guest for that host", Plain: true, Calls: []manualtest.Call{{Words: []string{"myriad", "join", "--headless"}}}})
			}
		})
	}
}

func (r *reader) follow(t *testing.T, command manualtest.Command) {
	page := r.desktop
	defer func() { r.desktop = page }()
	r.desktop = &desktop{T: t, folder: page.folder, env: slices.Concat(page.env, command.Calls[0].Env)}
	words := command.Calls[0].Words
	if len(words) == 0 {
		t.Fatalf("%s calls nothing", command.Text)
	}
	for _, kind := range onlyChecked {
		if slices.Contains(kind.programs, words[0]) && command.Plain && kind.fits(command) {
			t.Logf("checked, since %s: %s", kind.since, command.Text)
			kind.check(r, words)
			return
		}
	}
	run, known := runners[words[0]]
	if !known {
		t.Fatalf("%s: add %s to runners or, if it cannot run in a test, to onlyChecked", command.Text, words[0])
	}
	t.Logf("run: %s", command.Text)
	run(r, command)
}

// succeed returns standard output.
func (r *reader) succeed(status int, name string, args ...string) string {
	r.Helper()
	var stderr bytes.Buffer
	command := r.command(name, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if command.ProcessState.ExitCode() != status {
		r.Fatalf("%s: %v, want status %d\n%s%s", command, err, status, out, &stderr)
	}
	return string(out)
}

// verbatim gives the line to the shell that it is written for.
func (r *reader) verbatim(command manualtest.Command) {
	shell := []string{"bash", "-e", "-o", "pipefail", "-c", command.Text}
	for _, call := range command.Calls {
		switch line := strings.Join(call.Words, " "); {
		case line == "myriad completion zsh":
			shell = []string{"zsh", "-f", "-c", "autoload compinit && compinit -u -D && " + command.Text}
		case line == "myriad completion fish":
			shell = []string{"fish", "--no-config", "-c", command.Text}
		case !harmless.MatchString(line):
			r.Fatalf("%s: the test can neither shrink %q there, nor tell that it keeps to its folder", command.Text, line)
		}
	}
	r.succeed(0, shell[0], shell[1:]...)
}

var harmless = regexp.MustCompile(`^(myriad (scenarios|completion)|bin/myriad scenarios|echo|export|source|go tool pprof -top|gdal\w+)\b`)

func (r *reader) myriad(command manualtest.Command) {
	if !command.Plain {
		command.Text = strings.ReplaceAll(command.Text, "bin/myriad", "myriad")
		r.verbatim(command)
		return
	}
	r.findSwiftShader(command.Calls[0].Env)
	line := r.parse(command.Calls[0].Words[1:])
	if command.Output != "" {
		if diff := cmp.Diff(portable(command.Output), portable(r.succeed(0, "myriad", line.args()...))); diff != "" {
			r.Errorf("%s prints something else (-page +product):\n%s", command.Text, diff)
		}
		return
	}
	switch status := line.shrink(); line.command {
	case "play":
		r.playOut(line)
	case "host":
		r.host(line)
	case "join":
		r.join(line)
	default:
		r.succeed(status, "myriad", line.args()...)
	}
}

// portable drops the lines of a result that depend on the machine, or on the size of the catalogues.
func portable(output string) []string {
	return slices.DeleteFunc(strings.Split(output, "\n"), regexp.MustCompile(`^(Device|Speed|Recorded) `).MatchString)
}

// findSwiftShader heeds MYRIAD_SWIFTSHADER, as the other tests on that driver do.
func (r *reader) findSwiftShader(env []string) {
	switch manifest := os.Getenv("MYRIAD_SWIFTSHADER"); {
	case manifest == "" || !strings.Contains(strings.Join(env, " "), "vk_swiftshader_icd.json"):
	case manifest == "none" && os.Getenv("CI") == "":
		r.Skip("MYRIAD_SWIFTSHADER is none")
	default:
		r.env = append(r.env, "VK_ICD_FILENAMES="+manifest)
	}
}

// playOut closes a window once its battle has stopped, or at once if it has none.
func (r *reader) playOut(line *invocation) {
	p := r.open(line.command, line.args()[1:]...)
	switch {
	case line.has("workshop"):
		p.awaitTitle("workshop")
	case len(line.arguments) > 0:
		p.awaitTitle("at tick|wins")
	}
	p.shoot()
	p.interrupt()
	if p.awaitEnd(); !p.process.ProcessState.Success() {
		r.Fatalf("%s: %v\n%s", p.process, p.process.ProcessState, p.stderr())
	}
}

type hostedGame struct {
	process       *exec.Cmd
	address, code string
}

// host leaves the game waiting on a free port of loopback. Its guest has the window.
func (r *reader) host(line *invocation) {
	if r.hosted != nil {
		r.join(r.parse([]string{"join", "--headless"}))
	}
	line.set("listen", "127.0.0.1:0").set("players", "2").set("headless", "true").drop("size")
	process := exec.Command("myriad", line.args()...) // it outlives this command's test
	process.Dir, process.Env, process.SysProcAttr = r.folder, r.env, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	news, err := process.StderrPipe()
	r.check(err)
	r.check(process.Start())
	var said string
	for lines := bufio.NewScanner(news); lines.Scan(); said += lines.Text() + "\n" {
		if m := regexp.MustCompile(`myriad join (127\.0\.0\.1:\d+) --code (\S+)`).FindStringSubmatch(lines.Text()); m != nil {
			r.hosted = &hostedGame{process, m[1], m[2]}
			return
		}
	}
	r.Fatalf("%s did not say how to join: %v\n%s", process, process.Wait(), said)
}

// join calls the page's last host, whatever address it was written with.
func (r *reader) join(line *invocation) {
	game := r.hosted
	if game == nil {
		r.Fatal("no command before it hosts a game")
	}
	r.hosted = nil
	defer func() { _ = game.process.Process.Kill() }()
	line.arguments = []string{game.address}
	if line.set("code", game.code); line.has("headless") {
		r.succeed(0, "myriad", line.args()...)
	} else {
		r.playOut(line)
	}
	r.check(game.process.Wait())
}
