"""The two kinds of value that cross a service's edge."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Language = Literal["es", "en"]


class Input(BaseModel):
    """Something a client wrote. An unknown field is a mistake, so it is refused."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True
    )


class View(BaseModel):
    """Something we wrote. Its fields are an allow-list; a newer writer may add more."""

    model_config = ConfigDict(
        frozen=True,
        from_attributes=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )
