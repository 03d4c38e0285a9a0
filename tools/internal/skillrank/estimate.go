package skillrank

import "math"

// Estimate is a measured value, whose true one lies within Margin of it 19 times in 20.
type Estimate struct {
	Value  float64 `json:"value"`
	Margin float64 `json:"margin"`
}

func (e Estimate) times(factor float64) Estimate {
	return Estimate{e.Value * factor, e.Margin * factor}
}

// rounded also keeps the last bits, in which processors may differ, out of the answer.
func (e Estimate) rounded() Estimate {
	round := func(x float64) float64 { return math.Round(1000*x)/1000 + 0 } // which makes -0 into 0
	return Estimate{round(e.Value), round(e.Margin)}
}

// exceeds reports whether it is above another by more than their noise.
func (e Estimate) exceeds(other Estimate) bool {
	return e.Value-other.Value > math.Hypot(e.Margin, other.Margin)
}

// gainOf estimates the mean balance with a skill. Each bout has a twin in the control, whose sides are equal, so that
// all of its balance is luck. As much of that luck is taken out as the twins are found to share: all of it
// when the skill changes nothing, and none when it sends each bout another way, where it would only add noise.
func gainOf(tried, control []float64) Estimate {
	n := float64(len(tried))
	meanTried, meanControl := mean(tried), mean(control)
	var shared, spread float64
	for i := range tried {
		shared += (tried[i] - meanTried) * (control[i] - meanControl)
		spread += (control[i] - meanControl) * (control[i] - meanControl)
	}
	slope, leverage := 0.0, 0.0
	if spread > 0 {
		slope, leverage = shared/spread, meanControl*meanControl/spread
	}
	var unexplained float64
	for i := range tried {
		off := tried[i] - meanTried - slope*(control[i]-meanControl)
		unexplained += off * off
	}
	return Estimate{meanTried - slope*meanControl, student(n-2) * math.Sqrt(unexplained/(n-2)*(1/n+leverage))}
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// student returns the two-sided 95% point of Student's t by its series, which is within 0.2% from 6 degrees of freedom on.
func student(freedom float64) float64 {
	const z = 1.959964
	return z + (z*z*z+z)/(4*freedom) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*freedom*freedom)
}
