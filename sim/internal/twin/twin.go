// Code generated from the GLSL by go generate ./shaders. DO NOT EDIT.

// Package twin holds the structs and constants that sim shares with shaders.
// The GLSL says what each one means.
package twin

// From shaders/base/records.glsl.

type Roll struct {
	Groups [2]uint32
	Layers uint32
	Count  uint32
}

const SizeOfRoll = 16

// From shaders/unit/records.glsl.

const (
	VelocityBits  = 4
	Vacant        = -2147483647
	NationShift   = 8
	ArmyShift     = 13
	Searching     = 0
	Approaching   = 1
	Attacking     = 2
	PhaseShift    = 24
	Swinging      = 0x4000000
	Shunning      = 0x8000000
	Shooting      = 0x10000000
	Routing       = 0x20000000
	Casting       = 0x40000000
	Aiding        = 0x80000000
	StrikersShift = 20
	MostPoints    = 1000000000
	TempoBits     = 10
)

type Badge struct {
	ID         uint32
	Marks      uint32
	Row        uint32
	Experience uint32
}

const SizeOfBadge = 16

type Motion struct {
	Position [2]int32
	Velocity uint32
	Heading  uint32
}

const SizeOfMotion = 16

type Fighter struct {
	State    uint32
	TargetID uint32
	Clocks   uint32
	Nearest  int32
}

const SizeOfFighter = 16

type Kind struct {
	Radius       int32
	Tier         uint32
	Heft         uint32
	MaxAttackers uint32
	Speed        int32
	Acceleration int32
	Turn         int32
	Foresight    int32
	InnerReach   int32
	OuterReach   int32
	BlowWait     int32
	BlowDelay    int32
	Strength     uint32
	Defence      uint32
	Search       int32
	Patience     int32
	Health       int32
	Heal         int32
	ExtraHeals   uint32
	DeadTime     int32
	Gauge        uint32
	SinkTime     int32
	GapSpeed     int32
	Braking      int32
	Trust        int32
	Inflicts     uint32
	Footprint    uint32
	Stature      int32
}

const SizeOfKind = 112

type Boost struct {
	Health   int32
	Strength int32
	Defence  int32
	Tempo    uint32
}

const SizeOfBoost = 16

type Nation struct {
	Enemies uint32
	Color   uint32
}

const SizeOfNation = 8

// From shaders/unit/tick.glsl.

const (
	TurnBlock    = 32
	SearchPeriod = 10
	SightPeriod  = 8
	TradePeriod  = 6
)

type Clock struct {
	Key        [2]uint32
	Slots      uint32
	Armies     uint32
	Commands   uint32
	SearchTurn uint32
	SightTurn  uint32
	TradeTurn  uint32
	OfSecond   uint32
	Tick       uint32
}

const SizeOfClock = 40

// From shaders/order/records.glsl.

const (
	Stand       = 0
	Move        = 1
	AttackPlace = 2
	Follow      = 3
	Hunt        = 4
	Chase       = 5
	HasFacing   = 0x10000
	Unseen      = 1
	Detour      = 2
	Arrived     = 4
	Settled     = 8
	InRanks     = 16
	Steadfast   = 32
	Disarmed    = 64
	StallsShift = 8
	Far         = 2147483647
	ByArmy      = 0
	ByGroup     = 1
	ByIds       = 2
	Eager       = 0
	Holds       = 1
	Withdraws   = 2
	OfArmy      = 0
	OfUnit      = 1
	OfNations   = 2
)

type Group struct {
	Action uint32
	Field  uint32
	Toward [2]int32
}

const SizeOfGroup = 16

type Quarry struct {
	Slot uint32
	ID   uint32
}

const SizeOfQuarry = 8

type Duty struct {
	Place  [2]int32
	Group  uint32
	Facing uint32
}

const SizeOfDuty = 16

type Course struct {
	Aim     [2]int32
	Flags   uint32
	Nearest int32
}

const SizeOfCourse = 16

type Recruit struct {
	Position [2]int32
	Place    [2]int32
	ID       uint32
	Marks    uint32
	Group    uint32
	Heading  uint32
}

const SizeOfRecruit = 32

type EnlistParams struct {
	First uint32
	Slots uint32
	Count uint32
}

const SizeOfEnlistParams = 12

type CommandParams struct {
	Shift [2]int32
	First uint32
	Slots uint32
	By    uint32
	Which uint32
	Group uint32
	Flags uint32
}

