// The blows that land on a unit in one tick. The damage is summed in halves, which cannot overflow.
struct Wounds {
    uint low;
    uint high;
    uint striker; // the ticket of the one that gets the kill
};
