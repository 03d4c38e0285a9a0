// Nations that have not met look for each other in square cells, this many of which span their range.
const int SCOUTED_CELLS = 2;

struct ScoutParams {
    int range;
    uint cellShift;
    uint mask; // of both tables
};
