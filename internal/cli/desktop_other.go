//go:build !windows

package cli

func doubleClicked() bool { return false }
