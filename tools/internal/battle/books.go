package battle

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// Goods is an amount of each of a scenario's resources, by name. It is empty with no economy.
type Goods map[string]float64

// Books is a nation's part in the economy.
type Books struct {
	Resources  Goods    `json:"resources"`
	Collected  Goods    `json:"collected"`
	Score      float64  `json:"score"`
	Researched []string `json:"researched"`      // in the order in which they were
	Flows      *Flows   `json:"books,omitempty"` // nil with no economy
}

// Flows accounts for a stock, which is the first line and what was collected, less the second line.
type Flows struct {
	Start    Goods `json:"start"`
	Produced Goods `json:"produced"`
	Taxes    Goods `json:"taxes"`
	Received Goods `json:"received"`

	Spent   Goods `json:"spent"`
	Wages   Goods `json:"wages"`
	Tribute Goods `json:"tribute"`

	// These never reached it.
	Carried Goods `json:"carried"`
	Lost    Goods `json:"lost"`
}

func booksOf(s *scenario.Scenario, result sim.Result, nation scenario.NationID) Books {
	if result.Economy == nil {
		return Books{Resources: Goods{}, Collected: Goods{}, Researched: []string{}}
	}
	named := func(goods scenario.Goods) Goods {
		amounts := Goods{}
		for i, resource := range s.Economy.Resources {
			amounts[resource.Name] = float64(goods[i]) / float64(scenario.Whole)
		}
		return amounts
	}
	b := result.Economy.Books[nation]
	books := Books{
		Resources: named(b.Stock), Collected: named(b.Collected), Score: float64(b.Score) / 1000, Researched: []string{},
		Flows: &Flows{
			Start: named(s.Nations[nation].Stock), Produced: named(b.Produced), Taxes: named(b.Taxes), Received: named(b.Received),
			Spent: named(b.Spent), Wages: named(b.Wages), Tribute: named(b.Tribute),
			Carried: named(result.Economy.Carried[nation]), Lost: named(b.Lost),
		},
	}
	for _, e := range result.Events {
		if e.Kind == sim.TechnologyLearned && e.From == nation {
			books.Researched = append(books.Researched, e.Subject)
		}
	}
	return books
}

func resourceNames(s *scenario.Scenario) (names []string) {
	for _, resource := range standing.Resources(s) {
		names = append(names, resource.Name)
	}
	return names
}

// stocks rounds down, since a part of a resource buys nothing.
func (o Outcome) stocks() string {
	rows := [][]string{append([]string{"Stocks", "Score"}, o.resources...)}
	for _, nation := range o.Nations {
		stock, collected := []string{nation.Name, console.Tenths(nation.Score)}, []string{"  collected", ""}
		for _, name := range o.resources {
			stock, collected = append(stock, console.Count(int(nation.Resources[name]))), append(collected, "")
			if amount := int(nation.Collected[name]); amount > 0 {
				collected[len(collected)-1] = console.Count(amount)
			}
		}
		if rows = append(rows, stock); anyOf(collected[1:]) {
			rows = append(rows, collected)
		}
	}
	return console.Table(1, rows)
}

func anyOf(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}
