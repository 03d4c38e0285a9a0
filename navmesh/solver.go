package navmesh

import (
	"math/bits"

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
	pool                                           *pagePool
	dirty, busy, startList, seedList, finishedList *gpu.Buffer
	reset, seed, pick, relax, spill, publishPass   *gpu.Program

	starts   []twin.PageStart
	seeds    []twin.Seed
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
		pool:       newPagePool(set, maxTiles),
		picks:      max(tilesPerTick/roundsPerTick, 1),
		busyRounds: make([]uint32, MaxFields),
		listParams: new(twin.ListParams),
		pickParams: new(twin.PickParams),
	}
	s.dirty = set.Table("dirtyPages", make([]byte, 4*maxTiles))
	s.busy = set.Table("busyRounds", gpu.Bytes(s.busyRounds))
	s.startList = set.Buffer("pageStarts", 0)
	s.seedList = set.Buffer("seeds", 0)
	s.finishedList = set.Buffer("finishedPages", 0)
	set.Buffer("pageKeys", 4*maxTiles).Fill(0)
	set.Buffer("pageGauges", 4*maxTiles).Fill(0)
	set.Buffer("picks", 4*s.picks)
	set.Buffer("tilesSolved", 4).Fill(0)
	for i := range s.progress {
		s.progress[i] = set.Readback("field progress", s.busy.Size())
	}
	pass := func(name string) *gpu.Program { return set.Program(nil, gpu.Shader(shaders.Lookup(name))) }
	s.reset, s.pick, s.relax = pass("reset.comp"), pass("pick.comp"), pass("relax.comp")
	s.seed, s.spill, s.publishPass = pass("seed.comp"), pass("spill.comp"), pass("publish.comp")
	return s
}

// each runs a pass with some invocations for each entry of a list.
func (s *solver) each(pass *gpu.Program, invocations int, list *gpu.Buffer, entries []byte, count int) error {
	if count == 0 {
		return nil
	}
	if err := list.Grow(len(entries) / count * firstPages << bits.Len(uint(count/firstPages))); err != nil {
		return err
	}
	list.Write(0, entries)
	s.listParams.Count = uint32(count)
	pass.Dispatch(count*invocations, gpu.BytesOf(s.listParams))
	return nil
}

func (s *solver) prepare() error {
	if err := s.pool.upload(); err != nil {
		return err
	}
	starts, seeds := s.starts, s.seeds
	s.starts, s.seeds = s.starts[:0], s.seeds[:0]
	if err := s.each(s.reset, s.reset.GroupSize(), s.startList, gpu.Bytes(starts), len(starts)); err != nil {
		return err
	}
	return s.each(s.seed, 1, s.seedList, gpu.Bytes(seeds), len(seeds))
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

func (s *solver) runRound() {
	picks := int(s.pickParams.Picks)
	s.pick.Dispatch(1, gpu.BytesOf(s.pickParams))
	s.relax.Dispatch(picks*s.relax.GroupSize(), nil)
	s.spill.Dispatch(picks*s.spill.GroupSize(), nil)
}

// warmUp runs a round over no pages, for drivers that compile a shader when it first runs.
func (s *solver) warmUp() {
	*s.pickParams = twin.PickParams{Picks: 1}
	s.runRound()
}

// work publishes the finished pages and then, if any are unfinished, runs a tick's rounds.
func (s *solver) work(unfinished int) error {
	finished := s.finished
	s.finished = s.finished[:0]
	if err := s.each(s.publishPass, s.publishPass.GroupSize(), s.finishedList, gpu.Bytes(finished), len(finished)); err != nil || unfinished == 0 {
		s.unread = 0
		return err
	}
	pages, picks := uint32(len(s.pool.keys)), min(unfinished, s.picks)
	for range roundsPerTick {
		s.round++
		first := uint32(uint64(s.round*twin.KeyFactor) * uint64(pages) >> 32)
		*s.pickParams = twin.PickParams{Pages: pages, First: first, Picks: uint32(picks), Round: s.round}
		s.runRound()
	}
	s.readbackOf(s.round).Start(s.busy)
	s.unread++
	return nil
}
