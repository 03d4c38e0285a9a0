package play

import (
	"image"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// In border, the nations are at peace, so it lasts until its limit. Blue has a computer leader.
const border = `version = 1
ticks = 6
map.size = [120, 80]
economy = {}
nation = [{ name = "Red" }, { name = "Blue", ai = true }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 9, at = [40, 40] }, { name = "blue", nation = "Blue", unit = "swordsman", count = 9, at = [80, 40] }]
`

// small keeps frames cheap, unless they are to be looked at.
func small() image.Point {
	if os.Getenv("MYRIAD_SHOTS") != "" {
		return image.Pt(1280, 720)
	}
	return image.Pt(640, 360)
}

func TestRecordingFollowsOrdersNationsLoadsAndPlayingOn(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Setup: field(t, "border.toml", border), Record: "game.replay", Paused: true, Size: small()})
	v.await("You command Red")
	v.tap(hold)
	v.write("..")
	v.await("paused at tick 2")
	v.tap(window.Escape)
	v.picture("menu")
	v.press("Change nation…")
	v.picture("nations")
	v.press("Blue")
	v.await("You command Blue")
	v.tap("F5")
	v.await("Saved as “Quick save”")
	v.write("..")
	v.await("paused at tick 4")
	v.tap("F9")
	v.await("paused at tick 2")
	v.await("You command Blue")

	v.tap(window.Space)
	v.await("Look around")
	v.picture("time")
	v.tap(hold)
	v.await("Time is up; choose")
	v.press("Play on")
	v.until("the battle to pass its limit", func() bool {
		v.write(".")
		return strings.Contains(v.title, "paused at tick") && v.shell.at.bout.feed.World().Tick() > 7
	})
	v.write("`")
	v.picture("console")
	v.tap(hold) // in a pause, after the last tick that runs

	played, replayed := v.result(), fought(t, battle.Setup{Replay: "game.replay"})
	if played.Record == nil || played.Failure() != nil || played.Hash != replayed.Hash || played.Ticks != replayed.Ticks {
		t.Errorf("play gave %s at %d (%v), and its replay %s at %d", played.Hash, played.Ticks, played.Failure(), replayed.Hash, replayed.Ticks)
	}
	if untouched := fought(t, battle.Setup{Scenario: "border.toml", Ticks: &played.Ticks}); untouched.Hash == played.Hash {
		t.Error("the orders have changed nothing")
	}
}

func TestNationThatIsGivenUpGetsItsLeaderBack(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Setup: field(t, "border.toml", border), Nation: "blue", Paused: true, Size: small()})
	leaders := func() (led [2]bool) {
		v.write(".")
		v.step()
		world := v.shell.at.bout.feed.World()
		return [2]bool{world.HasLeader(0), world.HasLeader(1)}
	}
	v.await("You command Blue")
	if led := leaders(); led != [2]bool{} {
		t.Errorf("while Blue is played, the leaders are %v", led)
	}
	v.tap("F5")
	v.press("Menu", "Change nation…", "Only watch")
	v.picture("watching")
	v.press("Take command", "Red", "Menu", "Change nation…", "Only watch")
	if led := leaders(); led != [2]bool{false, true} {
		t.Errorf("while nobody plays, the leaders are %v", led)
	}
	v.press("Menu", "Start screen", "Leave", "Saved games", "Red", "Play")
	v.await("You command Red")
	if led := leaders(); led != [2]bool{false, true} {
		t.Errorf("once Blue's save is played as Red, the leaders are %v", led)
	}
}

