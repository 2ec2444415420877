// Serve answers predictions over HTTP from a saved model, and loads the file again on SIGHUP with
// no failed request.
//
//	serve -address localhost:8080 penguins.rforest
//	curl localhost:8080 -d '{"island": "Biscoe", "bill_length_mm": 48.5, "sex": null, ...}'
package main

import (
	"flag"
	"log"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

func main() {
	address := flag.String("address", "localhost:8080", "where to listen")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: serve [-address HOST:PORT] MODEL_FILE")
	}
	path := flag.Arg(0)

	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	var s server
	if err := s.load(path); err != nil {
		log.Fatal(err)
	}
	go func() {
		for range hangups {
			if err := s.load(path); err != nil {
				log.Print("keeping the earlier model: ", err)
			} else {
				log.Print("loaded ", path)
			}
		}
	}()
	log.Fatal((&http.Server{Addr: *address, Handler: &s, ReadTimeout: 10 * time.Second}).ListenAndServe())
}
