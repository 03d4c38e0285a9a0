package scenario

import (
	"slices"
	"strings"
)

// Trade is a type's part in an economy.
type Trade struct {
	Cost      Goods
	BuildTime Tick     // to train or raise one
	Trains    []string // the folded names of the types that it trains or builds
	Bases     []string // its own folded name, and then those of the types that it is based on
	Produces  Goods    // by how much it raises the stocks that grow back
	Carry     Fraction // of a resource's load; a type with none is no worker
	Upkeep    Fraction // heads of population
	Haste     Fraction // that it adds to its nation's rate of training
	Practice  Points   // the experience that a job gives it
}

// Is reports whether the type has that folded name, or is based on one that has.
func (t *UnitType) Is(name string) bool { return slices.Contains(t.Trade.Bases, name) }

// IsWorker reports whether units of the type can gather.
func (t *UnitType) IsWorker() bool { return t.Trade.Carry > 0 && t.Speed > 0 }

const (
	producesKey = "produces"
	trainsKey   = "trains"
)

// goodsKeys are the tables that have a field for each resource.
var goodsKeys = []string{costKey, producesKey}

var tradeFields = []unitField{
	{"build_time", "s", tickTime, 3600 * one, false, func(t *UnitType, v milli) { t.Trade.BuildTime = v.ticks() }},
	{"carry", "loads", 0, 100 * one, false, func(t *UnitType, v milli) { t.Trade.Carry = Fraction(v) }},
	{"upkeep", "heads", 0, 1000 * one, false, func(t *UnitType, v milli) { t.Trade.Upkeep = Fraction(v) }},
	{"haste", "times", 0, 100 * one, false, func(t *UnitType, v milli) { t.Trade.Haste = Fraction(v) }},
	{"practice", "points", 0, 10_000 * one, false, func(t *UnitType, v milli) { t.Trade.Practice = Points(v) }},
}

func (t catalogueType) fillTrade(trade *Trade, s stats) {
	trade.Trains, trade.Bases = t.trains, t.bases
	for i, name := range t.resources {
		trade.Cost[i], trade.Produces[i] = Amount(s[costKey+"."+name]), Amount(s[producesKey+"."+name])
	}
}

func (t catalogueType) isBuilding() bool {
	r := resolveEffects(t.effects)
	return r.Last("width") >= 0 && r.Steps[r.Last("width")].Number > 0
}

// goodsFields returns the cost and the produce of each resource.
func (all *resources) goodsFields() (fields []string) {
	for _, table := range goodsKeys {
		for _, name := range all.names {
			fields = append(fields, table+"."+name)
		}
	}
	return fields
}

func isGoodsField(field string) bool {
	table, _, grouped := strings.Cut(field, ".")
	return grouped && slices.Contains(goodsKeys, table)
}
