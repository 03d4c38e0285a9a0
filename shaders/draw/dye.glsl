// How a province is shown on a map.
struct Dye {
    uint paint;     // its owner's colour, or 0
    float boldness; // of its border, from 0 to 1
};
