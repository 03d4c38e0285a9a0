package prefs

// The actions of the sandbox.
const (
	SelectTool, PaintTool, BlockTool, EraseTool  Action = "select_tool", "paint_tool", "block_tool", "erase_tool"
	WallTool, BuildTool, DepositTool, ForestTool Action = "wall_tool", "build_tool", "deposit_tool", "forest_tool"
	SmallerBrush, LargerBrush                    Action = "smaller_brush", "larger_brush"
	SelectPainted, CopyPainted, RemovePainted    Action = "select_painted", "copy_painted", "remove_painted"
	Undo, Redo, RunPlan                          Action = "undo", "redo", "run_plan"
	NewPlan, OpenPlan, SavePlan, SavePlanAs      Action = "new_plan", "open_plan", "save_plan", "save_plan_as"
)

var painting = Chapter{Title: "The sandbox", Bindings: []Binding{
	{SelectTool, "Select and move", InSandbox, []Chord{"1"}},
	{PaintTool, "Paint an army", InSandbox, []Chord{"2"}},
	{BlockTool, "Draw up a block", InSandbox, []Chord{"3"}},
	{EraseTool, "Erase", InSandbox, []Chord{"4"}},
	{WallTool, "Walls and terrain", InSandbox, []Chord{"5"}},
	{BuildTool, "Buildings", InSandbox, []Chord{"6"}},
	{DepositTool, "Deposits", InSandbox, []Chord{"7"}},
	{ForestTool, "Forests", InSandbox, []Chord{"8"}},
	{SmallerBrush, "Smaller brush", InSandbox, []Chord{"["}},
	{LargerBrush, "Larger brush", InSandbox, []Chord{"]"}},
	{SelectPainted, "Select all", InSandbox, []Chord{"Ctrl+A"}},
	{CopyPainted, "Duplicate", InSandbox, []Chord{"Ctrl+D"}},
	{RemovePainted, "Delete", InSandbox, []Chord{"Del"}},
	{Undo, "Undo", InSandbox, []Chord{"Ctrl+Z"}},
	{Redo, "Redo", InSandbox, []Chord{"Ctrl+Y", "Ctrl+Shift+Z"}},
	{RunPlan, "Run the battle", InSandbox, []Chord{"Ctrl+R"}},
	{NewPlan, "New", InSandbox, []Chord{"Ctrl+N"}},
	{OpenPlan, "Open", InSandbox, []Chord{"Ctrl+O"}},
	{SavePlan, "Save", InSandbox, []Chord{"Ctrl+S"}},
	{SavePlanAs, "Save as", InSandbox, []Chord{"Ctrl+Shift+S"}},
}, Gestures: [][2]string{
	{"Use the tool", "Left click or drag"},
	{"Order the selected armies", "Right click"},
	{"Pan", "Right or middle drag"},
	{"Zoom", "Wheel"},
}}
