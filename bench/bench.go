// Package bench measures Myriad. Its benchmarks run the scenes of package scene, and report
// ratios taken within one run, which hold on a noisy machine where times do not.
package bench
