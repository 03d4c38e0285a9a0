package opengl

// Advice says how to get a working driver.
const Advice = "Install your GPU's OpenGL driver with its EGL library, or Mesa, which also runs without a GPU " +
	"(Debian and Ubuntu: apt install libegl1 libegl-mesa0 libgl1-mesa-dri; Fedora: dnf install mesa-libEGL mesa-dri-drivers)"

const (
	library    = "EGL"
	startNeeds = "a GPU needs access to /dev/dri or /dev/nvidia*"
)
