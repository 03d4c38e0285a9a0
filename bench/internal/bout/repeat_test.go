package bout

import (
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

func TestAFrameOnAnIdleDeviceCostsItsLongerSideNotBoth(t *testing.T) {
	for _, c := range []struct{ cpu, device, want time.Duration }{{10, 30, 30}, {30, 10, 30}} {
		f := gpu.Frame{
			Time: gpu.Interval{Start: 100, Length: c.cpu + c.device}, CPU: gpu.Interval{Start: 100, Length: c.cpu},
			Spans: []gpu.Span{{Waits: true}, {GPU: gpu.Interval{Start: 100 + c.cpu, Length: c.device}}},
		}
		if got := overlapped(f); got.Length != c.want || got.End() != f.Time.End() {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
