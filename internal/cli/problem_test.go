package cli

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestAnInterruptionEndsTheWaitForAPaste(t *testing.T) {
	silent, keyboard := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	input := untilDone(ctx, silent)
	interrupt()
	if _, err := io.ReadAll(input); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAPasteArrivesWhole(t *testing.T) {
	pasted := strings.Repeat("1 2 3\n", 50_000)
	got, err := io.ReadAll(untilDone(t.Context(), strings.NewReader(pasted)))
	if err != nil || string(got) != pasted {
		t.Errorf("got %d bytes of %d, and %v", len(got), len(pasted), err)
	}
}
