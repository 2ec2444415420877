"""Times and scores rforest beside its peers."""
