#include "functions.h"

VkResult myriadVkNewBatch(MyriadVk *v, MyriadVkBatch *out) {
	VkCommandPoolCreateInfo poolInfo = {
		.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT, .queueFamilyIndex = v->family};
	VkCommandPool pool;
	TRY(vk.CreateCommandPool(v->device, &poolInfo, NULL, &pool));
	out->pool = pool;
	VkCommandBufferAllocateInfo one = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
	TRY(vk.AllocateCommandBuffers(v->device, &one, &out->resets));
	TRY(vk.AllocateCommandBuffers(v->device, &one, &out->commands));
	VkFence fence;
	TRY(vk.CreateFence(v->device, &(VkFenceCreateInfo){.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, NULL, &fence));
	out->fence = fence;
	myriadVkName(v, VK_OBJECT_TYPE_COMMAND_POOL, pool, "batch");
	myriadVkName(v, VK_OBJECT_TYPE_COMMAND_BUFFER, (uintptr_t)out->resets, "timer resets");
	myriadVkName(v, VK_OBJECT_TYPE_COMMAND_BUFFER, (uintptr_t)out->commands, "batch");
	myriadVkName(v, VK_OBJECT_TYPE_FENCE, fence, "batch");
	return VK_SUCCESS;
}

VkResult myriadVkBegin(VkCommandBuffer commands) {
	VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
	return vk.BeginCommandBuffer(commands, &info);
}

VkResult myriadVkRestart(MyriadVk *v, MyriadVkBatch batch) {
	TRY(vk.ResetFences(v->device, 1, &batch.fence));
	TRY(vk.ResetCommandPool(v->device, batch.pool, 0));
	return myriadVkBegin(batch.commands);
}

VkResult myriadVkSubmit(MyriadVk *v, MyriadVkBatch batch, bool withResets) {
	if (withResets) TRY(vk.EndCommandBuffer(batch.resets));
	TRY(vk.EndCommandBuffer(batch.commands));
	VkCommandBuffer both[] = {batch.resets, batch.commands};
	VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1 + withResets, .pCommandBuffers = both + !withResets};
	return vk.QueueSubmit(v->queue, 1, &info, batch.fence);
}

VkResult myriadVkWait(MyriadVk *v, VkFence fence, uint64_t nanoseconds) { return vk.WaitForFences(v->device, 1, &fence, VK_TRUE, nanoseconds); }

// A barrier's scopes reach all earlier and later submissions to the queue.
void myriadVkBarrier(VkCommandBuffer commands) {
	VkPipelineStageFlags stages = VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
	VkAccessFlags writes = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
	VkAccessFlags reads = VK_ACCESS_INDIRECT_COMMAND_READ_BIT | VK_ACCESS_UNIFORM_READ_BIT | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;
	VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER, .srcAccessMask = writes, .dstAccessMask = reads | writes};
	vk.CmdPipelineBarrier(commands, stages, stages, 0, 1, &barrier, 0, NULL, 0, NULL);
}

void myriadVkShowHost(VkCommandBuffer commands, VkBuffer buffer) {
	VkBufferMemoryBarrier barrier = {
		.sType = VK_STRUCTURE_TYPE_BUFFER_MEMORY_BARRIER,
		.srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
		.dstAccessMask = VK_ACCESS_HOST_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT,
		.srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
		.dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
		.buffer = buffer,
		.size = VK_WHOLE_SIZE,
	};
	vk.CmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT, 0,
		0, NULL, 1, &barrier, 0, NULL);
}

void myriadVkFill(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize size, uint32_t word) {
	vk.CmdFillBuffer(commands, buffer, 0, size, word);
}

void myriadVkCopy(VkCommandBuffer commands, VkBuffer to, VkDeviceSize toOffset, VkBuffer from, VkDeviceSize fromOffset, VkDeviceSize size) {
	vk.CmdCopyBuffer(commands, from, to, 1, &(VkBufferCopy){.srcOffset = fromOffset, .dstOffset = toOffset, .size = size});
}

void myriadVkDispatch(MyriadVk *v, VkCommandBuffer commands, MyriadVkProgram program, VkDescriptorSet set, uint32_t paramsOffset,
	uint32_t columns, uint32_t firstRow, uint32_t rows, VkBuffer groups) {
	if (v->beginLabel)
		v->beginLabel(commands, &(VkDebugUtilsLabelEXT){.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT, .pLabelName = program.label});
	vk.CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, program.pipeline);
	if (set) vk.CmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, program.layout, 0, 1, &set, program.hasParams, &paramsOffset);
	if (groups)
		vk.CmdDispatchIndirect(commands, groups, 0);
	else if (firstRow)
		vk.CmdDispatchBase(commands, 0, firstRow, 0, columns, rows, 1);
	else
		vk.CmdDispatch(commands, columns, rows, 1);
	if (v->endLabel) v->endLabel(commands);
}

void myriadVkStamp(VkCommandBuffer commands, VkQueryPool timers, uint32_t timer) {
	vk.CmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, timers, timer);
}

// Commands on one query run in the order of their submission, with no barrier.
void myriadVkCollect(MyriadVkBatch batch, VkQueryPool timers, uint32_t first, uint32_t count, VkBuffer readings) {
	vk.CmdResetQueryPool(batch.resets, timers, first, count);
	vk.CmdCopyQueryPoolResults(batch.commands, timers, first, count, readings, first * sizeof(uint64_t), sizeof(uint64_t),
		VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
}
