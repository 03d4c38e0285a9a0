// Package render draws a world straight from its buffers on the device. It changes nothing in it.
//
// [Open] makes a [Renderer] for a world, whose device must be on OpenGL. [Renderer.Draw] queues a
// frame, and [Renderer.Picture] brings it back as an image, with no window. A frame needs a [Camera]:
// fill one in, take it from [Above], or let a [Director] follow the action.
//
// For an interface, a [Picker] finds the units under a pixel, and a [Map] draws the world from above.
// [Bake] and [CheckModels] examine glTF models, with no device.
//
// Baked models are kept between runs in the folder that the variable MYRIAD_CACHE names, or else in
// the user's cache folder. Unlike a world's state, a picture differs a little from driver to driver.
package render
