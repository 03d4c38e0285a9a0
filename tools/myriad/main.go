// Myriad simulates and draws battles of up to millions of units on the GPU.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/interrupt"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

const description = `Myriad simulates and draws large battles on the GPU, with the same result on every device.

Example:

	myriad run clash --shot clash.png`

// globals are the flags of every command.
type globals struct {
	JSON    bool        `help:"Print one JSON document on standard output."`
	Backend backendName `placeholder:"NAME" help:"Use gl or vulkan. Only gl draws."`
	Device  *deviceFlag `placeholder:"N" help:"Use this device, as 'myriad devices' numbers it within its back end; bench also takes all. By default a real GPU is preferred."`
	Shaders fileName    `placeholder:"DIR" help:"Run the edited shaders in this folder in place of the built-in ones."`
	Version versionFlag `help:"Print the version."`

	outputs  *outfile.Set
	signals  *interrupt.Listener
	answered atomic.Bool // standard output has its document
}

type commandLine struct {
	globals

	Run       runCommand       `cmd:"" help:"Simulate a scenario with no window."`
	Play      playCommand      `cmd:"" help:"Play in a window: the start screen, or a scenario, a save or a replay."`
	Replay    replayCommand    `cmd:"" help:"Play a recorded battle again, and check its hashes."`
	Host      hostCommand      `cmd:"" help:"Start a network game."`
	Join      joinCommand      `cmd:"" help:"Join a network game."`
	Bench     benchCommand     `cmd:"" help:"Time fixed scenes on a device, and check that it computes them right."`
	Sweep     sweepCommand     `cmd:"" help:"Run a scenario for many seeds and values, here or on Slurm, and report its odds."`
	SweepTask sweepTaskCommand `cmd:"" hidden:"" help:"Make one task's share of a sweep on Slurm."`
	Check     checkCommand     `cmd:"" help:"Validate scenarios, saves and replays without running them."`
	Scenarios scenariosCommand `cmd:"" help:"List the built-in scenarios, or print one as a file to start from."`
	Rules     rulesCommand     `cmd:"" help:"Print a unit type's fields, under any technologies."`
	Skill     skillCommand     `cmd:"" help:"Roll skills from seeds: print, write, draw, film or rank them."`
	Path      pathCommand      `cmd:"" help:"Trace routes through flow fields, and draw them."`
	Bake      bakeCommand      `cmd:"" help:"Bake a glTF model, and report its clips and levels of detail."`
	Provinces provincesCommand `cmd:"" help:"Turn a colour image into provinces: meshes, borders, neighbours and labels."`
	Compare   compareCommand   `cmd:"" help:"Compare benchmark reports, and tell change from noise."`
	Sources   shadersCommand   `cmd:"" name:"shaders" help:"Write out the built-in shaders, to edit."`
	Devices   devicesCommand   `cmd:"" help:"List the devices that can run a battle."`
	Doctor    doctorCommand    `cmd:"" help:"Explain what is wrong with this machine's drivers, and check each device's hash."`
	Probe     probeCommand     `cmd:"" hidden:"" name:"doctor-probe" help:"Ask the drivers one of the doctor's questions."`

	Completion completionCommand `cmd:"" help:"Print the script by which bash, zsh or fish completes these commands."`
	Complete   completeCommand   `cmd:"" hidden:"" help:"List what may finish a command line."`
}

func main() {
	// A reader that leaves early is then a failed write, after which unfinished files are removed.
	signal.Ignore(syscall.SIGPIPE)
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	var line commandLine
	if err := line.execute(args); err != nil {
		// A line that does not parse sets no flags.
		line.JSON = line.JSON || slices.Contains(args, "--json")
		os.Exit(line.fail(err))
	}
}

func (line *commandLine) execute(args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	parser, err := kong.New(line, kong.Name("myriad"), kong.Description(description),
		kong.HelpOptions{Compact: true, WrapUpperBound: 110})
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return misuse.Error{Cause: err}
	}
	line.outputs = &outfile.Set{StdoutIsTaken: line.JSON}
	defer line.outputs.Discard()
	line.signals = interrupt.Listen(line.abandon)
	return command.Run(&line.globals)
}
