package ui_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/ui/uitest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// desk has a panel, and a dialog that its button opens.
type desk struct {
	*uitest.Hand
	u      *ui.Context
	open   bool
	clicks []string
	world  []window.Event
	field  ui.Field
	scroll ui.Scroll
}

var nowhere = ui.Point{X: 900, Y: 600}

func newDesk(t *testing.T) *desk {
	d := &desk{u: ui.New()}
	d.Hand = uitest.New(t, d.u, d.lay, func(e window.Event) {
		if e.Kind != window.Moved {
			d.world = append(d.world, e)
		}
	})
	d.u.Resize(image.Pt(1920, 1080), 1)
	d.u.Lay(time.Now(), d.lay)
	return d
}

func (d *desk) lay() {
	u := d.u
	room := u.Panel(ui.Rect{X: 10, Y: 10, W: 200, H: 300})
	if u.Escaped() {
		d.clicks = append(d.clicks, "escape")
	}
	d.open = u.Click(room.Top(ui.RowHeight), "Open") || d.open
	if u.Button(room.Top(ui.RowHeight), ui.Button{Label: "Locked", Locked: "It needs a key"}).Clicked {
		d.clicks = append(d.clicks, "locked")
	}
	if u.Field(room.Top(ui.RowHeight), &d.field, "Name") {
		d.clicks = append(d.clicks, d.field.Text)
	}
	u.Rows(room, &d.scroll, 26, ui.RowHeight, func(i int, row ui.Rect) {
		if label := "row " + string(rune('a'+i)); u.Click(row, label) {
			d.clicks = append(d.clicks, label)
		}
	})
	if d.open {
		room, closed := u.Dialog(300, 200, "Dialog")
		if d.open = !closed; u.Click(room.Top(ui.RowHeight), "Inner") {
			d.clicks = append(d.clicks, "inner")
		}
	}
}

func TestClicksOnAPanelNeverReachTheWorld(t *testing.T) {
	d := newDesk(t)
	d.Click(ui.Point{X: 12, Y: 12})
	d.RightClick(d.Find("Open"))
	d.Drag(window.LeftButton, d.Find("Open"), nowhere)
	d.Press("Locked")
	d.Do(window.Event{Kind: window.Scrolled, Notches: 1})
	if d.world != nil || d.open || d.clicks != nil || !strings.Contains(d.Screen(), "It needs a key") {
		t.Errorf("the world has had %v, the panel %v, and the screen shows %s", d.world, d.clicks, d.Screen())
	}
	if d.Drag(window.LeftButton, nowhere, d.Find("Open")); len(d.world) != 3 || d.open {
		t.Errorf("of a drag from the world onto a button, the world has had %v", d.world)
	}
}

func TestADialogKeepsAllElseFromTheHandUntilEscape(t *testing.T) {
	d := newDesk(t)
	d.Press("Open")
	d.Press("Inner") // with no frame between
	d.Press("row a")
	d.Click(nowhere)
	d.Do(window.Event{Kind: window.Pressed, Key: "W"})
	d.Do(window.Event{Kind: window.Pressed, Key: window.Escape})
	if d.open || d.world != nil || !slices.Equal(d.clicks, []string{"inner"}) {
		t.Errorf("the world has had %v, and the panel %v", d.world, d.clicks)
	}
	if d.Tap(window.Escape); !slices.Equal(d.clicks, []string{"inner", "escape"}) {
		t.Errorf("the second Escape gave %v", d.clicks)
	}
}

func TestAFieldHasTheKeyboardWhileItIsEdited(t *testing.T) {
	d := newDesk(t)
	d.Press("Name")
	d.Type("Ζwx")
	d.Tap(window.Backspace)
	d.Tap(window.Left)
	d.Do(window.Event{Kind: window.Pasted, Key: "ήé\n"})
	d.Tap(window.Enter)
	if pressed := slices.ContainsFunc(d.world, func(e window.Event) bool { return e.Kind != window.Released }); pressed || !slices.Equal(d.clicks, []string{"Ζήéw"}) {
		t.Errorf("the world has had %v, and the field %q", d.world, d.clicks)
	}
	d.world = nil
	if d.Type("x"); len(d.world) != 1 || d.field.Text != "Ζήéw" {
		t.Errorf("after Enter, the world has had %v", d.world)
	}
}

func TestTypingReplacesAFieldThatIsAllSelected(t *testing.T) {
	d := newDesk(t)
	selectAll := func() {
		d.Ctrl = true
		d.Tap("A")
		d.Ctrl = false
	}
	want := func(text string) {
		t.Helper()
		if d.field.Text != text {
			t.Fatalf("the field has %q, want %q", d.field.Text, text)
		}
	}
	d.Press("Name")
	d.Type("old")
	selectAll()
	d.Type("νέο")
	want("νέο")
	selectAll()
	d.Tap(window.Left)
	d.Type("1")
	want("1νέο")
	d.DoubleClick(d.Find("1νέο"))
	d.Tap(window.Backspace)
	want("")
}

