package nn

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"parlor/internal/game"
)

// A toy game: each cell of a 3 x 3 board is marked or not.
var toy = Shape{
	Game: "toy", Features: 10, Banks: 2, Phases: 2, Stages: 2, MoveFeatures: 4,
	Mirror: func(f Feature, symmetry int) Feature {
		file, rank := Turn(int(f-1)%3, int(f-1)/3, 3, symmetry)
		return Feature(1 + rank*3 + file)
	},
	Traits: func(f Feature) []int { return []int{int(f) % 2} },
}

func marks(board int) (features []Feature) {
	for cell := range 9 {
		if board>>cell&1 != 0 {
			features = append(features, Feature(1+cell))
		}
	}
	return features
}

// toyWorth needs a hidden layer: corners are good with the centre and bad without.
func toyWorth(board int) float64 {
	corners := float64(len(marks(board & 0o505)))
	if board&0o020 == 0 {
		corners = -corners
	}
	return Sigmoid(corners / 2)
}

func trainedToy() *Trainer {
	rng := game.NewRand(1)
	trainer := NewTrainer(NewModel(toy, rng), 1)
	const steps = 1500
	for step := range steps {
		for range 64 {
			board := rng.IntN(512)
			trainer.Learn(marks(board), 1, toyWorth(board))
		}
		trainer.Step(0.02 * (1 - float64(step)/steps))
	}
	return trainer
}

func show(a *Accumulator, features []Feature) {
	for slot := range 9 {
		var f Feature
		if slot < len(features) {
			f = features[slot]
		}
		a.Set(slot, f)
	}
}

func TestNetworkLearnsAndPlaysWhatItLearnt(t *testing.T) {
	trainer := trainedToy()
	network := NewNetwork(trainer.Model())
	var running Accumulator
	squares := 0.0
	for board := range 512 {
		features := marks(board)
		expected := trainer.Predict(features, 1)
		squares += math.Pow(expected-toyWorth(board), 2)

		show(&running, features)
		score := running.Score(network, 1)
		if got := network.Chances(score); math.Abs(got-expected) > 0.02 {
			t.Fatalf("board %o: the network expects %.3f, and its trainer %.3f", board, got, expected)
		}
		for i, f := range features {
			features[i] = toy.Mirror(f, board%Symmetries)
		}
		var fresh Accumulator
		show(&fresh, features)
		if turned := fresh.Score(network, 1); turned != score {
			t.Fatalf("board %o scores %d, but %d when turned and seen afresh", board, score, turned)
		}
	}
	if miss := math.Sqrt(squares / 512); miss > 0.05 {
		t.Errorf("the error after training is %.3f", miss)
	}
}

func TestPolicyLearnsTheOdds(t *testing.T) {
	trainer, moves := NewPolicyTrainer(make([]int16, 4)), []MoveFacts{{1, 3}, {2, 3}}
	for example := range 4000 {
		trainer.Learn(moves, min(example%4, 1), 0.01)
	}
	policy := trainer.Policy()
	if odds := math.Exp(float64(policy[2]-policy[1]) / PriorUnit); math.Abs(odds-3) > 0.2 || policy[3] != 0 {
		t.Errorf("a move chosen three times in four has odds of %.2f in %v", odds, policy)
	}
}

func TestReadModelRefuses(t *testing.T) {
	good, heading := NewModel(toy, game.NewRand(4)).Bytes(), magic+toy.String()+"\n"
	for _, c := range []struct {
		name, want string
		file       []byte
	}{
		{"nothing", "not a Parlor model", nil},
		{"cut short", "this game's network has", good[:len(good)-2]},
		{"no spread", "damaged", append([]byte(heading), make([]byte, len(good)-len(heading))...)},
		{"another game", `is for "top, features 10, neurons 32`, bytes.Replace(good, []byte("toy"), []byte("top"), 1)},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := ReadModel(toy, c.file); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestReadsAModelThatNamesNoShape(t *testing.T) {
	named := NewModel(toy, game.NewRand(4)).Bytes()
	unnamed := bytes.Replace(named, []byte(magic+toy.String()+"\n"), []byte(unnamedMagic), 1)
	if model, err := ReadModel(toy, unnamed); err != nil || !bytes.Equal(model.Bytes(), named) {
		t.Errorf("it is read as another model, or not at all: %v", err)
	}
}

func FuzzReadModel(f *testing.F) {
	f.Add(NewModel(toy, game.NewRand(5)).Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		if model, err := ReadModel(toy, file); err == nil && bytes.HasPrefix(file, []byte(magic)) && !bytes.Equal(model.Bytes(), file) {
			t.Error("the model was not written as it was read")
		}
	})
}
