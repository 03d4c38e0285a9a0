// Windows gives a context only to a window, so each has one that is never shown. Its display is that window's device context.
#include "context.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// From WGL_ARB_create_context.
enum { MAJOR_VERSION = 0x2091, MINOR_VERSION = 0x2092, FLAGS = 0x2094, PROFILE_MASK = 0x9126, DEBUG_BIT = 1, CORE_PROFILE_BIT = 1 };
typedef HGLRC(WINAPI *CreateContext)(HDC surface, HGLRC shared, const int *attributes);

enum { ANSWER_EVERY_MS = 100 };

static const wchar_t windowClass[] = L"MyriadContext";
static HMODULE library;

const char *myriadLoadGL(void) {
	WNDCLASSW class = {.style = CS_OWNDC, .lpfnWndProc = DefWindowProcW, .hInstance = GetModuleHandleW(NULL), .lpszClassName = windowClass};
	RegisterClassW(&class); // a failure shows when the window is made
	library = LoadLibraryW(L"opengl32.dll");
	return library ? NULL : "opengl32.dll cannot be loaded";
}

// The driver has the functions that came after OpenGL 1.1, and the library has the rest.
void *myriadProcAddress(const char *name) {
	void *address = (void *)wglGetProcAddress(name);
	return address ? address : (void *)GetProcAddress(library, name);
}

// Windows chooses the GPU.
int myriadCountDevices(void) { return 1; }

int myriadIsSoftware(int device) { return 0; }

// upgrade swaps the current context for a core one of 4.3. Failing that the old one stays, so that the refusal can say what the driver has.
static void upgrade(MyriadContext *c, int debug) {
	CreateContext create = (CreateContext)wglGetProcAddress("wglCreateContextAttribsARB");
	int attributes[] = {MAJOR_VERSION, 4, MINOR_VERSION, 3, PROFILE_MASK, CORE_PROFILE_BIT, FLAGS, debug ? DEBUG_BIT : 0, 0};
	HGLRC core = create ? create(c->display, NULL, attributes) : NULL;
	if (!core) return;
	wglMakeCurrent(NULL, NULL);
	wglDeleteContext(c->context);
	c->context = core;
}

MyriadStatus myriadOpen(int device, int debug, MyriadContext *out) {
	HWND window = CreateWindowW(windowClass, L"", WS_POPUP | WS_CLIPSIBLINGS | WS_CLIPCHILDREN, 0, 0, 1, 1, NULL, NULL, GetModuleHandleW(NULL), NULL);
	if (!window) return MYRIAD_NO_DISPLAY;
	HDC surface = GetDC(window);
	*out = (MyriadContext){surface, NULL, pthread_self()};
	PIXELFORMATDESCRIPTOR format = {
		.nSize = sizeof format, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER, .cColorBits = 24};
	if (SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format)) out->context = wglCreateContext(surface);
	if (out->context && myriadEnter(out) == MYRIAD_OK) {
		upgrade(out, debug);
		if (myriadEnter(out) == MYRIAD_OK) return MYRIAD_OK;
	}
	myriadClose(out);
	return MYRIAD_NO_OPENGL;
}

// A program that sends a message to all windows waits for each, even a hidden one, and looking for messages answers it.
static void answer(void) {
	static _Thread_local DWORD last;
	if (GetTickCount() - last < ANSWER_EVERY_MS) return;
	last = GetTickCount();
	PeekMessageW(&(MSG){0}, NULL, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
}

MyriadStatus myriadEnter(MyriadContext *c) {
	if (!pthread_equal(c->thread, pthread_self())) return MYRIAD_OTHER_THREAD;
	answer();
	return wglGetCurrentContext() == c->context || wglMakeCurrent(c->display, c->context) ? MYRIAD_OK : MYRIAD_LOST;
}

void myriadClose(MyriadContext *c) {
	if (c->context && wglGetCurrentContext() == c->context) wglMakeCurrent(NULL, NULL);
	if (c->context) wglDeleteContext(c->context);
	DestroyWindow(WindowFromDC(c->display));
}
