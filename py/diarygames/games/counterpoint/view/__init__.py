"""What Counterpoint shows and says."""
