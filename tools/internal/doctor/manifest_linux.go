package doctor

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/myriad-sim/myriad/gpu"
)

// manifest is a file by which a loader finds a driver: a vendor file of EGL, or an ICD of Vulkan.
type manifest struct {
	path    string
	library string // "" if the file is unsound
}

// manifestPlaces returns where a back end's loader looks: patterns of files.
func (s system) manifestPlaces(backend string) (patterns []string) {
	files, folders, within := s.getenv("__EGL_VENDOR_LIBRARY_FILENAMES"), cmp.Or(s.getenv("__EGL_VENDOR_LIBRARY_DIRS"),
		"/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d"), "*.json"
	if backend == gpu.Vulkan {
		files, within = cmp.Or(s.getenv("VK_DRIVER_FILES"), s.getenv("VK_ICD_FILENAMES")), "vulkan/icd.d/*.json"
		folders = cmp.Or(s.getenv("XDG_CONFIG_DIRS"), "/etc/xdg") + ":/etc:" + cmp.Or(s.getenv("XDG_DATA_DIRS"), "/usr/local/share:/usr/share")
	}
	if files != "" {
		return filepath.SplitList(files)
	}
	for _, folder := range filepath.SplitList(folders) {
		patterns = append(patterns, path.Join(folder, within))
	}
	return patterns
}

func (s system) manifests(backend string) (found []manifest) {
	for _, file := range s.glob(s.manifestPlaces(backend)...) {
		var content struct {
			ICD struct {
				Library string `json:"library_path"`
			}
		}
		text, _ := fs.ReadFile(s.root, unrooted(file))
		_ = json.Unmarshal(text, &content) // which leaves no library
		found = append(found, manifest{file, content.ICD.Library})
	}
	return found
}

// inspectManifests finds unsound ones, and a lack of any where the back end has no devices.
func (s system) inspectManifests(backend string, hasDevices bool) (findings []Finding) {
	const reinstall = "Install that driver anew, or remove the file"
	all := s.manifests(backend)
	if all == nil && !hasDevices {
		return []Finding{{Warning, "manifest", "No file tells " + titles[backend] + " of any driver: there is no " + strings.Join(s.manifestPlaces(backend), " or "),
			"A driver's package brings its file"}}
	}
	for _, m := range all {
		if m.library == "" {
			findings = append(findings, Finding{Warning, "manifest", m.path + " cannot be read, or names no driver", reinstall})
		} else if path.IsAbs(m.library) && s.glob(m.library) == nil {
			findings = append(findings, Finding{Warning, "manifest", m.path + " names " + m.library + ", which is missing", reinstall})
		}
	}
	return findings
}

// unrooted returns a path as a file system of the root takes it.
func unrooted(name string) string {
	whole, _ := filepath.Abs(name) // with no working folder, nothing is found
	return strings.TrimPrefix(whole, "/")
}
