// Particles find their sprays through owners. A spray that covers the first particle of a block
// marks only that one, so that no invocation has many to mark.
const uint OWNER_BLOCK = 1024u;

// The light that is summed in a cell for a brightness of 1.
const float LIGHT_STEPS = 256.0;
