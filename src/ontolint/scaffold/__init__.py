"""Setting a project up for ontolint: its settings, its hook and its CI."""
