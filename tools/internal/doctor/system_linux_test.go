package doctor

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

// files are those of a faked root, by path. A text that starts with "->" is a link, and one of "gone" is no file.
type files map[string]string

const (
	slot = "sys/bus/pci/devices/0000:01:00.0/"
	gone = "gone"
)

func naming(library string) string { return `{"ICD": {"library_path": "` + library + `"}}` }

var (
	mesa = files{
		"usr/share/glvnd/egl_vendor.d/50_mesa.json": naming("libEGL_mesa.so.0"),
		"usr/share/vulkan/icd.d/lvp.json":           naming("/usr/lib/lvp.so"), "usr/lib/lvp.so": "",
	}
	amd    = mesa.with(files{slot + "class": "0x030000", slot + "vendor": "0x1002", slot + "driver": "->../amdgpu", "dev/dri/renderD128": ""})
	nvidia = mesa.with(files{
		slot + "class": "0x030200", slot + "vendor": "0x10de", slot + "driver": "->../nvidia", "dev/nvidia0": "", "dev/nvidiactl": "",
		"sys/module/nvidia/version": "580.1\n", "usr/lib/x86_64-linux-gnu/libEGL_nvidia.so.580.1": "", "usr/lib/x86_64-linux-gnu/libEGL_nvidia.so.0": "",
		"usr/share/glvnd/egl_vendor.d/10_nvidia.json": naming("libEGL_nvidia.so.0"), "etc/vulkan/icd.d/nvidia_icd.json": naming("libGLX_nvidia.so.0"),
	})
)

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

// system bars a node whose text is "barred" and then its group, and keeps its variables in env.
func (f files) system() system {
	root := fstest.MapFS{}
	for name, text := range f {
		if target, link := strings.CutPrefix(text, "->"); link {
			root[name] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
		} else if text != gone {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	return system{root, func(name string) string { return f[path.Join("env", name)] },
		func(node string) (string, bool) { return strings.CutPrefix(f[node[1:]], "barred") }}
}

func TestEachFaultOfASystemIsNamedAlone(t *testing.T) {
	software := []Device{{Backend: "gl", Software: true}, {Backend: "vulkan", Software: true}}
	both := func(name string) []Device {
		return []Device{{Backend: "gl", Name: name}, {Backend: "vulkan", Name: name}}
	}
	for name, c := range map[string]struct {
		root        files
		devices     []Device
		topic, says string
	}{
		"no GPU":           {mesa, software, "", ""},
		"a sound AMD":      {amd, both("AMD Radeon RX 6600"), "", ""},
		"a sound NVIDIA":   {nvidia, both("NVIDIA H200"), "", ""},
		"a server's chip":  {amd.with(files{slot + "vendor": "0x1a03"}), software, "", ""},
		"no module":        {amd.with(files{slot + "driver": gone}), software, "kernel", "AMD GPU at 0000:01:00.0 is missing from OpenGL and Vulkan. The kernel has no driver"},
		"no NVIDIA module": {nvidia.with(files{slot + "driver": gone}), software, "kernel", "apt install nvidia-driver"},
		"passed through":   {amd.with(files{slot + "driver": "->../vfio-pci"}), software, "kernel", "given it to vfio-pci"},
		"no node":          {amd.with(files{"dev/dri/renderD128": gone}), software, "nodes", "--device /dev/dri"},
		"no NVIDIA node":   {nvidia.with(files{"dev/nvidia0": gone, "dev/nvidiactl": gone}), software, "nodes", "--gpus all"},
		"not in the group": {amd.with(files{"dev/dri/renderD128": "barredrender"}), software, "permission", "usermod -aG render"},
		"off the bus":      {mesa.with(files{"dev/dri/renderD128": "barredvideo"}), software, "permission", "usermod -aG video"},
		"not the job's":    {nvidia.with(files{"dev/nvidia0": "barred"}), software, "permission", "may not open /dev/nvidia0"},
		"no Mesa driver":   {amd, append(both("AMD")[:1], software[1]), "driver", "missing from Vulkan. Mesa's driver"},
		"a laptop's other": {nvidia, both("Intel UHD"), "driver", "nvidia-smi"},
		"CUDA alone":       {nvidia.with(files{"usr/lib/x86_64-linux-gnu/libEGL_nvidia.so.580.1": gone}), software, "driver", "NVIDIA_DRIVER_CAPABILITIES"},
		"not restarted":    {nvidia.with(files{"sys/module/nvidia/version": "535.2"}), software, "driver", "driver 535.2, but its libraries are of 580.1"},
		"no vendor file":   {nvidia.with(files{"usr/share/glvnd/egl_vendor.d/10_nvidia.json": gone}), software, "manifest", "Write /usr/share/glvnd/egl_vendor.d/10_nvidia.json"},
		"no NVIDIA ICD":    {nvidia.with(files{"etc/vulkan/icd.d/nvidia_icd.json": gone}), software, "manifest", "Write /etc/vulkan/icd.d/nvidia_icd.json"},
		"no ICD at all":    {mesa.with(files{"usr/share/vulkan/icd.d/lvp.json": gone}), software[:1], "manifest", "/usr/share/vulkan/icd.d/*.json"},
		"a wrong variable": {mesa.with(files{"env/VK_ICD_FILENAMES": "/old.json"}), software[:1], "manifest", "there is no /old.json"},
		"a stale ICD":      {mesa.with(files{"usr/lib/lvp.so": gone}), software[:1], "manifest", "names /usr/lib/lvp.so, which is missing"},
		"a garbled file":   {mesa.with(files{"etc/glvnd/egl_vendor.d/1.json": "{"}), software, "manifest", "1.json cannot be read"},
	} {
		got := c.root.system().inspect([]string{"gl", "vulkan"}, c.devices)
		if c.topic == "" && got != nil || c.topic != "" && (len(got) != 1 || got[0].Topic != c.topic || !strings.Contains(got[0].text(), c.says)) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestANodeThatOpensOrIsAbsentIsNotBarred(t *testing.T) {
	for _, node := range []string{os.DevNull, "/dev/absent"} {
		if _, is := barred(node); is {
			t.Errorf("%s is barred", node)
		}
	}
}

func TestAProbeIsHeardThroughChatterAndOutlived(t *testing.T) {
	for _, c := range []struct {
		script   string
		patience time.Duration
		want     string
	}{
		{`printf 'driver {x}\n{\n"hash": "1"}\nbye'`, time.Hour, "1"},
		{`printf '{\n"error": "no room"}'; exit 1`, time.Hour, "no room"},
		{`printf '{\n"hash": "1"}'; kill -KILL $$`, time.Hour, "crashed (signal: killed)"},
		{`printf 'chatter\nSIGSEGV: here\nstack' >&2; exit 2`, time.Hour, "crashed (SIGSEGV: here)"},
		{`exec sleep 1000`, time.Millisecond, "hung for 1ms"},
	} {
		answer, err := prober{t.Context(), []string{"sh", "-c", c.script}, c.patience}.ask(trialProbe)
		got := answer.Hash + answer.Failure
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s gives %q, want %q", c.script, got, c.want)
		}
	}
}
