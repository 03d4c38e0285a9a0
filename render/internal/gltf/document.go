package gltf

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"
)

// document is the part of a file's JSON that is read. Fields are named for their keys.
type document struct {
	Scene       *whole
	Scenes      []struct{ Nodes []whole }
	Nodes       []nodeJSON
	Meshes      []meshJSON
	Skins       []skinJSON
	Animations  []animationJSON
	Materials   []materialJSON
	Textures    []textureJSON
	Samplers    []struct{ WrapS, WrapT whole }
	Images      []imageJSON
	Accessors   []accessorJSON
	BufferViews []viewJSON
	Buffers     []bufferJSON

	preamble
}

// preamble says whether the rest can be understood.
type preamble struct {
	Asset struct {
		Version, MinVersion json.RawMessage // glTF 1 allowed a number
	}
	ExtensionsUsed, ExtensionsRequired []string
}

// whole is an index, a count or a code. The format lets 2 be written as 2.0, which an int refuses.
// It fits 32 bits, so no product of two overflows an int.
type whole int

func (w *whole) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return &json.UnmarshalTypeError{Value: brief(string(text)), Type: reflect.TypeFor[whole]()}
	}
	*w = whole(number)
	return nil
}

type nodeJSON struct {
	Children                              []whole
	Mesh, Skin                            *whole
	Matrix                                []float32
	Translation, Rotation, Scale, Weights []float32
}

type meshJSON struct {
	Primitives []primitiveJSON
	Weights    []float32
}

type primitiveJSON struct {
	Attributes              map[string]whole
	Indices, Material, Mode *whole
	Targets                 []struct{ Position, Normal *whole }
}

type skinJSON struct {
	Joints              []whole
	InverseBindMatrices *whole
}

type animationJSON struct {
	Name     string
	Channels []struct {
		Sampler whole
		Target  struct {
			Node *whole
			Path string
		}
	}
	Samplers []samplerJSON
}

type samplerJSON struct {
	Input, Output whole
	Interpolation string
}

type materialJSON struct {
	Name                 string
	AlphaMode            string
	AlphaCutoff          *float32
	DoubleSided          bool
	PbrMetallicRoughness struct {
		BaseColorFactor  []float32
		BaseColorTexture *textureUseJSON
	}
	Extensions struct {
		SpecularGlossiness *struct {
			DiffuseFactor  []float32
			DiffuseTexture *textureUseJSON
		} `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type textureUseJSON struct {
	Index, TexCoord whole
	Extensions      struct {
		Transform struct {
			Offset   mgl32.Vec2
			Rotation float32
			Scale    *mgl32.Vec2
			TexCoord *whole
		} `json:"KHR_texture_transform"`
	}
}

type textureJSON struct {
	Source, Sampler *whole
	Extensions      struct {
		WebP struct{ Source *whole } `json:"EXT_texture_webp"`
	}
}

type imageJSON struct {
	URI        string
	BufferView *whole
}

type accessorJSON struct {
	BufferView                       *whole
	ByteOffset, ComponentType, Count whole
	Normalized                       bool
	Type                             string
	Sparse                           *struct {
		Count           whole
		Indices, Values struct{ BufferView, ByteOffset, ComponentType whole }
	}
}

type viewJSON struct {
	Buffer, ByteOffset, ByteLength, ByteStride whole
}

type bufferJSON struct {
	URI        string
	ByteLength whole
}

// brief shortens a file's text for a message.
func brief(text string) string {
	const most = 80
	count := 0
	for at := range text {
		if count++; count > most {
			return text[:at] + "..."
		}
	}
	return text
}
