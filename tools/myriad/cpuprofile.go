package main

import (
	"bytes"
	"runtime/pprof"
	"sync"

	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// cpuProfileFlag is for any command whose Go code is worth profiling.
type cpuProfileFlag struct {
	CPUProfile fileName `name:"cpuprofile" placeholder:"F" help:"Write a profile of Go's side, for 'go tool pprof'."`
}

// start profiles until stop, or until the outputs are committed or discarded, whichever is first.
func (f cpuProfileFlag) start(outputs *outfile.Set) (stop func(), err error) {
	if f.CPUProfile == "" {
		return func() {}, nil
	}
	file, err := outputs.Create("--cpuprofile", string(f.CPUProfile))
	if err != nil {
		return nil, err
	}
	var samples bytes.Buffer // pprof would drop a failure to write
	if err := pprof.StartCPUProfile(&samples); err != nil {
		return nil, err
	}
	stop = sync.OnceFunc(pprof.StopCPUProfile)
	outputs.StopFirst(stop)
	outputs.WriteLast(func() error {
		stop()
		_, err := samples.WriteTo(file)
		return err
	})
	return stop, nil
}
