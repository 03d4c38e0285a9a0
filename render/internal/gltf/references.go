package gltf

import (
	"fmt"
	"maps"
	"slices"
)

// references keeps the first index that is out of range.
type references struct {
	kind string // of what is being checked
	at   int
	err  error
}

// to checks an index, if there is one, into a list of count things.
func (r *references) to(what string, index *whole, count int) {
	if r.err != nil || index == nil || *index >= 0 && int(*index) < count {
		return
	}
	owner := "it"
	if r.kind != "" {
		owner = fmt.Sprintf("%s %d", r.kind, r.at)
	}
	r.err = fmt.Errorf("%s refers to %s %d, which is out of range: there are %d", owner, what, *index, count)
}

func (r *references) toAll(what string, indices []whole, count int) {
	for i := range indices {
		r.to(what, &indices[i], count)
	}
}

func each[T any](r *references, kind string, list []T, check func(*T)) {
	for i := range list {
		r.kind, r.at = kind, i
		check(&list[i])
	}
}

// checkReferences lets the rest of the reader follow any index in the JSON.
func (d *document) checkReferences() error {
	r := new(references)
	nodes, accessors, views := len(d.Nodes), len(d.Accessors), len(d.BufferViews)
	r.to("scene", d.Scene, len(d.Scenes))
	each(r, "scene", d.Scenes, func(s *struct{ Nodes []whole }) { r.toAll("node", s.Nodes, nodes) })
	each(r, "node", d.Nodes, func(n *nodeJSON) {
		r.toAll("node", n.Children, nodes)
		r.to("mesh", n.Mesh, len(d.Meshes))
		r.to("skin", n.Skin, len(d.Skins))
	})
	each(r, "mesh", d.Meshes, func(m *meshJSON) {
		for _, p := range m.Primitives {
			r.toAll("accessor", slices.Sorted(maps.Values(p.Attributes)), accessors)
			r.to("accessor", p.Indices, accessors)
			r.to("material", p.Material, len(d.Materials))
			for _, target := range p.Targets {
				r.to("accessor", target.Position, accessors)
				r.to("accessor", target.Normal, accessors)
			}
		}
	})
	each(r, "skin", d.Skins, func(s *skinJSON) {
		r.toAll("node", s.Joints, nodes)
		r.to("accessor", s.InverseBindMatrices, accessors)
	})
	each(r, "animation", d.Animations, func(a *animationJSON) {
		for _, c := range a.Channels {
			r.to("sampler", &c.Sampler, len(a.Samplers))
			r.to("node", c.Target.Node, nodes)
		}
		for _, s := range a.Samplers {
			r.toAll("accessor", []whole{s.Input, s.Output}, accessors)
		}
	})
	each(r, "material", d.Materials, func(m *materialJSON) {
		if _, use := m.base(); use != nil {
			r.to("texture", &use.Index, len(d.Textures))
		}
	})
	each(r, "texture", d.Textures, func(t *textureJSON) {
		r.to("image", t.Source, len(d.Images))
		r.to("image", t.Extensions.WebP.Source, len(d.Images))
		r.to("sampler", t.Sampler, len(d.Samplers))
	})
	each(r, "image", d.Images, func(i *imageJSON) { r.to("buffer view", i.BufferView, views) })
	each(r, "accessor", d.Accessors, func(a *accessorJSON) {
		r.to("buffer view", a.BufferView, views)
		if s := a.Sparse; s != nil {
			r.toAll("buffer view", []whole{s.Indices.BufferView, s.Values.BufferView}, views)
		}
	})
	each(r, "buffer view", d.BufferViews, func(v *viewJSON) { r.to("buffer", &v.Buffer, len(d.Buffers)) })
	return r.err
}
