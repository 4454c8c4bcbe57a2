"""The prize wheel: the server draws a real prize, and keeps the stock."""
