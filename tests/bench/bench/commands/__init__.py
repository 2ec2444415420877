"""One module a subcommand, each with `add_options` and `run`."""
