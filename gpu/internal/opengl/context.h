// The few calls that open a context with no window to be seen: through EGL on Linux, and WGL on Windows.
#include <pthread.h>

enum { MYRIAD_MAX_DEVICES = 32 };

typedef struct {
	void *display;
	void *context;
	pthread_t thread;
} MyriadContext;

typedef enum {
	MYRIAD_OK,
	MYRIAD_NO_DISPLAY,
	MYRIAD_NO_OPENGL,
	MYRIAD_OTHER_THREAD,
	MYRIAD_LOST,
} MyriadStatus;

// Returns NULL, or why the library cannot be loaded.
const char *myriadLoadGL(void);
void *myriadProcAddress(const char *name);
int myriadCountDevices(void);
int myriadIsSoftware(int device);
// Opens the newest context that the device offers, which may be older than 4.3.
MyriadStatus myriadOpen(int device, int debug, MyriadContext *out);
MyriadStatus myriadEnter(MyriadContext *context);
void myriadClose(MyriadContext *context);
