// Package example is the game of docs/adding-a-game.md. It exists only in
// tests, which show that a new game needs no change to shared code.
package example
