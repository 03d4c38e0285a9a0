// Among the flags of a course. A building blocks whole cells, which may keep a unit's blows short
// of its outline; so one that stands against those of its target counts as within reach.
const uint AT_WALL = 128u;
