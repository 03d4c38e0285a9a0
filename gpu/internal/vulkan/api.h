// The Vulkan calls that the back end makes, with their structures filled in. What to call, and when, is Go's to decide.
#ifndef MYRIAD_VULKAN_API_H
#define MYRIAD_VULKAN_API_H

#define VK_NO_PROTOTYPES
// Handles are then integers, which Go's collector leaves alone.
#define VK_USE_64_BIT_PTR_DEFINES 0
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <vulkan/vulkan_core.h>

// An instance, and the one device that is opened on it.
typedef struct {
	VkInstance instance;
	VkDevice device;
	VkQueue queue;
	uint32_t family;

	// These are null without VK_EXT_debug_utils.
	PFN_vkSetDebugUtilsObjectNameEXT setName;
	PFN_vkCmdBeginDebugUtilsLabelEXT beginLabel;
	PFN_vkCmdEndDebugUtilsLabelEXT endLabel;

	VkDebugUtilsMessengerEXT messenger;
	bool wideViews;  // the driver takes more texels than it says
	char *complaint; // the layer's first; see myriadVkComplaint
} MyriadVk;

typedef struct {
	VkPhysicalDeviceProperties core;
	VkPhysicalDeviceIDProperties id;
	VkPhysicalDeviceMaintenance3Properties sizes;
	VkPhysicalDeviceDriverPropertiesKHR driver; // zero where the driver does not say
	VkPhysicalDeviceMemoryProperties memory;
	VkPhysicalDeviceMemoryBudgetPropertiesEXT budget; // likewise
	int32_t family;                                   // of queues that compute, or -1
	uint32_t timestampBits;
} MyriadVkFacts;

typedef struct {
	VkDescriptorSetLayout setLayout;
	VkPipelineLayout layout;
	VkPipeline pipeline;
	bool hasParams; // binding 0 takes a dynamic offset
	char *label;
} MyriadVkProgram;

// instance.c

// Returns NULL, or why the loader cannot be used.
const char *myriadVkLoad(void);
bool myriadVkHasLayer(const char *name);
// Layer is NULL, or the validation layer's name.
VkResult myriadVkOpenInstance(MyriadVk *v, const char *layer);
const char *myriadVkComplaint(MyriadVk *v);
VkResult myriadVkListDevices(MyriadVk *v, uint32_t *count, VkPhysicalDevice *devices);
void myriadVkDescribe(VkPhysicalDevice device, MyriadVkFacts *out);
VkResult myriadVkOpenDevice(MyriadVk *v, VkPhysicalDevice device, uint32_t family, bool robust);
void myriadVkWaitIdle(MyriadVk *v);
void myriadVkClose(MyriadVk *v);

// objects.c

void myriadVkName(MyriadVk *v, VkObjectType type, uint64_t object, const char *name);
void myriadVkDestroy(MyriadVk *v, VkObjectType type, uint64_t object);
VkResult myriadVkAllocate(MyriadVk *v, uint32_t type, VkDeviceSize size, VkDeviceMemory *out);
VkResult myriadVkMap(MyriadVk *v, VkDeviceMemory memory, void **out);
VkResult myriadVkInvalidate(MyriadVk *v, VkDeviceMemory memory, VkDeviceSize offset, VkDeviceSize size);
VkResult myriadVkNewBuffer(MyriadVk *v, VkDeviceSize size, VkBufferUsageFlags usage, VkBuffer *out, VkMemoryRequirements *needs);
VkResult myriadVkBindMemory(MyriadVk *v, VkBuffer buffer, VkDeviceMemory memory, VkDeviceSize offset);
VkResult myriadVkNewView(MyriadVk *v, VkBuffer buffer, VkFormat format, VkBufferView *out);
// After a failure, out holds what was made before it.
VkResult myriadVkNewProgram(MyriadVk *v, const uint32_t *code, size_t words, const VkDescriptorSetLayoutBinding *bindings,
	uint32_t count, MyriadVkProgram *out);
VkResult myriadVkNewSetPool(MyriadVk *v, uint32_t sets, const VkDescriptorPoolSize *sizes, uint32_t count, VkDescriptorPool *out);
VkResult myriadVkNewSet(MyriadVk *v, VkDescriptorPool pool, VkDescriptorSetLayout layout, VkDescriptorSet *out);
// A texel buffer takes the view, and the others the buffer and range.
void myriadVkPoint(MyriadVk *v, VkDescriptorSet set, uint32_t binding, VkDescriptorType type, VkBuffer buffer, VkDeviceSize offset,
	VkDeviceSize range, VkBufferView view);
VkResult myriadVkNewTimers(MyriadVk *v, uint32_t count, VkQueryPool *out);

// commands.c

typedef struct {
	VkCommandPool pool;
	VkCommandBuffer resets, commands; // submitted in that order
	VkFence fence;
} MyriadVkBatch;

VkResult myriadVkNewBatch(MyriadVk *v, MyriadVkBatch *out);
// The batch must have finished.
VkResult myriadVkRestart(MyriadVk *v, MyriadVkBatch batch);
VkResult myriadVkBegin(VkCommandBuffer commands);
VkResult myriadVkSubmit(MyriadVk *v, MyriadVkBatch batch, bool withResets);
VkResult myriadVkWait(MyriadVk *v, VkFence fence, uint64_t nanoseconds);
void myriadVkBarrier(VkCommandBuffer commands);
// Makes the copies to a buffer visible to the host, and orders them before later ones.
void myriadVkShowHost(VkCommandBuffer commands, VkBuffer buffer);
void myriadVkFill(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize size, uint32_t word);
void myriadVkCopy(VkCommandBuffer commands, VkBuffer to, VkDeviceSize toOffset, VkBuffer from, VkDeviceSize fromOffset, VkDeviceSize size);
// A buffer of groups, if there is one, stands in for columns and rows.
void myriadVkDispatch(MyriadVk *v, VkCommandBuffer commands, MyriadVkProgram program, VkDescriptorSet set, uint32_t paramsOffset,
	uint32_t columns, uint32_t firstRow, uint32_t rows, VkBuffer groups);
void myriadVkStamp(VkCommandBuffer commands, VkQueryPool timers, uint32_t timer);
// Resets timers before the batch's commands, and copies them to their 8-byte places in readings after those so far.
void myriadVkCollect(MyriadVkBatch batch, VkQueryPool timers, uint32_t first, uint32_t count, VkBuffer readings);

#endif
