package lockstep

import "time"

// MostPlayers counts the host.
const MostPlayers = 8

// protocol rises with any change to the messages, or to what they mean.
const protocol = 1

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

// Sizes in bytes.
const (
	mostText     = 4 * kibibyte
	mostPacked   = mebibyte     // an order as it travels
	mostUnpacked = 2 * mebibyte // and before it is compressed
	mostPiece    = 64 * kibibyte
	mostSave     = 1024 * mebibyte
	mostBacklog  = 64 * mebibyte // of messages that wait, apart from a save
	mostDigests  = 256
)

// What a guest may send in a second, and in a burst. Past that it is cut off.
const (
	messageRate, messageBurst = 500, 2000
	byteRate, byteBurst       = 2 * mebibyte, 16 * mebibyte
)

// What a player may order in a second of battle, and in a burst. Past that its orders are refused.
const (
	orderRate, orderBurst = 20, 200
	bulkRate, bulkBurst   = 256 * kibibyte, 4 * mebibyte
)

// What strangers may ask of a host.
const (
	mostKnocking, mostKnockingFromOne = 64, MostPlayers // connections that have yet to say who they are
	guessRate, guessBurst             = 0.1, 5          // wrong codes from one address
	mostGuessers                      = 4096            // addresses that are remembered
)

// mostDesyncs is how often a guest is put right.
const mostDesyncs = 3

// timing is the times that a session allows. Tests change them.
type timing struct {
	ping, report    time.Duration // between a link's pings, and a guest's reports of its tick
	silence         time.Duration // after which a link is dead
	farewell        time.Duration // for a link's last messages
	knock           time.Duration // for TLS and a hello
	retry, comeBack time.Duration // for which a guest dials a host that is not there, and one that it has lost sight of
	loading         time.Duration // for a guest to fetch a save and open it
	latency         time.Duration // the most that the input delay allows for
	patience        time.Duration // the longest that the battle stands for guests who lag
	// How far a guest may lag before it is waited for, before a leader takes its nation, and before it is cut off.
	slack, away, lost time.Duration
	linger            time.Duration // for guests to check the end
}

var usualTiming = timing{
	ping: 250 * time.Millisecond, report: 50 * time.Millisecond, silence: 10 * time.Second, farewell: 2 * time.Second,
	knock: 5 * time.Second, retry: 10 * time.Second, comeBack: 30 * time.Second, loading: 5 * time.Minute,
	latency: time.Second, patience: 3 * time.Second, slack: 500 * time.Millisecond, away: 10 * time.Second, lost: 10 * time.Minute,
	linger: 10 * time.Second,
}
