package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// about reads what the system says of a process, which only Linux does.
func about(pid int, file string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	return string(text)
}

// memory reads one line of a process's status.
func memory(pid int, line string) string {
	match := regexp.MustCompile(line + `:\s*(\d+) kB`).FindStringSubmatch(about(pid, "status"))
	if match == nil {
		return "unknown"
	}
	kilobytes, _ := strconv.Atoi(match[1])
	return fmt.Sprintf("%d MB", kilobytes>>10)
}

// stat is a process's fields after its name, counted as in proc_pid_stat(5) less 3.
func stat(pid int, fields ...int) (sum int) {
	text := about(pid, "stat")
	all := strings.Fields(text[strings.LastIndex(text, ")")+1:])
	for _, field := range fields {
		if field < len(all) {
			number, _ := strconv.Atoi(all[field])
			sum += number
		}
	}
	return sum
}

// processorTime includes the system's time, and that of children which have ended.
func processorTime(pids ...int) (total time.Duration) {
	const tick = 10 * time.Millisecond
	for _, pid := range pids {
		total += time.Duration(stat(pid, 11, 12, 13, 14)) * tick
	}
	return total
}

// family is a process and its children.
func family(parent int) []int {
	pids := []int{parent}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && stat(pid, 1) == parent {
			pids = append(pids, pid)
		}
	}
	return pids
}
