package opengl

// Advice says how to get a working driver.
const Advice = "Install the driver from your GPU's maker: the one that comes with Windows has only OpenGL 1.1"

const (
	library    = "OpenGL"
	startNeeds = "it needs a desktop, which a service lacks"
)
