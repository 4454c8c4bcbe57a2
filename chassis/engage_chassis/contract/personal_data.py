"""What one service holds of one person."""

from typing import Any

from pydantic import RootModel


class Holdings(RootModel[dict[str, list[dict[str, Any]]]]):
    """Rows, under the name of what they are, such as `plays`."""
