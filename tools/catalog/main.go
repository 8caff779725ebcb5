// Catalog prints the static site's answer to GET /api/catalog, with which its
// home page is drawn before the program has been downloaded.
//
//	go run ./tools/catalog VERSION
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"testing/fstest"

	"parlor/internal/app"
	"parlor/internal/games"
	"parlor/internal/server"
	"parlor/internal/store/memory"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: catalog VERSION")
	}
	parlor, err := app.New(context.Background(), app.Options{Store: memory.New().Open(), Games: games.All(), Policy: app.InBrowser()})
	if err != nil {
		log.Fatal(err)
	}
	door, err := server.New(parlor, server.Options{Site: fstest.MapFS{"index.html": {}}, Version: os.Args[1]})
	if err != nil {
		log.Fatal(err)
	}
	answer := httptest.NewRecorder()
	if door.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "http://localhost/api/catalog", nil)); answer.Code != http.StatusOK {
		log.Fatal(answer.Body)
	}
	fmt.Print(answer.Body)
}
