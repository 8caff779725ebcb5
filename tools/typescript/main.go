// Command typescript prints the JSON Schema from which `make types` generates
// the browser's types: the API's, or with a game's name, that game's board.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"

	"github.com/invopop/jsonschema"

	"parlor/internal/api"
	"parlor/internal/app/table"
	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/games"
)

// bodies are the types that the browser sends or receives.
var bodies = []any{
	api.Catalog{}, api.NewGame{}, api.Seating{}, api.Hello{}, api.Games{}, api.Imported{},
	api.Show{}, api.Replay{}, api.Problem{}, api.Shelf{}, api.SaveLayout{}, api.Checked{},
	api.ImportedLayouts{}, api.Balancing{}, table.Update{},
	api.Hinted{}, api.Reviewing{}, api.Analyse{}, api.Analysing{}, coach.Suggestion{},
	api.Puzzles{}, api.Try{}, api.Tried{},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	roots := bodies
	if len(args) > 0 {
		board, err := sampleBoard(args[0])
		if err != nil {
			return err
		}
		roots = []any{board}
	}
	definitions := jsonschema.Definitions{}
	all := &jsonschema.Schema{Title: "Any", Definitions: definitions}
	for _, root := range roots {
		schema := new(jsonschema.Reflector).Reflect(root)
		maps.Copy(definitions, schema.Definitions)
		all.AnyOf = append(all.AnyOf, &jsonschema.Schema{Ref: schema.Ref})
	}
	return json.NewEncoder(os.Stdout).Encode(all)
}

func sampleBoard(name string) (any, error) {
	g, err := games.All().Find(name)
	if err != nil {
		return nil, err
	}
	state, err := g.Start(game.Setup{})
	if err != nil {
		return nil, err
	}
	return state.View(game.Referee).Board, nil
}
