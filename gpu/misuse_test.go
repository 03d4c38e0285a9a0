package gpu

import "testing"

func errorOf[Value any](_ Value, err error) error { return err }

func TestEachMisuseInCreatingHasItsOwnMessage(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openStrict(t)
		a, b := bufferOf(t, d, "a", 0), bufferOf(t, d, "b", 0)
		foreign := bufferOf(t, openDevice(t, Options{}), "foreign", 0)
		clashing := Shader{Name: "clash.frag", GLSL: "#version 430\nlayout(binding = 1) uniform usamplerBuffer other_x1;\nvoid main() {}\n"}
		for want, err := range map[string]error{
			"a size of -1 is negative":            errorOf(d.NewBuffer("b", -1)),
			`no back end named "metal"`:           errorOf(Open(Options{Backend: "metal"})),
			"needs a shader":                      errorOf(d.NewProgram(nil)),
			"must end in .comp, .vert or .frag":   errorOf(d.NewProgram(nil, Shader{Name: "a.glsl"})),
			`no buffer named "result"`:            errorOf(d.NewProgram(Buffers{"source": a}, add)),
			"is on another device":                errorOf(d.NewProgram(Buffers{"source": a, "result": foreign}, add)),
			`"a" is written, and also bound`:      errorOf(d.NewProgram(Buffers{"source": a, "result": a}, add)),
			`"a" and "b" both have binding 1`:     errorOf(d.NewProgram(Buffers{"paints": a, "other": b}, band[0], clashing)),
			"size of 7 is not 32, 64, 128 or 256": errorOf(Open(Options{GroupSize: 7})),
		} {
			wantError(t, err, want)
		}
	})
}

func TestEachMisuseInACommandHasItsOwnMessage(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		type objects struct {
			buffer   *Buffer
			program  *Program
			readback *Readback
		}
		for want, misuse := range map[string]func(objects){
			`buffer "source" holds 16 bytes, not 14 to 18`: func(o objects) { o.buffer.Write(14, word(0)) },
			`buffer "source" holds 16 bytes, not -4 to 0`:  func(o objects) { _ = o.buffer.Read(-4, word(0)) },
			`program add: buffer "source" is closed`:       func(o objects) { o.buffer.Close(); o.program.Dispatch(1, word(0)) },
			"program add is closed":                        func(o objects) { o.program.Close(); o.program.Dispatch(1, word(0)) },
			"program add needs parameters":                 func(o objects) { o.program.Dispatch(1, nil) },
			`readback "r" holds 16 bytes, not 32`:          func(o objects) { o.readback.Start(o.buffer, o.buffer) },
			`readback "r" has copied 0 bytes, not 4`:       func(o objects) { _ = o.readback.Await(word(0)) },
			"the device is closed":                         func(o objects) { o.buffer.device.Close(); o.buffer.Fill(0) },
		} {
			t.Run(want, func(t *testing.T) {
				d := openDevice(t, Options{})
				set := d.NewSet(nil)
				set.Buffer("result", 16)
				misuse(objects{set.Buffer("source", 16), set.Program(nil, add), set.Readback("r", 16)})
				wantError(t, d.Err(), want)
			})
		}
	})
}

func TestEachMisuseInDrawingHasItsOwnMessage(t *testing.T) {
	wantError(t, errorOf(openStrict(t).NewTarget("t", 0, 5, 1)), "0 by 5 pixels is empty")
	for want, misuse := range map[string]func(*Target, *Program, *Buffer){
		`buffer "source" holds 16 bytes, not 0 to 24`: func(to *Target, p *Program, b *Buffer) { to.Draw(Draw{Program: p, Vertices: 6, Indices: b}) },
		"compute programs are dispatched":             func(to *Target, p *Program, _ *Buffer) { to.Draw(Draw{Program: p, Vertices: 3}) },
		`target "target" is closed`:                   func(to *Target, _ *Program, _ *Buffer) { to.Close(); to.Clear(red) },
	} {
		d := openDevice(t, Options{})
		source := bufferOf(t, d, "source", 0)
		misuse(targetOf(t, d, blue), programOf(t, d, Buffers{"source": source, "result": bufferOf(t, d, "result", 0)}, add), source)
		wantError(t, d.Err(), want)
	}
}

func TestCommandsAfterAFailureDoNothingAndKeepIt(t *testing.T) {
	r, log := newRig(t)
	r.a.Write(100, word(0))
	r.a.Write(200, word(0))
	r.b.Fill(0)
	wantError(t, r.a.device.Err(), "not 100 to 104")
	if len(log.commands) > 0 {
		t.Errorf("the back end was given %v", log.commands)
	}
}

func TestDeviceRefusesAnotherGoroutine(t *testing.T) {
	onEachBackend(t, func(t *testing.T) {
		d := openDevice(t, Options{})
		refusal := make(chan error)
		go func() { refusal <- errorOf(d.NewBuffer("b", 16)) }()
		wantError(t, <-refusal, "only by the goroutine that opened it")
	})
}
