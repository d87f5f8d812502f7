"""The computer player: a search that serves any game, given that game's evaluator."""
