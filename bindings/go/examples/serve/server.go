package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"math"
	"net/http"
	"sync"

	"example.com/rforest"
)

const maxRequestBytes = 1 << 20

// A server takes a row as a JSON object, and gives an object of predictions by output.
type server struct {
	mutex  sync.RWMutex // held from picking the forest until done with it, so that it stays open
	forest *rforest.Forest
}

// load swaps in the model at path. If that fails, the earlier one stays.
func (s *server) load(path string) error {
	forest, err := rforest.Load(path)
	if err != nil {
		return err
	}
	s.mutex.Lock()
	earlier := s.forest
	s.forest = forest
	s.mutex.Unlock()
	if earlier != nil {
		return earlier.Close()
	}
	return nil
}

func (s *server) predict(ctx context.Context, row rforest.Row) (map[string]any, error) {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	predictions, err := s.forest.PredictRow(ctx, row)
	if err != nil {
		return nil, err
	}
	answer := map[string]any{}
	for _, p := range predictions {
		switch {
		case math.IsNaN(p.Value):
			answer[p.Output] = nil
		case s.forest.Task() == rforest.Regression:
			answer[p.Output] = p.Value
		default:
			answer[p.Output] = p.Label
		}
	}
	return answer, nil
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var row rforest.Row
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBytes)).Decode(&row); err != nil {
		http.Error(w, "the body must be a JSON object: "+err.Error(), http.StatusBadRequest)
		return
	}
	switch answer, err := s.predict(r.Context(), row); {
	case errors.Is(err, rforest.ErrSchemaMismatch), errors.Is(err, rforest.ErrInvalidArgument):
		http.Error(w, err.Error(), http.StatusBadRequest)
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	default:
		w.Header().Set("Content-Type", "application/json")
		if err := json.NewEncoder(w).Encode(answer); err != nil {
			log.Print(err)
		}
	}
}