func TestOneWindowServesBattleAfterBattleAndLeaksNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	setup := field(t, "border.toml", border)
	must(t, os.WriteFile("options.toml", []byte("scale = 9"), 0o644))
	v := visit(t, Plan{Size: small(), Paused: true})
	v.await("Your options could not be read")
	v.press("OK", "Files and replays")
	var allocated [2]int64
	for i := range allocated {
		v.press("Play")
		v.await("paused at tick 0")
		v.write(".")
		v.press("Menu", "Options", []string{"Medium", "Low"}[i], "Done", "Save…")
		v.picture("save")
		v.press("Save")
		if i == 1 {
			v.press("Replace")
		}
		v.await("Saved as “border 0m00s”")
		v.write(".")
		v.press("Menu", "Start screen")
		v.await("will be lost")
		v.press("Leave")
		v.await("New battle")
		v.step() // which forgets the last preview
		allocated[i] = v.allocated
	}
	if allocated[0] != allocated[1] {
		t.Errorf("after each battle the device holds %v bytes", allocated)
	}

	v.press("Saved games")
	v.picture("saves")
	v.press("Play")
	v.await("paused at tick 1")
	must(t, os.WriteFile("saves/Quick save.save", []byte("no save"), 0o644))
	v.tap("F9")
	v.await("It cannot be loaded")
	v.press("OK", "Menu", "Restart")
	v.await("paused at tick 0")
	v.tap(window.Space)
	v.await("Look around")
	if played, ran := v.result(), fought(t, *setup); played.Hash != ran.Hash || played.Ending != battle.OutOfTicks {
		t.Errorf("with no order, play gave %s (%s), and run %s", played.Hash, played.Ending, ran.Hash)
	}
	if kept, warning := prefs.Read("options.toml"); warning != nil || kept.Quality != prefs.Low {
		t.Errorf("the options are %+v: %v", kept.Prefs, warning)
	}
}

func TestClosingTheWindowAsksOnlyWhileOrdersWouldBeLost(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Setup: field(t, "border.toml", border), Paused: true, Size: small()})
	if v.await("You command Red"); v.shell.guarded.Load() {
		t.Error("it would ask before any order")
	}
	v.tap(hold)
	v.do(window.Event{Kind: window.Closed})
	v.await("will be lost")
	v.press("Cancel")
	v.do(window.Event{Kind: window.Closed})
	v.await("will be lost")
	v.do(window.Event{Kind: window.Closed})
	if v.step(); v.step() {
		t.Error("a second request does not close it")
	}
}

func TestWindowWithNoBattleLeavesNoResultAndNoFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Size: small(), Record: "game.replay", Trace: "trace.json"})
	v.picture("start")
	v.tap("F1")
	v.picture("help")
	v.press("Change keys")
	v.picture("keys")
	v.press("General")
	v.picture("options")
	v.tap(window.Escape, window.Escape, window.Escape, "F11")
	v.press("Sandbox")
	v.await("Myriad: the sandbox")
	outcome := v.result()
	if files, _ := os.ReadDir("."); outcome != nil || len(files) > 0 || !v.full {
		t.Errorf("it left %v and %v; full screen: %v", outcome, files, v.full)
	}
}

func TestPlayersMeetInALobbyChooseNationsAndOrderTheirOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	field(t, "border.toml", strings.Replace(border, `true }]`, `true }, { name = "Grey" }]`, 1))
	host, guest := visit(t, Plan{Size: small()}), visit(t, Plan{Size: small()})
	both := func(v *visitor, text string) {
		t.Helper()
		other := map[*visitor]*visitor{host: guest, guest: host}[v]
		v.until(text, func() bool { return strings.Contains(v.title+v.screen(), text) || !other.step() })
	}
	host.press("Files and replays", "Host…", "7417")
	host.write("0")
	host.picture("host")
	host.press("Open the lobby", "Copy invitation")
	address, _, _ := strings.Cut(host.copied, " --code ")

	guest.press("Join a game")
	guest.do(window.Event{Kind: window.Pasted, Key: window.Key(address + " --code WRONG")})
	guest.tap(window.Enter)
	both(guest, "join code is wrong")
	guest.press("OK")
	guest.picture("join")
	guest.press("WRONG")
	guest.do(window.Event{Kind: window.Pasted, Key: window.Key(host.copied)})
	guest.tap(window.Enter)
	both(guest, "The host starts the battle")
	guest.press("Take Blue")
	both(guest, "Take Grey")
	host.step()
	host.picture("lobby")
	host.press("Start")
	both(guest, "You command Blue")
	guest.tap(hold, window.Space)
	both(guest, "cannot be paused")
	guest.picture("network")
	world := guest.shell.at.bout.feed.World()
	sent := world.Tick()
	guest.until("the order to run", func() bool { return host.step() && world.Tick() > sent+3*scenario.TicksPerSecond })

	hosted := host.result()
	guest.await("The host has ended it")
	if joined := guest.result(); joined.Hash != hosted.Hash || joined.Network.Nation != "Blue" || joined.Failure() != nil {
		t.Errorf("the host ended on %s, and its guest as %s on %s: %v", hosted.Hash, joined.Network.Nation, joined.Hash, joined.Failure())
	}
}

