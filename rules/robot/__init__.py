"""The checks of `robot report`, under the presets `robot` and `obo`."""
