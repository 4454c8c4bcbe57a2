"""Questions from other tools' files, and ours in a spreadsheet."""

WORDINGS = ("engage_questions", "engage_tables", "engage_trivia.imports")
"""The packages whose `refusals.toml` an import may speak from."""
