package source

// MayUseSets reports whether a Python file may make a set, or take a hash. A brace may be
// a dictionary's too, and the keys of one can be combined into a set.
func (f File) MayUseSets() bool {
	return f.isPython() && f.has(`\b(set|frozenset|hash|keys|items)\b|\{`)
}
