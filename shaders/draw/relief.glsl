// Ground that has height is drawn as square plots, each of as many squares, whatever its size.
const int PLOT_SIDE = 16;
const int PLOT_ROW = 19; // vertices, with those of a rim all round

struct Plot {
    ivec2 corner; // in millimetres
    int square;   // the side of one
    uint unused;
};

struct ReliefParams {
    float spacing; // of the texels of the picture of slopes, in millimetres
    float skirt;   // the pixels by which a rim hangs down
    int sea;       // its level in millimetres, or far below all ground
    uint unused;
};
