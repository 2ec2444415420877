"""One adapter a library. Each has a method for every operation that the library offers."""
