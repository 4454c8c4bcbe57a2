"""Read the text and the tables in a file, however it was saved. Pure: bytes in, text out."""
