package toolchain

import "os"

func writeProgram(path string, program []byte) error { return os.WriteFile(path, program, 0o700) }
