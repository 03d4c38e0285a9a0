package hud

import "github.com/myriad-sim/myriad/sim/scenario"

// Query is an answer that the device is working on. It is read two frames later, when that takes no wait.
type Query[Answer any] struct {
	result func() (Answer, error)
	frame  int
	tick   scenario.Tick
}

// Ask begins one in place of any other.
func (q *Query[Answer]) Ask(g *Game, result func() (Answer, error)) {
	q.Drop(g)
	*q = Query[Answer]{result, g.sight().frames, g.World.Tick()}
}

// Open reports whether an answer is still to come.
func (q *Query[Answer]) Open() bool { return q.result != nil }

// Read sets a value, and reports true, once the answer has come.
func (q *Query[Answer]) Read(g *Game, into *Answer) bool {
	const lateness = 2
	if !q.Open() || g.sight().frames < q.frame+lateness {
		return false
	}
	*into, q.result = await(g, q.result), nil
	return true
}

// Drop waits for an answer that is no longer wanted, which frees its memory.
func (q *Query[Answer]) Drop(g *Game) {
	if q.Open() {
		await(g, q.result)
		q.result = nil
	}
}

func await[Answer any](g *Game, result func() (Answer, error)) Answer {
	answer, err := result()
	g.Fail(err)
	return answer
}
