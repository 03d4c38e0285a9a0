package ui

// Forget empties the atlas and makes it small again, so that one screen's pictures are not uploaded with each
// new letter of the next. Nothing may have been laid out yet in the present pass.
func (u *Context) Forget() { u.atlas.reset(firstSide) }
