package economy

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
)

// AppendState implements system.System.
func (e *Economy) AppendState(state []byte) []byte {
	state = hashing.Ints(e.appendTerms(state), e.changes, int(e.counted), e.room, len(e.drafted))
	state = hashing.List(hashing.List(hashing.List(hashing.List(state, e.tenants), e.busy), e.tallies), e.griefs)
	for _, d := range e.drafted {
		state = hashing.Ints(state, int(d.tick), d.count)
	}
	for i := range e.realms {
		r := &e.realms[i]
		state = append(append(append(state, gpu.BytesOf(&r.Books)...), gpu.BytesOf(&r.deeds)...), gpu.BytesOf(&r.account)...)
		state = hashing.Flags(hashing.Ints(state, int(r.haste)), r.unsettled, e.device.wars)
	}
	for i := range e.holdings {
		state = e.holdings[i].appendState(hashing.Ints(state, int(e.town.Buildings[i].Health), int(e.town.Buildings[i].Founded)))
	}
	for _, c := range e.crews {
		state = hashing.Ints(state, int(c.resource), c.site, c.mine, c.store, c.heads, int(c.near.X), int(c.near.Y), int(c.opened), int(c.hired), int(c.yielded), c.routed)
		state = hashing.Flags(state, c.anchors)
	}
	for _, site := range e.land.sites {
		state = hashing.Ints(state, site.Left, site.Mine, int(site.shunned))
	}
	return state
}

// appendTerms appends the rules that no table on the device holds.
func (e *Economy) appendTerms(state []byte) []byte {
	state = hashing.Ints(state, int(e.terms.TaxPeriod), int(e.terms.GrowthPeriod))
	for _, r := range e.terms.Resources {
		state = hashing.Ints(state, int(r.Tax), r.Load, int(r.Time))
	}
	for _, study := range e.terms.Studies {
		state = hashing.List(hashing.List(hashing.Ints(state, int(study.Time)), study.Cost[:]), study.Requires)
	}
	for i := range e.rules.Rows() {
		trade := &e.rules.Rows()[i].Trade
		state = hashing.List(hashing.List(hashing.Ints(state, int(trade.BuildTime), int(trade.Upkeep), int(trade.Haste)), trade.Cost[:]), trade.Produces[:])
	}
	return e.appendRoles(state)
}

// appendRoles appends what the rules say of each type by name, since a hash holds no names.
func (e *Economy) appendRoles(state []byte) []byte {
	types := e.world.Scenario.Types
	for i := range types {
		t := &types[i]
		is := func(name string) bool { return len(t.Trade.Bases) > 0 && t.Trade.Bases[0] == name }
		state = hashing.Flags(state, IsRampart(t))
		for _, r := range e.terms.Resources {
			state = hashing.Flags(state, r.Mine == "", t.Is(r.Mine), t.Is(r.Store))
		}
		for _, study := range e.terms.Studies {
			state = hashing.Flags(state, t.Is(study.At), slices.ContainsFunc(study.Unlocks, is))
		}
		for k := range types {
			state = hashing.Flags(state, slices.ContainsFunc(types[k].Trade.Trains, is))
		}
	}
	return state
}

func (h *holding) appendState(state []byte) []byte {
	w := &h.works
	state = hashing.Ints(state, int(h.stage), h.slot, h.row, int(h.life), int(h.given), int(h.givenAfter), int(w.ordered), w.time, w.done, len(h.queue))
	state = hashing.List(hashing.Flags(state, w.repair), w.paid[:])
	for _, j := range h.queue {
		state = hashing.List(hashing.Ints(state, j.study, int(j.levy), j.batches, j.size, int(j.group), int(j.gathers), j.effort, j.done), j.paid[:])
		if j.repeat > 0 {
			state = hashing.Ints(state, j.repeat)
		}
	}
	if r := h.rally; r.set {
		state = hashing.Ints(state, int(r.at.X), int(r.at.Y), int(r.gathers))
	}
	return state
}
