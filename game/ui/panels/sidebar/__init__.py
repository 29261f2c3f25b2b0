"""The sidebar's parts."""
