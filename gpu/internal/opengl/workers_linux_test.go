package opengl

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/myriad-sim/myriad/gpu/internal/workers"
)

func TestEachSoftwareWorkerHasACoreOfItsOwn(t *testing.T) {
	count, err := Count()
	if err != nil {
		t.Fatal(err)
	}
	d, err := Open(count-1, false) // Mesa lists its software device last
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if name, _ := os.ReadFile(workers.OwnName); strings.TrimSpace(string(name)) == "myriad-compute" {
		t.Error("the calling thread has kept the workers' name")
	}
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		t.Fatal(err)
	}
	ids := workers.All()
	if !d.Info().Software || len(ids) != allowed.Count() {
		t.Skipf("%s has %d compute workers for %d cores", d.Info().Name, len(ids), allowed.Count())
	}
	taken := map[unix.CPUSet]bool{}
	for _, id := range ids {
		var cores unix.CPUSet
		if err := unix.SchedGetaffinity(id, &cores); err != nil || cores.Count() != 1 || taken[cores] {
			t.Errorf("worker %d has %d cores, or shares one: %v", id, cores.Count(), err)
		}
		taken[cores] = true
	}
}