const SizeOfCommandParams = 32

type RestrainParams struct {
	First  uint32
	Slots  uint32
	Groups uint32
}

const SizeOfRestrainParams = 12

type LocateParams struct {
	First uint32
	Slots uint32
	Group uint32
	ID    uint32
}

const SizeOfLocateParams = 16

type Sowing struct {
	Field uint32
	Gauge uint32
	By    uint32
	Which uint32
}

const SizeOfSowing = 16

type SowParams struct {
	Count uint32
}

const SizeOfSowParams = 4

// From shaders/grid/records.glsl.

const (
	MaxTiers        = 4
	HeftShift       = 13
	BodyNationShift = 21
	BodyMoverShift  = 30
	Open            = 0x4000000
	HeldUp          = 0x20000000
	Exposed         = 0x10000000
	Braced          = 0x10000
	OwnWay          = 0x40000
	Idle            = 0x20000
)

type Tier struct {
	FirstCell  uint32
	CellMask   uint32
	Stride     uint32
	CellFactor uint32
	Radius     int32
	_          uint32
	_          [2]uint32
}

const SizeOfTier = 32

type GridShape struct {
	Tiers        uint32
	Cells        uint32
	CoarseShift  uint32
	CoarseMask   uint32
	CoarseStride uint32
	AtWar        uint32
	CrowdTiers   uint32
	CrowdCells   uint32
}

const SizeOfGridShape = 32

type Body struct {
	Position [2]int32
	Gait     uint32
	Traits   uint32
}

const SizeOfBody = 16

type Intent struct {
	Velocity uint32
	Heading  uint32
}

const SizeOfIntent = 8

type Stride struct {
	Velocity uint32
	Shift    uint32
}

const SizeOfStride = 8

// From shaders/drill/records.glsl.

const (
	CensusPartBits = 9
	CensusPartMask = 511
	PollPlaced     = 1
	PollQuiet      = 2
	FrontToRear    = 0
	LeftToRight    = 1
	SliceBuckets   = 16
	Marching       = 1
	Holding        = 2
	LeaderUnseen   = 4
	GiveUp         = 200
)

type Census struct {
	High   [2]uint32
	Low    [2]uint32
	Fine   [2]uint32
	Middle [2]uint32
	Coarse [2]uint32
	Count  uint32
	Placed uint32
}

const SizeOfCensus = 48

type CensusParams struct {
	First uint32
	Slots uint32
	Group uint32
	Poll  uint32
}

const SizeOfCensusParams = 16

type SortParams struct {
	Centre [2]int32
	Axis   [2]int32
	First  uint32
	Slots  uint32
	Group  uint32
	Stage  uint32
	Scale  int32
	Extent int32
	Slices uint32
	Ranks  uint32
	Places uint32
	Facing uint32
	_      [2]uint32
}

const SizeOfSortParams = 64

type Leader struct {
	Position [2]int32
	Origin   [2]int32
	Flags    uint32
	Velocity uint32
	Throttle int32
	Stuck    int32
	Speed    int32
	Gauge    uint32
	Halt     int32
	Slack    int32
}

const SizeOfLeader = 48

type Lag struct {
	Sum     uint32
	Count   uint32
	Contact uint32
	_       uint32
}

const SizeOfLag = 16

type LeadParams struct {
	Groups uint32
}

const SizeOfLeadParams = 4

// From shaders/field/records.glsl.

const (
	PageSide        = 34
	PageWords       = 1156
	CrowdingWords   = 256
	MaxFields       = 1024
	KeyBits         = 11
	KeyFactor       = 0x9E3779B1
	NoKey           = 0xFFFFFFFF
	DistancePerCost = 64
	Unreached       = 0xFFFFFFFE
	Blocked         = 0xFFFFFFFF
	Negligible      = 24
	Dirty           = 1
	Urgent          = 2
	FreshPage       = 1
	JoiningPage     = 2
	LivePage        = 0x80000000
	ProbeBits       = 10
	ProbeSteps      = 256
)

type PageEntry struct {
	Key  uint32
	Page uint32
}

const SizeOfPageEntry = 8

type PageStart struct {
	Page  uint32
	Key   uint32
	Gauge uint32
	Flags uint32
}

const SizeOfPageStart = 16

type Seed struct {
	InTile [2]int32
	Page   uint32
	Level  uint32
}

