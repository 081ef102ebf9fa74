package cli

import "github.com/inconshreveable/mousetrap"

func doubleClicked() bool { return mousetrap.StartedByExplorer() }
