package report

import "math"

const (
	// Neighbouring repeats of a soak are alike, so a thousand of them are not a thousand samples.
	mostSamples = 20
	// Nor are neighbouring frames, so a repeat gives only a few blocks of them.
	mostBlocks, leastBlockFrames = 8, 4
	// The most degrees of freedom that blocks add.
	blocksWorth = 2
)

// test tells change from noise, and takes noise for change with the chance of risk.
type test struct {
	paired bool
	risk   float64
}

// doubt is the variance of the logarithm of a ratio, with its degrees of freedom. With none, nothing is known.
type doubt struct{ variance, freedom float64 }

// plus is the Welch–Satterthwaite sum of two doubts.
func (d doubt) plus(e doubt) doubt {
	sum := d.variance + e.variance
	if sum == 0 {
		return doubt{0, d.freedom + e.freedom}
	}
	a, b := d.variance/sum, e.variance/sum
	return doubt{sum, 1 / (a*a/d.freedom + b*b/e.freedom)}
}

// backedBy sharpens the doubt of a few repeats with the variance that blocks of their frames give. Blocks
// cannot see what lasts a whole repeat, such as where its buffers lie, so they count only as far as they
// explain the repeats' variance, and then for little: counted in full they raised false alarms in a
// third of made-up comparisons.
func (d doubt) backedBy(blocks float64) doubt {
	worth := min(blocksWorth, d.freedom)
	if blocks >= d.variance {
		return doubt{blocks, d.freedom + worth}
	}
	return doubt{d.variance, d.freedom + worth*blocks/d.variance}
}

// change compares one figure. Blocks, if there are any, are the variance that the frames give it.
func (t test) change(m match, figure func(Times) float64, blocks *float64) Change {
	before, after := figuresOf(m.before, figure), figuresOf(m.after, figure)
	c := Change{BeforeMS: mean(before), AfterMS: mean(after)}
	shift := math.Log(c.AfterMS / c.BeforeMS)
	c.Percent = percentOf(shift)
	if !m.sameWork() {
		return c
	}
	var d doubt
	switch {
	case min(len(before), len(after)) < 2:
	case t.paired && len(before) == len(after):
		d = pairedDoubt(batches(before, mostSamples), batches(after, mostSamples))
	default:
		d = doubtOf(batches(before, mostSamples)).plus(doubtOf(batches(after, mostSamples)))
	}
	risk := t.risk
	if blocks != nil && d.freedom > 0 {
		// Half the risk is set aside for the chance that the blocks mislead.
		d, risk = d.backedBy(*blocks), risk/2
	}
	if d.freedom == 0 {
		c.Verdict = TooFewRepeats
		return c
	}
	reach := studentT(risk, d.freedom) * math.Sqrt(d.variance)
	c.Interval, c.Verdict = &[2]float64{percentOf(shift - reach), percentOf(shift + reach)}, Noise
	if shift > reach {
		c.Verdict = Slower
	} else if shift < -reach {
		c.Verdict = Faster
	}
	return c
}

// percentOf returns the change that the logarithm of a ratio stands for. It is finite, as JSON needs.
func percentOf(shift float64) float64 { return 100 * math.Expm1(min(shift, 100)) }

func figuresOf(s *Scene, figure func(Times) float64) (values []float64) {
	for _, repeat := range s.Repeats {
		values = append(values, max(figure(repeat.FrameMS), leastMS))
	}
	return values
}

// batches returns the means of at most that many runs of neighbouring values.
func batches(values []float64, most int) []float64 {
	means := make([]float64, min(len(values), most))
	for i := range means {
		means[i] = mean(values[i*len(values)/len(means) : (i+1)*len(values)/len(means)])
	}
	return means
}

func doubtOf(values []float64) doubt {
	n, middle := float64(len(values)), mean(values)
	return doubt{variance(values) / (n * middle * middle), n - 1}
}

func pairedDoubt(before, after []float64) doubt {
	gaps, a, b := make([]float64, len(before)), mean(before), mean(after)
	for i := range gaps {
		gaps[i] = after[i]/b - before[i]/a
	}
	n := float64(len(gaps))
	return doubt{variance(gaps) / n, n - 1}
}

// blocks returns the variance of the change of the mean, from blocks of the same frames on either side. It is
// nil unless the sides are paired and kept all their frames, and those make more blocks than there are repeats.
func (t test) blocks(m match) *float64 {
	if !t.paired || !m.sameWork() {
		return nil
	}
	repeats, length := len(m.before.Repeats), m.before.LastFrame-m.before.FirstFrame+1
	each := min(mostBlocks, length/leastBlockFrames)
	if repeats == 0 || repeats > mostSamples || each < 2 || len(m.after.Repeats) != repeats {
		return nil
	}
	var sides [2][]float64
	for i, s := range []*Scene{m.before, m.after} {
		if len(s.Frames) != repeats*length {
			return nil
		}
		times := make([]float64, len(s.Frames))
		for j, frame := range s.Frames {
			times[j] = max(frame.MS, leastMS)
		}
		sides[i] = batches(times, repeats*each)
	}
	return new(pairedDoubt(sides[0], sides[1]).variance)
}

// studentT returns the size that Student's t exceeds with a chance of risk, which is at most 0.3.
func studentT(risk, freedom float64) float64 {
	low, high := 1.0, 1e9
	for range 32 {
		if middle := math.Sqrt(low * high); studentTails(middle, freedom) > risk {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}

// studentTails is the chance of exceeding t in size: the incomplete beta function I(x; freedom/2, 1/2), by its power series.
func studentTails(t, freedom float64) float64 {
	x, a := freedom/(freedom+t*t), freedom/2
	sum := 0.0
	for n, term := 0.0, 1.0; term > 1e-10; n++ {
		sum += term
		term *= x * (a + 0.5 + n) / (a + 1 + n)
	}
	above, _ := math.Lgamma(a + 0.5)
	below, _ := math.Lgamma(a + 1)
	return sum * math.Exp(a*math.Log(x)+above-below) * math.Sqrt((1-x)/math.Pi)
}
