package app

import (
	"errors"
	"io"
	"slices"

	"parlor/internal/problem"
	"parlor/internal/textfile"
)

// Fault is something wrong with part of a file.
type Fault struct {
	Message string `json:"message"`
	Code    string `json:"code"`
	problem.Facts
	err error
}

// Report says what in a file was not taken.
type Report struct {
	Errors []Fault `json:"errors"`
	// Notices name text that was passed over, which is no failure.
	Notices []Fault `json:"notices"`
}

// Faults are the notices and then the errors, as their reader gave them.
func (r Report) Faults() (all []error) {
	for _, fault := range slices.Concat(r.Notices, r.Errors) {
		all = append(all, fault.err)
	}
	return all
}

// ReportOf sorts a reader's faults into errors and notices.
func ReportOf(faults []error) Report {
	report := Report{Errors: []Fault{}, Notices: []Fault{}}
	for _, err := range faults {
		found, list := problem.Of(problem.Ensure(err, problem.Invalid, "bad_file")), &report.Errors
		if errors.Is(err, textfile.ErrPassedOver) {
			list = &report.Notices
		}
		*list = append(*list, Fault{err.Error(), found.Code, found.Facts, err})
	}
	return report
}

// ReadAtMost reads all of a body or a file, or refuses one that is over the limit.
func ReadAtMost(body io.Reader, limit int64) ([]byte, error) {
	whole, err := io.ReadAll(io.LimitReader(body, limit+1))
	switch {
	case err != nil:
		return nil, problem.New(problem.Malformed, "cut_short", "the body was cut short")
	case int64(len(whole)) > limit:
		return nil, problem.New(problem.TooLarge, "too_large", "the body is over the limit of %d KB", limit>>10).With(problem.Facts{Limit: float64(limit)})
	}
	return whole, nil
}
