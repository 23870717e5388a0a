"""What is nearly always a real mistake. These rules are on by default."""
