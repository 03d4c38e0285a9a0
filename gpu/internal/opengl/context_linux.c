#include "context.h"

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

// The library is opened at run time, so that a machine without it gets advice from us
// and not a refusal from the dynamic linker.
static void *library;
static PFNEGLGETPROCADDRESSPROC getProcAddress;
static PFNEGLGETCURRENTCONTEXTPROC getCurrentContext;
static EGLDeviceEXT devices[MYRIAD_MAX_DEVICES];

#define CORE(type, name) ((type)dlsym(library, name))

const char *myriadLoadGL(void) {
	library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
	if (!library) return dlerror();
	getProcAddress = CORE(PFNEGLGETPROCADDRESSPROC, "eglGetProcAddress");
	getCurrentContext = CORE(PFNEGLGETCURRENTCONTEXTPROC, "eglGetCurrentContext");
	return getProcAddress && getCurrentContext ? NULL : "libEGL.so.1 lacks EGL's functions";
}

void *myriadProcAddress(const char *name) { return (void *)getProcAddress(name); }

// go-gl refers to this one symbol. Supplying it lets the linker drop libEGL.
__attribute__((visibility("hidden"))) void *eglGetProcAddress(const char *name) {
	return getProcAddress ? myriadProcAddress(name) : NULL;
}

int myriadCountDevices(void) {
	PFNEGLQUERYDEVICESEXTPROC query = myriadProcAddress("eglQueryDevicesEXT");
	EGLint count = 0;
	return query && query(MYRIAD_MAX_DEVICES, devices, &count) ? count : 0;
}

int myriadIsSoftware(int device) {
	PFNEGLQUERYDEVICESTRINGEXTPROC query = myriadProcAddress("eglQueryDeviceStringEXT");
	const char *extensions = query ? query(devices[device], EGL_EXTENSIONS) : NULL;
	return extensions && strstr(extensions, "EGL_MESA_device_software");
}

MyriadStatus myriadOpen(int device, int debug, MyriadContext *out) {
	PFNEGLGETPLATFORMDISPLAYEXTPROC displayOf = myriadProcAddress("eglGetPlatformDisplayEXT");
	// A display is shared by all contexts on its device, so it is never terminated.
	EGLDisplay display = displayOf ? displayOf(EGL_PLATFORM_DEVICE_EXT, devices[device], NULL) : NULL;
	if (!display || !CORE(PFNEGLINITIALIZEPROC, "eglInitialize")(display, NULL, NULL)) return MYRIAD_NO_DISPLAY;
	if (!CORE(PFNEGLBINDAPIPROC, "eglBindAPI")(EGL_OPENGL_API)) return MYRIAD_NO_OPENGL;

	// The older versions are tried only so that the refusal can say what the driver has.
	// A context hears of a reset of its GPU only if it asks to, which not every driver allows.
	static const EGLint versions[][3] = {{4, 3, EGL_LOSE_CONTEXT_ON_RESET}, {4, 3}, {3, 2}, {1, 0}};
	for (size_t i = 0; i < sizeof versions / sizeof *versions; i++) {
		EGLint attributes[] = {
			EGL_CONTEXT_MAJOR_VERSION, versions[i][0],
			EGL_CONTEXT_MINOR_VERSION, versions[i][1],
			EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
			EGL_CONTEXT_FLAGS_KHR, debug ? EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0,
			versions[i][2] ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR : EGL_NONE, versions[i][2],
			EGL_NONE,
		};
		EGLContext context = CORE(PFNEGLCREATECONTEXTPROC, "eglCreateContext")(
			display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
		if (!context) continue;
		*out = (MyriadContext){display, context, pthread_self()};
		if (myriadEnter(out) == MYRIAD_OK) return MYRIAD_OK;
		myriadClose(out);
	}
	return MYRIAD_NO_OPENGL;
}

MyriadStatus myriadEnter(MyriadContext *c) {
	if (!pthread_equal(c->thread, pthread_self())) return MYRIAD_OTHER_THREAD;
	if (getCurrentContext() == c->context) return MYRIAD_OK;
	EGLBoolean current = CORE(PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(c->display, EGL_NO_SURFACE, EGL_NO_SURFACE, c->context);
	return current ? MYRIAD_OK : MYRIAD_LOST;
}

void myriadClose(MyriadContext *c) {
	if (getCurrentContext() == c->context)
		CORE(PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(c->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
	CORE(PFNEGLDESTROYCONTEXTPROC, "eglDestroyContext")(c->display, c->context);
}
