package tui

import (
	"slices"
	"strings"
)

// command is something to do at a table besides moving.
type command struct {
	// key does it at once on the full screen. Any of its words can be typed.
	key   string
	words []string
	does  string
}

const (
	undo    = "undo"
	hint    = "hint"
	pause   = "pause"
	restart = "restart"
	resign  = "resign"
	finish  = "finish"
	review  = "review"
	help    = "help"
	menu    = "menu"
	quit    = "quit"

	draw    = "draw"
	accept  = "accept"
	decline = "decline"
	claim   = "claim"
	say     = "say"
	mute    = "mute"
	cancel  = "cancel"
	next    = "next"
	point   = "point"
	proceed = "proceed"
)

// commands are known by their first word.
var commands = []command{
	{"u", []string{undo}, "take back your last move"},
	{"t", []string{hint, "tip"}, "see where to look; ask again for the move"},
	{"p", []string{pause, "resume"}, "stop the clocks and the computer, or go on"},
	{"r", []string{restart, "rematch"}, "start again with the same set-up"},
	{"!", []string{resign}, "give up this game"},
	{">", []string{finish}, "play out the rest at once, when the result is sure"},
	{"[", []string{review, "replay"}, "step through a finished game, with the coach's verdicts"},
	{"?", []string{help, "rules"}, "read the rules and the controls"},
	{"m", []string{menu, "club"}, "save, and choose another game"},
	{"q", []string{quit, "exit"}, "save, and leave"},
}

// serverCommands are for games on a server.
var serverCommands = []command{
	{"]", []string{next}, "go to the next game where it is your move"},
	{"=", []string{draw}, "offer a draw"},
	{"+", []string{accept}, "accept the offer of a draw, a takeback or a rematch"},
	{"-", []string{decline, "withdraw"}, "decline the offer, or withdraw your own"},
	{"*", []string{claim}, "claim the win from someone who has long been gone"},
	{"~", []string{cancel}, "call off a game to which your opponent has not come"},
	{"/", []string{say}, "say one of a few phrases"},
	{"_", []string{mute, "unmute"}, "hide what is said, or show it again"},
	{"^", []string{point}, "show your partners a cell, as in: point e4"},
	{"&", []string{proceed}, "go on without partners who keep you waiting"},
}

var allCommands = slices.Concat(commands, serverCommands)

// commandsAt are those to explain at a sitting, which may be nil.
func commandsAt(s *sitting) []command {
	if s != nil && s.afar != nil {
		return allCommands
	}
	return commands
}

// commandFor is the command that a key or a word gives, or "".
func commandFor(typed string) string {
	typed = strings.ToLower(typed)
	for _, c := range allCommands {
		if typed == c.key || slices.Contains(c.words, typed) {
			return c.words[0]
		}
	}
	return ""
}

// beginsAny reports whether text is the start of one of the words.
func beginsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, strings.ToLower(text)) })
}

func commandWords() (words []string) {
	for _, c := range commands {
		words = append(words, c.words...)
	}
	return words
}
