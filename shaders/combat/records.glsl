// Above the ticket in a claim to a target. A unit that already has the target within reach beats
// those that do not; and if the target is full, it ousts those who are still on their way.
const uint WITHIN_REACH = 0x2000000u;
const uint OUSTING = 0x4000000u;

// The marks that a wound may leave. The other bits are those of timed technologies.
const uint IGNITED = 1u;

// The blows that land on a unit in one tick. The damage is summed in halves, which cannot overflow.
struct Wounds {
    uint low;
    uint high;
    uint striker; // the ticket of the one that gets the kill
    uint marks;
};
