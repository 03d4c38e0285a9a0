package workers

// Spread leaves the threads to Windows.
func Spread([]int) {}
