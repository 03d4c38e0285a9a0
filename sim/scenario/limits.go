package scenario

// Limits of a scenario. Those of its map are in package navmesh.
const (
	MaxNations = 32
	MaxArmies  = 4096
	MaxGroups  = 1024
	maxTypes   = 256
	MaxUnits   = 16_000_000 // in all armies together
	MaxTicks   = 2_000_000_000
)

const (
	fewestFieldTiles  = 64
	defaultFieldTiles = 16_384
	maxCameras        = 256
	maxTechnologies   = 256
	maxEffects        = 64      // in one technology
	maxTriedEffects   = 200_000 // in trying technologies that no nation has
	maxTypeFields     = 1024
	maxTypeWork       = 4096 // in the effects of one type
	maxListNames      = 256
	maxWalls          = 100_000
	maxOrders         = 100_000
	maxMarks          = 2_000_000 // commas, equals signs and opening brackets in a document
	maxNameLength     = 64        // characters
	maxFaultsPerFile  = 50
	maxChanges        = 256
	maxChangeBytes    = 65_536 // in one
)

// fileKind is a kind of file that is read, with the most bytes that one may have.
type fileKind struct {
	name     string
	maxBytes int64
}

const mebibyte = 1 << 20

const (
	maxNamedBytes = maxPackBytes // of all the files that a scenario names, but for models
	maxModelParts = 4096         // buffers, and as many images; a model with more cannot be drawn
)

// Limits of a packed scenario, beyond those of the files in it.
const (
	maxPackBytes      = 2000 * mebibyte
	maxPackItems      = 100_000 // in all its lists together
	maxCatalogueBytes = mebibyte / 4
)

// Each size holds the largest content that the other limits allow, with room to spare.
var (
	scenarioFile = fileKind{"scenario", 8 * mebibyte}
	mapFile      = fileKind{"map", 160 * mebibyte}
	rosterFile   = fileKind{"roster", 1024 * mebibyte}
	pictureFile  = fileKind{"picture", 640 * mebibyte}
	modelFile    = fileKind{"model", 1024 * mebibyte} // with its buffers and images
)
