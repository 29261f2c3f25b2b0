"""TOML packs into checked, frozen definitions."""
