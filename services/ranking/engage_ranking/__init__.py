"""The ledger of points, and the standings that follow from it."""
