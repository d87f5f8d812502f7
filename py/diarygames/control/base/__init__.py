"""What every screen stands on: the platform, jobs, keys and addresses."""
