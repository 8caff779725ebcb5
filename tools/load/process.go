package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// process is the server under test. It restarts at the address it first had.
type process struct {
	program, folder, address string
	flags                    []string
	running                  *exec.Cmd
}

func (p *process) start() error {
	cmd := exec.Command(p.program, slices.Concat([]string{"serve", "--no-open"}, p.flags, []string{"--addr", p.address, "--data", p.folder})...)
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start the server (build it with `go build .`): %w", err)
	}
	p.running = cmd
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("the server printed no address: %w", err)
	}
	p.address = strings.TrimPrefix(strings.TrimSpace(line), "http://")
	return nil
}

// kill gives the server no chance to tidy up.
func (p *process) kill() {
	_ = p.running.Process.Kill() // It may be dead already,
	_ = p.running.Wait()         // and either way it did not exit well.
}

// peakMemory is the most that the server has held.
func (p *process) peakMemory() string { return p.memory("VmHWM") }

// memory reads one line of the server's status, which only Linux has.
func (p *process) memory(line string) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.running.Process.Pid))
	match := regexp.MustCompile(line + `:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return "unknown"
	}
	kilobytes, _ := strconv.Atoi(string(match[1]))
	return fmt.Sprintf("%d MB", kilobytes>>10)
}
