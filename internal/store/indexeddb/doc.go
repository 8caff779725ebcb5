// Package indexeddb is the store of a Parlor that runs in a browser: the data of
// package memory, on a disk that is the browser's IndexedDB.
package indexeddb
