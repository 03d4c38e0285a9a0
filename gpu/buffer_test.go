package gpu

import (
	"errors"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func TestBufferKeepsWhatIsWrittenAtAnOffset(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		b := bufferOf(t, openStrict(t), "b", 1, 2, 3, 4)
		b.Write(4, Bytes([]uint32{20, 30}))
		wantWords(t, b, 1, 20, 30, 4)
		var last uint32
		if err := b.Read(12, BytesOf(&last)); err != nil || last != 4 {
			t.Errorf("read %d, %v at an offset", last, err)
		}
	})
}

func TestWritesSurviveTheUploadRingWrappingAndOverflowing(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		want := make([]uint32, 2_500_000)
		for i := range want {
			want[i] = uint32(i) * 2654435761
		}
		for _, chunk := range []int{10_001, len(want)} {
			b := bufferOf(t, d, "b", make([]uint32, len(want))...)
			for at := 0; at < len(want); at += chunk {
				b.Write(4*at, Bytes(want[at:min(at+chunk, len(want))]))
			}
			if !slices.Equal(wordsOf(t, b), want) {
				t.Errorf("writes of %d words were lost", chunk)
			}
		}
	})
}

func TestShaderReadsALargeTableThatWasWrittenOverAFill(t *testing.T) {
	fetch := Shader{Name: "test/fetch.comp", GLSL: `#version 430
layout(local_size_x = 64) in;
layout(std430, binding = 1) writeonly buffer Result { uint result[]; };
layout(binding = 2) uniform usamplerBuffer source_x1;
void main() { result[gl_GlobalInvocationID.x] = texelFetch(source_x1, int(gl_GlobalInvocationID.x)).x; }
`}
	onEachBackend(t, func(t *testing.T) {
		for _, words := range []int{1 << 10, 1 << 15, 1 << 18} {
			want := make([]uint32, words)
			for i := range want {
				want[i] = uint32(i + 1)
			}
			set := openDevice(t, Options{}).NewSet(nil)
			set.Table("source", Bytes(want))
			result := set.Buffer("result", 4*words)
			program := set.Program(nil, fetch)
			if err := set.Err(); err != nil {
				t.Fatal(err)
			}
			if program.Dispatch(words, nil); !slices.Equal(wordsOf(t, result), want) {
				t.Errorf("a table of %d words was lost", words)
			}
			set.Close()
		}
	})
}

func TestFillSetsEveryWord(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		b := bufferOf(t, openStrict(t), "b", 1, 2, 3, 4)
		for _, value := range []uint32{0, 0xFFFFFFFF, 0x07070707, 7, 0x01020304} {
			b.Fill(value)
			wantWords(t, b, value, value, value, value)
		}
	})
}

func TestGrowKeepsContentsAndZeroesTheRest(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		b := bufferOf(t, d, "b", 1, 2, 3, 4)
		before := d.Allocated()
		if err := errors.Join(b.Grow(20), b.Grow(4)); err != nil {
			t.Fatal(err)
		}
		wantWords(t, b, 1, 2, 3, 4, 0, 0, 0, 0)
		if more := d.Allocated() - before; more != 16 {
			t.Errorf("it took %d more bytes, want 16", more)
		}
	})
}

func TestProgramsFollowABufferThatSwapsOrGrows(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		source, result := bufferOf(t, d, "source", 1, 2, 3, 4), bufferOf(t, d, "result", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"source": source, "result": result}, add)
		for range 3 {
			p.Dispatch(4, word(10))
			source.Swap(result)
		}
		wantWords(t, source, 31, 32, 33, 34)
		if err := errors.Join(source.Grow(32), result.Grow(32)); err != nil {
			t.Fatal(err)
		}
		p.Dispatch(8, word(1))
		wantWords(t, result, 32, 33, 34, 35, 1, 1, 1, 1)
	})
}

func TestTooLargeABufferIsRefusedWithoutFailingTheDevice(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		_, err := d.NewBuffer("vast", d.Info().MaxBuffer+1)
		if !errors.Is(err, ErrNoRoom) {
			t.Errorf("got %v, want ErrNoRoom", err)
		}
		wantError(t, err, `"vast"`, "one may hold")
	})
}

func TestReadbackHoldsBuffersEndToEndAsTheyWereAtItsStart(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		a, b := bufferOf(t, d, "a", 1, 2, 3, 4), bufferOf(t, d, "b", 5, 6, 7, 8)
		r, err := d.NewReadback("r", 32)
		if err != nil {
			t.Fatal(err)
		}
		r.Start(a, b)
		a.Fill(0)
		for range 2 {
			got := make([]uint32, 8)
			if err := r.Await(Bytes(got)); err != nil || !slices.Equal(got, []uint32{1, 2, 3, 4, 5, 6, 7, 8}) {
				t.Errorf("got %v, %v", got, err)
			}
		}
	})
}

func TestSetFreesWhatItCreatedAndNotWhatItShares(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		shared := bufferOf(t, d, "result", 0, 0, 0, 0)
		before := d.Allocated()
		set := d.NewSet(Buffers{"result": shared})
		table := set.Table("table", Bytes([]uint32{1, 2}))
		set.Readback("readback", 64)
		p := set.Program(Buffers{"source": table}, add)
		if err := set.Err(); err != nil {
			t.Fatal(err)
		}
		p.Dispatch(4, word(1))
		set.Close()
		wantWords(t, shared, 2, 3, 1, 1)
		if d.Allocated() != before {
			t.Errorf("%d bytes are allocated, want %d", d.Allocated(), before)
		}
	})
}

func TestSetKeepsItsFirstFailureAndThenCreatesNothing(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		before := d.Allocated()
		set := d.NewSet(nil)
		set.Buffer("vast", d.Info().MaxBuffer+1).Fill(0)
		set.Table("small", word(1))
		set.Program(nil, add)
		wantError(t, set.Err(), `"vast"`)
		if d.Allocated() != before {
			t.Errorf("%d bytes are allocated, want %d", d.Allocated(), before)
		}
		set.Close()
	})
}

func TestBuffersOutnumberTheAllocationsThatADriverAllows(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{})
		buffers := make([]*Buffer, 5000)
		for i := range buffers {
			buffers[i] = bufferOf(t, d, "b", uint32(i), 1, 2, 3)
		}
		for i := 0; i < len(buffers); i += 357 {
			wantWords(t, buffers[i], uint32(i), 1, 2, 3)
		}
	})
}

// lost is a device that has failed, and says so when it is next asked for memory.
type lost struct{ driver.Device }

var errLost = errors.New("the driver lost the device")

func (lost) Err() error                                   { return errLost }
func (lost) NewBuffer(string, int) (driver.Buffer, error) { return 0, errLost }

func TestALostDeviceIsNoLackOfRoom(t *testing.T) {
	d := openDevice(t, Options{})
	d.driver = lost{d.driver}
	if _, err := d.NewBuffer("late", 16); !errors.Is(err, errLost) || errors.Is(err, ErrNoRoom) {
		t.Errorf("got %v", err)
	}
}
