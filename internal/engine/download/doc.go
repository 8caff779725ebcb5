// Package download gets the files that the browser's program comes without.
package download