const SizeOfSeed = 16

type Probe struct {
	At    [2]int32
	Field uint32
	_     uint32
}

const SizeOfProbe = 16

type PickParams struct {
	Pages uint32
	First uint32
	Picks uint32
	Round uint32
}

const SizeOfPickParams = 16

type ListParams struct {
	Count uint32
}

const SizeOfListParams = 4

// From shaders/scan/records.glsl.

const (
	ScanRun = 16
)

type ScanParams struct {
	Runs uint32
}

const SizeOfScanParams = 4

// From shaders/combat/records.glsl.

const (
	WithinReach = 0x2000000
	Ousting     = 0x4000000
	Ignited     = 1
)

type Wounds struct {
	Low     uint32
	High    uint32
	Striker uint32
	Marks   uint32
}

const SizeOfWounds = 16

// From shaders/report/records.glsl.

const (
	LostSamples = 64
	FirstWalker = 64
	FirstMember = 1088
	Found       = 1
	FoundHeldUp = 2
	DigestRun   = 8
)

type Tally struct {
	Entered uint32
	Dead    uint32
	Kills   uint32
	Routed  uint32
}

const SizeOfTally = 16

type Sample struct {
	Position [2]int32
	Group    uint32
	Found    uint32
}

const SizeOfSample = 16

type DigestParams struct {
	Quads uint32
	Salt  uint32
}

const SizeOfDigestParams = 8

// From shaders/missile/records.glsl.

const (
	MissileVacant      = 0
	MissileFlying      = 1
	MissileStruck      = 2
	MissilePacked      = 3
	MissileArrow       = 0
	MissileFireArrow   = 1
	MissileStone       = 2
	MissileBolt        = 3
	MissileLightning   = 4
	MissileFragment    = 5
	StruckGround       = 0
	StruckUnit         = 1
	StruckBuilding     = 2
	MissilePhaseShift  = 24
	MissileLookShift   = 26
	MissileStruckShift = 29
	MissileGravity     = 392
	MissileLinger      = 20
	DistrictBits       = 16
	BlockBits          = 13
	Districts          = 8192
	ChartedUnits       = 0
	ChartedBuildings   = 1
	ChartedArmies      = 2
	ChartLayers        = 3
)

type Flight struct {
	Position [2]int32
	Height   int32
	Since    uint32
	Velocity [2]int32
	Climb    int32
	Status   uint32
}

const SizeOfFlight = 32

type Shot struct {
	Origin   [2]int32
	Height   int32
	Identity uint32
	Shooter  uint32
	ID       uint32
	Row      uint32
	Load     uint32
}

const SizeOfShot = 32

type MissilePool struct {
	Next uint32
	Tick uint32
	_    [2]uint32
}

const SizeOfMissilePool = 16

type ShotCount struct {
	Loosed  uint32
	Dropped uint32
}

const SizeOfShotCount = 8

type Weapon struct {
	Range          int32
	LeastRange     int32
	Spread         int32
	Prefers        uint32
	Look           uint32
	Speed          int32
	Arc            uint32
	Inaccuracy     uint32
	Damage         uint32
	BuildingScale  uint32
	FriendScale    uint32
	Ignition       uint32
	Girth          int32
	Blast          int32
	Fragments      uint32
	FragmentDamage uint32
	FragmentReach  int32
	_              uint32
	_              [2]uint32
}

const SizeOfWeapon = 80

type Arsenal struct {
	TallestUnit     int32
	TallestBuilding int32
	LongestStep     int32
	BlockMask       uint32
	Hilly           uint32
	Places          uint32
	_               [2]uint32
}

const SizeOfArsenal = 32

type Aim struct {
	Taken    uint32
	OwnerID  uint32
	Target   uint32
	TargetID uint32
}

const SizeOfAim = 16

type Seeker struct {
	Position        [2]int32
	Slot            uint32
	Range           int32
	Army            uint32
	Layers          uint32
	HeldLayer       uint32
	HeldGap         int32
	Centre          [2]int32
	Radius          int32
	LeastToBuilding int32
}

const SizeOfSeeker = 48

// From shaders/building/records.glsl.

const (
	AtWall         = 128
	WhenAtRest     = 0
	NoBuilding     = 1
	AnyBuilding    = 2
	OfTargetArmy   = 3
	InBreach       = 4
	DoorstepsASide = 5
	Doorsteps      = 20
	OfBuildings    = 3
	OfBreach       = 4
)

