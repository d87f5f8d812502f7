"""Pictures as data, what a game's board shows, and the SVG writer."""
