package gpu

const (
	mostColumns = 65535
	// A desktop resets a GPU that one command keeps for two seconds. Shaders bound the work of an
	// invocation, and this bounds their number, without cutting up a battle of a million.
	mostAtOnce = 1 << 20
)

// Dispatch queues at least this many invocations, in whole workgroups. More than 65,535 groups are
// folded into rows, which may add a few. So are more than 1,048,576 invocations of a shader that
// has the uniform firstRow, and each of those rows is sent to the device by itself.
func (p *Program) Dispatch(invocations int, params []byte) {
	if invocations <= 0 || !p.prepare(true, params, p.uses) {
		return
	}
	groups := ceilDiv(invocations, p.groupSize)
	if p.byRows {
		p.queueByRows(groups)
		return
	}
	columns, rows := fold(groups, mostColumns)
	p.queueRows(columns, 0, rows)
}

// fold lays workgroups out in the fewest rows, all alike.
func fold(groups, widest int) (columns, rows int) {
	rows = ceilDiv(groups, widest)
	return ceilDiv(groups, rows), rows
}

func (p *Program) queueByRows(groups int) {
	d, widest := p.device, min(mostColumns, mostAtOnce/p.groupSize)
	if d.options.Split {
		widest = min(widest, ceilDiv(groups, 2))
	}
	columns, rows := fold(groups, widest)
	for row := range rows {
		if row > 0 {
			d.driver.Flush()
			d.order(p.uses...)
		}
		p.queueRows(columns, row, 1)
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (p *Program) queueRows(columns, first, rows int) {
	d := p.device
	d.traffic.Dispatches++
	d.profile.begin()
	d.driver.Dispatch(p.call, columns, first, rows)
	d.profile.end(p.name)
}

// DispatchIndirect queues as many workgroups as the first three words of a buffer say: columns, rows and layers.
func (p *Program) DispatchIndirect(groups *Buffer, params []byte) {
	if !groups.reach(0, 12) || !p.prepare(true, params, p.usesWith(groups)) {
		return
	}
	d := p.device
	d.traffic.Dispatches++
	d.profile.begin()
	d.driver.DispatchIndirect(p.call, groups.handle)
	d.profile.end(p.name)
}
