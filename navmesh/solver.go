package navmesh

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
	"github.com/myriad-sim/myriad/shaders"
)

const (
	// A front crosses about one tile a round.
	roundsPerTick = 4
	// Progress is read this many ticks late on every device, so that none has to wait for it.
	progressLag = 3
)

// solver runs the passes that solve fields.
type solver struct {
	pool                                   *pool
	dirty, busy, startList, finishedList   *gpu.Buffer
	reset, pick, relax, spill, publishPass *gpu.Program

	starts   []twin.PageStart
	finished []uint32
	picks    int
	round    uint32

	progress   [progressLag]*gpu.Readback // a ring, by the tick's last round
	unread     int
	busyRounds []uint32
	listParams *twin.ListParams
	pickParams *twin.PickParams
}

func newSolver(set *gpu.Set, maxTiles, tilesPerTick int) *solver {
	s := &solver{
		pool:       newPool(set, maxTiles),
		picks:      max(tilesPerTick/roundsPerTick, 1),
		busyRounds: make([]uint32, MaxFields),
		listParams: new(twin.ListParams),
		pickParams: new(twin.PickParams),
	}
	s.dirty = set.Table("dirtyPages", make([]byte, 4*maxTiles))
	s.busy = set.Table("busyRounds", gpu.Bytes(s.busyRounds))
	s.startList = set.Buffer("pageStarts", 0)
	s.finishedList = set.Buffer("finishedPages", 0)
	set.Buffer("pageKeys", 4*maxTiles)
	set.Buffer("pageGauges", 4*maxTiles)
	set.Buffer("picks", 4*s.picks)
	for i := range s.progress {
		s.progress[i] = set.Readback("field progress", s.busy.Size())
	}
	pass := func(name string) *gpu.Program { return set.Program(nil, gpu.Shader(shaders.Lookup(name))) }
	s.reset, s.pick, s.relax = pass("reset.comp"), pass("pick.comp"), pass("relax.comp")
	s.spill, s.publishPass = pass("spill.comp"), pass("publish.comp")
	return s
}

// eachPage runs a pass with a workgroup for each entry of a list.
func (s *solver) eachPage(pass *gpu.Program, list *gpu.Buffer, entries []byte, count int) error {
	if count == 0 {
		return nil
	}
	if err := list.Grow(len(entries)); err != nil {
		return err
	}
	list.Write(0, entries)
	s.listParams.Count = uint32(count)
	pass.Dispatch(count*pass.GroupSize(), gpu.BytesOf(s.listParams))
	return nil
}

func (s *solver) prepare() error {
	if err := s.pool.upload(); err != nil {
		return err
	}
	starts := s.starts
	s.starts = s.starts[:0]
	return s.eachPage(s.reset, s.startList, gpu.Bytes(starts), len(starts))
}

func (s *solver) readbackOf(round uint32) *gpu.Readback {
	return s.progress[round/roundsPerTick%progressLag]
}

// lateProgress returns the last round of an earlier tick, and the round in which each field last
// had work by then. The round is 0 when no report is due.
func (s *solver) lateProgress() (round uint32, busy []uint32, err error) {
	if s.unread < progressLag {
		return 0, nil, nil
	}
	s.unread--
	round = s.round - uint32(s.unread)*roundsPerTick
	return round, s.busyRounds, s.readbackOf(round).Await(gpu.Bytes(s.busyRounds))
}

// work publishes the finished pages and then, if any field is unfinished, runs a tick's rounds.
func (s *solver) work(unfinished bool) error {
	finished := s.finished
	s.finished = s.finished[:0]
	if err := s.eachPage(s.publishPass, s.finishedList, gpu.Bytes(finished), len(finished)); err != nil || !unfinished {
		s.unread = 0
		return err
	}
	pages := uint32(len(s.pool.keys))
	for range roundsPerTick {
		s.round++
		first := uint32(uint64(s.round*twin.KeyFactor) * uint64(pages) >> 32)
		*s.pickParams = twin.PickParams{Pages: pages, First: first, Picks: uint32(s.picks), Round: s.round}
		s.pick.Dispatch(1, gpu.BytesOf(s.pickParams))
		s.relax.Dispatch(s.picks*s.relax.GroupSize(), nil)
		s.spill.Dispatch(s.picks*s.spill.GroupSize(), nil)
	}
	s.readbackOf(s.round).Start(s.busy)
	s.unread++
	return nil
}
