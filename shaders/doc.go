// Package shaders holds all of Myriad's GLSL, a folder to a subject, and its SPIR-V.
//
// A program that runs and draws battles has no need of it. One that tries out changes to the shaders
// writes [Sources] to a folder, reads the edited files back with [Open], and gives [Library.Lookup]
// to a device's UseShaders. The shaders' names, text and buffers may change from release to release.
package shaders
