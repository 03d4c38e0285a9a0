// How long a list is, after the shape of the dispatch that reads it.
struct Roll {
    uvec2 groups;
    uint layers;
    uint count;
};
