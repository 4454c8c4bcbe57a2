"""Word cloud: everyone answers in a few words, and the frequent ones grow."""
