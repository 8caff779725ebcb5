package bot

import "parlor/internal/engine/search"

// The ratings are measured: see docs/engines.md before changing anything here.
var strengths = search.Strengths{
	RatedTuning: search.Tuning{
		Roughness: 18, Futility: 25, FutilityPerPly: 22, Razoring: 38, RazoringPerPly: 64,
		Span: 115, SpanPerPly: 37, Width: 62, WidthPerPly: 21,
		Reduction: 200, ReductionLate: 84, ReductionGap: 88, ReductionCut: 120, ReductionMain: 115,
		History: 76, Killer: 52, Singular: 40, Aspiration: 40,
	},
	Levels: [7]search.Level{
		{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 55, Noise: 125},
		{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 10, Noise: 45},
		{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 15, Noise: 45},
		{Nodes: 200, Depth: 1, Overlooks: 10, Noise: 200},
		{Nodes: 400, Depth: 2, Overlooks: 10, Noise: 220},
		{Nodes: 800, Depth: 3, Noise: 150},
		{Nodes: 3000, Noise: 80},
	},
	Ladder: search.Ladder{
		{Rating: 350, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 99, Noise: 400}},
		{Rating: 480, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 80, Noise: 175}},
		{Rating: 680, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 55, Noise: 100}},
		{Rating: 850, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 35, Noise: 70}},
		{Rating: 1235, Level: search.Level{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 20, Noise: 45}},
		{Rating: 1680, Level: search.Level{Nodes: 200, Depth: 1, Overlooks: 6, Noise: 180}},
		{Rating: 1830, Level: search.Level{Nodes: 400, Depth: 2, Overlooks: 10, Noise: 240}},
		{Rating: 2065, Level: search.Level{Nodes: 400, Depth: 2, Overlooks: 4, Noise: 170}},
		{Rating: 2320, Level: search.Level{Nodes: 800, Depth: 3, Overlooks: 2, Noise: 150}},
		{Rating: 2525, Level: search.Level{Nodes: 200, Noise: 130}},
		{Rating: 2750, Level: search.Level{Nodes: 400, Noise: 110}},
		{Rating: 2965, Level: search.Level{Nodes: 800, Noise: 90}},
		{Rating: 3200, Level: search.Level{Nodes: 1600, Noise: 60}},
		{Rating: 3400, Level: search.Level{Nodes: 3200, Noise: 40}},
		{Rating: 3615, Level: search.Level{Nodes: 6400, Noise: 20}},
		{Rating: 3805, Level: search.Level{Nodes: 12800, Noise: 15}},
		{Rating: 4000, Level: search.Level{Nodes: 28000, Noise: 15}},
	},
	Ratings: map[string]int{
		"level:1": 600, "level:2": 1030, "level:3": 1230, "level:4": 1610,
		"level:5": 1820, "level:6": 2420, "level:7": 3360, "level:8": 4800,
		"random": 100, "greedy": 1050, "mcts": 500,
	},
}
