package vulkan

// Advice says how to get a working driver.
const Advice = "Install the driver from your GPU's maker, which brings the Vulkan loader"

const startNeeds = "it may be damaged, or another GPU's"
