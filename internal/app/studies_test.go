package app

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/app/table"
	"parlor/internal/record"
)

const (
	anID, otherID = "aaaaaaaaaaaa", "bbbbbbbbbbbb"
	lesson        = "{Start} 1. b6! {my plan [%cal Ga7c5]} f6 (1... b2 {quieter} 2. g2) 2. f2"
	lessonFile    = "[Black \"Ann\"]\n[White \"Bo\"]\n[Annotator \"Cy\"]\n" + lesson + " 1-0"
)

func (r rig) studyFrom(caller Caller, file string) (id string, study Study) {
	r.Helper()
	imported, err := r.ImportStudies(r.ctx, caller, strings.NewReader(file))
	r.must(err)
	id = imported.Studies[0].ID
	study, err = r.Study(r.ctx, caller, id)
	r.must(err)
	return id, study
}

func (r rig) studyHolds(caller Caller, id string, parts ...string) {
	r.Helper()
	file, err := r.StudyRecord(r.ctx, caller, id)
	r.must(err)
	for _, part := range parts {
		if !strings.Contains(file.Text, part) {
			r.Errorf("%s lacks %s", file.Text, part)
		}
	}
}

func TestAStudyKeepsItsTagsThroughChangesAndCopies(t *testing.T) {
	r := run(t, Shared())
	id, study := r.studyFrom(ann, lessonFile)
	r.same(study.Name, "Ann v Bo")
	r.refused(errorOf(r.Study(r.ctx, bo, id)), "no_study")

	study.Tree.Moves = append(study.Tree.Moves, record.Node{Move: "B2", Comment: "a } and\n[Result \"0-1\"]"})
	change := SaveStudy{Rev: 1, Name: " Plans\x1b ", Shared: true, Tree: study.Tree}
	saved, err := r.SaveStudy(r.ctx, ann, id, change)
	r.same([]any{err, saved.Rev, saved.Name, saved.Moves}, []any{nil, 2, "Plans", 6})
	r.refused(errorOf(r.SaveStudy(r.ctx, ann, id, change)), "study_changed")
	change.Rev = 2
	r.refused(errorOf(r.SaveStudy(r.ctx, bo, id, change)), "no_study")

	read, err := r.Study(r.ctx, bo, id)
	r.same([]any{err, read.Mine}, []any{nil, false})
	r.must(errorOf(r.SaveStudy(r.ctx, bo, anID, SaveStudy{Tree: read.Tree, OfStudy: id})))
	r.must(r.DeleteStudy(r.ctx, ann, id))
	r.studyHolds(bo, anID, `[Annotator "Cy"]`, `[Result "1-0"]`, lesson+" b2 ; a } and [Result \"0-1\"]\n1-0")
	r.must(errorOf(r.SaveStudy(r.ctx, bo, otherID, SaveStudy{Game: "ataxx", Tree: read.Tree, OfStudy: id})))
	r.studyHolds(bo, otherID, `[StudyName "Ataxx study"]`, lesson)
}

func TestAStudyIsRefusedWithItsCause(t *testing.T) {
	r := run(t, Private())
	tree := func(nodes ...record.Node) SaveStudy { return SaveStudy{Game: "ataxx", Tree: record.Tree{Moves: nodes}} }
	deep := record.Node{Move: "b6"}
	for range 65 {
		deep = record.Node{Move: "b6", Variations: [][]record.Node{{deep}}}
	}
	for code, asked := range map[string]SaveStudy{
		"illegal_move":    tree(record.Node{Move: "b6", Variations: [][]record.Node{{{Move: "d4"}}}}),
		"bad_mark":        tree(record.Node{Move: "b6", Marks: []string{"1-0"}}),
		"too_deep":        tree(deep),
		"study_too_large": tree(record.Node{Move: "b6", Comment: strings.Repeat("a", 200<<10)}),
		"no_engine":       {Game: "jaws"},
		"no_such_game":    {},
		"no_study":        {Game: "boop", Rev: 3},
	} {
		r.refused(errorOf(r.SaveStudy(r.ctx, ann, anID, asked)), code)
	}
	var file strings.Builder
	for i := range maxStudies + 1 {
		fmt.Fprintf(&file, "[Round \"%d\"] *\n", i)
	}
	r.refused(errorOf(r.ImportStudies(r.ctx, ann, strings.NewReader(file.String()))), "too_many_studies")
	listed, err := r.Studies(r.ctx, ann)
	r.same([]any{err, len(listed.Studies)}, []any{nil, 0})
}

func TestStudiesTravelWithEverythingAndComeOnce(t *testing.T) {
	r := run(t, Private())
	r.studyFrom(ann, lessonFile+"\n1. K@c3 {centre} *")
	all, err := r.ExportEverything(r.ctx, ann)
	r.must(err)
	file, _ := json.Marshal(all)
	for _, want := range []string{"Added 2 studies.", "There was nothing new in the file."} {
		arrived, err := r.ImportEverything(r.ctx, bo, bytes.NewReader(file))
		r.same([]any{err, arrived.Summary}, []any{nil, want})
	}
	again, err := r.ImportStudies(r.ctx, bo, strings.NewReader(lessonFile))
	r.same([]any{err, again.Already}, []any{nil, 1})
}

func TestAGameOpensWithItsClockReadings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, asked := run(t, Private()), against(table.Human)
		asked.Clock = &table.Control{Seconds: 300}
		seating := r.create(ann, asked)
		visit := r.sit(ann, seating)
		for rev, move := range []string{"b6", "f6", "c5"} {
			time.Sleep(2 * time.Second)
			r.did(visit.Move(rev, move))
		}
		study, err := r.StudyOfGame(r.ctx, ann, seating.ID)
		r.must(err)
		r.must(errorOf(r.SaveStudy(r.ctx, ann, anID, SaveStudy{Tree: study.Tree, OfGame: seating.ID})))
		r.studyHolds(ann, anID, `[TimeControl "300+0"]`, "1. b6 {[%clk 0:04:58]} f6 {[%clk 0:04:58]} 2. c5 {[%clk 0:04:56]} *")
	})
}
