"""Who can sit in a seat, and the engine that moves for the computer."""
