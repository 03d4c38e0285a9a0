// Preloaded, this makes the machine's own drivers fail as a GPU's would.
//
// FAULT is lost, full or crash. It strikes once FAULT_AFTER batches of work have been sent; at 0, from the start.
// Myriad finds both back ends' functions through dlsym, so that is where they are swapped.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { GL_OUT_OF_MEMORY = 0x505, GL_CONTEXT_LOST = 0x507, GL_UNKNOWN_CONTEXT_RESET = 0x8255 };
enum { VK_ERROR_OUT_OF_DEVICE_MEMORY = -2, VK_ERROR_DEVICE_LOST = -4 };

static int batches;
static unsigned pending; // GL's error

static int struck(const char *fault) { return !strcmp(getenv("FAULT"), fault) && batches >= atoi(getenv("FAULT_AFTER")); }

static void sent(void) {
	if (struck("crash")) raise(SIGSEGV);
	batches++;
}

static void (*realFlush)(void);
static void flush(void) {
	sent();
	realFlush();
}

static void (*realBufferData)(unsigned, intptr_t, const void *, unsigned);
static void bufferData(unsigned target, intptr_t size, const void *data, unsigned usage) {
	if (struck("full")) pending = GL_OUT_OF_MEMORY;
	else realBufferData(target, size, data, usage);
}

// A lost context leaves the memory as it was, and Mesa's says nothing until it is asked for its reset status.
static void (*realRead)(unsigned, intptr_t, intptr_t, void *);
static void readBack(unsigned target, intptr_t offset, intptr_t size, void *data) {
	if (!struck("lost")) realRead(target, offset, size, data);
}

static unsigned (*realStatus)(void);
static unsigned status(void) {
	if (!struck("lost")) return realStatus();
	pending = GL_CONTEXT_LOST;
	return GL_UNKNOWN_CONTEXT_RESET;
}

static unsigned (*realError)(void);
static unsigned error(void) {
	unsigned code = pending ? pending : realError();
	pending = 0;
	return code;
}

#define SWAP(wanted, real, fake) \
	if (found && !strcmp(name, wanted)) return real = found, (void *)fake

static void *(*realAddress)(const char *);
static void *address(const char *name) {
	void *found = realAddress(name);
	SWAP("glFlush", realFlush, flush);
	SWAP("glBufferData", realBufferData, bufferData);
	SWAP("glGetBufferSubData", realRead, readBack);
	SWAP("glGetGraphicsResetStatusARB", realStatus, status);
	SWAP("glGetError", realError, error);
	return found;
}

static int (*realSubmit)(void *, uint32_t, const void *, uint64_t);
static int submit(void *queue, uint32_t count, const void *submits, uint64_t fence) {
	sent();
	return struck("lost") ? VK_ERROR_DEVICE_LOST : struck("full") ? VK_ERROR_OUT_OF_DEVICE_MEMORY : realSubmit(queue, count, submits, fence);
}

static int (*realAllocate)(void *, const void *, const void *, void *);
static int allocate(void *device, const void *info, const void *allocator, void *memory) {
	return struck("full") ? VK_ERROR_OUT_OF_DEVICE_MEMORY : realAllocate(device, info, allocator, memory);
}

void *dlsym(void *library, const char *name) {
	void *(*real)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
	void *found = real(library, name);
	SWAP("eglGetProcAddress", realAddress, address);
	SWAP("vkQueueSubmit", realSubmit, submit);
	SWAP("vkAllocateMemory", realAllocate, allocate);
	return found;
}
