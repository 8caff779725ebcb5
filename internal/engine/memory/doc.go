// Package memory shortens a search's waits for memory.
package memory
