//go:build !linux

package doctor

const ffmpegAdvice = "Install it, and add its folder to the PATH"

// inspectSystem finds nothing: only Linux is looked into.
func inspectSystem([]string, []Device) []Finding { return nil }
