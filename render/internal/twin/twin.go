// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that render shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/base/records.glsl.

type Roll struct {
	Groups [2]uint32
	Layers uint32
	Count  uint32
}

const SizeOfRoll = 16

// From shaders/draw/map.glsl.

const (
	PlainToken   = 0
	ChosenToken  = 1
	DepositToken = 2
)

type MapParams struct {
	Corner      [2]int32
	Texels      [2]int32
	Spots       [2]int32
	Texel       float32
	Spot        float32
	First       uint32
	End         uint32
	Hidden      uint32
	ChosenWords uint32
	Area        [4]float32
	Edges       [4]float32
	Screen      [2]float32
	Middle      [2]float32
	Right       [2]float32
	Pixel       float32
	Boldness    float32
	Heights     [2]float32
	Steepening  float32
	Wading      float32
}

const SizeOfMapParams = 128

type Token struct {
	Position [2]int32
	Halves   [2]float32
	Front    [2]float32
	Paint    uint32
	Kind     uint32
}

const SizeOfToken = 32

// From shaders/draw/dye.glsl.

type Dye struct {
	Paint    uint32
	Boldness float32
}

const SizeOfDye = 8

// From shaders/draw/records.glsl.

const (
	EveningShadow = 280
	CloudBits     = 23
	RainPeriod    = 256
	RainFall      = 9
	RainCarried   = 45
	FarTrees      = 0
	StumpShape    = 1
	OutcropShape  = 2
	ScreeShape    = 3
	LogShape      = 4
	SackShape     = 5
	BayShape      = 6
	StackShape    = 7
	TreeShapes    = 8
	MostBays      = 8
	VeilShift     = 28
)

type View struct {
	Eye         [4]float32
	Right       [4]float32
	Up          [4]float32
	Forward     [4]float32
	Centre      [2]int32
	Size        [2]float32
	Focal       float32
	Nearest     float32
	HazeFrom    float32
	HazeRate    float32
	Tick        uint32
	Lag         float32
	Slots       uint32
	Samples     uint32
	Level       int32
	Roughness   float32
	_           [2]uint32
	ToLight     [4]float32
	Sunlight    [4]float32
	Skylight    [4]float32
	Groundlight [4]float32
	Shadow      [4]float32
	Haze        [4]float32
	Blush       [4]float32
	Halo        [4]float32
	Zenith      [4]float32
	Shadowward  [2]float32
	SunBearing  [2]float32
	SunAhead    [2]float32
	Wind        [2]float32
	CloudShift  [2]float32
	CloudShade  float32
	CloudEdge   float32
	Fading      float32
	Soaking     float32
	Rain        float32
	Gloom       float32
	Sails       float32
	FlameGain   float32
	Grazing     float32
	NightSight  float32
}

const SizeOfView = 352

type HeavenParams struct {
	ToSun     [4]float32
	SunColor  [4]float32
	ToMoon    [4]float32
	CloudLit  [4]float32
	CloudDark [4]float32
	Pole      [4]float32
	Equinox   [4]float32
}

const SizeOfHeavenParams = 112

type RainParams struct {
	Fallen [4]float32
}

const SizeOfRainParams = 16

type Command struct {
	Count     uint32
	Instances uint32
	First     uint32
	_         uint32
	_         [2]uint32
	List      uint32
	Room      uint32
}

const SizeOfCommand = 32

type PanelParams struct {
	At   [2]int32
	Size [2]int32
}

const SizeOfPanelParams = 16

type Prop struct {
	At      [2]float32
	Height  float32
	Tint    uint32
	Size    [2]float32
	Heading float32
	Lean    float32
}

const SizeOfProp = 32

type PropVertex struct {
	Position [4]float32
	Color    uint32
	List     uint32
	Pliancy  float32
	_        uint32
}

const SizeOfPropVertex = 32

type Species struct {
	Height float32
	Bole   float32
	Spread float32
	Taper  float32
	Leaves [2]uint32
	Bark   uint32
	_      uint32
}

const SizeOfSpecies = 32

type FarTree struct {
	At     [2]float32
	Size   float32
	Traits uint32
}

const SizeOfFarTree = 16

type LodeParams struct {
	Lodes        uint32
	SpeciesCount uint32
}

const SizeOfLodeParams = 8

type Ware struct {
	Color  uint32
	Timber uint32
}

const SizeOfWare = 8

// From shaders/draw/figures.glsl.

