"""How any game is shown and handled: pictures as data, the board protocol, gestures and SVG."""
