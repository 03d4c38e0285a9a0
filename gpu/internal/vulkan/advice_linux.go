package vulkan

// Advice says how to get a working driver.
const Advice = "Install the Vulkan loader with your GPU's Vulkan driver, or with Mesa's, which also run without a GPU " +
	"(Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers; Fedora: dnf install vulkan-loader mesa-vulkan-drivers)"

const startNeeds = "a GPU needs access to /dev/dri or /dev/nvidia*"
