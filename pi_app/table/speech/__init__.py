"""What the table says, by one rule for every page."""
