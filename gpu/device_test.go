package gpu

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// A process loads its drivers once, so a test that changes them opens a device in a child.
const childVariable = "MYRIAD_TEST_OPEN_DEVICE"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		fmt.Println(errorOf(Open(Options{})))
		return
	}
	m.Run()
}

func openInChild(t *testing.T, environment ...string) error {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	child := exec.Command(self)
	child.Env = append(append(os.Environ(), childVariable+"=1"), environment...)
	output, err := child.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return errors.New(string(output))
}

func TestMissingDriverSaysWhatWasFoundAndWhatToInstall(t *testing.T) {
	err := openInChild(t, "__EGL_VENDOR_LIBRARY_FILENAMES="+filepath.Join(t.TempDir(), "absent.json"))
	wantError(t, err, "found the EGL library, but no driver", "apt install libegl1")
}

func TestOldDriverSaysItsVersionAndWhatToInstall(t *testing.T) {
	// Only Mesa can be told to seem older, so any other vendor's driver is hidden.
	mesa := filepath.Join(t.TempDir(), "mesa.json")
	if err := os.WriteFile(mesa, []byte(`{"file_format_version": "1.0.0", "ICD": {"library_path": "libEGL_mesa.so.0"}}`), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, version := range []string{"4.2", "3.3", "2.1"} {
		err := openInChild(t, "__EGL_VENDOR_LIBRARY_FILENAMES="+mesa, "MESA_GL_VERSION_OVERRIDE="+version)
		wantError(t, err, "offers OpenGL "+version, "need 4.3", "apt install libegl1")
	}
}

func TestOpenedDeviceIsOneThatIsListed(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		info := openStrict(t).Info()
		infos, err := Devices()
		if err != nil {
			t.Fatal(err)
		}
		infos = slices.DeleteFunc(infos, func(i Info) bool { return i.Backend != backend })
		if listed := infos[info.Index]; listed.Name != info.Name || info.Name == "" || info.Backend != backend || info.MaxBlock <= 0 {
			t.Errorf("opened %+v, listed as %+v", info, listed)
		}
		for _, index := range []int{-1, len(infos)} {
			if _, err := Open(Options{Backend: backend, Device: &index}); !errors.Is(err, ErrNoSuchDevice) {
				t.Errorf("device %d: got %v, want ErrNoSuchDevice", index, err)
			}
		}
	})
}

func TestOneGoroutineCanAlternateBetweenTwoDevices(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		first, second := bufferOf(t, openStrict(t), "first", 0), bufferOf(t, openStrict(t), "second", 0)
		first.Fill(1)
		second.Fill(2)
		wantWords(t, first, 1, 1, 1, 1)
		wantWords(t, second, 2, 2, 2, 2)
	})
}
