package problem

// Each use of random numbers has streams of its own, so that none repeats the choices of another.
// Changing one of these changes the inputs of every seed.
const (
	freshWalks    = 1 << 40 // where the fresh walks begin in walkStream
	shuffleStream = 1 << 57
	aimStream     = 1 << 58
	growStream    = 1 << 59
	walkStream    = 1 << 60
)
