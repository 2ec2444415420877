package rforest_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func pkgConfig(flag string) string {
	return strings.TrimSpace(string(must(exec.Command("pkg-config", flag, "rforest").Output())))
}

// namesUsedFromC gives every name that the package's code writes as C.name.
func namesUsedFromC() map[string]bool {
	used := map[string]bool{}
	for _, path := range must(filepath.Glob("*.go")) {
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				if from, ok := selector.X.(*ast.Ident); ok && from.Name == "C" {
					used[selector.Sel.Name] = true
				}
			}
			return true
		})
	}
	return used
}

func TestPackageUsesEveryNameInTheHeader(t *testing.T) {
	header := must(os.ReadFile(filepath.Join(pkgConfig("--variable=includedir"), "rforest.h")))
	code := regexp.MustCompile(`(?s)/\*.*?\*/`).ReplaceAllString(string(header), "")
	declared := regexp.MustCompile(`\b(rf|RF)_\w+`).FindAllString(code, -1)
	if len(declared) == 0 {
		t.Fatal("the header declares nothing")
	}
	used := namesUsedFromC()
	for _, name := range declared {
		if !used[name] {
			t.Errorf("%s is in the header, but the package does not use it", name)
		}
	}
}
