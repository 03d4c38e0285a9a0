package main

import (
	"errors"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/sweep"
)

type sweepCommand struct {
	Scenario string `arg:"" optional:"" default:"clash" offers:"scenarios,files" help:"A scenario file or a built-in name; clash by default."`

	Out   fileName   `required:"" placeholder:"DIR" help:"Write results.csv and report.html there."`
	Seeds seedList   `placeholder:"LIST" help:"Seeds and ranges of them, such as 1-100,250; by default the scenario's seed."`
	Set   factorList `placeholder:"KEY=V1,V2" help:"Give a key of the scenario each of these values in turn. Several are crossed."`
	Ticks *lastTick  `placeholder:"N" help:"Stop each run at tick N, in place of the scenario's ticks."`

	clusterFlags `group:"On a cluster:"`
}

type clusterFlags struct {
	Slurm      bool          `help:"Run as a job array on Slurm, and merge its results as they come."`
	GPUs       sbatchValue   `name:"gpus" placeholder:"[TYPE:]N" help:"The GPUs of each task, as sbatch takes them; 0 for none."`
	Gres       sbatchValue   `placeholder:"LIST" help:"The same as generic resources; gpu:1 by default."`
	Partition  sbatchValue   `placeholder:"NAME" help:"The partition to run in."`
	Time       sbatchValue   `placeholder:"LIMIT" help:"Each task's time limit, such as 30 or 2:00:00."`
	Account    sbatchValue   `placeholder:"NAME" help:"The account to charge."`
	Sbatch     sbatchOptions `placeholder:"OPTION" help:"Pass any other long option to sbatch, as in --sbatch=--mem=8G. It may be repeated."`
	Tasks      taskCount     `placeholder:"N" default:"100" help:"Share the runs among at most N tasks; 100 by default."`
	MaxRunning taskCount     `placeholder:"N" help:"Let at most N tasks run at once."`
	Retries    retryCount    `placeholder:"N" default:"2" help:"Submit what failed tasks left undone up to N more times; 2 by default."`
	Detach     bool          `help:"Return once the job is in the queue. The same command later merges its results."`
}

func (*sweepCommand) Help() string {
	return `It runs every seed with every combination of values. After Ctrl-C or a kill, the same command goes on from where it was, and with more seeds or values it adds their rows.

Example:

	myriad sweep battle.toml --seeds 1-100 --set army.west.count=1000,2000 --out odds
	myriad sweep battle.toml --seeds 1-10000 --out odds --slurm --partition gpu --time 2:00:00`
}

func (c *sweepCommand) Run(g *globals, line *kong.Context) (err error) {
	given := flagsOf(line)
	if err := errors.Join(
		given.onlyWith([]string{"--slurm"},
			"--gpus", "--gres", "--partition", "--time", "--account", "--sbatch", "--tasks", "--max-running", "--retries", "--detach"),
		given.notBoth("--slurm", "--device"), given.notBoth("--detach", "--retries"),
	); err != nil {
		return err
	}
	plan := sweep.Plan{Scenario: c.Scenario, Ticks: (*scenario.Tick)(c.Ticks), Seeds: c.Seeds.seeds, Factors: c.Set.factors, Out: string(c.Out)}
	if plan.Device, err = g.choice(); err != nil {
		return err
	}
	if plan.Cluster, err = c.cluster(); err != nil {
		return err
	}
	prepared, err := sweep.Prepare(plan)
	if err != nil {
		return err
	}
	console.Warn(prepared.Warnings...)
	outcome, err := prepared.Run(g.signals.Watch())
	if err != nil {
		return err
	}
	console.Warn(outcome.Warnings[len(prepared.Warnings):]...)
	outcome.Warnings = append(outcome.Warnings, device.ShaderWarnings(plan.Device.Shaders)...) // which choice has told
	return g.answer(outcome)
}

// cluster returns nil without --slurm.
func (f clusterFlags) cluster() (*sweep.Cluster, error) {
	if !f.Slurm {
		return nil, nil
	}
	var options []string
	for name, value := range map[string]sbatchValue{"gpus": f.GPUs, "gres": f.Gres, "partition": f.Partition, "time": f.Time, "account": f.Account} {
		if value != "" {
			options = append(options, "--"+name+"="+string(value))
		}
	}
	slices.Sort(options)
	program, err := os.Executable()
	return &sweep.Cluster{
		Options: append(options, f.Sbatch.options...), Tasks: int(f.Tasks), AtOnce: int(f.MaxRunning), Retries: int(f.Retries),
		Detach: f.Detach, Command: []string{program, "sweep-task"},
	}, err
}

// sweepTaskCommand is what the batch script of sweep --slurm runs.
type sweepTaskCommand struct {
	Folder string     `arg:"" name:"dir" help:"The job's folder, within the sweep's."`
	Task   taskNumber `arg:"" help:"The task's number in the array."`
}

func (*sweepTaskCommand) Help() string {
	return `Example:

	myriad sweep-task odds/slurm/1 0`
}

func (c *sweepTaskCommand) Run(g *globals) error {
	part, err := sweep.Task(g.signals.Watch(), c.Folder, int(c.Task))
	if err != nil {
		return err
	}
	return g.answer(part)
}
