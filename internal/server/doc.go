// Package server is Parlor's door for browsers and bots: the HTTP API and the
// pages. It only translates: package app decides.
//
// Built for WebAssembly, it answers the same routes inside a browser. There
// net/http would add a megabyte to the download, so a file that needs it, or
// another person, is marked !js, and the rest reach a request through its wire.
package server
