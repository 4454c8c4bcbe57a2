"""One module for each format of question file, and what they share. Pure."""
