"""`engage backup` and `engage restore`: an installation in one file, and back."""
