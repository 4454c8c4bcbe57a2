"""Dice: roll, then keep it or roll again."""
