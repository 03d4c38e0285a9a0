// Reads the units' health.
readonly buffer Lives { int lives[]; };
