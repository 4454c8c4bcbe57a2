"""How an event looks. Whatever is left out is inherited: activity, then kit, then the default.

The parts are flat, so that an activity can override one and inherit all the others.
"""

from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.forms import label
from engage_chassis.contract.media import AudioLink, Colour, FontLink, ImageLink
from engage_chassis.contract.models import Input

LogoPosition = Literal[
    "top_left", "top_centre", "top_right", "centre", "bottom", "under_chart", "hidden"
]
LogoSize = Annotated[int, Field(ge=50, le=200)]
Palette = Annotated[tuple[Colour, ...], Field(min_length=2, max_length=8)]
Backdrop = Literal["glow", "plain", "aurora", "waves", "rays", "dots", "grid", "confetti"]
Family = Literal[
    "Baloo 2",
    "Bricolage",
    "Caveat",
    "Figtree",
    "Fredoka",
    "Inter",
    "Lora",
    "Montserrat",
    "Nunito",
    "Open Sans",
    "Oswald",
    "Playfair Display",
    "Raleway",
    "Roboto",
    "Roboto Slab",
    "Space Grotesk",
]

_SIZE = label("Tamaño", "Size")
_POSITION = label(
    "Posición",
    "Position",
    choices={
        "top_left": ("Arriba a la izquierda", "Top left"),
        "top_centre": ("Arriba al centro", "Top centre"),
        "top_right": ("Arriba a la derecha", "Top right"),
        "centre": ("Al centro, sobre el contenido", "Centre, above the content"),
        "bottom": ("Abajo", "Bottom"),
        "under_chart": ("Bajo el gráfico", "Under the chart"),
        "hidden": ("No mostrar", "Do not show"),
    },
)
_BACKDROP = label(
    "Fondo incluido",
    "Built-in background",
    choices={
        "glow": ("Resplandor", "Glow"),
        "plain": ("Liso", "Plain"),
        "aurora": ("Aurora", "Aurora"),
        "waves": ("Olas", "Waves"),
        "rays": ("Rayos", "Rays"),
        "dots": ("Puntos", "Dots"),
        "grid": ("Cuadrícula", "Grid"),
        "confetti": ("Confeti", "Confetti"),
    },
)


class Brand(Input):
    logo: Annotated[ImageLink | None, label("Logo", "Logo")] = None
    logo_size: Annotated[LogoSize | None, _SIZE] = None
    """Per cent of the usual size."""
    logo_position: Annotated[LogoPosition | None, _POSITION] = None
    alternate_logo: Annotated[
        ImageLink | None,
        label(
            "Logo alterno",
            "Alternate logo",
            help=(
                "El de un patrocinador, por ejemplo, en el encabezado o al pie.",
                "A sponsor's, say, in the header or the footer.",
            ),
        ),
    ] = None
    alternate_logo_size: Annotated[LogoSize | None, _SIZE] = None
    alternate_logo_position: Annotated[LogoPosition | None, _POSITION] = None

    primary: Annotated[Colour | None, label("Principal", "Primary")] = None
    secondary: Annotated[Colour | None, label("Secundario", "Secondary")] = None
    background: Annotated[Colour | None, label("Fondo", "Background")] = None
    header: Annotated[Colour | None, label("Encabezado", "Header")] = None
    text: Annotated[Colour | None, label("Texto", "Text")] = None
    button: Annotated[Colour | None, label("Botones", "Buttons")] = None
    button_text: Annotated[Colour | None, label("Texto de los botones", "Button text")] = None
    hover: Annotated[Colour | None, label("Botón bajo el cursor", "Hovered button")] = None
    selected: Annotated[Colour | None, label("Selección", "Selected")] = None
    right: Annotated[Colour | None, label("Acierto", "Right")] = None
    wrong: Annotated[Colour | None, label("Error", "Wrong")] = None
    progress: Annotated[Colour | None, label("Progreso", "Progress")] = None
    palette: Annotated[
        Palette | None,
        label(
            "Gráficos y opciones",
            "Charts and options",
            help=("Se usan en este orden.", "Used in this order."),
        ),
    ] = None

    font: Annotated[Family | None, label("Tipo de letra", "Typeface")] = None
    font_file: Annotated[FontLink | None, label("O tu propia letra", "Or your own font")] = None
    font_size: Annotated[
        Annotated[int, Field(ge=14, le=20)] | None,
        label(
            "Tamaño base",
            "Base size",
            help=(
                "En el proyector cambia preguntas y títulos, hasta donde quepan.",
                "On the stage it scales questions and titles, as far as they fit.",
            ),
        ),
    ] = None
    """In CSS pixels."""
    font_weight: Annotated[
        Annotated[int, Field(ge=300, le=800)] | None, label("Grosor", "Weight")
    ] = None

    backdrop: Annotated[Backdrop | None, _BACKDROP] = None
    background_image: Annotated[
        ImageLink | None, label("O tu propia imagen", "Or your own image")
    ] = None
    background_veil: Annotated[
        Annotated[int, Field(ge=0, le=95)] | None,
        label(
            "Velo sobre la imagen",
            "Veil over the image",
            help=(
                "La tiñe del color de fondo para que el texto se lea.",
                "Tints it with the background colour, so that text stays readable.",
            ),
        ),
    ] = None

    sounds: Annotated[bool | None, label("Con sonidos", "Play sounds")] = None
    sound_right: Annotated[AudioLink | None, label("Al acertar", "Right answer")] = None
    sound_wrong: Annotated[AudioLink | None, label("Al fallar", "Wrong answer")] = None
    sound_tap: Annotated[AudioLink | None, label("Al tocar", "Tap")] = None
    sound_tick: Annotated[AudioLink | None, label("Cuenta regresiva", "Countdown")] = None
    sound_start: Annotated[AudioLink | None, label("Al empezar", "Start")] = None
    sound_win: Annotated[AudioLink | None, label("Al ganar", "Win")] = None
    sound_time_up: Annotated[AudioLink | None, label("Fin del tiempo", "Time is up")] = None
