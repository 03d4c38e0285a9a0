package doctor

import (
	"slices"
	"strings"
)

// meddlers are the variables that change what the drivers offer or compute.
var meddlers = []struct {
	level  Level
	effect string
	names  []string
}{
	{Warning, "keeps OpenGL off the GPU", []string{"LIBGL_ALWAYS_SOFTWARE"}},
	{Warning, "limits a window to OpenGL 1.4", []string{"LIBGL_ALWAYS_INDIRECT"}},
	{Warning, "makes the driver claim what it may not have", []string{
		"MESA_GL_VERSION_OVERRIDE", "MESA_GLSL_VERSION_OVERRIDE", "MESA_EXTENSION_OVERRIDE", "MESA_VK_VERSION_OVERRIDE"}},
	{Warning, "hides the driver's errors, such as a lack of memory", []string{"MESA_NO_ERROR"}},
	{Warning, "makes the driver skip its work", []string{"GALLIUM_NOOP", "INTEL_NO_HW", "LP_NO_RAST"}},
	{Warning, "has every run compile its shaders anew", []string{"MESA_SHADER_CACHE_DISABLE", "MESA_GLSL_CACHE_DISABLE"}},
	{Note, "overrules Mesa's choice of driver", []string{"GALLIUM_DRIVER", "MESA_LOADER_DRIVER_OVERRIDE", "LIBGL_DRIVERS_PATH"}},
	{Note, "hides every OpenGL driver that it does not name", []string{"__EGL_VENDOR_LIBRARY_FILENAMES", "__EGL_VENDOR_LIBRARY_DIRS"}},
	{Note, "hides every Vulkan driver that it does not name", []string{"VK_ICD_FILENAMES", "VK_DRIVER_FILES", "VK_LOADER_DRIVERS_SELECT"}},
	{Note, "hides the Vulkan drivers that it names", []string{"VK_LOADER_DRIVERS_DISABLE"}},
	{Note, "adds layers, which slow Vulkan", []string{"VK_INSTANCE_LAYERS", "VK_LOADER_LAYERS_ENABLE"}},
	{Note, "sets how many cores a software driver uses", []string{"LP_NUM_THREADS"}},
}

func inspectEnvironment(getenv func(string) string) (findings []Finding) {
	for _, m := range meddlers {
		for _, name := range m.names {
			value := getenv(name)
			// Mesa reads these as off, and the warnings are all of switches.
			if off := slices.Contains([]string{"0", "n", "no", "f", "false"}, strings.ToLower(value)); value != "" && (!off || m.level == Note) {
				findings = append(findings, Finding{m.level, "environment", name + "=" + value + " " + m.effect, "Unset it, unless you mean that"})
			}
		}
	}
	return findings
}
