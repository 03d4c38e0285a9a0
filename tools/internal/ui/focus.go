package ui

// Focused reports whether a field has the keyboard.
func (u *Context) Focused(f *Field) bool { return u.focus == f }
