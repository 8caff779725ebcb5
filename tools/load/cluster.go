package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"parlor/internal/store/postgres/pgrun"
)

// cluster is the Parlor under test: one server on a data folder, or nodes on a PostgreSQL.
type cluster struct {
	nodes    []*process
	database *pgrun.Server
}

// start leaves its caller to stop the cluster, even after an error.
func (c *cluster) start(program, folder string, nodes int, flags []string) (err error) {
	place := []string{"--data", folder}
	if nodes > 0 {
		if c.database, err = pgrun.Start(); err != nil {
			return err
		}
		place[0] = "--database"
		if place[1], err = c.database.NewDatabase(); err != nil {
			return err
		}
	}
	for range max(1, nodes) {
		node := &process{program: program, address: "127.0.0.1:0", flags: slices.Concat(flags, place)}
		c.nodes = append(c.nodes, node)
		if err := node.start(); err != nil {
			return err
		}
	}
	return nil
}

func (c *cluster) stop() {
	for _, node := range c.nodes {
		node.kill()
	}
	if c.database != nil {
		c.database.Close()
	}
}

// url is the one address that players know. A dealer sends their requests on from there.
func (c *cluster) url() *url.URL { return &url.URL{Scheme: "http", Host: c.nodes[0].address} }

// dealer stands in for a proxy with no sticky sessions and no health checks: it
// gives each request, and each WebSocket, to a node at random.
type dealer struct {
	addresses []string
	next      http.RoundTripper
}

func (c *cluster) dealer(next *http.Transport) dealer {
	d := dealer{next: next}
	for _, node := range c.nodes {
		d.addresses = append(d.addresses, node.address)
	}
	return d
}

func (d dealer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Host = d.addresses[rand.IntN(len(d.addresses))]
	request.Header["Idempotency-Key"] = nil // Go then tries again if an idle connection has just closed.
	return d.next.RoundTrip(request)
}

// effort is the processor time that has been used so far.
type effort struct{ servers, database, load time.Duration }

func (c *cluster) effort() (e effort) {
	for _, node := range c.nodes {
		e.servers += processorTime(node.running.Process.Pid)
	}
	if c.database != nil {
		e.database = processorTime(family(c.database.Pid())...)
	}
	e.load = processorTime(os.Getpid())
	return e
}

// cost says what each of some moves has taken since an earlier effort.
func (c *cluster) cost(before effort, moves int) string {
	now := c.effort()
	each := func(used time.Duration) time.Duration {
		return (used / time.Duration(moves)).Round(10 * time.Microsecond)
	}
	text := fmt.Sprintf("%v in Parlor", each(now.servers-before.servers))
	if c.database != nil {
		text += fmt.Sprintf(", %v in PostgreSQL", each(now.database-before.database))
	}
	return fmt.Sprintf("%s, %v in this program", text, each(now.load-before.load))
}

// peakMemory is the most that each server has held.
func (c *cluster) peakMemory() string {
	var peaks []string
	for _, node := range c.nodes {
		peaks = append(peaks, memory(node.running.Process.Pid, "VmHWM"))
	}
	return strings.Join(peaks, " and ")
}
