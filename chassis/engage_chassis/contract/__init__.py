"""Pure types and rules that services agree on. Nothing here does I/O."""
