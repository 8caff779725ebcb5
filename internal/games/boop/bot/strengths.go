package bot

import "parlor/internal/engine/search"

// The ratings are measured: see docs/engines.md before changing anything here.
var strengths = search.Strengths{
	RatedTuning: search.Tuning{
		Roughness: 22, Futility: 20, FutilityPerPly: 34, Razoring: 42, RazoringPerPly: 38,
		Span: 160, SpanPerPly: 42, Width: 76, WidthPerPly: 30,
		Reduction: 210, ReductionLate: 78, ReductionGap: 50, ReductionCut: 145, ReductionMain: 127,
		History: 70, Killer: 72, Singular: 40, Aspiration: 36,
	},
	Levels: [7]search.Level{
		{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 75, Noise: 375},
		{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 10, Noise: 45},
		{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 15, Noise: 45},
		{Nodes: 200, Depth: 1, Overlooks: 10, Noise: 200},
		{Nodes: 400, Depth: 2, Overlooks: 10, Noise: 220},
		{Nodes: 800, Depth: 3, Noise: 150},
		{Nodes: 3000, Noise: 80},
	},
	Ladder: search.Ladder{
		{Rating: 340, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 99, Noise: 400}},
		{Rating: 560, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 90, Noise: 300}},
		{Rating: 825, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 65, Noise: 150}},
		{Rating: 980, Level: search.Level{Nodes: 200, Depth: 1, MaterialOnly: true, Overlooks: 20, Noise: 45}},
		{Rating: 1175, Level: search.Level{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 65, Noise: 45}},
		{Rating: 1380, Level: search.Level{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 50, Noise: 45}},
		{Rating: 1625, Level: search.Level{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 30, Noise: 45}},
		{Rating: 1815, Level: search.Level{Nodes: 600, Depth: 2, MaterialOnly: true, Overlooks: 15, Noise: 45}},
		{Rating: 1985, Level: search.Level{Nodes: 200, Depth: 1, Overlooks: 35, Noise: 300}},
		{Rating: 2210, Level: search.Level{Nodes: 200, Depth: 1, Overlooks: 15, Noise: 230}},
		{Rating: 2465, Level: search.Level{Nodes: 400, Depth: 2, Overlooks: 18, Noise: 260}},
		{Rating: 2685, Level: search.Level{Nodes: 400, Depth: 2, Overlooks: 7, Noise: 210}},
		{Rating: 2840, Level: search.Level{Nodes: 400, Depth: 2, Overlooks: 2, Noise: 150}},
		{Rating: 3085, Level: search.Level{Nodes: 800, Depth: 3, Overlooks: 1, Noise: 160}},
		{Rating: 3330, Level: search.Level{Nodes: 400, Noise: 130}},
		{Rating: 3565, Level: search.Level{Nodes: 800, Noise: 100}},
		{Rating: 3810, Level: search.Level{Nodes: 1600, Noise: 60}},
		{Rating: 4010, Level: search.Level{Nodes: 3200, Noise: 40}},
	},
	Ratings: map[string]int{
		"level:1": 600, "level:2": 1020, "level:3": 1620, "level:4": 2240,
		"level:5": 2580, "level:6": 3080, "level:7": 3940, "level:8": 5200,
		"random": 100, "greedy": 780, "mcts": 1400,
	},
}
