package economy

import (
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// device is the economy's buffers and passes.
type device struct {
	shape   twin.EconomyShape
	works   []twin.Work       // of this tick
	healths []scenario.Points // by row, as they were when those were worked out
	wars    bool              // there has been one

	shared, crews, crafts, lodes, burdens, chores, claims *gpu.Buffer
	accounts, precincts, setbacks, lots, workList         *gpu.Buffer
	groupHeads, nationHeads, inspections, assays          *gpu.Buffer

	reportedAccounts, reportedGroups, reportedNations *report.Attachment
	reportedBuildings, reportedAssays                 *report.Attachment

	toil, haul, disarm, reckon, tell, assay *gpu.Program
	call, hire                              pass.With[twin.HireParams]
	mend                                    pass.With[twin.ListParams]
}

func (e *Economy) newDevice() device {
	set, slots, nations, reports := e.world.Set, e.world.Store.Slots, len(e.realms), e.world.Reports
	d := device{shape: twin.EconomyShape{
		FirstCrewGroup: uint32(e.staff.AddGroups(2 * len(e.crews))), Crews: uint32(len(e.crews)),
		Resources: uint32(len(e.terms.Resources)), Nations: uint32(nations), FirstBuildingSlot: uint32(e.staff.UnitSlots()),
	}}
	records := make([]twin.Crew, len(e.crews))
	for i := range records {
		records[i] = e.recordOf(i)
	}
	d.shared, d.crews, d.crafts = set.Table("economy", gpu.BytesOf(&d.shape)), set.Table("crews", gpu.Bytes(records)), set.Table("crafts", nil)
	d.lodes, d.claims = set.Table("lodes", gpu.Bytes(e.land.lodes)), pass.Lend(set, "ranks", "lodeClaims")
	d.burdens, d.chores = pass.Zeroed(set, "burdens", twin.SizeOfBurden*slots), pass.Zeroed(set, "chores", twin.SizeOfChore*slots)
	d.accounts, d.precincts = pass.Zeroed(set, "accounts", 4*accountWords*nations), pass.Zeroed(set, "precincts", twin.SizeOfPrecinct*nations)
	d.setbacks = pass.Zeroed(set, "setbacks", twin.SizeOfTally*len(e.tallies))
	d.lots, d.workList = set.Buffer("lots", twin.SizeOfLot*(mostLots+1)), set.Buffer("works", twin.SizeOfWork*len(e.tenants))
	pass.Zeroed(set, "jobless", 4)
	d.groupHeads = pass.Zeroed(set, "groupHeads", 4*(int(d.shape.FirstCrewGroup)+2*len(e.crews)))
	d.nationHeads = pass.Zeroed(set, "nationHeads", 4*twin.HeadWords*nations)
	d.inspections, d.assays = pass.Zeroed(set, "inspections", twin.SizeOfInspection*len(e.tenants)), pass.Zeroed(set, "assays", 4*len(e.crews))
	words := func(name string) *report.Attachment { return report.Attach[uint32](reports, name) }
	d.reportedAccounts, d.reportedGroups, d.reportedNations = words("accounts"), words("groupHeads"), words("nationHeads")
	d.reportedBuildings, d.reportedAssays = report.Attach[twin.Inspection](reports, "inspections"), words("assays")
	return d
}

// SetRows implements system.System. It comes after the careers', whose buffers its passes write.
func (e *Economy) SetRows(rows []scenario.UnitType) {
	set, d := e.world.Set, &e.device
	e.rescaleWorks(rows)
	crafts := make([]twin.Craft, len(rows))
	for i := range rows {
		t, health := &rows[i], uint64(max(rows[i].Health, 1))
		crafts[i] = twin.Craft{Practice: uint32(t.Trade.Practice), Level: uint32(max(t.Level, 0)), PerHealth: uint32((1<<52-1)/(health<<(31-bits.Len64(health))) + 1)}
		if t.IsWorker() {
			crafts[i].Carry = uint32(t.Trade.Carry)
		}
	}
	pass.Renew(set, "crafts", gpu.Bytes(crafts))
	if d.toil != nil {
		return
	}
	if set.Buffers["earnings"] == nil { // types that a program has made have no careers, so nothing reads these
		pass.Zeroed(set, "earnings", 8*e.world.Store.Slots)
		pass.Zeroed(set, "careersDue", 4*e.world.Store.InTurn(twin.CareerRun))
	}
	d.toil, d.haul, d.disarm = pass.New(set, "toil"), pass.New(set, "haul"), pass.New(set, "disarm")
	d.reckon, d.tell, d.assay = pass.New(set, "reckon"), pass.New(set, "tell"), pass.New(set, "assay")
	d.call, d.hire = pass.Taking[twin.HireParams](pass.New(set, "call")), pass.Taking[twin.HireParams](pass.New(set, "hire"))
	d.mend = pass.Taking[twin.ListParams](pass.New(set, "mend"))
}

// Toil does this tick's work on buildings, and takes the workers whose turn it is round their trips.
// It comes after the orders, and before units steer.
func (e *Economy) Toil() {
	d := &e.device
	if len(d.works) > 0 {
		d.workList.Write(0, gpu.Bytes(d.works))
		d.mend.Run(len(d.works), twin.ListParams{Count: uint32(len(d.works))})
		d.works = d.works[:0]
	}
	d.shape.Turn = uint32((uint64(e.now) + e.world.Scenario.Seed) % twin.ToilPeriod)
	d.shared.Write(0, gpu.BytesOf(&d.shape))
	d.claims.Fill(0)
	d.toil.Dispatch(e.world.Store.InTurn(twin.ToilPeriod), nil)
	d.haul.Dispatch(e.world.Store.InTurn(twin.ToilPeriod), nil)
}

// Disarm comes once units have their courses, and before any picks a target.
func (e *Economy) Disarm() {
	d := &e.device
	for id := 0; !d.wars && id < len(e.realms); id++ {
		d.wars = e.world.Court.Related(scenario.NationID(id), scenario.War) != 0
	}
	if d.wars {
		d.disarm.Dispatch(e.world.Store.Slots, nil)
	}
}

// Reckon comes when all the harm of a tick is dealt, and before it is settled.
func (e *Economy) Reckon() {
	if e.device.wars {
		e.device.reckon.Dispatch(e.world.Store.Slots, nil)
	}
}

// Watch ends a tick, before its report is sent.
func (e *Economy) Watch() {
	if d := &e.device; e.now%censusPeriod == 0 {
		d.groupHeads.Fill(0)
		d.nationHeads.Fill(0)
		d.tell.Dispatch(e.world.Store.Slots, nil)
		d.assay.Dispatch(len(e.crews), nil)
	}
}

// Buffers implements system.System.
func (e *Economy) Buffers() []*gpu.Buffer {
	d := &e.device
	return []*gpu.Buffer{d.crews, d.crafts, d.lodes, d.burdens, d.chores, d.accounts, d.precincts, d.setbacks, d.groupHeads, d.nationHeads, d.inspections, d.assays}
}
