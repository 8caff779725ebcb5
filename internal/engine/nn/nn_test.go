package nn

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
)

// A toy game: each cell of a 3 x 3 board is marked or not.
var toy = Shape{
	Game: "toy", Features: 10, Banks: 2, Phases: 2, Stages: 2, MoveFeatures: 4, FirstStages: 1, FirstMoveFeatures: 3,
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

func TestNetworkLearnsAndPlaysWhatItLearnt(t *testing.T) {
	trainer := trainedToy()
	network := NewNetwork(trainer.Model())
	squares := 0.0
	for board := range 512 {
		features := marks(board)
		expected := trainer.Predict(features, 1)
		squares += math.Pow(expected-toyWorth(board), 2)

		score, _ := network.Judge(features, 1)
		if got := network.Chances(score); math.Abs(got-expected) > 0.02 {
			t.Fatalf("board %o: the network expects %.3f, and its trainer %.3f", board, got, expected)
		}
		for i, f := range features {
			features[i] = toy.Mirror(f, board%Symmetries)
		}
		if turned, _ := network.Judge(features, 1); turned != score {
			t.Fatalf("board %o scores %d, but %d when turned", board, score, turned)
		}
	}
	if miss := math.Sqrt(squares / 512); miss > 0.05 {
		t.Errorf("the error after training is %.3f", miss)
	}
}

func TestPolicyLearnsTheOdds(t *testing.T) {
	trainer, moves := NewPolicyTrainer(make([]int16, 4)), []MoveFacts{{1, 3}, {2, 3}}
	for example := range 4000 {
		trainer.Learn(moves, min(example%4, 1), 0.1)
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

func TestAModelThatNamesNoShapeJudgesAsItDid(t *testing.T) {
	first := toy
	first.Stages, first.MoveFeatures = toy.FirstStages, toy.FirstMoveFeatures
	was := NewModel(first, game.NewRand(4))
	was.Policy[2] = 70
	named := was.Bytes()
	doubts := 2 * first.Phases * (first.Banks*lanes + 1)
	now, err := ReadModel(toy, bytes.Replace(named[:len(named)-doubts], []byte(magic+first.String()+"\n"), []byte(unnamedMagic), 1))
	if err != nil || !slices.Equal(now.Policy, []int16{0, 0, 70, 0}) {
		t.Fatalf("got %+v: %v", now, err)
	}
	before, after := NewNetwork(was), NewNetwork(now)
	for board := range 512 {
		want, _ := before.Judge(marks(board), board%2)
		if got, doubt := after.Judge(marks(board), board%2); got != want || doubt != 0 {
			t.Fatalf("board %o scores %d with doubt %d, want %d and none", board, got, doubt, want)
		}
	}
}

func TestDoubtFollowsTheMissesAndLeavesTheScore(t *testing.T) {
	const calm, sharp = 0o505, 0o525
	model := trainedToy().Model()
	before := NewNetwork(model)
	before.LearnDoubt(1, []Miss{{marks(calm), 0.25}, {marks(calm), 0.75}, {marks(sharp), 3}})
	for board, size := range map[int]float64{calm: 0.5, sharp: 3} {
		want, _ := before.Judge(marks(board), 1)
		score, doubt := NewNetwork(model).Judge(marks(board), 1)
		if got := math.Exp(float64(doubt) / DoubtUnit); score != want || math.Abs(got/size-1) > 0.1 {
			t.Errorf("board %o scores %d and misses by %.2f, want %d and %.2f", board, score, got, want, size)
		}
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
