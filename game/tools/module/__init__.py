"""A seed or an adventure as a module for the table: one page of HTML."""
