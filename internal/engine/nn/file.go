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
	if body, ok := bytes.CutPrefix(file, []byte(unnamedMagic)); ok {
		return readUnnamed(shape, body)
	}
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return nil, errors.New("not a Parlor model")
	}
	named, body, _ := bytes.Cut(rest, []byte("\n"))
	if string(named) != shape.String() {
		return nil, fmt.Errorf("the model is for %.120q, but this network is %q", named, shape)
	}
	m := emptyModel(shape)
	if err := m.fill(m.parts(), body); err != nil {
		return nil, err
	}
	return m, nil
}

// readUnnamed reads a model of the first shape into the present one, where it plays the same:
// its stages are repeated, and it has no doubts and no opinion of the newer move features.
func readUnnamed(shape Shape, body []byte) (*Model, error) {
	first := shape
	first.Stages, first.MoveFeatures = shape.FirstStages, shape.FirstMoveFeatures
	was := emptyModel(first)
	if err := was.fill(was.firstParts(), body); err != nil {
		return nil, err
	}
	m := *was
	m.shape, m.Policy = shape, slices.Concat(was.Policy, make([]int16, shape.MoveFeatures-first.MoveFeatures))
	if shape.Stages != first.Stages {
		m.rows = emptyModel(shape).rows
		for phase := range shape.Phases {
			for bank := range shape.Banks {
				copy(m.bankRows(shape.Stage(phase), bank), was.bankRows(first.Stage(phase), bank))
			}
		}
	}
	return &m, nil
}

// fill sets the model's spread and some of its parts from a file's numbers.
func (m *Model) fill(parts [][]int16, body []byte) error {
	weights := 1
	for _, part := range parts {
		weights += len(part)
	}
	if len(body) != 2*weights {
		return fmt.Errorf("the model has %d weights, but this game's network has %d", len(body)/2, weights)
	}
	m.Spread, body = int16(binary.LittleEndian.Uint16(body)), body[2:]
	for _, part := range parts {
		for i := range part {
			part[i] = int16(binary.LittleEndian.Uint16(body[2*i:]))
		}
		body = body[2*len(part):]
	}
	if m.Spread <= 0 || slices.Min(m.Volatility) <= 0 {
		return errors.New("the model is damaged: its spread or its volatility is not positive")
	}
	return nil
}
