"""Home, My games and importing."""
