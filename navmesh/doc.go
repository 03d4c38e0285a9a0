// Package navmesh knows where units can walk: it cuts a map into tiles, finds routes over
// them, and solves flow fields along those routes on the GPU.
//
// Its [Length] and [Point] are how all of Myriad gives distances and places: in millimetres, with x
// east and y south from the map's top left corner.
//
// # Asking for a route
//
// A program needs only these:
//
//   - [Layout] describes the ground. Write one, or take one from [ParseMap] or from a scenario's Map.
//   - [Bake] turns it into a [Mesh]. [Mesh.Block] and [Mesh.Clear] put obstacles up and take them
//     down, and [Mesh.HeightAt] gives the height of the ground.
//   - [Mesh.Chart] gives the mesh as a walker of one size finds it. [Chart.Route] finds the way with
//     no device, and [Chart.Fits], [Chart.Nearest] and [Chart.Sees] tell of single places and lines.
//   - A [Tracer] finds the way as units do, on a device.
//
// A mesh and its charts remember their searches, so they belong to one goroutine. Give another a [Mesh.Copy].
//
// # The rest
//
// [Fields], [Keeper], [Plot], [Building] and the other methods of a Mesh and a Chart are how package sim
// moves its crowds. [Scenery], [Country] and [Painting] are how the ground is drawn and planted.
// A program that opens a world, or asks for a route, has no need of them.
package navmesh
