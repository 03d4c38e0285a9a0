// Work that need not be done every tick is done in turns, by blocks of slots, so that no lane idles.
const uint TURN_BLOCK = 32u;
const uint SEARCH_PERIOD = 10u;
const uint SIGHT_PERIOD = 8u;
const uint TRADE_PERIOD = 6u;

struct Clock {
    uvec2 key;       // a hash of the seed and the tick
    uint slots;
    uint armies;
    uint commands;   // groups that take orders
    uint searchTurn;
    uint sightTurn;
    uint tradeTurn;
    uint ofSecond;   // the tick within its second
    uint tick;
};
