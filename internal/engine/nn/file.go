package nn

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// A model's file is the magic, a line that names its shape, and little-endian 16-bit numbers.
const (
	magic = "parlor model 2\n"
	// unnamedMagic begins the files of the first release, which lack that line.
	unnamedMagic = "parlor model 1\n"
)

// Bytes is the model's file.
func (m *Model) Bytes() []byte {
	file := binary.LittleEndian.AppendUint16([]byte(magic+m.shape.String()+"\n"), uint16(m.Spread))
	for _, part := range m.parts() {
		for _, weight := range part {
			file = binary.LittleEndian.AppendUint16(file, uint16(weight))
		}
	}
	return file
}

// ReadModel reads a model's file, and refuses one of another shape.
func ReadModel(shape Shape, file []byte) (*Model, error) {
	body, err := afterHeading(shape, file)
	if err != nil {
		return nil, err
	}
	m := emptyModel(shape)
	weights := 1 + lanes*(len(m.rows)+len(m.outputs)) + len(m.biases) + len(m.Volatility) + len(m.Policy)
	if len(body) != 2*weights {
		return nil, fmt.Errorf("the model has %d weights, but this game's network has %d", len(body)/2, weights)
	}
	next := func() int16 {
		weight := int16(binary.LittleEndian.Uint16(body))
		body = body[2:]
		return weight
	}
	m.Spread = next()
	for _, part := range m.parts() {
		for i := range part {
			part[i] = next()
		}
	}
	if m.Spread <= 0 || slices.Min(m.Volatility) <= 0 {
		return nil, errors.New("the model is damaged: its spread or its volatility is not positive")
	}
	return m, nil
}

// afterHeading is a file's numbers, if its heading is that of a model of the shape.
func afterHeading(shape Shape, file []byte) ([]byte, error) {
	if body, ok := bytes.CutPrefix(file, []byte(unnamedMagic)); ok {
		return body, nil
	}
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return nil, errors.New("not a Parlor model")
	}
	named, body, _ := bytes.Cut(rest, []byte("\n"))
	if string(named) != shape.String() {
		return nil, fmt.Errorf("the model is for %.120q, but this network is %q", named, shape)
	}
	return body, nil
}
