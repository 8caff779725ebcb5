package sqlstore

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// rowsAtOnce is how many one INSERT carries.
const rowsAtOnce = 25

// passingTables tell only of the processes that are running.
var passingTables = []string{"leases", "debts", "host_keys"}

var tableStatement = regexp.MustCompile(`(?m)^(CREATE|DROP) TABLE (\w+)`)

// Tables are all that the migrations leave, each after those that it refers to.
func Tables() (names []string) {
	scripts, _ := fs.Glob(Migrations(), "*.sql") // They are embedded.
	for _, path := range scripts {
		script, _ := fs.ReadFile(Migrations(), path)
		for _, found := range tableStatement.FindAllStringSubmatch(string(script), -1) {
			if names = slices.DeleteFunc(names, func(name string) bool { return name == found[2] }); found[1] == "CREATE" {
				names = append(names, found[2])
			}
		}
	}
	return names
}

// Copied is one table's part in a copy.
type Copied struct {
	Table string
	Rows  int
	// sum adds up the rows' hashes, so it is the same in any order.
	sum uint64
}

// Copy puts all that one store holds at one moment into another, which must hold
// nothing. It reads every row back, and keeps none unless all are the same.
func Copy(ctx context.Context, from, to *Store) (copied []Copied, err error) {
	source, err := from.reader.BeginTx(ctx, nil)
	if err != nil {
		return nil, from.db.Explain(err)
	}
	defer func() { _ = source.Rollback() }() // It only reads.
	tables := slices.DeleteFunc(Tables(), func(name string) bool { return slices.Contains(passingTables, name) })
	err = to.db.Write(ctx, func(tx *Tx) {
		copied = nil
		for _, table := range tables {
			if tx.Scan(new(int), `SELECT 1 FROM `+table+` LIMIT 1`) {
				tx.Fail(fmt.Errorf("the destination is not empty: it has %s already", strings.ReplaceAll(table, "_", " ")))
			}
		}
		for _, table := range tables {
			copied = append(copied, tx.copyTable(source, table))
		}
		for _, sent := range copied {
			if kept := tx.readTable(tx.statements, sent.Table, nil); kept != sent {
				tx.Fail(fmt.Errorf("%s did not come back as it went, with %d rows of %d", sent.Table, kept.Rows, sent.Rows))
			}
		}
	})
	return copied, err
}

func (tx *Tx) copyTable(source Statements, table string) Copied {
	var columns, places []string
	var values []any
	flush := func() {
		if len(places) > 0 {
			tx.Exec(fmt.Sprintf(`INSERT INTO %s ("%s") VALUES %s`, table, strings.Join(columns, `", "`), strings.Join(places, ", ")), values...)
		}
		places, values = nil, nil
	}
	defer flush()
	return tx.readTable(source, table, func(names []string, row []any) {
		marks := make([]string, len(row))
		for i := range row {
			marks[i] = fmt.Sprint("$", len(values)+i+1)
		}
		columns, places, values = names, append(places, "("+strings.Join(marks, ", ")+")"), append(values, row...)
		if len(places) == rowsAtOnce {
			flush()
		}
	})
}

// readTable sums up a table, and hands each row to visit unless that is nil.
func (tx *Tx) readTable(db Statements, table string, visit func(columns []string, row []any)) Copied {
	read := Copied{Table: table}
	if tx.err != nil {
		return read
	}
	rows, err := db.Query(`SELECT * FROM ` + table)
	if err != nil {
		tx.Fail(err)
		return read
	}
	defer rows.Close()
	columns, _ := rows.Columns() // The rows are open.
	types, _ := rows.ColumnTypes()
	for tx.err == nil && rows.Next() {
		row, err := scanAny(rows, types)
		if tx.Fail(err); visit != nil {
			visit(columns, row)
		}
		hash := sha256.Sum256(fmt.Appendf(nil, "%#v", row))
		read.Rows, read.sum = read.Rows+1, read.sum+binary.LittleEndian.Uint64(hash[:])
	}
	tx.Fail(rows.Err())
	return read
}

// scanAny gives the same values from either database, though SQLite keeps a boolean as a number.
func scanAny(rows *sql.Rows, types []*sql.ColumnType) ([]any, error) {
	row, into := make([]any, len(types)), make([]any, len(types))
	for i := range row {
		into[i] = &row[i]
	}
	err := rows.Scan(into...)
	for i, value := range row {
		if number, ok := value.(int64); ok && types[i].DatabaseTypeName() == "BOOLEAN" {
			row[i] = number != 0
		}
	}
	return row, err
}
