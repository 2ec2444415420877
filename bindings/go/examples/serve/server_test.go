package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/rforest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// saveModel saves a model that always predicts the label.
func saveModel(t *testing.T, label string) (path string) {
	forest, err := rforest.New(rforest.Classification)
	check(t, err)
	defer forest.Close()
	check(t, forest.Fit(context.Background(), rforest.Numbers("x", []int{1, 2}), rforest.Strings("y", []string{label, label})))
	path = filepath.Join(t.TempDir(), "model")
	check(t, forest.Save(path))
	return path
}

func post(s *server, body string) (status int, answer string) {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body)))
	return response.Code, strings.TrimSpace(response.Body.String())
}

func TestSwappingUnderLoadFailsNoRequest(t *testing.T) {
	labels := []string{"old", "new"}
	paths := []string{saveModel(t, labels[0]), saveModel(t, labels[1])}
	var s server
	check(t, s.load(paths[0]))

	var clients sync.WaitGroup
	defer clients.Wait()
	swapping, stop := context.WithCancel(context.Background())
	defer stop()
	for i := 0; i < 8; i++ {
		clients.Add(1)
		go func() {
			defer clients.Done()
			for swapping.Err() == nil {
				if status, answer := post(&s, `{"x": 1}`); status != http.StatusOK {
					t.Errorf("a request failed with %d: %s", status, answer)
					return
				}
			}
		}()
	}
	for swap := 1; swap <= 20; swap++ {
		check(t, s.load(paths[swap%2]))
		if _, answer := post(&s, `{"x": null}`); answer != `{"y":"`+labels[swap%2]+`"}` {
			t.Fatalf("after swap %d the answer is %s", swap, answer)
		}
	}
}

func TestBadModelAndBadRequestsLeaveTheServerWorking(t *testing.T) {
	path := saveModel(t, "good")
	var s server
	check(t, s.load(path))
	check(t, os.Truncate(path, 40))
	if s.load(path) == nil {
		t.Error("a cut model was loaded")
	}
	for body, want := range map[string]int{`{"x": 1}`: 200, `{}`: 400, `{"x": "a"}`: 400, `{"x": [1]}`: 400, `[`: 400} {
		if status, answer := post(&s, body); status != want {
			t.Errorf("%s gave %d, want %d: %s", body, status, want, answer)
		}
	}
}
