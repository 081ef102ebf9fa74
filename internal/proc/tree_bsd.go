//go:build unix && !linux

package proc

import (
	"syscall"
	"time"
)

const pollInterval = 50 * time.Millisecond // each look starts a ps

// These systems hand an orphan to init. It is still found by its process group.
func adoptOrphans() {}

func childAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func descendants(root int) []process { return descendantsByPS(root) }

// These systems cannot reset a peak.
func planSlimming() (slim func()) { return func() {} }
