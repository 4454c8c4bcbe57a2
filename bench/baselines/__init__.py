"""Servers that do the least that a step allows, to compare the product with."""
