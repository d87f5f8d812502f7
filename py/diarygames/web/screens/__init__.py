"""A thin view for each screen and dialog. It shows its controller's data, and forwards events."""
