"""Memory: turn two cards, and find every pair."""
