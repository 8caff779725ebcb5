package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// process is a server under test. It restarts at the address it first had.
type process struct {
	program, address string
	flags            []string
	running          *exec.Cmd
}

func (p *process) start() error {
	cmd := exec.Command(p.program, slices.Concat([]string{"serve", "--no-open", "--addr", p.address}, p.flags)...)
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
	if p.running == nil {
		return
	}
	_ = p.running.Process.Kill() // It may be dead already,
	_ = p.running.Wait()         // and either way it did not exit well.
}
