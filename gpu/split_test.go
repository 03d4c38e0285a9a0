package gpu

import "testing"

// ledger loads, stores and adds at both ends of a buffer whose records do not divide a block.
var ledger = Shader{Name: "ledger.comp", GLSL: `#version 430
layout(local_size_x = 2) in;
struct Entry { uvec2 pair; uint sum; uint mark; uint next; uint spare; };
layout(std430, binding = 1) buffer Entries { Entry entries[]; }; // 24 bytes each
layout(std430, binding = 2) buffer Result { uint result[]; };
uint calls = 0u;
uint mine() {
    calls++;
    return gl_LocalInvocationID.x * uint(entries.length() - 1);
}
void main() {
    uint lane = gl_LocalInvocationID.x;
    entries[mine()] = Entry(uvec2(7u, 8u), 10u * (lane + 1u),
                            0u, mine(), 0u);
    uint before = atomicAdd(entries[entries[mine()].next].sum, entries[mine()].pair[lane]);
    if (before == 20u) entries[mine()].mark |= 5u; else entries[mine()].mark += 3u;
    result[2u * lane] = calls;
    result[2u * lane + 1u] = uint(entries.length());
}
`}

func wantLedger(t *testing.T, p *Program, entries, result *Buffer) {
	t.Helper()
	p.Dispatch(2, nil)
	count := uint32(entries.Size() / 24)
	wantWords(t, result, 5, count, 5, count)
	for at, want := range map[uint32][6]uint32{0: {7, 8, 17, 3, 0}, count - 1: {7, 8, 28, 5, count - 1}} {
		var got [6]uint32
		if err := entries.Read(24*int(at), BytesOf(&got)); err != nil || got != want {
			t.Errorf("entry %d of %d is %v, want %v (%v)", at, count, got, want, err)
		}
	}
}

func TestAShaderWritesABufferThatOutgrowsAStorageBlock(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		d.info.MaxBlock = 1000 // of which 768 bytes are whole records, and aligned
		entries, result := bufferOf(t, d, "entries", make([]uint32, 12)...), bufferOf(t, d, "result", 0, 0, 0, 0)
		p := programOf(t, d, Buffers{"entries": entries, "result": result}, ledger)
		for _, count := range []int{2, 40, 42, 64, 66, 100} {
			if err := entries.Grow(24 * count); err != nil {
				t.Fatal(err)
			}
			wantLedger(t, p, entries, result)
		}
	})
}

func TestAShaderWritesTheEndOfABufferPastTheDriversOwnLimit(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		entries, err := d.NewBuffer("entries", 24*6_000_000) // Mesa's blocks hold 128 MiB
		if err != nil {
			t.Fatal(err)
		}
		result := bufferOf(t, d, "result", 0, 0, 0, 0)
		wantLedger(t, programOf(t, d, Buffers{"entries": entries, "result": result}, ledger), entries, result)
	})
}

func TestABufferThatCannotBeSplitIsRefusedByName(t *testing.T) {
	d := openDevice(t, Options{})
	d.info.MaxBlock = 16
	programOf(t, d, Buffers{"source": bufferOf(t, d, "few", 0, 0, 0, 0), "result": bufferOf(t, d, "many", make([]uint32, 8)...)}, add).Dispatch(4, word(1))
	wantError(t, d.Err(), `buffer "many" has 32 bytes, and its block may have 16`)
}
