// Counts that one invocation of a prefix sum takes.
const uint SCAN_RUN = 16u;

struct ScanParams {
    uint runs;
};