const (
	Sprites         = 0
	Specks          = 1
	FirstMesh       = 2
	CellSide        = 32
	Headings        = 16
	Elevations      = 4
	SpriteRows      = 24
	LowestElevation = 10
	ElevationStep   = 24
	SpritePixels    = 26
	SpeckPixels     = 6
	LongestShadow   = 85
	FrameBits       = 10
	HasWindows      = 1
	HasSails        = 2
	DetailSteps     = 128
)

type Look struct {
	Stature     float32
	Reach       float32
	Scale       float32
	Model       uint32
	FirstMesh   uint32
	Levels      uint32
	Stride      float32
	Impact      float32
	FirstFrames [4]uint32
	Frames      [4]uint32
	Ticks       [4]float32
	Rows        [4]uint32
	Speck       [4]float32
	Girth       [2]float32
	Lying       float32
	Height      float32
	Stretch     [4]float32
}

const SizeOfLook = 144

type Mesh struct {
	Low         [4]float32
	Grain       [4]float32
	FirstPoint  uint32
	FirstVertex uint32
	Vertices    uint32
	_           uint32
}

const SizeOfMesh = 48

type Vertex struct {
	Uv    [2]float32
	Color uint32
	Owner uint32
}

const SizeOfVertex = 16

type Figure struct {
	At    [2]float32
	Marks uint32
	Pose  uint32
}

const SizeOfFigure = 16

type Track struct {
	Position [2]int32
	Step     uint32
	Headings uint32
}

const SizeOfTrack = 16

type Memory struct {
	ID   uint32
	Tick uint32
	Gait uint32
	Fade uint32
}

const SizeOfMemory = 16

type PoseParams struct {
	Meshes   uint32
	Budgeted uint32
}

const SizeOfPoseParams = 8

type BudgetParams struct {
	Budget uint32
	Ease   float32
}

const SizeOfBudgetParams = 8

type MeshParams struct {
	FirstCommand uint32
}

const SizeOfMeshParams = 4

// From shaders/draw/ghost.glsl.

type GhostParams struct {
	Tint     [4]float32
	Position [2]int32
	Marks    uint32
	_        uint32
}

const SizeOfGhostParams = 32

// From shaders/draw/boxes.glsl.

const (
	MostBoxes   = 262144
	BoxLanes    = 64
	BoxVertices = 30
)

type Box struct {
	Corner [2]int32
	Size   [2]int32
}

const SizeOfBox = 16

type SurveyParams struct {
	First   [2]int32
	Tiles   [2]int32
	Longest int32
	_       uint32
	_       [2]uint32
}

const SizeOfSurveyParams = 32

// From shaders/draw/muster.glsl.

const (
	MusterShares = 2048
	EveryArmy    = 0xFFFFFFFF
)

type MusterParams struct {
	Slots uint32
	Army  uint32
	_     [2]uint32
}

const SizeOfMusterParams = 16

type Sighting struct {
	Position [2]int32
	Fight    [2]int32
	Velocity [2]float32
	Nation   uint32
	Living   uint32
	Fighting uint32
	Fallen   uint32
	_        [2]uint32
}

const SizeOfSighting = 48

// From shaders/draw/particles.glsl.

const (
	OnPlume      = 0
	OnUnit       = 1
	OnFlame      = 2
	OnFire       = 3
	OnFlight     = 4
	OnBlow       = 5
	OnDeath      = 6
	OnCollapse   = 7
	OnStrike     = 8
	OnChimney    = 9
	OnLamp       = 10
	OnCast       = 11
	OnWay        = 12
	OnHead       = 13
	OnLanding    = 14
	OnCharm      = 15
	RibbonForm   = 1
	FlatForm     = 2
	InBall       = 0
	InDisc       = 1
	InRing       = 2
	InBox        = 3
	InBody       = 4
	InBolt       = 5
	ArrowLayer   = 0
	RodLayer     = 1
	StoneLayer   = 2
	FirstSprite  = 3
	RibbonLayer  = 39
	LayerMask    = 63
	HeatShift    = 6
	BlotTexels   = 64
	LifeStops    = 25
	MissileLooks = 6
	MostLanes    = 4000000
	FewestTenths = 6
	QuadBlots    = 0
	PointBlots   = 1
	WakeSplit    = 1
	WakeRecast   = 2
	ThrongCells  = 64
	MostTrailing = 160
	TraceMarks   = 7
	LightCells   = 128
)