type Assault struct {
	Centre [2]int32
	Aim    uint32
	Which  uint32
}

const SizeOfAssault = 16

type TownParams struct {
	First   uint32
	Slots   uint32
	FirstID uint32
	Sowings uint32
}

const SizeOfTownParams = 16

type RedirectParams struct {
	First     uint32
	Slots     uint32
	Army      uint32
	FirstID   uint32
	Ungrouped uint32
}

const SizeOfRedirectParams = 20

// From shaders/fire/records.glsl.

const (
	LatticeSide  = 4
	MaxNodes     = 16
	FullFlame    = 0x1000000
	SpreadPeriod = 5
)

type FireShape struct {
	Slots         uint32
	FirstBuilding uint32
	Buildings     uint32
	_             uint32
}

const SizeOfFireShape = 16

type Flame struct {
	Size      uint32
	Dying     uint32
	Lighter   uint32
	LighterID uint32
}

const SizeOfFlame = 16

type Fuel struct {
	Catching uint32
	Growth   uint32
	Damage   uint32
	BurnOut  uint32
	Spread   uint32
	Leap     int32
	_        [2]uint32
}

const SizeOfFuel = 32

// From shaders/morale/records.glsl.

const (
	ShareBits    = 10
	PacePeriod   = 10
	SwayPeriod   = 20
	BannerShift  = 12
	ThrongShift  = 13
	Run          = 0
	Cower        = 1
	Rally        = 2
	VerdictShift = 24
)

type Prowess struct {
	Flank  int32
	Rear   int32
	Charge int32
	Height int32
	Torch  uint32
	_      uint32
	_      [2]uint32
}

const SizeOfProwess = 32

type PaceParams struct {
	Turn uint32
	Note uint32
}

const SizeOfPaceParams = 8

type Spirit struct {
	Morale       int32
	Losses       int32
	ArmyLosses   int32
	Encirclement int32
	Panic        int32
	Burning      int32
	Recovery     int32
	Rally        int32
}

const SizeOfSpirit = 32

type Nerve struct {
	Owner uint32
	Grief int32
	Dread int32
	Calm  uint32
}

const SizeOfNerve = 16

type Throng struct {
	Steady uint32
	Routed uint32
	Fallen uint32
	_      uint32
}

const SizeOfThrong = 16

type SwayParams struct {
	MapSize      [2]int32
	Shift        [2]int32
	NextShift    [2]int32
	Turn         uint32
	Salt         uint32
	BannerMask   uint32
	BannerStride uint32
	ThrongMask   uint32
	ThrongStride uint32
	NationStride uint32
	_            uint32
}

const SizeOfSwayParams = 56

type Fugitive struct {
	Slot uint32
	Away uint32
}

const SizeOfFugitive = 8

// From shaders/script/records.glsl.

const (
	InContact     = 0
	Crossing      = 1
	Occupying     = 2
	InPlace       = 3
	Enrolled      = 4
	Astir         = 5
	PartyArmy     = 0
	PartyGroup    = 1
	PartyNations  = 2
	WatchesAtOnce = 16
)

type Watch struct {
	Low         [2]int32
	High        [2]int32
	Who         [2]uint32
	Whom        [2]uint32
	Test        uint32
	Reading     uint32
	FirstCorner uint32
	Corners     uint32
}

const SizeOfWatch = 48

type Reading struct {
	Passed  uint32
	Members uint32
	Nations uint32
	Taken   uint32
}

const SizeOfReading = 16

type WatchParams struct {
	First uint32
	Count uint32
}

const SizeOfWatchParams = 8

// From shaders/career/records.glsl.

const (
	OnKill           = 0
	OnHit            = 1
	OnHurt           = 2
	OnHealth         = 3
	OnExperience     = 4
	OnPromotion      = 5
	Certainty        = 1000
	MostExperience   = 1000000000
	FirstTriggerMark = 2
	TimersEach       = 8
	ForLife          = 0xFFFF
	CareerRun        = 32
)

type RowTrigger struct {
	Event     uint32
	Mark      uint32
	Chance    uint32
	Threshold uint32
	Reward    uint32
	ByVictim  uint32
	Takes     uint32
	Levels    uint32
	Gives     uint32
	Inflicts  uint32
	Repeats   uint32
	_         uint32
}

const SizeOfRowTrigger = 48

