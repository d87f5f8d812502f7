"""What Enclosures shows and says."""
