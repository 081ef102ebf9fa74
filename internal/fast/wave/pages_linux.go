package wave

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// DensePlane returns an empty plane that is going to be touched all over. A
// large one is put on huge pages: faulting it in 4 KiB at a time takes longer
// than searching it.
func DensePlane(tiles int) Plane {
	const hugePage = 2 << 20 / 8 // in tiles
	if tiles < hugePage*3/4 {
		return make(Plane, tiles)
	}
	rounded := (tiles + hugePage/4) / hugePage * hugePage
	block := make(Plane, max(tiles, rounded)+hugePage)
	block = block[-uintptr(unsafe.Pointer(&block[0]))/8%hugePage:]
	// Only advice: the plane works the same if the kernel declines.
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&block[0])), rounded*8), unix.MADV_HUGEPAGE)
	return block[:tiles:tiles]
}
