package device

/*
// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the discrete one to a program that exports these.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"

const howToSwitch = "choose it for myriad.exe in Settings, under System, Display, Graphics"
