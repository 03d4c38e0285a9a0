// Package province turns a picture in which each colour is a province into neighbours, labels, borders
// and meshes. All of that is worked out in integers, so a battle may depend on it.
//
// Start with [Decode], which reads a [Map] from a picture, or [Generate], which makes one from a seed.
//
// Places are in pixels from the top left corner: pixel (x, y) lies between corners (x, y) and (x+1, y+1).
package province
