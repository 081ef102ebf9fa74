//go:build !linux

package wave

// DensePlane returns an empty plane that is going to be touched all over.
func DensePlane(tiles int) Plane { return make(Plane, tiles) }
