package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"parlor/internal/games"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"parlor": func() { os.Exit(Main(games.All())) },
	})
}

// TestScripts runs each file in testdata/script as a user would run its
// commands, with a home and a data folder of its own. Set UPDATE_GOLDEN=1 to
// rewrite the files that a script compares its output with.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: os.Getenv("UPDATE_GOLDEN") != "",
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("HOME", home)
			env.Setenv("XDG_DATA_HOME", filepath.Join(home, "data"))
			return nil
		},
	})
}
