package term

import (
	"encoding/json"
	"strings"
)

// JSON returns a value as one line in which a terminal finds nothing to act on.
func JSON(value any) string {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // all values are plain data
	}
	return SafeJSON(strings.TrimSuffix(line.String(), "\n"))
}
