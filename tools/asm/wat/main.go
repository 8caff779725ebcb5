// Command wat prints the network's kernel as WebAssembly text, since Go cannot
// yet emit that machine's vector instructions. It does what poolAVX2
// does, with each row in two halves. Run it with `make asm`.
package main

import (
	"log"
	"os"
	"text/template"
)

const kernel = `(module
(import "go" "memory" (memory 1))
(func (export "pool")
	(param $squares i32) (param $orbits i32) (param $places i32) (param $features i32) (param $count i32)
	(local $row i32) (local $files i32) (local $ranks i32) (local $at i32) (local $clipped v128)
	{{range .Halves}}(local $sum{{.}} v128){{end}}

	;; The sums start with what cancels the rows' biases.
	{{range .Halves}}(local.set $sum{{.}} (i16x8.splat (i32.shl (local.get $count) (i32.const 15)))){{end}}
	(block $done (loop $feature
		(br_if $done (i32.eqz (local.get $count)))
		(local.set $row (i32.load16_u (i32.add (local.get $places)
			(i32.shl (i32.load16_u (local.get $features)) (i32.const 1)))))
		;; A transposition exchanges the two mirrorings.
		(local.set $files (i32.add (i32.shl (i32.and (local.get $row) (i32.const 4)) (i32.const 3)) (i32.const 32)))
		(local.set $ranks (i32.xor (local.get $files) (i32.const 96)))
		(local.set $row (i32.shl (local.get $row) (i32.const 5)))
		{{range .Steps}}
		(local.set $at (i32.add (local.get $orbits) (local.get $row)))
		(local.set $sum{{.Low}} (i16x8.add (local.get $sum{{.Low}}) (v128.load (local.get $at))))
		(local.set $sum{{.High}} (i16x8.add (local.get $sum{{.High}}) (v128.load offset=16 (local.get $at))))
		(local.set $row (i32.xor (local.get $row) {{.Next}}))
		{{end}}
		(local.set $features (i32.add (local.get $features) (i32.const 2)))
		(local.set $count (i32.sub (local.get $count) (i32.const 1)))
		(br $feature)))

	(local.get $squares) (v128.const i32x4 0 0 0 0) {{range .Steps}}{{template "addSquare" .Low}}{{end}}
	(v128.store)
	(local.get $squares) (v128.const i32x4 0 0 0 0) {{range .Steps}}{{template "addSquare" .High}}{{end}}
	(v128.store offset=16)))

{{define "addSquare"}}
	;; A sum is clipped to 0..1023, and squared as (32 * sum * sum) >> 15.
	(local.tee $clipped (i16x8.min_s (i16x8.max_s (local.get $sum{{.}}) (v128.const i32x4 0 0 0 0)) (i16x8.splat (i32.const 1023))))
	(i16x8.q15mulr_sat_s (i16x8.shl (local.get $clipped) (i32.const 5)))
	(i16x8.add)
{{end}}`

// step is one orientation: where its halves are among the sums, and the
// mirroring or transposition that leads to the next.
type step struct {
	Low, High int
	Next      string
}

func main() {
	const files, ranks, transpose = "(local.get $files)", "(local.get $ranks)", "(i32.const 128)"
	var halves []int
	var steps []step
	for i, next := range []string{files, ranks, files, transpose, files, ranks, files, transpose} {
		at := 32 * (i ^ i>>1) // a Gray code changes one bit at a time
		halves, steps = append(halves, at, at+16), append(steps, step{at, at + 16, next})
	}
	parts := map[string]any{"Halves": halves, "Steps": steps}
	if err := template.Must(template.New("kernel").Parse(kernel)).Execute(os.Stdout, parts); err != nil {
		log.Fatal(err)
	}
}
