module bench

go 1.19

require example.com/rforest v0.0.0

replace example.com/rforest => ../../../../bindings/go