type Reward struct {
	Experience uint32
	Health     uint32
}

const SizeOfReward = 8

type Rung struct {
	FirstTrigger uint32
	Triggers     uint32
	VictimClass  uint32
	LevelsLeft   uint32
	Reach        uint32
	Given        uint32
	PlainRow     uint32
	_            uint32
}

const SizeOfRung = 32

type Spoils struct {
	Health [2]uint32
	Levels uint32
	Given  uint32
}

const SizeOfSpoils = 16

type Culprit struct {
	Slot   uint32
	ID     uint32
	Marks  uint32
	Victim uint32
}

const SizeOfCulprit = 16

type CareerParams struct {
	Run       uint32
	Inflicted uint32
	Spoils    uint32
}

const SizeOfCareerParams = 12

// From shaders/diplomacy/records.glsl.

const (
	ScoutedCells = 2
)

type ScoutParams struct {
	Range     int32
	CellShift uint32
	Mask      uint32
}

const SizeOfScoutParams = 12

// From shaders/economy/records.glsl.

const (
	MaxResources     = 16
	ToilPeriod       = 4
	ResourceMask     = 15
	Tree             = 16
	Scaffold         = 0xFFFFFFFF
	WhollyUnbuilt    = 65536
	GoodsNationShift = 4
	ToilDone         = 0xFFFFFFFF
	Delivered        = 0
	Lost             = 16
	Loads            = 32
	Promotions       = 33
	Harm             = 34
	AccountWords     = 42
	HarmBits         = 20
	LowHarmBits      = 10
	Intruders        = 0
	Idlers           = 32
	Occupants        = 33
	HeadWords        = 34
	Mend             = 0
	FoundSite        = 1
	Fell             = 2
	ByCrew           = 3
	ByResource       = 4
	ByIdleness       = 5
	AnyWorkers       = 0
	Jobless          = 1
	Waiting          = 2
	Laden            = 3
)

type Lode struct {
	Position [2]int32
	Left     uint32
	Traits   uint32
}

const SizeOfLode = 16

type Burden struct {
	Owner   uint32
	Load    uint32
	Goods   uint32
	Working uint32
}

const SizeOfBurden = 16

type Chore struct {
	Crew  uint32
	Lode  uint32
	Toil  uint32
	Level uint32
}

const SizeOfChore = 16

type Crew struct {
	FirstLode uint32
	Lodes     uint32
	Mine      uint32
	Store     uint32
	Good      uint32
	Load      uint32
	Time      uint32
	_         uint32
}

const SizeOfCrew = 32

type Craft struct {
	Carry     uint32
	Practice  uint32
	Level     uint32
	PerHealth uint32
}

const SizeOfCraft = 16

type EconomyShape struct {
	FirstCrewGroup    uint32
	Crews             uint32
	Resources         uint32
	Nations           uint32
	FirstBuildingSlot uint32
	Turn              uint32
	_                 [2]uint32
}

const SizeOfEconomyShape = 32

type Precinct struct {
	Centre [2]int32
	Radius int32
	_      uint32
}

const SizeOfPrecinct = 16

type Inspection struct {
	Life int32
	Row  uint32
}

const SizeOfInspection = 8

type Work struct {
	Slot       uint32
	Kind       uint32
	Health     int32
	Unbuilt    uint32
	Experience uint32
	_          uint32
	_          [2]uint32
}

const SizeOfWork = 32

type HireParams struct {
	By        uint32
	Which     uint32
	Nation    uint32
	Whom      uint32
	FirstCrew uint32
	Lots      uint32
}

const SizeOfHireParams = 24

type Lot struct {
	End  uint32
	Crew uint32
}

const SizeOfLot = 8

// From shaders/frontier/records.glsl.

const (
	PresencePeriod = 16
	PresencePlaces = 1024
)

type PresenceParams struct {
	First uint32
	Slots uint32
}

const SizeOfPresenceParams = 8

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

// From shaders/province/records.glsl.

const (
	RunBits = 16
)

type ProvinceGrid struct {
	Density [2]uint32
	Last    [2]uint32
}

const SizeOfProvinceGrid = 16

type OccupyParams struct {
	Nations uint32
}

const SizeOfOccupyParams = 4

// From shaders/wildlife/records.glsl.

