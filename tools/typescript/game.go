package main

import (
	"slices"

	"github.com/invopop/jsonschema"

	"parlor/internal/game"
	"parlor/internal/prose"
)

// addGame adds a game's board, its events and its endings: Board, AtaxxEvent
// and AtaxxEnding.
func (t types) addGame(g game.Game) error {
	state, err := g.Start(game.Setup{})
	if err != nil {
		return err
	}
	t.add(state.View(game.Referee).Board)
	events := new(jsonschema.Schema)
	for _, kind := range g.Events {
		events.OneOf = append(events.OneOf, eventOf(kind))
	}
	name := prose.Capital(g.Info().Name)
	t.name(name+"Event", events)
	t.name(name+"Ending", oneOf(slices.Concat(g.Endings, game.SharedEndings())...))
	return nil
}

// eventOf is one member of the union that is tagged by "kind".
func eventOf(kind game.EventKind) *jsonschema.Schema {
	event := &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema}
	add := func(name string, always, sometimes bool, schema *jsonschema.Schema) {
		if always || sometimes {
			event.Properties.Set(name, schema)
		}
		if always {
			event.Required = append(event.Required, name)
		}
	}
	field := func(name string, field game.Fields, schema *jsonschema.Schema) {
		add(name, kind.Always&field != 0, kind.Sometimes&field != 0, schema)
	}
	text, number := &jsonschema.Schema{Type: "string"}, &jsonschema.Schema{Type: "integer"}
	add("kind", true, false, oneOf(kind.Kind))
	add("seat", true, false, number)
	pieces := slices.DeleteFunc(slices.Clone(kind.Pieces), func(piece string) bool { return piece == "" })
	add("piece", len(pieces) > 0 && len(pieces) == len(kind.Pieces), len(pieces) > 0, oneOf(pieces...))
	field("from", game.From, text)
	field("to", game.To, text)
	field("cells", game.Cells, &jsonschema.Schema{Type: "array", Items: text})
	field("count", game.Count, number)
	return event
}

func oneOf[Text ~string](values ...Text) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, value)
	}
	return schema
}
