"""A tree search that serves any game, given that game's evaluator."""