const (
	Beat                  = 4
	AnimalBits            = 22
	AnimalMask            = 0x3FFFFF
	Brimful               = 0x10000000
	Flies                 = 1
	Swims                 = 2
	Burrows               = 4
	Raids                 = 8
	Scavenges             = 16
	Ambient               = 32
	MotherStays           = 64
	ParentsTakeTurns      = 128
	QuarrelsWithStrangers = 256
	QuarrelsWithMales     = 512
	QuarrelsWithAll       = 1024
	QuarrelsInFamine      = 2048
	PatchBits             = 12
	Rained                = 1
	Shone                 = 2
	AnyWalker             = 1
	SiteShift             = 16
	Bare                  = 0
	Bank                  = 1
	Waterhole             = 2
	FirstPlant            = 3
	MaxPlants             = 16
	CropMask              = 255
	HistoryShift          = 8
	FallowShift           = 10
	Male                  = 1
	Female                = 2
	SexMask               = 3
	Slain                 = 4
	Courted               = 8
	LitterShift           = 8
	Homeless              = 0x80000000
	HomeBits              = 18
	Asleep                = 0
	Content               = 1
	Foraging              = 2
	Watering              = 3
	Social                = 4
	Tired                 = 5
	Alert                 = 6
	Escaping              = 7
	Assailing             = 8
	AnimalStates          = 9
	TheThreat             = 0
	ThePrey               = 1
	TheMate               = 2
	TheRival              = 3
	TheFriend             = 4
	TheFoe                = 5
	ThePack               = 6
	TheFood               = 7
	ThePasture            = 8
	TheWater              = 9
	TheHome               = 10
	TheLeader             = 11
	TheBattlefield        = 12
	TheNearby             = 13
	TheAfield             = 14
	TheLure               = 15
	AtThe                 = 16
	IsAlive               = 32
	IsDone                = 33
	IsBedtime             = 34
	IsRainy               = 35
	IsSunny               = 36
	IsHungry              = 37
	IsStarving            = 38
	IsSated               = 39
	IsThirsty             = 40
	IsParched             = 41
	IsQuenched            = 42
	IsHurt                = 43
	IsWeary               = 44
	IsWinded              = 45
	IsYoung               = 46
	IsMale                = 47
	IsLeading             = 48
	IsPregnant            = 49
	IsFertile             = 50
	IsCrowded             = 51
	IsHousebound          = 52
	IsProvider            = 53
	IsOnOwnGround         = 54
	IsAlarmed             = 55
	IsNearArmy            = 56
	IsCornered            = 57
	IsCowed               = 58
	IsBolder              = 59
	IsStruck              = 60
	IsParent              = 61
	IsSheltered           = 62
	DoWait                = 0
	DoGo                  = 1
	DoFlee                = 2
	DoCircle              = 3
	DoEat                 = 4
	DoDrink               = 5
	DoBite                = 6
	DoThreaten            = 7
	DoCourt               = 8
	DoCall                = 9
	DoShare               = 10
	DoSleep               = 11
	DoLook                = 12
	DoLeaveHome           = 13
	DoFindHome            = 14
	DoForget              = 15
	ThingShift            = 4
	PaceShift             = 8
	Still                 = 0
	Walking               = 1
	Trotting              = 2
	Running               = 3
	JustBegun             = 0x400
	BoughInOrder          = 0
	BoughAtRandom         = 1
	BoughShuffled         = 2
	BoughSelects          = 4
	BoughLimit            = 8
	BoughRepeat           = 9
	BoughInvert           = 10
	BoughSucceed          = 11
	BoughUntilFail        = 12
	BoughTest             = 13
	BoughChance           = 14
	BoughAct              = 15
	TreeLevels            = 8
	MostBoughs            = 8
	TreeSteps             = 512
	Certain               = 32768
	UnderWay              = 0
	Succeeded             = 1
	Failed                = 2
	Battlefields          = 64
	Carcass               = 0x80000000
	TheFallen             = 0x40000000
	SpeedShift            = 16
	Threatened            = 0x400000
	Bitten                = 0x800000
	ByBirth               = 0
	ByFounding            = 1
	ByRestocking          = 2
)