func TestAListScrollsAndItsHiddenRowsTakeNoClicks(t *testing.T) {
	d := newDesk(t)
	d.Move(d.Find("row a"))
	d.Do(window.Event{Kind: window.Scrolled, Notches: -100})
	d.Press("row z")
	d.Click(ui.Point{X: 100, Y: 106}) // between the field and the list
	if !slices.Equal(d.clicks, []string{"row z"}) || strings.Contains(d.Screen(), "row a") {
		t.Errorf("%v were clicked, of %s", d.clicks, d.Screen())
	}
}

func TestOnlyAQuickSecondClickIsDouble(t *testing.T) {
	d := newDesk(t)
	d.Click(nowhere)
	d.Click(nowhere)
	slow := d.u.Doubled()
	if d.DoubleClick(nowhere); slow || !d.u.Doubled() {
		t.Errorf("the slow one: %v; the quick one: %v", slow, d.u.Doubled())
	}
}

func TestTextWrapsBetweenWordsAndWithinLongOnes(t *testing.T) {
	u := ui.New()
	lines := u.Wrap("one two three\n"+strings.Repeat("m", 30), u.Width("one two th", 0), 0)
	if len(lines) < 5 || lines[0] != "one two" || lines[1] != "three" || strings.Join(lines[2:], "") != strings.Repeat("m", 30) {
		t.Errorf("got %q", lines)
	}
}

// paint returns a picture, and how many draws it took.
func paint(t *testing.T, scale int, lay func(*ui.Context)) (*image.RGBA, int) {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	d, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: true})
	check(err)
	defer d.Close()
	u, size := ui.New(), image.Pt(1280, 720).Mul(scale)
	target, err := d.NewTarget("test", size.X, size.Y, 1)
	check(err)
	painter, err := ui.NewPainter(d)
	check(err)
	u.Resize(size, 1)
	u.Lay(time.Now(), func() { lay(u) })
	target.Clear(color.RGBA{A: 255})
	profile := d.StartProfile(gpu.Fences)
	profile.Begin()
	check(painter.Paint(u, target, size))
	profile.Stop()
	frame, _ := profile.Next()
	picture, err := target.Image()
	check(err)
	return picture, frame.Draws
}

func TestLettersOfThreeScriptsAreDistinctAndStayCrispWhenLarge(t *testing.T) {
	letters := []string{"H", "É", "E", "Ω", "Ж", "й", "и", "漢"}
	var greyShares []float64
	for _, scale := range []int{1, 3} {
		picture, _ := paint(t, scale, func(u *ui.Context) {
			for i, letter := range letters {
				u.Text(ui.Rect{X: float64(30 * i), W: 30, H: 30}, letter, ui.Style{Color: color.NRGBA{255, 255, 255, 255}})
			}
		})
		shapes, grey, lit := map[string]bool{}, 0, 0
		for i := range letters {
			var shape []byte
			for p := range 900 * scale * scale {
				light := picture.RGBAAt(30*scale*i+p%(30*scale), p/(30*scale)).R
				if shape = append(shape, light); light > 0 {
					lit, grey = lit+1, grey+min(int(250/light), 1)
				}
			}
			shapes[string(shape)] = true
		}
		if greyShares = append(greyShares, float64(grey)/float64(lit)); len(shapes) != len(letters) {
			t.Errorf("at scale %d, %d letters have %d shapes", scale, len(letters), len(shapes))
		}
	}
	// A stretched letter would keep its share of soft edge.
	if greyShares[1] > 0.7*greyShares[0] {
		t.Errorf("the shares of edge are %v", greyShares)
	}
}

func TestAWholeScreenIsOneDrawHoweverFullItsAtlas(t *testing.T) {
	picture, draws := paint(t, 1, func(u *ui.Context) {
		for i := range 300 {
			u.Button(u.Screen.Cell(i, 20, 15), ui.Button{Label: "x", Icon: ui.Plus})
			u.Text(ui.Rect{W: 500, H: 200}, string(rune('A'+i%26)), ui.Style{Size: float64(40 + i/3)})
		}
		u.Within(ui.Rect{X: 1000, Y: 600, W: 50, H: 50}, func() { u.Fill(u.Screen, 0, color.NRGBA{0, 255, 0, 255}) })
		u.Icon(ui.Rect{X: 1100, Y: 600, W: 48, H: 48}, "O 12 12 10 O 12 12 -4", color.NRGBA{255, 0, 0, 255})
	})
	green, red := color.RGBA{0, 255, 0, 255}, color.RGBA{255, 0, 0, 255}
	if at := picture.RGBAAt; draws != 1 || at(1000, 600) != green || at(1049, 649) != green || at(1050, 649) == green || at(1110, 624) != red || at(1124, 624) == red {
		t.Errorf("%d draws gave %v, %v, %v, %v and %v", draws, at(1000, 600), at(1049, 649), at(1050, 649), at(1110, 624), at(1124, 624))
	}
}
