// Package navmesh knows where units can walk: it cuts a map into tiles, finds routes over
// them, and solves flow fields along those routes on the GPU.
//
// Its [Length] and [Point] are how all of Myriad gives distances and places: in millimetres, with x
// east and y south from the map's top left corner.
//
// To ask for a route, describe the ground in a [Layout], or take one from [ParseMap] or from a
// scenario's Map. [Bake] turns it into a [Mesh], [Mesh.Chart] gives that as a walker of one size
// finds it, and [Chart.Route] finds the way, with no device. A [Tracer] finds it as units do, on one.
//
// [Fields], [Keeper], and the methods of a Mesh that deal in plots, buffers and state are how
// package sim moves its crowds. A program that opens a world has no need of them.
package navmesh
