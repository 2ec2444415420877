"""The data that the libraries are run on."""