type Emitter struct {
	Extent     [4]float32
	Offset     [4]float32
	Velocity   [4]float32
	Force      [4]float32
	Rate       float32
	PerMetre   float32
	LeastSpeed float32
	Inherit    float32
	Burst      uint32
	Life       uint32
	Cause      uint32
	Shape      uint32
	Variety    float32
	Spin       float32
	Stretch    float32
	Style      uint32
	Size       float32
	Streak     float32
	Reach      float32
	Chance     float32
	Light      float32
	LightColor uint32
	Hits       uint32
	Wind       float32
	Form       uint32
	Swirl      float32
	Phase      float32
	Stagger    float32
}

const SizeOfEmitter = 160

type LifeStop struct {
	Color uint32
	Size  float32
}

const SizeOfLifeStop = 8

type Outfit struct {
	First    uint32
	Count    uint32
	Causes   uint32
	Longest  uint32
	Reach    float32
	Size     float32
	BlowSize float32
	_        uint32
}

const SizeOfOutfit = 32

type Regalia struct {
	First uint32
	Plain uint32
	Count uint32
	Charm uint32
}

const SizeOfRegalia = 16

type Wake struct {
	From      [2]int32
	Direction uint32
	Span      int32
	Phase     int32
	Bow       int32
	Flight    uint32
	Identity  uint32
	End       [2]int32
	Ticks     uint32
	Flags     uint32
}

const SizeOfWake = 48

type Plume struct {
	Position [2]int32
	Height   float32
	Scale    float32
	Tick     int32
	Until    int32
	Emitter  uint32
	_        uint32
}

const SizeOfPlume = 32

type Spray struct {
	At       [4]float32
	Velocity [4]float32
	Body     [2]uint32
	Since    float32
	Rests    float32
	TopRate  float32
	Seed     uint32
	Emitter  uint32
	Slot     uint32
	Key      uint32
	First    uint32
	Lanes    uint32
	Opacity  float32
}

const SizeOfSpray = 80

type Demand struct {
	Low    uint32
	High   uint32
	Sprays uint32
	Most   uint32
}

const SizeOfDemand = 16

type SprayParams struct {
	Listing uint32
	Sources uint32
	First   uint32
	Count   uint32
	Pool    uint32
	Room    uint32
	Period  uint32
	Ruinous uint32
}

const SizeOfSprayParams = 32

type Trace struct {
	Newer [4]uint32
	Older [4]uint32
}

const SizeOfTrace = 32

type Ruin struct {
	Who  uint32
	Tick int32
}

const SizeOfRuin = 8

type Blot struct {
	Pixel [2]float32
	Axis  [2]float32
	Depth float32
	Slope float32
	Color uint32
	Style uint32
}

const SizeOfBlot = 32

type LightMap struct {
	Corner  [2]float32
	Density float32
	Shining float32
}

const SizeOfLightMap = 16

// From shaders/draw/picking.glsl.

const (
	HeatBits      = 11
	HeadcountRun  = 32
	FullHealth    = 255
	PlacePartBits = 11
	PlaceSums     = 0
	Bearers       = 6
	ArmyShares    = 7
)

type Hull struct {
	Halves [2]float32
	Height float32
	Ring   float32
}

const SizeOfHull = 16

type TouchParams struct {
	Point    [2]float32
	Reach    float32
	Farthest float32
}

const SizeOfTouchParams = 16

type DescribeParams struct {
	Heats uint32
}

const SizeOfDescribeParams = 4

type Description struct {
	Position   [2]int32
	Velocity   [2]int32
	Slot       uint32
	ID         uint32
	Army       uint32
	Row        uint32
	Life       int32
	Experience uint32
	State      uint32
	Target     uint32
	Load       uint32
	Goods      uint32
	Group      uint32
	Working    uint32
}

const SizeOfDescription = 64

type GatherParams struct {
	Area     [4]float32
	Anywhere uint32
	Group    uint32
	Room     uint32
	Slots    uint32
}

const SizeOfGatherParams = 32

type HeadcountParams struct {
	Room uint32
}

const SizeOfHeadcountParams = 4

// From shaders/draw/marking.glsl.

const (
	OnNobody    = 0
	OnChosen    = 1
	OnHurt      = 2
	OnAll       = 3
	MostEmblems = 32768
)

type Marking struct {
	Viewer      uint32
	Rings       uint32
	Bars        uint32
	Room        uint32
	HoveredSlot uint32
	HoveredID   uint32
	Scale       float32
	_           uint32
}

const SizeOfMarking = 32

type Emblem struct {
	At    [2]float32
	Marks uint32
	State uint32
}

