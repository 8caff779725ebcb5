package memory

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"parlor/internal/store"
)

func (h *hold) Study(_ context.Context, id string) (store.Study, error) {
	return with(h, func() (store.Study, error) {
		if study, ok := h.studies[id]; ok {
			return study, nil
		}
		return store.Study{}, store.ErrNoStudy
	})
}

func (h *hold) ListStudies(_ context.Context, owner store.Owner) ([]store.Study, error) {
	return with(h, func() ([]store.Study, error) { return h.studiesOf(owner), nil })
}

func (d *Data) studiesOf(owner store.Owner) (listed []store.Study) {
	for _, study := range d.studies {
		if study.Record = ""; study.Owner == owner {
			listed = append(listed, study)
		}
	}
	slices.SortFunc(listed, func(a, b store.Study) int { return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID)) })
	return listed
}

func (h *hold) SaveStudies(_ context.Context, studies ...store.Study) error {
	return h.write(func() error {
		var records []string
		for _, study := range studies {
			if old, had := h.studies[study.ID]; old.Rev+1 != study.Rev || had && old.Owner != study.Owner {
				return store.ErrStudyChanged
			}
		}
		for _, study := range studies {
			study.Updated = time.UnixMilli(study.Updated.UnixMilli())
			h.studies[study.ID], records = study, append(records, studyRecord+study.ID)
		}
		return h.keep(records...)
	})
}

func (h *hold) DeleteStudy(_ context.Context, owner store.Owner, id string) error {
	return h.write(func() error {
		if study, had := h.studies[id]; !had || study.Owner != owner {
			return store.ErrNoStudy
		}
		delete(h.studies, id)
		return h.keep(studyRecord + id)
	})
}

func (d *Data) encodeStudy(id string) ([]byte, error) {
	if study, ok := d.studies[id]; ok {
		return json.Marshal(study)
	}
	return nil, nil
}

func (d *Data) rereadStudy(id string, record []byte) error {
	if delete(d.studies, id); record == nil {
		return nil
	}
	var study store.Study
	err := json.Unmarshal(record, &study)
	if err == nil {
		d.studies[id] = study
	}
	return err
}
