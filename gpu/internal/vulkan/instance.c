#include "functions.h"

#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define LOADER "vulkan-1.dll"
// Not from the working folder, which may hold anyone's files.
#define OPEN_LOADER() LoadLibraryExA(LOADER, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
#define WHY_NOT() LOADER " cannot be loaded"
#define FIND GetProcAddress
#else
#include <dlfcn.h>
#define LOADER "libvulkan.so.1"
#define OPEN_LOADER() dlopen(LOADER, RTLD_NOW | RTLD_LOCAL)
#define WHY_NOT dlerror
#define FIND dlsym
#endif

struct MyriadVkFunctions vk;

const char *myriadVkLoad(void) {
	void *library = OPEN_LOADER();
	if (!library) return WHY_NOT();
#define LOAD(name) \
	if (!(vk.name = (PFN_vk##name)FIND(library, "vk" #name))) return LOADER " lacks vk" #name ", of Vulkan 1.1";
	MYRIAD_VK_FUNCTIONS(LOAD)
	return NULL;
}

bool myriadVkHasLayer(const char *name) {
	uint32_t count = 0;
	vk.EnumerateInstanceLayerProperties(&count, NULL);
	VkLayerProperties *layers = calloc(count + 1, sizeof *layers);
	bool found = false;
	if (layers && vk.EnumerateInstanceLayerProperties(&count, layers) >= 0)
		for (uint32_t i = 0; i < count; i++) found |= !strcmp(layers[i].layerName, name);
	free(layers);
	return found;
}

static VkResult listExtensions(VkPhysicalDevice device, uint32_t *count, VkExtensionProperties *out) {
	return device ? vk.EnumerateDeviceExtensionProperties(device, NULL, count, out) : vk.EnumerateInstanceExtensionProperties(NULL, count, out);
}

// With no device, it asks about instances.
static bool hasExtension(VkPhysicalDevice device, const char *name) {
	uint32_t count = 0;
	listExtensions(device, &count, NULL);
	VkExtensionProperties *extensions = calloc(count + 1, sizeof *extensions);
	bool found = false;
	if (extensions && listExtensions(device, &count, extensions) >= 0)
		for (uint32_t i = 0; i < count; i++) found |= !strcmp(extensions[i].extensionName, name);
	free(extensions);
	return found;
}

static VKAPI_ATTR VkBool32 VKAPI_CALL hear(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT types,
	const VkDebugUtilsMessengerCallbackDataEXT *data, void *user) {
	MyriadVk *v = user;
	if (v->wideViews && strstr(data->pMessage, "maxTexelBufferElements")) return VK_FALSE;
	char *none = NULL, *text = strdup(data->pMessage);
	if (!__atomic_compare_exchange_n(&v->complaint, &none, text, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) free(text);
	return VK_TRUE; // keeps the faulty call from the driver, which might crash on it
}

const char *myriadVkComplaint(MyriadVk *v) { return __atomic_load_n(&v->complaint, __ATOMIC_SEQ_CST); }

#define EXTENSION(name) ((PFN_vk##name)vk.GetInstanceProcAddr(v->instance, "vk" #name))

VkResult myriadVkOpenInstance(MyriadVk *v, const char *layer) {
	const char *extensions[] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
	bool labels = layer || hasExtension(NULL, extensions[0]);
	VkValidationFeaturesEXT features = {
		.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
		.enabledValidationFeatureCount = 1,
		.pEnabledValidationFeatures = &(VkValidationFeatureEnableEXT){VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT},
	};
	VkInstanceCreateInfo info = {
		.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
		.pNext = layer ? &features : NULL,
		.pApplicationInfo = &(VkApplicationInfo){
			.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pApplicationName = "myriad", .apiVersion = VK_API_VERSION_1_1},
		.enabledLayerCount = layer ? 1 : 0,
		.ppEnabledLayerNames = &layer,
		.enabledExtensionCount = layer ? 2 : labels,
		.ppEnabledExtensionNames = extensions,
	};
	VkInstance instance;
	TRY(vk.CreateInstance(&info, NULL, &instance));
	v->instance = instance;
	if (labels) {
		v->setName = EXTENSION(SetDebugUtilsObjectNameEXT);
		v->beginLabel = EXTENSION(CmdBeginDebugUtilsLabelEXT);
		v->endLabel = EXTENSION(CmdEndDebugUtilsLabelEXT);
	}
	if (!layer) return VK_SUCCESS;
	VkDebugUtilsMessengerCreateInfoEXT messenger = {
		.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
		.messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
		.messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
		.pfnUserCallback = hear,
		.pUserData = v,
	};
	return EXTENSION(CreateDebugUtilsMessengerEXT)(v->instance, &messenger, NULL, &v->messenger);
}

VkResult myriadVkListDevices(MyriadVk *v, uint32_t *count, VkPhysicalDevice *devices) {
	return vk.EnumeratePhysicalDevices(v->instance, count, devices);
}

// The family that also draws is the one that drivers tune and time best.
static void chooseFamily(VkPhysicalDevice device, MyriadVkFacts *out) {
	VkQueueFamilyProperties families[32];
	uint32_t count = sizeof families / sizeof *families;
	vk.GetPhysicalDeviceQueueFamilyProperties(device, &count, families);
	for (uint32_t i = 0; i < count; i++) {
		bool draws = families[i].queueFlags & VK_QUEUE_GRAPHICS_BIT;
		if (!(families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) || (out->family >= 0 && !draws)) continue;
		out->family = i;
		out->timestampBits = families[i].timestampValidBits;
		if (draws) return;
	}
}

void myriadVkDescribe(VkPhysicalDevice device, MyriadVkFacts *out) {
	MyriadVkFacts facts = {
		.id.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES,
		.sizes.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES,
		.driver.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES_KHR,
		.budget.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT,
		.family = -1,
	};
	vk.GetPhysicalDeviceProperties(device, &facts.core);
	if (facts.core.apiVersion >= VK_API_VERSION_1_1) {
		VkPhysicalDeviceProperties2 properties = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &facts.id};
		facts.id.pNext = &facts.sizes;
		if (hasExtension(device, VK_KHR_DRIVER_PROPERTIES_EXTENSION_NAME)) facts.sizes.pNext = &facts.driver;
		vk.GetPhysicalDeviceProperties2(device, &properties);
		facts.id.pNext = facts.sizes.pNext = NULL;

		VkPhysicalDeviceMemoryProperties2 memory = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MEMORY_PROPERTIES_2};
		if (hasExtension(device, VK_EXT_MEMORY_BUDGET_EXTENSION_NAME)) memory.pNext = &facts.budget;
		vk.GetPhysicalDeviceMemoryProperties2(device, &memory);
		facts.memory = memory.memoryProperties;
		chooseFamily(device, &facts);
	}
	*out = facts;
}

VkResult myriadVkOpenDevice(MyriadVk *v, VkPhysicalDevice physical, uint32_t family, bool robust) {
	VkDeviceCreateInfo info = {
		.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
		.queueCreateInfoCount = 1,
		.pQueueCreateInfos = &(VkDeviceQueueCreateInfo){
			.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &(float){1}},
		.pEnabledFeatures = &(VkPhysicalDeviceFeatures){.robustBufferAccess = robust}, // the one that every driver has
	};
	VkDevice device;
	TRY(vk.CreateDevice(physical, &info, NULL, &device));
	v->device = device;
	v->family = family;
	vk.GetDeviceQueue(device, family, 0, &v->queue);
	myriadVkName(v, VK_OBJECT_TYPE_QUEUE, (uintptr_t)v->queue, "queue");
	return VK_SUCCESS;
}

void myriadVkWaitIdle(MyriadVk *v) {
	if (v->device) vk.DeviceWaitIdle(v->device);
}

void myriadVkClose(MyriadVk *v) {
	if (v->device) vk.DestroyDevice(v->device, NULL);
	if (v->messenger) EXTENSION(DestroyDebugUtilsMessengerEXT)(v->instance, v->messenger, NULL);
	if (v->instance) vk.DestroyInstance(v->instance, NULL);
}