const SizeOfEmblem = 16

type EmblemParams struct {
	Hovering uint32
}

const SizeOfEmblemParams = 4

// From shaders/draw/relief.glsl.

const (
	PageBits         = 6
	PageSide         = 64
	PageRow          = 65
	PlotSide         = 16
	PlotRow          = 19
	RootsAcross      = 3
	PageBlockBits    = 4
	LevelBits        = 5
	SplitBlock       = 0x80000000
	StreamBits       = 7
	Domes            = 0
	Facets           = 1
	Ripples          = 2
	WildGrowth       = 135
	FaintestTrees    = 3
	FaintestBoulders = 14
	VeilCells        = 512
)

type PageSample struct {
	Height int32
	Cover  uint32
}

const SizeOfPageSample = 8

type Plot struct {
	Corner [2]int32
	Square int32
	Stride int32
	First  [2]int32
	Slot   uint32
	_      uint32
}

const SizeOfPlot = 32

type ReliefParams struct {
	Snowline float32
	Shelf    float32
	_        [2]uint32
}

const SizeOfReliefParams = 16

type StandParams struct {
	Trees        uint32
	Things       uint32
	SpeciesCount uint32
	_            uint32
}

const SizeOfStandParams = 16

// From shaders/draw/nature.glsl.

const (
	Afoot          = 0
	Airborne       = 1
	Busy           = 2
	Dozing         = 3
	Unhatched      = 4
	PoolShape      = 0
	EarthShape     = 1
	WeedShape      = 2
	StubbleShape   = 3
	TuftShape      = 4
	FarTuftShape   = 5
	BushShape      = 6
	BerriesShape   = 7
	ReedsShape     = 8
	MoundShape     = 9
	NestShape      = 10
	EggShape       = 11
	NatureShapes   = 12
	Sprigs         = 7
	FaintestNature = 9
	NatureReach    = 6
	SwardBits      = 12
)

type Guise struct {
	Lift   float32
	Size   float32
	Crouch float32
	Manner uint32
}

const SizeOfGuise = 16

type Altitude struct {
	Tick   uint32
	Now    float32
	Before float32
	_      uint32
}

const SizeOfAltitude = 16

type Foliage struct {
	Shape uint32
	Color uint32
}

const SizeOfFoliage = 8

type SwardParams struct {
	First   [2]int32
	Columns uint32
	Count   uint32
}

const SizeOfSwardParams = 16

type DenParams struct {
	SpeciesCount uint32
}

const SizeOfDenParams = 4

// From shaders/rockfall/records.glsl.

const (
	LedgeBits  = 12
	RockPlaces = 1024
	RockFlight = 32
	RockRest   = 80
)

type Rock struct {
	Position [2]int32
	Lands    uint32
	Source   uint32
}

const SizeOfRock = 16

type RockfallParams struct {
	Strength uint32
}

const SizeOfRockfallParams = 4

// From shaders/ground/records.glsl.

const (
	TileBits         = 5
	TileSide         = 32
	PlotBits         = 1
	PlotLineBits     = 10
	ClearancePerCell = 16
	MoverShift       = 8
	ByLand           = 0
	ByWater          = 1
	ByAir            = 2
	PlainCost        = 16
	WallHorizon      = 15
	WallBits         = 10
	ClearanceShift   = 10
	TerrainShift     = 18
	EvenShift        = 22
	RoomShift        = 26
	Obstacle         = 0x40000000
	Built            = 0x80000000
	PlaceMask        = 0xFFFF
	LeastShift       = 16
	LureShift        = 24
	Plain            = 0
	Forest           = 1
	Mud              = 2
	OpenWater        = 3
	Road             = 4
	Slope            = 5
	Steep            = 6
	Cliff            = 7
	Rubble           = 8
	Shallows         = 9
)

type Cell struct {
	Walls uint32
	Facts uint32
}

const SizeOfCell = 8

type GroundShape struct {
	Size       [2]int32
	Tiles      [2]int32
	Cell       int32
	CellFactor uint32
	CellShift  uint32
	Walled     uint32
	Uneven     uint32
	Layers     uint32
	LeastCosts uint32
	_          uint32
	LandCosts  [4]uint32
	WaterCosts [4]uint32
	AirCosts   [4]uint32
}

const SizeOfGroundShape = 96

// From shaders/scan/records.glsl.

const (
	ScanRun = 16
)

type ScanParams struct {
	Runs uint32
}

const SizeOfScanParams = 4
