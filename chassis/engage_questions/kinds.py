"""The kinds of question. Each is one module, with the same methods."""

from engage_questions.single import ShownSingle, Single, SingleKey

Question = Single
Shown = ShownSingle
"""A question as a player may see it before answering."""
Key = SingleKey
