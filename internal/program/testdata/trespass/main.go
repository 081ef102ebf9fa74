// Tries an action on a path or a port of the test's own.
package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"
)

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		panic(err)
	}
	lines := strings.Split(string(input), "\n")
	action, path, port := lines[0], lines[1], lines[2]
	switch action {
	case "write":
		err = os.WriteFile(path, nil, 0o600)
	case "delete":
		err = os.Remove(path)
	case "rename":
		err = os.Rename(path, path+".old")
	case "read":
		_, err = os.ReadFile(path)
	default:
		_, err = net.Dial("tcp", "127.0.0.1:"+port)
	}
	if err != nil {
		fmt.Println("refused")
		return
	}
	fmt.Println("done")
}