func TestSandboxKeepsItsWorkThroughItsBattleAndIsAskedBeforeQuitting(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Size: small(), Paused: true})
	v.press("Sandbox")
	v.await("Myriad: the sandbox")
	v.tap("3")
	v.do(window.Event{Kind: window.Pressed, Key: window.LeftButton}, window.Event{Kind: window.Released, Key: window.LeftButton})
	v.press("Run")
	v.await("Take command")
	v.press("Menu", "Back to the sandbox")
	v.await("Myriad: the sandbox")
	v.press("Run", "Menu", "Quit")
	v.await("Myriad: the sandbox")
	if v.picture("unsaved"); !v.shell.editor.Unsaved() || !v.shell.u.Busy() {
		t.Errorf("it does not ask, but shows %s", v.screen())
	}
}

func TestCallThatNobodyAnswersCanBeGivenUp(t *testing.T) {
	t.Chdir(t.TempDir())
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, silent.Close()) }()
	v := visit(t, Plan{Size: small()})
	v.press("Join a game")
	v.write(silent.Addr().String())
	v.tap(window.Enter)
	v.await("Calling " + silent.Addr().String())
	if v.press("Cancel"); !strings.Contains(v.screen(), "Join code") {
		t.Errorf("the form has not come back: %s", v.screen())
	}
}

func TestMenuLoadsASlotOrAFileAndTheBannerKnowsWhoHasWon(t *testing.T) {
	t.Chdir(t.TempDir())
	field(t, "rout.toml", `version = 1
map.size = [40, 40]
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 1, at = [20, 20] }]
`)
	v := visit(t, Plan{Setup: field(t, "border.toml", border), Paused: true, Size: small()})
	v.tap("F5")
	v.write(".")
	v.press("Menu", "Load…", "Load")
	v.await("will be lost")
	v.tap(window.Enter)
	v.await("paused at tick 0")
	v.press("Menu", "Load…", "Open a file…", "rout.toml")
	v.picture("chooser")
	v.press("Open")
	v.await("Victory")
	v.picture("victory")
	v.tap("F5")
	if v.await("nothing to save"); *v.result().Winner != "Red" {
		t.Error("the result is not the last battle's")
	}
}

func TestBannerTellsOfAFallAndOfAnAllysVictoryThoughAWindowIsOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Paused: true, Speed: 8, Size: small(), Setup: field(t, "three.toml", `version = 1
map.size = [200, 40]
tactics = false
nation = [{ name = "Red" }, { name = "Blue" }, { name = "Grey" }]
relation = [{ between = ["Red", "Blue"], state = "war" }, { between = ["Grey", "Blue"], state = "war" }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 1, at = [20, 20] }, { name = "blue", nation = "Blue", unit = "knight", count = 9, at = [24, 20] },
        { name = "grey", nation = "Grey", unit = "swordsman", count = 1, at = [190, 20] }]
order = [{ army = "blue", do = "attack", target = "red" },
         { when = { proposal = "alliance", between = ["Grey", "Blue"] }, nation = "Blue", do = "accept", other = "Grey" }]
`)})
	v.tap(window.Tab, window.Space)
	v.await("Your nation has fallen")
	v.picture("fallen")
	v.press("Change nation…", "Grey")
	if v.await("You command Grey"); strings.Contains(v.screen(), "has fallen") {
		t.Error("the banner stays for a nation that stands")
	}
	v.press("Diplomacy", "Blue", "Offer alliance")
	v.await("Blue and Grey win as allies")
	v.await("No other side has")
	if v.picture("allies"); !strings.Contains(v.screen(), "Victory") {
		t.Errorf("the winner's ally is shown %s", v.screen())
	}
}
