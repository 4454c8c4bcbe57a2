"""What the tour's events say, in each language, and the client's brand."""

import io

from PIL import Image, ImageDraw, ImageFilter

NAMES = (
    *("Camila", "Andrés", "Valentina", "Mateo", "Lucía", "Santiago"),
    *("Isabela", "Tomás", "Renata", "Joaquín", "Ximena", "Emilio"),
    *("Sofía", "Felipe", "Daniela", "Martín", "Paula", "Julián", "Elena", "Bruno"),
)
LONG_NAME = "Wenceslao Maximiliano Wittgenstein Muñoz"
AVATARS = "🦊🐼🦁🐸🐙🦄🐢🦉🐝🐬🦋🐯"


def choice(text, right, *wrong, **more):
    options = [{"text": each} for each in wrong]
    options.insert(1, {"text": right, "right": True})
    return {"text": text, "options": options, **more}


def questions(say, picture):
    """One of each kind, by the name of its screen."""
    capitals = {"Chile": "Santiago", "Ecuador": "Quito", "Uruguay": "Montevideo"}
    primes = [{"text": str(n), "right": n in (7, 13)} for n in (7, 9, 13, 21)]
    why = say("Lleva más agua que los siete siguientes.", "It carries more than the next seven.")
    return {
        "single": choice(
            say("¿Cuál es el río más caudaloso del mundo?", "Which river carries the most water?"),
            *say("Amazonas Nilo Congo Orinoco", "Amazon Nile Congo Orinoco").split(),
            explanation={"text": why},
        ),
        "picture": choice(
            say("¿Qué color domina este paisaje?", "Which colour fills this landscape?"),
            *say("Naranja Azul Verde Gris", "Orange Blue Green Grey").split(),
            media={"type": "image", "link": picture, "description": say("Colinas", "Hills")},
        ),
        "multiple": {
            "kind": "multiple",
            "text": say("¿Cuáles son números primos?", "Which are prime numbers?"),
            "options": primes,
        },
        "yes-no": {
            "kind": "yes_no",
            "text": say("¿El hielo flota en el agua?", "Does ice float on water?"),
            "right": True,
        },
        "typed": {
            "kind": "typed",
            "text": say("¿Cuál es la capital de Colombia?", "What is the capital of Colombia?"),
            "right": ["Bogotá"],
        },
        "number": {
            "kind": "number",
            "text": say("¿Cuánto mide el Aconcagua?", "How high is Aconcagua?"),
            "right": 6961,
            "tolerance": 100,
            "unit": "m",
        },
        "pairs": {
            "kind": "pairs",
            "text": say("Une cada país con su capital", "Join each country to its capital"),
            "pairs": [{"left": {"text": a}, "right": {"text": b}} for a, b in capitals.items()],
        },
    }


def media_questions(say, film, sound):
    why = say("El violín es el más agudo del cuarteto.", "The violin is the quartet's highest.")
    pets = [{"icon": icon, "right": icon == "cat"} for icon in ("dog", "cat", "bird", "fish")]
    return [
        choice(
            say("¿En qué ciudad se grabó este video?", "In which city was this filmed?"),
            *("Lima", "Quito", "Bogotá", "Santiago"),
            media={"type": "video", "link": film, "autoplay": False},
        ),
        choice(
            say("¿Qué instrumento suena?", "Which instrument is playing?"),
            *say("Violín Flauta Piano Arpa", "Violin Flute Piano Harp").split(),
            media={"type": "audio", "link": sound, "autoplay": False, "replay": False},
            explanation={"text": why, "shown": "dialog"},
        ),
        {"text": say("¿Cuál maúlla?", "Which one miaows?"), "options": pets},
    ]


def wordy(length, number=""):
    """Text of just this length."""
    words = "Coordinación internacional de las responsabilidades del equipo regional, "
    return f"{number} {words * 30}".strip()[: length - 1] + "."


def longest_question():
    return choice(wordy(500), *(wordy(200, n) for n in range(1, 9)))


LOGO = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 190 48">
  <path d="M4 36a20 20 0 0 1 40 0z" fill="#e8590c"/>
  <rect x="4" y="39" width="40" height="4" rx="2" fill="#14532d"/>
  <text x="54" y="38" font-family="serif" font-weight="700" font-size="34" fill="#14532d"
    >Aurora</text>
</svg>"""


def landscape():
    image = Image.new("RGB", (1280, 720), "#ffd8a8")
    draw = ImageDraw.Draw(image)
    draw.ellipse((820, 110, 1080, 370), "#ff922b")
    draw.ellipse((-400, 400, 800, 1200), "#f08c4a")
    draw.ellipse((450, 470, 1700, 1250), "#c2571a")
    saved = io.BytesIO()
    image.filter(ImageFilter.GaussianBlur(1.5)).save(saved, "JPEG", quality=85)
    return saved.getvalue()


def light_brand(logo, background):
    """As far from the default as a client is likely to go."""
    return {
        "logo": logo,
        "background_image": background,
        "background_veil": 80,
        "background": "#fbf6ee",
        "primary": "#14532d",
        "secondary": "#e8590c",
        "button": "#c2410c",
        "palette": ["#14532d", "#e8590c", "#f2c14e", "#1d6a96"],
        "font": "Lora",
    }
