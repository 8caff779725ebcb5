// Command release builds an archive of Parlor for each system, with checksums.
// Run it from the repository's root, as `make release` does.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const folder = "release"

func main() {
	if err := release(); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release() error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := target{system, processor}.archive()
			if err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
				return err
			}
			fmt.Println(filepath.Join(folder, name))
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

type target struct{ system, processor string }

func (t target) archive() (name string, archive []byte, err error) {
	name = "parlor-" + t.system + "-" + t.processor
	program, suffix, pack := "parlor", ".tar.gz", packTar
	if t.system == "windows" {
		program, suffix, pack = "parlor.exe", ".zip", packZip
	}
	stage, err := os.MkdirTemp("", "parlor-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)

	contents := filepath.Join(stage, name)
	if _, err := t.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(contents, program), "."); err != nil {
		return "", nil, err
	}
	if err := t.addPapers(contents); err != nil {
		return "", nil, err
	}
	archive, err = pack(os.DirFS(stage))
	return name + suffix, archive, err
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.system, t.processor, err)
	}
	return string(out), nil
}
