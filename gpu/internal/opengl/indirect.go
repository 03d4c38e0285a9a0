package opengl

/*
#include <stdint.h>

typedef void (*MyriadArrays)(unsigned mode, const void *offset, int count, int stride);
typedef void (*MyriadElements)(unsigned mode, unsigned type, const void *offset, int count, int stride);

static void myriadArrays(void *draw, unsigned mode, uintptr_t offset, int count, int stride) {
	((MyriadArrays)draw)(mode, (const void *)offset, count, stride);
}

static void myriadElements(void *draw, unsigned mode, unsigned type, uintptr_t offset, int count, int stride) {
	((MyriadElements)draw)(mode, type, (const void *)offset, count, stride);
}
*/
import "C"

import (
	"github.com/go-gl/gl/v4.3-core/gl"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// drawIndirect goes round go-gl, which takes the offset as a pointer. Go's runtime stops a program
// that it finds holding so small a pointer.
func drawIndirect(mode uint32, draw *driver.Draw) {
	offset, count := C.uintptr_t(draw.Offset), C.int(draw.Count)
	if draw.Indices == 0 {
		C.myriadArrays(functions.drawArrays, C.uint(mode), offset, count, driver.CommandBytes)
		return
	}
	C.myriadElements(functions.drawElements, C.uint(mode), gl.UNSIGNED_INT, offset, count, driver.CommandBytes)
}
