package form

import (
	"slices"
	"strings"

	"github.com/gridwave/gridwave/internal/msg"
)

// An option is a word such as distinct or odd=N, which is applied once the line's fields are known.
type option struct {
	name, value string
	column      int
}

// parseOption takes the next word if it is one.
func (p *parser) parseOption() (o option, ok bool) {
	name, value, _ := strings.Cut(p.peek(), "=")
	name = strings.ToLower(name)
	if !slices.Contains([]string{"distinct", "rising", "apart", "ordered", "odd", "even"}, name) && (name != "on" || value == "") {
		return o, false
	}
	p.word()
	return option{name, value, p.column}, true
}

func (p *parser) applyOption(line *Line, o option) error {
	if o.name == "on" {
		line.onText = o.value // the grid may come later
		return nil
	}
	fields, err := p.fieldsOf(line, o)
	if err != nil || len(fields) == 0 {
		return err
	}
	switch o.name {
	case "distinct":
		return markDistinct(fields)
	case "apart", "ordered":
		return relate(fields, o.name)
	}
	for _, field := range fields {
		if !field.isNumber() {
			return msg.New("only a number can be %s", "%s 옵션은 정수 필드에만 쓸 수 있습니다", o.name)
		}
		if o.name == "rising" {
			field.Rising, field.Key = true, []string{field.Name}
		} else {
			field.Parity = o.name
		}
	}
	return nil
}

// fieldsOf returns those that an option is about, in the order of the input.
func (p *parser) fieldsOf(line *Line, o option) ([]*Field, error) {
	isBetween := o.name == "apart" || o.name == "ordered"
	switch {
	case o.value == "" && isBetween:
		return slices.DeleteFunc(slices.Clone(line.Fields), func(field *Field) bool { return field.Kind != Point }), nil
	case o.value == "" && (o.name == "distinct" || o.name == "rising" || len(line.Fields) == 1):
		return line.Fields[:1], nil
	}
	names := strings.Split(o.value, ",")
	for _, name := range names {
		field := p.Field(name)
		switch {
		case field == nil || field.line != line && o.name != "apart":
			return nil, msg.New("%[1]s= needs fields of this line, as in %[1]s=%[2]s", "%[1]s= 뒤에는 %[1]s=%[2]s처럼 이 줄의 필드 이름이 와야 합니다", o.name, line.Fields[0].Name)
		case field.line != line && field.line.IsList:
			return nil, inAList(name)
		}
	}
	return slices.DeleteFunc(p.Fields(), func(field *Field) bool { return !slices.Contains(names, field.Name) }), nil
}

// markDistinct leaves the rule with the last of the fields, which is drawn when the others are known.
func markDistinct(fields []*Field) error {
	last := fields[len(fields)-1]
	var key []string
	for _, field := range fields {
		key = append(key, field.Name)
	}
	switch {
	case !last.line.IsList || last.IsDistinct(): // nothing more follows
	case last.Key == nil || len(key) == 1:
		last.Key = key
	default:
		return msg.New("%s is the last field of two distinct= options that each name several fields. Keep only one of them", "여러 필드를 묶는 distinct= 옵션 두 개가 모두 %s 필드로 끝납니다. 하나만 남기세요", last.Name)
	}
	return nil
}

func relate(fields []*Field, how string) error {
	for i, field := range fields {
		for _, earlier := range fields[:i] {
			switch {
			case how == "apart":
				field.Apart = append(field.Apart, earlier.Name)
			case field.Kind != Point || earlier.Kind != Point:
				return msg.New("ordered is only for positions. For numbers, write a range such as b:a..100", "ordered는 좌표에만 쓸 수 있습니다. 정수에는 b:a..100처럼 범위를 적으세요")
			default:
				field.After = earlier.Name
			}
		}
	}
	return nil
}
