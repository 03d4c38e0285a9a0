package kit

// The part of glTF 2.0's JSON that the models use.
type (
	document struct {
		Asset       asset           `json:"asset"`
		Scene       int             `json:"scene"`
		Scenes      []scene         `json:"scenes"`
		Nodes       []node          `json:"nodes"`
		Skins       []skin          `json:"skins"`
		Meshes      []primitives    `json:"meshes"`
		Materials   []namedMaterial `json:"materials"`
		Animations  []animation     `json:"animations"`
		Accessors   []accessor      `json:"accessors"`
		BufferViews []bufferView    `json:"bufferViews"`
		Buffers     []buffer        `json:"buffers"`
	}
	asset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
	}
	scene struct {
		Nodes []int `json:"nodes"`
	}
	node struct {
		Name        string    `json:"name"`
		Children    []int     `json:"children,omitempty"`
		Translation []float32 `json:"translation,omitempty"`
		Rotation    []float32 `json:"rotation,omitempty"`
		Scale       []float32 `json:"scale,omitempty"`
		Mesh        *int      `json:"mesh,omitempty"`
		Skin        *int      `json:"skin,omitempty"`
	}
	skin struct {
		Joints              []int `json:"joints"`
		InverseBindMatrices int   `json:"inverseBindMatrices"`
	}
	primitives struct {
		Primitives []primitive `json:"primitives"`
	}
	primitive struct {
		Attributes map[string]int `json:"attributes"`
		Indices    int            `json:"indices"`
		Material   int            `json:"material"`
	}
	namedMaterial struct {
		Name string `json:"name"`
		PBR  pbr    `json:"pbrMetallicRoughness"`
	}
	pbr struct {
		BaseColorFactor []float32 `json:"baseColorFactor"`
		MetallicFactor  float32   `json:"metallicFactor"`
	}
	animation struct {
		Name     string    `json:"name"`
		Channels []channel `json:"channels"`
		Samplers []sampler `json:"samplers"`
	}
	channel struct {
		Sampler int    `json:"sampler"`
		Target  target `json:"target"`
	}
	target struct {
		Node int    `json:"node"`
		Path string `json:"path"`
	}
	sampler struct {
		Input  int `json:"input"`
		Output int `json:"output"`
	}
	accessor struct {
		BufferView    int       `json:"bufferView"`
		ComponentType int       `json:"componentType"`
		Normalized    bool      `json:"normalized,omitempty"`
		Count         int       `json:"count"`
		Type          string    `json:"type"`
		Min           []float32 `json:"min,omitempty"`
		Max           []float32 `json:"max,omitempty"`
	}
	bufferView struct {
		Buffer     int `json:"buffer"`
		ByteOffset int `json:"byteOffset,omitempty"`
		ByteLength int `json:"byteLength"`
		Target     int `json:"target,omitempty"`
	}
	buffer struct {
		ByteLength int `json:"byteLength"`
	}
)

// Component types, and the uses of a buffer view.
const (
	unsignedByte  = 5121
	unsignedShort = 5123
	float         = 5126

	forOther    = 0
	forVertices = 34962
	forIndices  = 34963
)

var widths = map[string]int{"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
