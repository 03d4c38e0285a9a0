// An army's running totals.
struct Tally {
    uint entered;
    uint dead;
    uint kills;
    uint routed; // of the living, now
};

// Each tick, contests choose a few units to stand for the rest, so that Go learns where fields
// are needed without reading every unit: some that are lost, a walker of each field and a member
// of each army and named group. Then comes what each of those is after: its quarry or its leader.
const uint LOST_SAMPLES = 64u;
const uint FIRST_WALKER = 64u;
const uint FIRST_MEMBER = 1088u;

const uint FOUND = 1u;
const uint FOUND_HELD_UP = 2u;

struct Sample {
    ivec2 position;
    uint group;
    uint found; // 0 when there is no such unit
};

// Groups of four words that one invocation hashes.
const uint DIGEST_RUN = 8u;

struct DigestParams {
    uint quads;
    uint salt;
};
