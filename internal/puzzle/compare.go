package puzzle

import "strings"

// Tidy drops what a judge ignores in an output: spaces at the end of a line,
// and blank lines at the end.
func Tidy(output string) string {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// Allows reports whether a program that follows the model could print output.
func Allows(m Model, in Input, output string) bool {
	if checker, ok := m.(Checker); ok {
		return checker.Fault(in, output).IsZero()
	}
	return m.Answer(in) == Tidy(output)
}

// Accepts is Allows for a caller who knows the model's answer already.
func Accepts(m Model, in Input, answer, output string) bool {
	if Tidy(output) == answer {
		return true
	}
	checker, ok := m.(Checker)
	return ok && checker.Fault(in, output).IsZero()
}

// Exposes reports whether a mistaken model fails on an input.
func Exposes(right, mistaken Model, in Input) bool { return !Allows(right, in, mistaken.Answer(in)) }

// ModelFor returns the first form of the mistake that fails on an input, or
// else its first form. The mistake must have models.
func (m *Mistake) ModelFor(right Model, in Input) Model {
	for _, model := range m.Models {
		if Exposes(right, model, in) {
			return model
		}
	}
	return m.Models[0]
}

// Vary returns a model for each change, made to a copy of the rules.
func Vary[R any, M interface {
	*R
	Model
}](rules R, changes ...func(*R)) []Model {
	models := make([]Model, len(changes))
	for i, change := range changes {
		changed := rules
		change(&changed)
		models[i] = M(&changed)
	}
	return models
}

// Each returns one change for each option.
func Each[R, O any](options []O, change func(*R, O)) []func(*R) {
	changes := make([]func(*R), len(options))
	for i, option := range options {
		changes[i] = func(rules *R) { change(rules, option) }
	}
	return changes
}

// FirstDifference returns the first line, from 0, on which two outputs differ, or -1.
func FirstDifference(a, b string) int {
	left, right := strings.Split(Tidy(a), "\n"), strings.Split(Tidy(b), "\n")
	for i := range max(len(left), len(right)) {
		if i >= min(len(left), len(right)) || left[i] != right[i] {
			return i
		}
	}
	return -1
}
