"""The study board. `controller.py` puts its parts together."""
