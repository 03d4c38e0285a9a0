package scenario

import (
	"math"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	viewKeys   = []string{"at", "distance", "bearing", "pitch", "field"}
	cameraKeys = slices.Concat([]string{"name", "default", "follow", "keys"}, viewKeys)
)

// What a camera has unless it says otherwise.
const (
	defaultDistance = 60
	defaultPitch    = 40
	defaultField    = 40
)

func readCameras(list setting, armies *muster) (cameras []Camera) {
	names := newDirectory("camera")
	var chosen setting
	for _, value := range names.declarations(list, maxCameras, "cameras") {
		table, ok := value.section(cameraKeys...)
		if !ok {
			continue
		}
		camera := readCamera(table, armies)
		camera.Name = names.declare(table.need("name"), len(cameras))
		if slices.ContainsFunc(standardCameras, func(c Camera) bool { return c.Name == fold(camera.Name) }) {
			table.get("name").fail("every scenario has a camera of this name already; choose another")
		}
		flag := table.get("default")
		camera.Default = flag.is(unstable.Bool, "true or false, without quotes") && flag.node.text == "true"
		if camera.Default && chosen.given() {
			flag.fail("another camera is the default, on line %d", chosen.node.line)
		} else if camera.Default {
			chosen = flag
		}
		cameras = append(cameras, camera)
	}
	return cameras
}

// cameraReader reads one camera. Its view is what the next key has unless it says otherwise.
type cameraReader struct {
	Camera
	ground *ground
	view   Viewpoint
	aimed  bool // at or follow has been given
	spaced bool // distance has been given
}

func readCamera(table section, armies *muster) Camera {
	r := cameraReader{ground: &armies.ground, view: Viewpoint{Distance: defaultDistance, Pitch: defaultPitch, Field: defaultField}}
	r.Kind = KeyedCamera
	if follow := table.get("follow"); follow.given() {
		army, _ := armies.names.find(follow)
		r.Kind, r.Army, r.aimed, r.view.Distance = FollowingCamera, ArmyID(army), true, 0
	}
	r.readView(table)
	if keys := table.get("keys"); keys.given() {
		r.readKeys(keys)
		return r.Camera
	}
	if !r.aimed {
		table.missing("at", "a camera needs at, keys or follow")
	}
	r.Keys = []CameraKey{{Viewpoint: r.view}}
	return r.Camera
}

func (r *cameraReader) readKeys(list setting) {
	const form = "{ tick = 0, at = [x, y], distance = 60 }"
	items := list.list("a list, such as [" + form + "]")
	if list.readable() && list.node.kind == unstable.Array && len(items) == 0 {
		list.fail("must have at least one key, such as %s", form)
	}
	var earlier *Tick
	for i, item := range items {
		if !item.is(unstable.Table, "a table, such as "+form) {
			r.aimed, r.spaced = true, true // it may have been meant to give them
			continue
		}
		table, _ := item.section(append([]string{"tick"}, viewKeys...)...)
		if distance := table.get("distance"); i > 0 && r.Kind == FollowingCamera && !r.spaced && distance.readable() {
			distance.fail("the first key has no distance, so the camera fits its army; give that key one too")
		}
		r.readView(table)
		if !r.aimed {
			table.missing("at", "the first key needs it, unless the camera has at or follow")
			r.aimed = true
		}
		value := table.need("tick")
		tick, ok := value.tick(0)
		if ok && value.given() {
			if earlier != nil && tick <= *earlier {
				value.fail("must be later than the key before, at tick %d", *earlier)
			}
			earlier = &tick
		}
		r.Keys = append(r.Keys, CameraKey{tick, r.view})
	}
}

func (r *cameraReader) readView(table section) {
	if at := table.get("at"); at.readable() && r.Kind == FollowingCamera {
		at.fail("a camera has at or follow, not both")
	} else if at.given() {
		r.view.Target, r.aimed = r.ground.readPlace(at), true
	}
	r.spaced = r.spaced || table.get("distance").given()
	table.get("distance").float(&r.view.Distance, 1, 100_000, "m")
	table.get("pitch").float(&r.view.Pitch, 1, 90, "degrees below the horizon")
	table.get("field").float(&r.view.Field, 1, 120, "degrees")
	if bearing := table.get("bearing"); !bearing.isWord() {
		bearing.float(&r.view.Bearing, -360, 360, "degrees")
		r.view.Bearing = math.Mod(r.view.Bearing+360, 360)
	} else if point := readCompassPoint(bearing); point != nil {
		r.view.Bearing = float64(*point)
	}
}
