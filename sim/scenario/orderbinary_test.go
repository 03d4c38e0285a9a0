package scenario

import (
	"encoding/hex"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func carried(t *testing.T, order Order) (back Order) {
	t.Helper()
	data, err := order.AppendBinary(nil)
	if err == nil {
		err = back.UnmarshalBinary(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}

// fillIn gives everything in a value another number than the last.
func fillIn(t *testing.T, v reflect.Value, last *int) {
	switch *last++; {
	case v.CanInt():
		v.SetInt(int64(-*last))
	case v.CanUint():
		v.SetUint(uint64(*last))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString(strings.Repeat("é", *last))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fillIn(t, v.Elem(), last)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 3, 3))
		for i := range v.Len() {
			fillIn(t, v.Index(i), last)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fillIn(t, v.Field(i), last)
		}
	default:
		t.Fatalf("cannot fill in a %v", v.Type())
	}
}

func TestEveryFieldOfAnOrderIsCarried(t *testing.T) {
	var full Order
	fillIn(t, reflect.ValueOf(&full).Elem(), new(0))
	for _, order := range []Order{
		full, {}, {Near: &navmesh.Point{}, Formation: Formation{Facing: new(Bearing(0)), Mask: &Mask{}}},
		{Tick: math.MaxUint32, Count: math.MinInt, Units: []UnitRange{{math.MaxUint32, math.MaxUint32}, {9, 2}, {0, 0}}},
	} {
		wantEqual(t, carried(t, order), order)
	}
}

// storedOrder has every field. Replays hold orders in this form, so it must never be written anew.
const storedOrder = "0102d8040201060301010401020501040601060701080802904e0902e05d0a020e100b01120c01140d060b01bb01bc050e021a1c0f010e" +
	"10040602030511011e1201201301221401241501261602272a170361676518046661726d19012c1a012e1b0469726f6e1c04676f6c641d023032"

func everyField() Order {
	p := millimetres
	return Order{
		Tick: 300, Action: AttackPlace, Signed: true, Nation: 1, Other: 2, Army: 3, Group: 4, To: p(5000, 6000), Via: []navmesh.Point{p(7, 8)},
		TargetArmy: 9, TargetUnit: 10, Units: []UnitRange{{11, 12}, {200, 900}}, Merged: []GroupID{13, 14},
		Formation: Formation{Shape: Masked, Mask: &Mask{3, 1, []bool{true, false, true}}, Facing: new(Bearing(15)), Frontage: 16, Ranks: 17, Spacing: 18},
		Obstacle:  19, Outline: []navmesh.Point{p(-20, 21)}, Technology: "age", Unit: "farm", Count: 22, Size: 23, Resource: "iron", From: "gold", Near: new(p(24, 25)),
	}
}

func TestAStoredOrderStillMeansTheSame(t *testing.T) {
	data, _ := everyField().AppendBinary(nil)
	wantEqual(t, hex.EncodeToString(data), storedOrder)
	numbered := []Action{Stop, Enrol, Block, Hold, DeclareWar, LeaveSlavery, Train, Assign, Appoint, Dismiss}
	wantEqual(t, numbered, []Action{0, 7, 10, 14, 17, 23, 24, 31, 32, 33})
}

func TestADamagedOrderIsRefusedAndChangesNothing(t *testing.T) {
	for name, c := range map[string]struct{ data, want string }{
		"cut short":            {"\x01\x02\xd8", "damaged"},
		"a tag twice":          {"\x01\x01\x02\x01\x01\x02", "damaged"},
		"too large a number":   {"\x02\x02\x80\x04", "field 2"},
		"a negative tick":      {"\x01\x01\x01", "field 1"},
		"half a point":         {"\x0a\x01\x02", "field 10"},
		"pixels it lacks":      {"\x10\x08\x02\x02\xff\xff\xff\xff\x0f\x01", "field 16"},
		"bytes left over":      {"\x01\x02\x02\x02", "field 1"},
		"from a later version": {"\x63\x01\x02", "later version"},
	} {
		order := Order{Count: 7}
		if err := order.UnmarshalBinary([]byte(c.data)); err == nil || !strings.Contains(err.Error(), c.want) || order.Count != 7 {
			t.Errorf("%s: got %v and %+v", name, err, order)
		}
	}
}

func FuzzOrder(f *testing.F) {
	data, _ := everyField().AppendBinary(nil)
	f.Add(data)
	s, err := Load("kingdoms")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var order Order
		if order.UnmarshalBinary(data) == nil {
			wantEqual(t, carried(t, order), order)
			_ = s.CheckOrder(order) // must not panic
		}
	})
}
