package lockstep

import "sync"

// queue is messages that wait to be sent or to be acted on.
type queue struct {
	arrived bell

	mutex    sync.Mutex
	messages []message
	backlog  int // bytes, apart from saves
	saves    int // their bytes
	turns    int
}

// push reports false, and drops the message, when there is no room.
func (q *queue) push(m message) bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.count(m, 1); q.backlog > mostBacklog || q.saves > mostSave {
		q.count(m, -1)
		return false
	}
	q.messages = append(q.messages, m)
	q.arrived.ring()
	return true
}

func (q *queue) pop() (m message, ok bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.messages) == 0 {
		return m, false
	}
	m, q.messages[0] = q.messages[0], m
	q.messages = q.messages[1:]
	q.count(m, -1)
	return m, true
}

func (q *queue) count(m message, sign int) {
	const overhead = 64 // of keeping one
	q.backlog += sign * overhead
	if m.kind == saveKind {
		q.saves += sign * len(m.body)
	} else {
		q.backlog += sign * len(m.body)
	}
	if m.kind == turnKind {
		q.turns += sign
	}
}

func (q *queue) turnsWaiting() int {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.turns
}
