package gltf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // the formats of textures
	_ "image/png"

	"github.com/go-gl/mathgl/mgl32"
	_ "golang.org/x/image/webp"
)

const (
	maskCutoff = 0.5 // the format's default
	// Nothing is blended. A low cutoff keeps thin hair and veils, and drops what is nearly clear.
	blendCutoff = 0.25

	noMaterial = -1
)

// wraps leaves out Repeat, which is the default.
var wraps = map[whole]Wrap{33071: Clamp, 33648: Mirror}

// surface is how a primitive's vertices use a material.
type surface struct {
	material    int // in the model
	coordinates whole
	transform   mgl32.Mat3
}

// base gives a material's colour and its texture, either of which may be nil.
func (m *materialJSON) base() ([]float32, *textureUseJSON) {
	if older := m.Extensions.SpecularGlossiness; older != nil {
		return older.DiffuseFactor, older.DiffuseTexture
	}
	return m.PbrMetallicRoughness.BaseColorFactor, m.PbrMetallicRoughness.BaseColorTexture
}

func saturate(color mgl32.Vec4) mgl32.Vec4 {
	for i := range color {
		color[i] = mgl32.Clamp(color[i], 0, 1)
	}
	return color
}

// surface adds a material to the model when it is first used, so that no other's texture is decoded.
func (r *reader) surface(index *whole) (surface, error) {
	key, from := whole(noMaterial), new(materialJSON)
	if index != nil {
		key, from = *index, &r.doc.Materials[*index]
	}
	if s, ok := r.surfaces[key]; ok {
		return s, nil
	}
	material, err := r.readMaterial(from)
	if err != nil {
		return surface{}, fmt.Errorf("material %d: %w", key, err)
	}
	s := surface{material: len(r.model.Materials), transform: mgl32.Ident3()}
	if _, use := from.base(); use != nil {
		t := use.Extensions.Transform
		scale := cmp.Or(t.Scale, &mgl32.Vec2{1, 1})
		s.coordinates = *cmp.Or(t.TexCoord, &use.TexCoord)
		// The angle is anticlockwise as the image is seen, and v runs down it.
		s.transform = mgl32.Translate2D(t.Offset.Elem()).Mul3(mgl32.HomogRotate2D(-t.Rotation)).Mul3(mgl32.Scale2D(scale.Elem()))
	}
	r.model.Materials = append(r.model.Materials, material)
	r.surfaces[key] = s
	return s, nil
}

func (r *reader) readMaterial(from *materialJSON) (Material, error) {
	m := Material{Name: from.Name, Color: mgl32.Vec4{1, 1, 1, 1}, DoubleSided: from.DoubleSided}
	factor, use := from.base()
	if err := fill(m.Color[:], "base colour", factor); err != nil {
		return m, err
	}
	m.Color = saturate(m.Color)
	switch from.AlphaMode {
	case "", "OPAQUE":
		m.Color[3] = 1
	case "MASK":
		m.Cutoff = max(*cmp.Or(from.AlphaCutoff, new(float32(maskCutoff))), 0)
	case "BLEND":
		m.Cutoff = blendCutoff
	default:
		return m, fmt.Errorf("its alphaMode %q is not OPAQUE, MASK or BLEND", brief(from.AlphaMode))
	}
	if use == nil {
		return m, nil
	}
	texture := &r.doc.Textures[use.Index]
	if texture.Sampler != nil {
		sampler := r.doc.Samplers[*texture.Sampler]
		m.Wraps = [2]Wrap{wraps[sampler.WrapS], wraps[sampler.WrapT]}
	}
	for _, source := range []*whole{texture.Source, texture.Extensions.WebP.Source} {
		if source != nil && m.Texture == nil {
			var err error
			if m.Texture, err = r.image(*source); err != nil {
				return m, err
			}
		}
	}
	if texture.Source == nil && texture.Extensions.WebP.Source == nil {
		r.warn(fmt.Sprintf("texture %d is left out: it has no PNG, JPEG or WebP image", use.Index))
	}
	return m, nil
}

// image gives nil, and warns, for an image that cannot be read.
func (r *reader) image(index whole) (image.Image, error) {
	if picture, ok := r.images[index]; ok {
		return picture, nil
	}
	picture, err := r.decodeImage(&r.doc.Images[index])
	if errors.As(err, new(limitError)) {
		return nil, fmt.Errorf("image %d: %w", index, err)
	}
	if err != nil {
		picture = nil
		r.warn(fmt.Sprintf("a texture is left out: image %d: %v", index, err))
	}
	r.images[index] = picture
	return picture, nil
}

func (r *reader) decodeImage(from *imageJSON) (picture image.Image, err error) {
	var data []byte
	switch {
	case from.BufferView != nil:
		data = r.views[*from.BufferView]
	case from.URI == "":
		return nil, errors.New("it has no uri and no bufferView")
	default:
		if data, err = r.resolve(from.URI); err != nil {
			return nil, err
		}
	}
	picture, err = r.decodePixels(data)
	if err != nil && from.URI != "" && !address.MatchString(from.URI) {
		err = fmt.Errorf("%q: %w", brief(from.URI), err)
	}
	return picture, err
}

func (r *reader) decodePixels(data []byte) (image.Image, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("it is not a PNG, JPEG or WebP image")
	}
	if err != nil {
		return nil, fmt.Errorf("it cannot be decoded: %w", err)
	}
	pixels := size.Width * size.Height
	if pixels <= 0 {
		return nil, errors.New("it has no pixels")
	}
	if pixels > mostImageSide*mostImageSide {
		return nil, limitError{fmt.Sprintf("pixels (it is %d by %d)", size.Width, size.Height), mostImageSide * mostImageSide}
	}
	if r.pixels += pixels; r.pixels > mostPixels {
		return nil, limitError{"pixels with the images before it", mostPixels}
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it cannot be decoded: %w", err)
	}
	return picture, nil
}
