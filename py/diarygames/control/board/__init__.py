"""The board that screens compose."""
