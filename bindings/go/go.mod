module example.com/rforest

go 1.19
