// What walls and obstacles are made of.
const vec3 STONE = vec3(0.66, 0.65, 0.62);
const vec3 TIMBER = vec3(0.58, 0.38, 0.21);
const float WALL_HEIGHT = 2.4;
const float OBSTACLE_HEIGHT = 2.0;
