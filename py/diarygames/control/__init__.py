"""A controller for each screen: events in, plain data out. Nothing here sees the browser."""
