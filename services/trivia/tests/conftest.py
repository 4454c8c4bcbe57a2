from services.trivia.tests.games import game, open_game, quick

__all__ = ["game", "open_game", "quick"]
