package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/sound"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// listener is a speaker that notes whether it has had a march.
type listener struct {
	volume  float64
	marched bool
}

func (l *listener) SetVolume(volume float64) { l.volume = volume }
func (l *listener) Playing() bool            { return l.volume > 0 }

func (l *listener) Play(s sound.Scene) {
	l.marched = l.marched || s.Over > 0 && slices.ContainsFunc(s.Sources, func(s sound.Source) bool { return s.Cause == sound.Feet })
}

func TestBattleIsHeardOnlyWhileItRunsUnmuted(t *testing.T) {
	t.Chdir(t.TempDir())
	march := strings.NewReplacer("ticks = 6", "ticks = 900000", "[120, 80]", "[9000, 80]", "economy = {}", "", ", ai = true", "").Replace(border)
	l := &listener{}
	v := visitWith(t, Plan{Setup: field(t, "march.toml", march+`order = [{ army = "red", do = "move", to = [8000, 10] }]`), Paused: true, Size: small()}, l)
	want := func(volume float64, when string) {
		t.Helper()
		if v.step(); l.volume != volume {
			t.Errorf("%s the volume is %v", when, l.volume)
		}
	}
	v.await("You command Red")
	want(0, "in a pause")
	v.tap(window.Space)
	v.until("the sound of feet", func() bool { return l.marched })
	want(0.8, "at first")
	mute := window.Event{Kind: window.Pressed, Key: "M", Chord: true}
	v.do(mute)
	want(0, "when muted")
	v.tap(window.Escape)
	v.press("Options", "Less volume", "Mute")
	v.picture("sound")
	want(0, "in the menu")
	v.tap(window.Escape, window.Escape)
	want(0.7, "in the end")
	if kept, err := prefs.Read("options.toml"); err != nil || kept.Volume != 0.7 || kept.Mute {
		t.Errorf("the file has %+v: %v", kept.Prefs, err)
	}
	if v.result(); l.volume != 0 {
		t.Error("it goes on sounding")
	}
}
