"""What the player can be looking at: whole screens, menus and dialogs."""
