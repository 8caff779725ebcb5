package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addPapers puts the manual and every licence beside the program.
func (t target) addPapers(contents string) error {
	if err := os.CopyFS(filepath.Join(contents, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	notices, err := t.libraryLicences()
	if err != nil {
		return err
	}
	papers := map[string][]byte{"LIBRARIES.txt": notices}
	for _, name := range []string{"README.md", "LICENSE", "levels.txt"} {
		if papers[name], err = os.ReadFile(name); err != nil {
			return err
		}
	}
	for name, text := range papers {
		if err := os.WriteFile(filepath.Join(contents, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// libraryLicences gathers those of the browser's libraries and fonts, and of
// every Go module that is linked in.
func (t target) libraryLicences() ([]byte, error) {
	notices, err := os.ReadFile("web/dist/licences.txt")
	if err != nil {
		return nil, err
	}
	listed, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listed))) {
		module, source, _ := strings.Cut(strings.TrimSpace(line), " ")
		licences, _ := filepath.Glob(filepath.Join(source, "LICEN[CS]E*"))
		if len(licences) == 0 {
			licences, _ = filepath.Glob(filepath.Join(source, "COPYING*"))
		}
		if len(licences) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		text, err := os.ReadFile(licences[0])
		if err != nil {
			return nil, err
		}
		notices = fmt.Appendf(notices, "\n## %s\n\n%s", module, text)
	}
	return notices, nil
}
