//go:build !amd64 || purego

package pack

func mark(floor, hazard []uint64, text []byte, set classes, row uint) (ok, wet bool) {
	return markWords(floor, hazard, text, set, row)
}
