package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"parlor/internal/games"
	"parlor/internal/store/postgres/pgtest"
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
		Setup:         moveHome,
	})
}

func moveHome(env *testscript.Env) error {
	home := filepath.Join(env.WorkDir, ".home")
	env.Setenv("HOME", home)
	env.Setenv("XDG_DATA_HOME", filepath.Join(home, "data"))
	return nil
}

func TestCommandsOnPostgreSQL(t *testing.T) {
	server := pgtest.For(t)
	urls := []string{"FIRST=" + server.Fresh(t), "SECOND=" + server.Fresh(t), "PASSWORD=" + pgtest.Password}
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join("testdata", "database.txtar")},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, urls...)
			return moveHome(env)
		},
	})
}
