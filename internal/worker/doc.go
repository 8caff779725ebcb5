// Package worker runs Parlor inside a browser, on IndexedDB. Its host,
// web/src/site/worker.ts, brings it the requests of every tab.
package worker
