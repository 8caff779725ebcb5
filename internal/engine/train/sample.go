package train

import (
	"encoding/binary"
	"fmt"
	"math"

	"parlor/internal/engine/neural"
	"parlor/internal/engine/search"
)

// Sample is a position from a game, with what came of it.
type Sample struct {
	Position neural.Packed
	// Move and Score are what the search found.
	Move  search.Move
	Score int16
	// Worth is the points that the position turned out to be worth.
	Worth float32
}

const sampleBytes = 32

func appendSamples(file []byte, samples []Sample) []byte {
	le := binary.LittleEndian
	for _, s := range samples {
		for _, word := range s.Position {
			file = le.AppendUint64(file, word)
		}
		file = le.AppendUint16(le.AppendUint16(file, uint16(s.Move)), uint16(s.Score))
		file = le.AppendUint32(file, math.Float32bits(s.Worth))
	}
	return file
}

func readSamples(samples []Sample, file []byte) ([]Sample, error) {
	if len(file)%sampleBytes != 0 {
		return nil, fmt.Errorf("it is cut short in position %d", len(file)/sampleBytes+1)
	}
	le := binary.LittleEndian
	for at := 0; at < len(file); at += sampleBytes {
		b := file[at : at+sampleBytes]
		s := Sample{
			Position: neural.Packed{le.Uint64(b), le.Uint64(b[8:]), le.Uint64(b[16:])},
			Move:     search.Move(le.Uint16(b[24:])),
			Score:    int16(le.Uint16(b[26:])),
			Worth:    math.Float32frombits(le.Uint32(b[28:])),
		}
		if s.Move == 0 || !(s.Worth >= 0 && s.Worth <= 1) {
			return nil, fmt.Errorf("position %d is damaged", at/sampleBytes+1)
		}
		samples = append(samples, s)
	}
	return samples, nil
}
