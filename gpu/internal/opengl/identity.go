package opengl

/*
typedef void (*MyriadBytes)(unsigned name, unsigned index, unsigned char *out);

static void myriadBytes(void *get, unsigned name, unsigned char *out) { ((MyriadBytes)get)(name, 0, out); }
*/
import "C"

import "github.com/go-gl/gl/v4.3-core/gl"

// deviceUUID returns what Vulkan also calls the device, or zeros. go-gl lacks the function.
func deviceUUID() (uuid [16]byte) {
	const name = 0x9597 // GL_DEVICE_UUID_EXT
	if functions.getBytes != nil && hasExtension("GL_EXT_memory_object") {
		C.myriadBytes(functions.getBytes, name, (*C.uchar)(&uuid[0]))
	}
	return uuid
}

func hasExtension(name string) bool {
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	for i := range uint32(count) {
		if gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i)) == name {
			return true
		}
	}
	return false
}
