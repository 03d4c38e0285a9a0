#include "functions.h"

void myriadVkName(MyriadVk *v, VkObjectType type, uint64_t object, const char *name) {
	VkDebugUtilsObjectNameInfoEXT info = {
		.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, .objectType = type, .objectHandle = object, .pObjectName = name};
	if (v->setName && object) v->setName(v->device, &info);
}

void myriadVkDestroy(MyriadVk *v, VkObjectType type, uint64_t object) {
	if (!object) return;
	switch (type) {
	case VK_OBJECT_TYPE_BUFFER: vk.DestroyBuffer(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_BUFFER_VIEW: vk.DestroyBufferView(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_COMMAND_POOL: vk.DestroyCommandPool(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_DESCRIPTOR_POOL: vk.DestroyDescriptorPool(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT: vk.DestroyDescriptorSetLayout(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_DEVICE_MEMORY: vk.FreeMemory(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_FENCE: vk.DestroyFence(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_PIPELINE: vk.DestroyPipeline(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_PIPELINE_LAYOUT: vk.DestroyPipelineLayout(v->device, object, NULL); break;
	case VK_OBJECT_TYPE_QUERY_POOL: vk.DestroyQueryPool(v->device, object, NULL); break;
	default: break;
	}
}

// A failed call leaves its output undefined, and the callers destroy whatever is not null.
static VkResult made(VkResult result, uint64_t *object) {
	if (result != VK_SUCCESS) *object = 0;
	return result;
}

VkResult myriadVkAllocate(MyriadVk *v, uint32_t type, VkDeviceSize size, VkDeviceMemory *out) {
	VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
	return made(vk.AllocateMemory(v->device, &info, NULL, out), out);
}

VkResult myriadVkMap(MyriadVk *v, VkDeviceMemory memory, void **out) { return vk.MapMemory(v->device, memory, 0, VK_WHOLE_SIZE, 0, out); }

VkResult myriadVkInvalidate(MyriadVk *v, VkDeviceMemory memory, VkDeviceSize offset, VkDeviceSize size) {
	VkMappedMemoryRange range = {.sType = VK_STRUCTURE_TYPE_MAPPED_MEMORY_RANGE, .memory = memory, .offset = offset, .size = size};
	return vk.InvalidateMappedMemoryRanges(v->device, 1, &range);
}

VkResult myriadVkNewBuffer(MyriadVk *v, VkDeviceSize size, VkBufferUsageFlags usage, VkBuffer *out, VkMemoryRequirements *needs) {
	VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
	TRY(made(vk.CreateBuffer(v->device, &info, NULL, out), out));
	vk.GetBufferMemoryRequirements(v->device, *out, needs);
	return VK_SUCCESS;
}

VkResult myriadVkBindMemory(MyriadVk *v, VkBuffer buffer, VkDeviceMemory memory, VkDeviceSize offset) {
	return vk.BindBufferMemory(v->device, buffer, memory, offset);
}

VkResult myriadVkNewView(MyriadVk *v, VkBuffer buffer, VkFormat format, VkBufferView *out) {
	VkBufferViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, .buffer = buffer, .format = format, .range = VK_WHOLE_SIZE};
	return made(vk.CreateBufferView(v->device, &info, NULL, out), out);
}

VkResult myriadVkNewProgram(MyriadVk *v, const uint32_t *code, size_t words, const VkDescriptorSetLayoutBinding *bindings,
	uint32_t count, MyriadVkProgram *out) {
	VkDescriptorSetLayoutCreateInfo set = {
		.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count, .pBindings = bindings};
	TRY(made(vk.CreateDescriptorSetLayout(v->device, &set, NULL, &out->setLayout), &out->setLayout));
	VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &out->setLayout};
	TRY(made(vk.CreatePipelineLayout(v->device, &layout, NULL, &out->layout), &out->layout));

	VkShaderModuleCreateInfo source = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = 4 * words, .pCode = code};
	VkShaderModule module;
	TRY(vk.CreateShaderModule(v->device, &source, NULL, &module));
	myriadVkName(v, VK_OBJECT_TYPE_SHADER_MODULE, module, out->label);
	VkComputePipelineCreateInfo pipeline = {
		.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
		.flags = VK_PIPELINE_CREATE_DISPATCH_BASE_BIT,
		.stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = VK_SHADER_STAGE_COMPUTE_BIT, .module = module, .pName = "main"},
		.layout = out->layout,
	};
	VkResult result = made(vk.CreateComputePipelines(v->device, 0, 1, &pipeline, NULL, &out->pipeline), &out->pipeline);
	vk.DestroyShaderModule(v->device, module, NULL);
	return result;
}

VkResult myriadVkNewSetPool(MyriadVk *v, uint32_t sets, const VkDescriptorPoolSize *sizes, uint32_t count, VkDescriptorPool *out) {
	VkDescriptorPoolCreateInfo info = {
		.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = sets, .poolSizeCount = count, .pPoolSizes = sizes};
	return made(vk.CreateDescriptorPool(v->device, &info, NULL, out), out);
}

VkResult myriadVkNewSet(MyriadVk *v, VkDescriptorPool pool, VkDescriptorSetLayout layout, VkDescriptorSet *out) {
	VkDescriptorSetAllocateInfo info = {
		.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorPool = pool, .descriptorSetCount = 1, .pSetLayouts = &layout};
	return made(vk.AllocateDescriptorSets(v->device, &info, out), out);
}

void myriadVkPoint(MyriadVk *v, VkDescriptorSet set, uint32_t binding, VkDescriptorType type, VkBuffer buffer, VkDeviceSize offset,
	VkDeviceSize range, VkBufferView view) {
	VkWriteDescriptorSet write = {
		.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
		.dstSet = set,
		.dstBinding = binding,
		.descriptorCount = 1,
		.descriptorType = type,
		.pBufferInfo = view ? NULL : &(VkDescriptorBufferInfo){.buffer = buffer, .offset = offset, .range = range},
		.pTexelBufferView = view ? &view : NULL,
	};
	vk.UpdateDescriptorSets(v->device, 1, &write, 0, NULL);
}

VkResult myriadVkNewTimers(MyriadVk *v, uint32_t count, VkQueryPool *out) {
	VkQueryPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, .queryType = VK_QUERY_TYPE_TIMESTAMP, .queryCount = count};
	return made(vk.CreateQueryPool(v->device, &info, NULL, out), out);
}
