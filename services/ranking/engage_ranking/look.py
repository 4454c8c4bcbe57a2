"""How the ranking looks on the stage, on phones and in its PDF."""

from typing import Annotated, Literal

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.forms import label, widget
from engage_chassis.contract.media import Colour, ImageLink
from engage_chassis.contract.models import Input


class Look(Input):
    show_avatars: Annotated[bool, label("Mostrar avatares", "Show avatars")] = True
    card: Annotated[
        Literal["solid", "glass", "outline", "plain"],
        label(
            "Estilo de las filas",
            "Style of the rows",
            choices={
                "solid": ("Sólido", "Solid"),
                "glass": ("Translúcido", "Glass"),
                "outline": ("Con borde", "Outline"),
                "plain": ("Simple", "Plain"),
            },
        ),
    ] = "solid"
    gold: Annotated[Colour, label("Oro", "Gold")] = "#f5c542"
    silver: Annotated[Colour, label("Plata", "Silver")] = "#c8d0dc"
    bronze: Annotated[Colour, label("Bronce", "Bronze")] = "#e0975a"
    banner: Annotated[ImageLink | None, label("Banner", "Banner")] = None
    brand: Annotated[
        Brand,
        widget("brand"),
        label(
            "Marca",
            "Brand",
            help=(
                "Logo, fondo y letra. Lo que no cambies aquí viene de la marca del evento.",
                "Logo, background and type. Whatever you leave alone comes from the event's brand.",
            ),
        ),
    ] = Brand()
