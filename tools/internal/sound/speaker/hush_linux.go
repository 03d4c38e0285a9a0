//go:build !headless

package speaker

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stddef.h>

typedef void (*handler)(void);

static void ignore(void) {}

// The library stays loaded, so that it keeps the handler.
static void hush(const char *library, const char *setter) {
	void *loaded = dlopen(library, RTLD_LAZY);
	void (*set)(handler) = loaded ? (void (*)(handler))dlsym(loaded, setter) : NULL;
	if (set) set(ignore);
}

static void hushAll(void) {
	hush("libasound.so.2", "snd_lib_error_set_handler");
	hush("libjack.so.0", "jack_set_error_function");
}
*/
import "C"

// hushLibraries keeps ALSA, and the JACK that one of its devices leads to, from listing each device that they fail to open.
func hushLibraries() { C.hushAll() }
