package economy

import (
	"errors"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const accountWords = twin.AccountWords

// deeds is what a score counts. All but the last two are weighed by level, as the device books them.
type deeds struct {
	harm               [4]int64 // dealt to units and to buildings, then taken by each, in parts of a victim's health
	loads, promotions  int64
	buildings, trained int64
}

// The worth of each, in thousandths of a point.
var harmScores = [...]int64{50, 500, -100, -1000}

const loadScore, promotionScore, buildingScore, unitScore = 5, 100, 1000, 100

func (d *deeds) score() int64 {
	score := d.loads*loadScore + d.promotions*promotionScore + d.buildings*buildingScore + d.trained*unitScore
	for i, harm := range d.harm {
		score += harmScores[i] * harm / (1 << twin.HarmBits)
	}
	return score
}

func (e *Economy) readAccounts() {
	e.post(report.Records[uint32](e.device.reportedAccounts), func(nation int) *ledger { return &e.realms[nation].ledger })
}

// post enters in the ledgers what the device's running totals, which may wrap, have gained.
func (e *Economy) post(accounts []uint32, ledgerOf func(nation int) *ledger) {
	for nation := range e.realms {
		l, now := ledgerOf(nation), (*[accountWords]uint32)(accounts[nation*accountWords:])
		if *now == l.account {
			continue
		}
		gain := func(word int) int64 { return int64(now[word] - l.account[word]) }
		masters := e.world.Court.Related(scenario.NationID(nation), scenario.Slavery)
		for good := range e.terms.Resources {
			collect(ledgerOf, nation, masters, good, scenario.Amount(gain(twin.Delivered+good))*scenario.Whole)
			l.Lost[good] += scenario.Amount(gain(twin.Lost+good)) * scenario.Whole
		}
		for i := range l.deeds.harm {
			l.deeds.harm[i] += gain(twin.Harm+2*i) + gain(twin.Harm+2*i+1)<<twin.LowHarmBits
		}
		l.deeds.loads, l.deeds.promotions = l.deeds.loads+gain(twin.Loads), l.deeds.promotions+gain(twin.Promotions)
		l.account = *now
	}
}

// Audit is where all goods are.
type Audit struct {
	Books   []Books          // by nation
	Carried []scenario.Goods // likewise, with the loads of the last few ticks' dead
	Left    scenario.Goods   // in deposits and trees
	Found   scenario.Goods   // that those had at the start
}

// Audit waits for the device, and settles a copy of the books up to the last tick. It changes nothing.
func (e *Economy) Audit() (Audit, error) {
	accounts, lodes := make([]uint32, accountWords*len(e.realms)), make([]twin.Lode, len(e.land.lodes))
	burdens, err := e.Burdens()
	if err := errors.Join(err, e.device.accounts.Read(0, gpu.Bytes(accounts)), e.device.lodes.Read(0, gpu.Bytes(lodes))); err != nil {
		return Audit{}, err
	}
	ledgers := make([]ledger, len(e.realms))
	for i := range ledgers {
		ledgers[i] = e.realms[i].ledger
	}
	e.post(accounts, func(nation int) *ledger { return &ledgers[nation] })
	a := Audit{Carried: make([]scenario.Goods, len(ledgers))}
	for i := range ledgers {
		a.Books = append(a.Books, ledgers[i].books())
	}
	for _, b := range burdens {
		if b.Goods != twin.Scaffold && b.Load > 0 {
			a.Carried[b.Goods>>twin.GoodsNationShift][b.Goods&twin.ResourceMask] += scenario.Amount(b.Load) * scenario.Whole
		}
	}
	for i, lode := range lodes {
		a.Left[lode.Traits&twin.ResourceMask] += scenario.Amount(lode.Left) * scenario.Whole
		a.Found[lode.Traits&twin.ResourceMask] += scenario.Amount(e.land.lodes[i].Left) * scenario.Whole
	}
	return a, nil
}

// Burdens waits for the device, and returns what each slot carries.
func (e *Economy) Burdens() ([]twin.Burden, error) {
	burdens := make([]twin.Burden, e.world.Store.Slots)
	return burdens, e.device.burdens.Read(0, gpu.Bytes(burdens))
}
