package client

import (
	"encoding/json"
	"reflect"
	"slices"

	"parlor/internal/app/table"
	"parlor/internal/game"
	"parlor/internal/textfile"
)

// makePrintable strips all that could steer a terminal from every string in a
// decoded answer, so that no screen has to remember to.
func makePrintable(answer any) { strip(reflect.ValueOf(answer)) }

func strip(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		value.SetString(textfile.Printable(value.String()))
	case reflect.Pointer:
		strip(value.Elem())
	case reflect.Struct:
		for field, inside := range value.Fields() {
			if field.IsExported() || field.Anonymous {
				strip(inside)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			strip(value.Index(i))
		}
	case reflect.Map:
		for key, item := range value.Seq2() {
			value.SetMapIndex(key, stripped(item))
		}
	case reflect.Interface:
		if !value.IsNil() {
			value.Set(stripped(value.Elem()))
		}
	}
}

// stripped is a copy, of what cannot be changed where it is.
func stripped(value reflect.Value) reflect.Value {
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	strip(copied)
	return copied
}

// boardType is the type of a game's boards.
func boardType(rules game.Rules) (reflect.Type, error) {
	start, err := rules.Start(game.Setup{})
	if err != nil {
		return nil, err
	}
	return reflect.TypeOf(start.View(game.Spectator).Board), nil
}

// readView gives a decoded view its game's own board, and reports whether it is sound.
func readView(view *game.View, board reflect.Type) bool {
	typed := reflect.New(board)
	text, err := json.Marshal(view.Board)
	if err != nil || view.Board == nil || json.Unmarshal(text, typed.Interface()) != nil {
		return false
	}
	view.Board = typed.Elem().Interface()
	return (view.Turn.Plays() || view.Turn == game.Chance) && sound(view.Outcome)
}

func sound(outcome *game.Outcome) bool {
	return outcome == nil || outcome.Winner == nil || outcome.Winner.Plays()
}

func readFrames(frames []table.Frame, board reflect.Type) bool {
	for i := range frames {
		if !readView(&frames[i].View, board) {
			return false
		}
	}
	return true
}

func readSnapshot(now *table.Snapshot, board reflect.Type) bool {
	return readView(&now.View, board) && (now.Seat.Plays() || now.Seat == game.Spectator) && (now.Turn.Plays() || now.Outcome != nil) &&
		!slices.ContainsFunc(now.Offers, func(offer table.Offer) bool { return !offer.By.Plays() })
}