type Breed struct {
	Sight       int32
	Cone        int32
	Hearing     int32
	Habits      uint32
	Hunts       uint32
	Fears       uint32
	Friends     uint32
	Resents     uint32
	Guards      uint32
	Foes        uint32
	Grazes      uint32
	Wariness    int32
	Radius      int32
	Noise       uint32
	Showiness   uint32
	Reach       int32
	Speeds      [4]int32
	Territory   int32
	Den         int32
	Ceiling     int32
	Stamina     uint32
	Hunger      int32
	Thirst      int32
	Stomach     int32
	Mouthful    uint32
	Recovery    uint32
	_           uint32
	Bite        int32
	Morsels     int32
	Growth      int32
	Gestation   int32
	Incubation  int32
	AgeShift    int32
	Health      [2]int32
	Span        [2]int32
	Litter      [2]int32
	DeadTime    int32
	SinkTime    int32
	MostAdults  uint32
	MostMales   uint32
	MostFemales uint32
	_           uint32
	FirstSlot   uint32
	Slots       uint32
	FirstHome   uint32
	Homes       uint32
}

const SizeOfBreed = 208

type Habitat struct {
	Low       [2]int32
	High      [2]int32
	Patches   [2]int32
	Slots     uint32
	ClaimMask uint32
}

const SizeOfHabitat = 32

type Almanac struct {
	Resting  uint32
	Sluggish uint32
	Paused   uint32
	Weather  uint32
	History  uint32
	Sitter   uint32
	Linger   uint32
	Field    uint32
}

const SizeOfAlmanac = 32

type Flora struct {
	Amounts     [4]uint32
	Regrowth    [4]uint32
	Nourishment [4]int32
}

const SizeOfFlora = 48

type Haunt struct {
	Position [2]int32
	Spring   [2]int32
	Island   [4]int32
}

const SizeOfHaunt = 32

type Household struct {
	Males          uint32
	Females        uint32
	Young          uint32
	Wanting        uint32
	Leader         uint32
	YoungestMale   uint32
	YoungestFemale uint32
	_              uint32
}

const SizeOfHousehold = 32

type Vitals struct {
	Food   int32
	Water  int32
	Age    int32
	Marks  uint32
	Vigour int32
	Span   int32
	Brood  int32
	_      uint32
}

const SizeOfVitals = 32

type Recall struct {
	Pasture [2]int32
	Spring  [2]int32
	Danger  [2]int32
	Spot    [2]int32
}

const SizeOfRecall = 32

type Temper struct {
	Home   uint32
	Clocks uint32
}

const SizeOfTemper = 8

type Bough struct {
	Kind   uint32
	Parent uint32
	First  uint32
	Amount uint32
	Needs  uint32
	Act    uint32
	Until  [2]uint32
}

const SizeOfBough = 32

type Instinct struct {
	Root      uint32
	FirstUrge uint32
	Urges     uint32
	_         uint32
}

const SizeOfInstinct = 16

type Urge struct {
	Heeded [2]uint32
	Wanted [2]uint32
	To     [4]uint32
}

const SizeOfUrge = 32

type Mind struct {
	Levels  [4]uint32
	State   uint32
	Act     uint32
	Outcome uint32
	_       uint32
}

const SizeOfMind = 32

type Percept struct {
	First  [4]uint32
	Second [4]uint32
}

const SizeOfPercept = 32

type Discovery struct {
	Plant uint32
	Bank  uint32
	Alarm uint32
	Push  uint32
}

const SizeOfDiscovery = 16

type Omen struct {
	Army        [2]int32
	Battlefield [2]int32
}

const SizeOfOmen = 16

type Battlefield struct {
	Position [2]int32
	Until    uint32
	_        uint32
}

const SizeOfBattlefield = 16

type Deed struct {
	Goal [2]int32
	Act  uint32
	Meal uint32
}

const SizeOfDeed = 16

type Tread struct {
	Height int32
	Detour int32
}

const SizeOfTread = 8

type Brunt struct {
	Harm    uint32
	By      uint32
	Courted uint32
	_       uint32
}

const SizeOfBrunt = 16

type Arrival struct {
	Position [2]int32
	Home     uint32
	Sex      uint32
	Age      int32
	Food     int32
	Water    int32
	Health   int32
}

const SizeOfArrival = 32

type ArrivalParams struct {
	Cause uint32
	First uint32
	Count uint32
	_     uint32
}

const SizeOfArrivalParams = 16

type Stocktake struct {
	Alive     uint32
	Eggs      uint32
	Expected  uint32
	Born      uint32
	Restocked uint32
	Aged      uint32
	Starved   uint32
	Parched   uint32
	Killed    uint32
	Dropped   uint32
	Blinded   uint32
	_         uint32
}

