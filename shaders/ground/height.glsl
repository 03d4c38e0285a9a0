// The height of the ground, in millimetres.

int heightAt(ivec2 position) { return 0; }
