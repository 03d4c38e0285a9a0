// What the passes of a counting sort over one group share.
#include "base/arithmetic.glsl"
#include "drill/records.glsl"

uniform Params { SortParams params; };

// A unit's entry: its bucket, or NONE when it is not in the group, and its key within that.
struct Entry {
    uint bucket;
    uint key;
};
