package netplay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
)

// Host listens for guests, and says how they can join. It finds the faults that need no device, and adds
// the files to outputs. The game must be hung up.
func Host(setup battle.Setup, address Address, terms lockstep.Terms, files Files, outputs *outfile.Set) (*Game, error) {
	if setup.Replay != "" {
		return nil, misuse.Error{Cause: fmt.Errorf("%s is a replay; 'myriad replay --save' makes a save of any of its ticks, which can be hosted", setup.Replay)}
	}
	origin, err := setup.Read()
	if err != nil {
		return nil, err
	}
	terms.Strict, terms.Code = terms.Code != "", cmp.Or(terms.Code, lockstep.NewCode())
	g := &Game{Warnings: origin.Warnings, speed: terms.Speed, origin: origin}
	if err := errors.Join(terms.Check(origin.Scenario), g.createFiles(files, outputs)); err != nil {
		return nil, err
	}
	if err := origin.Check(); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address.String())
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, misuse.Flag("--listen", address.String(), failure.Err)
	} else if err != nil {
		return nil, err
	}
	if g.host, err = lockstep.NewHost(listener, origin.Scenario, terms); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	g.session = g.host
	g.invite(listener.Addr(), terms)
	return g, nil
}

// Invitation is how to join a game.
type Invitation struct {
	Addresses []string
	Code      lockstep.Code // "" for one that the user chose, which may be meant to stay out of logs and off screens
	Local     bool          // only this machine can
}

// Command returns it as a command line.
func (i Invitation) Command() string {
	return fmt.Sprintf("myriad join %s --code %s", i.Addresses[0], cmp.Or(i.Code, "CODE"))
}

func (g *Game) invite(listener net.Addr, terms lockstep.Terms) {
	tcp, ok := listener.(*net.TCPAddr)
	i := Invitation{Addresses: reachOf(listener), Local: ok && tcp.IP.IsLoopback()}
	if !terms.Strict {
		i.Code = terms.Code
	}
	g.address, g.invitation = listener.String(), i
	console.Tell(fmt.Sprintf("Hosting %s as %s, on %s. To join:", g.Scenario().Name, g.nation(g.host.Standing()), strings.Join(i.Addresses, ", ")))
	if console.Tell("  " + i.Command()); i.Local {
		console.Tell(fmt.Sprintf("Only this machine can reach that; --listen :%d lets others join.", tcp.Port))
	}
}

// Join calls a host, and fetches its battle. It adds the files to outputs. The game must be hung up.
func Join(ctx context.Context, call lockstep.Call, files Files, outputs *outfile.Set) (*Game, error) {
	guest, offer, err := lockstep.Join(ctx, call)
	if err != nil {
		return nil, refusal(call.Address, err)
	}
	g := &Game{speed: min(max(offer.Speed, prefs.LeastSpeed), prefs.MostSpeed), session: guest, guest: guest, address: call.Address}
	g.invitation.Addresses = []string{call.Address}
	save, err := readSave(offer.Save)
	if err == nil {
		g.origin = battle.OriginOf(save)
		err = cmp.Or(guest.Fits(save.Scenario), g.createFiles(files, outputs))
	}
	if err != nil {
		_, _ = guest.Leave() // a guest has no failure of its own to tell
		return nil, err
	}
	console.Tell(fmt.Sprintf("Joined %s as %s, at tick %s.", save.Scenario.Name, g.nation(guest.Standing()), console.Count(int(save.Tick))))
	return g, nil
}

// refusal makes a misuse of what another flag would mend.
func refusal(address string, err error) error {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted before the battle had come")
	}
	refused, _ := errors.AsType[lockstep.Refusal](err)
	if err = fmt.Errorf("joining %s: %w", address, err); refused.Mendable || errors.Is(err, lockstep.ErrNoCode) {
		return misuse.Error{Cause: err}
	}
	return err
}
