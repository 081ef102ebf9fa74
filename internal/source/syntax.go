package source

import (
	"path/filepath"
	"strings"
)

// A syntax is a language whose functions can be called.
type syntax uint8

const (
	otherSyntax syntax = iota
	python
	javaScript
	java
	kotlin
	cpp
)

func (f File) syntax() syntax {
	switch strings.ToLower(filepath.Ext(f.Name)) {
	case ".py", ".python3":
		return python
	case ".js", ".cjs", ".mjs":
		return javaScript
	case ".java":
		return java
	case ".kt":
		return kotlin
	case ".cpp", ".cc", ".cxx", ".c++":
		return cpp
	}
	return otherSyntax
}

func (f File) isPython() bool { return f.syntax() == python }

func (f File) isC() bool { return strings.HasSuffix(strings.ToLower(f.Name), ".c") }
