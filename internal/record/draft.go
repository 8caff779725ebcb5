package record

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/textfile"
)

// faultIn blames a tag or, if it is missing, the game's first line.
func (d *draft) faultIn(name, code, format string, args ...any) error {
	return textfile.Fault(cmp.Or(d.tags[strings.ToLower(name)].line, d.line), code, format, args...)
}

func (d *draft) record(games []game.Game) (Record, error) {
	if d.fault != nil {
		return Record{}, d.fault
	}
	if d.tags.value("Secrets") != "" {
		return Record{}, d.faultIn("Secrets", "secrets_withheld", "this game was exported before it ended, so the other side's secret moves were left out, and it cannot be played without them: export it again once it is over")
	}
	g, err := d.findGame(games)
	if err != nil {
		return Record{}, err
	}
	setups, err := d.setups(g)
	if err != nil {
		return Record{}, err
	}
	var likeliest error
	for _, setup := range setups {
		r, err := d.play(g, setup)
		if err == nil {
			return r, nil
		}
		likeliest = cmp.Or(likeliest, err)
	}
	return Record{}, likeliest
}

func (d *draft) findGame(games []game.Game) (game.Game, error) {
	name := d.tags.value("Variant")
	unnamed := name == "" || strings.EqualFold(name, "standard") || strings.EqualFold(name, "from position")
	games = slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool {
		if unnamed {
			return transcribed(g) != d.transcript
		}
		return !strings.EqualFold(name, g.Info().Name) && !strings.EqualFold(name, g.Info().Title)
	})
	if len(games) == 0 {
		return game.Game{}, d.faultIn("Variant", "unknown_game", "Parlor does not play %s", textfile.Quote(name))
	}
	g := slices.MaxFunc(games, func(a, b game.Game) int { return d.fit(a) - d.fit(b) })
	if transcribed(g) != d.transcript {
		return game.Game{}, d.faultIn("Variant", "unknown_game", "games of %s are not written in this notation", g.Info().Title)
	}
	return g, nil
}

// fit counts how many of the position and the first move a game can read.
func (d *draft) fit(g game.Game) int {
	start, err := g.Start(game.Setup{Position: d.position()})
	if err != nil {
		return 0
	}
	if len(d.moves) > 0 {
		if _, _, err := start.Play(d.moves[0].Move); err == nil {
			return 2
		}
	}
	return 1
}

// setups are those under which the game may have been played, the likeliest first.
func (d *draft) setups(g game.Game) ([]game.Setup, error) {
	setup := game.Setup{Position: d.position(), Variant: strings.ToLower(d.tags.value(variantTag(g)))}
	if err := d.findLayout(g, &setup); err != nil {
		return nil, err
	}
	engines := setup
	engines.Tournament = true
	switch rules := strings.ToLower(d.tags.value("Rules")); {
	case d.transcript:
		return guesses(g, setup, d.tags.value("Variant") == ""), nil
	case rules == casualRules, !g.Info().TournamentRules:
		return []game.Setup{setup}, nil
	case rules == tournamentRules:
		return []game.Setup{engines}, nil
	}
	// Engines write most PGN that does not say, but its result may show otherwise.
	return []game.Setup{engines, setup}, nil
}

func (d *draft) findLayout(g game.Game, setup *game.Setup) error {
	if g.Layouts == nil {
		return nil
	}
	switch name := textfile.Name(d.tags.value(layoutTag(g))); {
	case d.layout != nil:
		layouts, faults := g.Layouts.Read([]byte(strings.Join(d.layout, "\n")))
		if faults, _ = textfile.Split(faults); len(layouts) != 1 || len(faults) > 0 {
			return d.faultIn(layoutTag(g), "bad_layout", "in the %s that follows, %v", g.Layouts.Noun(),
				cmp.Or(errors.Join(faults...), errors.New("there must be exactly one")))
		}
		setup.Layout = layouts[0]
	case name != "" && setup.Position != "":
		setup.Layout, setup.Position = game.Layout{Name: name, Data: setup.Position}, ""
	case name != "":
		shipped := g.Layouts.Shipped()
		at := slices.IndexFunc(shipped, func(l game.Layout) bool { return textfile.Fold(l.Name) == textfile.Fold(name) })
		if at < 0 {
			return d.faultIn(layoutTag(g), "bad_layout", "the %s %s is neither in the record nor built in", g.Layouts.Noun(), textfile.Quote(name))
		}
		setup.Layout = shipped[at]
	}
	return nil
}

func (d *draft) play(g game.Game, setup game.Setup) (Record, error) {
	start, err := g.Start(setup)
	if err != nil {
		return Record{}, d.faultIn("FEN", "bad_position", "%v", err)
	}
	r := Record{Game: g.Info().Name, Setup: setup}
	var last game.State
	if d.transcript {
		if r.Moves, err = d.readTranscript(g, start); err == nil {
			last, err = r.Replay(g, func(game.Seat, game.Step) {})
		}
	} else {
		var tree Tree
		tree, last, err = Tree{d.opening, d.moves}.Check(start, g.Info().Pass)
		if r.Moves = tree.MainLine(); !tree.Plain() {
			r.Annotations = tree
		}
	}
	if err != nil {
		return Record{}, err
	}
	if setup.Position != "" {
		r.Setup.Position = start.View(game.Spectator).Position // In our own letters.
	}
	heading := d.tags
	if d.whiteIsFirst(start, r) {
		heading = heading.withColoursSwapped()
	}
	heading.describe(g, &r)
	r.Outcome, err = d.outcome(last.Outcome(), len(r.Moves))
	return r, err
}

// outcome holds the stated result against the rules', which is nil if the
// moves do not end the game.
func (d *draft) outcome(byRules *game.Outcome, plies int) (*game.Outcome, error) {
	tagged, closing := cmp.Or(asResult(d.tags.value("Result")), unfinished), cmp.Or(d.result, unfinished)
	stated := tagged
	if stated == unfinished {
		stated = closing
	}
	counted, _ := strconv.Atoi(d.tags.value("PlyCount"))
	reason := d.tags.value("Termination")
	if reason == "" || strings.EqualFold(reason, "normal") {
		reason = cmp.Or(d.tags.value("Adjudicated"), "as the record says")
	}
	code := game.Ending(strings.ToLower(d.tags.value(endingTag)))
	if !slices.Contains(game.SharedEndings(), code) {
		code = game.AsRecorded
	}
	switch {
	case closing != unfinished && closing != stated:
		return nil, d.faultIn("Result", "false_result", "the Result tag says %s, but the moves end with %s", tagged, closing)
	case stated == unfinished || stated == resultOf(byRules):
		return byRules, nil
	case byRules != nil:
		return nil, d.faultIn("Result", "false_result", "the result is given as %s, but the moves make it %s (%s)", stated, resultOf(byRules), byRules.Reason)
	case d.result == "" && plies < counted:
		return nil, d.faultIn("PlyCount", "cut_short", "the game is cut short, after %d of its %d moves", plies, counted)
	case stated == drawn:
		return game.Draw(code, reason), nil
	case stated == firstWon:
		return game.Win(game.First, code, reason), nil
	default:
		return game.Win(game.Second, code, reason), nil
	}
}
