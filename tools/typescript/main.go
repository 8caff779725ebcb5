// Command typescript prints the JSON Schema from which `make types` generates
// the browser's types: the API's, or with a game's name, that game's own.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"

	"github.com/invopop/jsonschema"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/server"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	all := types{&jsonschema.Schema{Title: "Any", Definitions: jsonschema.Definitions{}}}
	if len(args) == 0 {
		all.add(server.Bodies()...)
		all.name("SharedEnding", oneOf(game.SharedEndings()...))
	} else if g, err := games.All().Find(args[0]); err != nil {
		return err
	} else if err := all.addGame(g.Game); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(all.Schema)
}

// types is a schema that refers to every type to be generated.
type types struct{ *jsonschema.Schema }

func (t types) add(values ...any) {
	for _, value := range values {
		schema := new(jsonschema.Reflector).Reflect(value)
		maps.Copy(t.Definitions, schema.Definitions)
		t.AnyOf = append(t.AnyOf, &jsonschema.Schema{Ref: schema.Ref})
	}
}

func (t types) name(name string, schema *jsonschema.Schema) {
	t.Definitions[name] = schema
	t.AnyOf = append(t.AnyOf, &jsonschema.Schema{Ref: "#/$defs/" + name})
}
