//go:build linux && !amd64 && !arm64

package proc

const architecture = 0

var refusedOlderCalls []uint32
