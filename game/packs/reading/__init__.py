"""From files of TOML to merged, typed entries."""
