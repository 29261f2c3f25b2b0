"""What creatures carry."""
