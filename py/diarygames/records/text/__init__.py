"""Reading a record's text."""
