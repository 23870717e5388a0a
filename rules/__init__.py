"""The built-in rules. Each module here is collected exactly as a team's own file of checks is."""
