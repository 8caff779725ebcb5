//go:build !js

// Package yield keeps long work from shutting out all else in a browser, where
// Go has one thread and hears no message until every goroutine waits.
package yield

// IfDue does nothing where goroutines are pre-empted.
func IfDue() {}