const SizeOfStocktake = 48

// From shaders/skill/records.glsl.

const (
	AtOne           = 0
	AtArea          = 1
	AlongVector     = 2
	LinearTrail     = 0
	SinusoidalTrail = 1
	CircularTrail   = 2
	HelpsAllies     = 1
	RoundCaster     = 2
	SelfCast        = 4
	Lasting         = 8
	IsThere         = 0
	IsWounded       = 1
	IsDrained       = 2
	IsEmbattled     = 3
	SkillsEach      = 4
	SkillShift      = 24
	Picked          = 0x4000000
	Chanting        = 0x8000000
	Watching        = 0x10000000
	AtPlace         = 0x20000000
	Bidden          = 0x40000000
	LongAgo         = 0x7FFF
	BiddingBits     = 13
	BiddingMask     = 0x1FFF
	SplitShift      = 8
	LegShift        = 16
	SpellSpent      = 0x80000000
	SpellLinger     = 30
	SweepTicks      = 2
	RunPlaces       = 32
	SourceBits      = 25
	Dosed           = 0x80000000
	NoCaster        = 0xFFFFFF
	NeedBlockBits   = 13
)

type Skill struct {
	Targeting  uint32
	Trail      uint32
	Flags      uint32
	Most       uint32
	Range      int32
	Radius     int32
	Reach      int32
	Needs      uint32
	Splits     uint32
	Fan        int32
	Speed      int32
	Recasts    uint32
	Sway       int32
	Waves      uint32
	Height     int32
	Quickest   uint32
	Cost       int32
	Cooldown   uint32
	Duration   uint32
	Iterations uint32
	Health     int32
	Mana       int32
	Might      int32
	Agility    int32
	Intellect  int32
	Strength   int32
	Defence    int32
	_          uint32
}

const SizeOfSkill = 112

type Talent struct {
	Skills             [4]uint32
	Mana               int32
	Regain             int32
	Halts              uint32
	Agility            int32
	HealthPerMight     int32
	DefencePerMight    int32
	SpeedPerAgility    int32
	RatePerAgility     int32
	ManaPerIntellect   int32
	RegainPerIntellect int32
	_                  [2]uint32
}

const SizeOfTalent = 64

type Arcana struct {
	Places    uint32
	FirstWant uint32
	DoseWords uint32
	Effects   uint32
	BlockMask uint32
	Runs      uint32
	_         [2]uint32
}

const SizeOfArcana = 32

type Adept struct {
	Owner uint32
	Mana  int32
	Rests [2]uint32
}

const SizeOfAdept = 16

type Chant struct {
	State    uint32
	TargetID uint32
	Ticks    uint32
	Bidding  uint32
}

const SizeOfChant = 16

type Bidding struct {
	From   [2]int32
	To     [2]int32
	Skills uint32
	Number uint32
	Until  uint32
	_      uint32
}

const SizeOfBidding = 32

type BidParams struct {
	First  uint32
	Slots  uint32
	By     uint32
	Which  uint32
	Number uint32
}

const SizeOfBidParams = 20

type Spell struct {
	From     [2]int32
	To       [2]int32
	Since    uint32
	Ticks    uint32
	Target   uint32
	TargetID uint32
}

const SizeOfSpell = 32

type Authorship struct {
	Caster  uint32
	ID      uint32
	Marks   uint32
	Touched uint32
}

const SizeOfAuthorship = 16

type SpellRun struct {
	Recasting uint32
	Vacant    uint32
}

const SizeOfSpellRun = 8

type Dose struct {
	Health [2]int32
	Mana   [2]int32
	Caster uint32
	Words  uint32
}

const SizeOfDose = 24

type Effect struct {
	Caster uint32
	Stamp  uint32
}

const SizeOfEffect = 8

type Aura struct {
	Due    uint32
	Mana   int32
	Regain int32
	Count  uint32
}

const SizeOfAura = 16

type SkillTally struct {
	Casts   uint32
	Spells  uint32
	Touches uint32
	Dropped uint32
	Ousted  uint32
	_       uint32
}

const SizeOfSkillTally = 24

type Reckoning struct {
	Health   int32
	Strength int32
	Defence  int32
	Tempo    uint32
	Healing  int32
	Harm     int32
	Mana     int32
	Culprit  uint32
}

const SizeOfReckoning = 32
