// The loader's functions. It is opened at run time, so that a machine without it can still use OpenGL.
#include "api.h"

#define MYRIAD_VK_FUNCTIONS(F) \
	F(AllocateCommandBuffers) F(AllocateDescriptorSets) F(AllocateMemory) F(BeginCommandBuffer) F(BindBufferMemory) \
	F(CmdBindDescriptorSets) F(CmdBindPipeline) F(CmdCopyBuffer) F(CmdCopyQueryPoolResults) F(CmdDispatch) F(CmdDispatchBase) \
	F(CmdDispatchIndirect) F(CmdFillBuffer) F(CmdPipelineBarrier) F(CmdResetQueryPool) F(CmdWriteTimestamp) \
	F(CreateBuffer) F(CreateBufferView) F(CreateCommandPool) F(CreateComputePipelines) F(CreateDescriptorPool) \
	F(CreateDescriptorSetLayout) F(CreateDevice) F(CreateFence) F(CreateInstance) F(CreatePipelineLayout) \
	F(CreateQueryPool) F(CreateShaderModule) F(DestroyBuffer) F(DestroyBufferView) F(DestroyCommandPool) \
	F(DestroyDescriptorPool) F(DestroyDescriptorSetLayout) F(DestroyDevice) F(DestroyFence) F(DestroyInstance) \
	F(DestroyPipeline) F(DestroyPipelineLayout) F(DestroyQueryPool) F(DestroyShaderModule) F(DeviceWaitIdle) \
	F(EndCommandBuffer) F(EnumerateDeviceExtensionProperties) F(EnumerateInstanceExtensionProperties) \
	F(EnumerateInstanceLayerProperties) F(EnumeratePhysicalDevices) F(FreeMemory) F(GetBufferMemoryRequirements) \
	F(GetDeviceQueue) F(GetInstanceProcAddr) F(GetPhysicalDeviceMemoryProperties2) F(GetPhysicalDeviceProperties) \
	F(GetPhysicalDeviceProperties2) F(GetPhysicalDeviceQueueFamilyProperties) F(InvalidateMappedMemoryRanges) \
	F(MapMemory) F(QueueSubmit) F(ResetCommandPool) F(ResetFences) F(UpdateDescriptorSets) F(WaitForFences)

#define MYRIAD_VK_FIELD(name) PFN_vk##name name;
extern struct MyriadVkFunctions { MYRIAD_VK_FUNCTIONS(MYRIAD_VK_FIELD) } myriadVkFunctions;
#define vk myriadVkFunctions

// Returns from the caller if a call fails.
#define TRY(call) \
	do { \
		VkResult result = (call); \
		if (result != VK_SUCCESS) return result; \
	} while (0)
