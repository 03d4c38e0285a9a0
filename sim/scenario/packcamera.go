package scenario

import (
	"fmt"
	"math"
	"strings"
	"unicode"
)

// cameras packs those that a program has set in place of the file's, as a benchmark's scenes do.
func (p *packer) cameras(cameras []Camera) {
	p.count(len(cameras))
	for _, c := range cameras {
		p.text(c.Name)
		p.number(uint64(c.Kind))
		p.flag(c.Default)
		p.last = appendNumber(p.last, c.Army)
		p.count(len(c.Keys))
		for _, key := range c.Keys {
			p.number(uint64(key.Tick))
			p.last = appendPoint(p.last, key.Target)
			for _, value := range []float64{key.Distance, key.Bearing, key.Pitch, key.Field} {
				p.number(math.Float64bits(value))
			}
		}
	}
}

func (in *unpacker) cameras() (cameras []Camera) {
	float := func() float64 { return math.Float64frombits(in.unsigned(math.MaxUint64)) }
	for range in.count() {
		c := Camera{Name: in.text(), Kind: CameraKind(in.unsigned(math.MaxUint8)), Default: in.flag(), Army: readNumber[ArmyID](&in.packed)}
		for range in.count() {
			c.Keys = append(c.Keys, CameraKey{Tick(in.unsigned(math.MaxUint32)), Viewpoint{in.point(), float(), float(), float(), float()}})
		}
		cameras = append(cameras, c)
	}
	return cameras
}

// checkCameras refuses those that could not be drawn through.
func (s *Scenario) checkCameras() error {
	for _, c := range s.Cameras {
		if cause := c.flaw(len(s.Armies)); cause != "" {
			return fmt.Errorf("its camera %q %s", excerpt(c.Name), cause)
		}
	}
	return nil
}

func (c Camera) flaw(armies int) string {
	switch {
	case strings.ContainsFunc(c.Name, unicode.IsControl):
		return "has a control character in its name"
	case c.Kind > FollowingCamera:
		return "is of no known kind"
	case c.Kind >= KeyedCamera && len(c.Keys) == 0:
		return "has no keys"
	case c.Kind == FollowingCamera && (c.Army < 0 || int(c.Army) >= armies):
		return "follows an army that is not there"
	}
	const farthest = 1e6 // metres or degrees
	for i, key := range c.Keys {
		if i > 0 && key.Tick < c.Keys[i-1].Tick {
			return "has keys out of order"
		}
		// Put this way round, a NaN fails too.
		sound := key.Distance >= 0 && key.Distance <= farthest && math.Abs(key.Bearing) <= farthest &&
			key.Pitch > 0 && key.Pitch <= 90 && key.Field >= 0 && key.Field < 180
		if !sound {
			return "has a distance, bearing, pitch or field out of range"
		}
	}
	return ""
}
