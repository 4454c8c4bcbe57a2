"""One question of each kind, and how to answer whatever a screen is showing."""

PARTNERS = {"Perú": "Lima", "Chile": "Santiago", "Cuba": "La Habana"}
EVERY_KIND = [
    {
        "text": "¿Cuál es un planeta?",
        "options": [{"text": "Marte", "right": True}, {"text": "Luna"}],
        "explanation": {"text": "La Luna es un satélite."},
    },
    {
        "kind": "multiple",
        "text": "¿Cuáles son pares?",
        "options": [{"text": "2", "right": True}, {"text": "4", "right": True}, {"text": "5"}],
        "partial": True,
        "points": 10,
    },
    {"kind": "yes_no", "text": "¿El hielo flota?", "right": True},
    {"kind": "typed", "text": "¿Capital de Colombia?", "right": ["Bogotá"]},
    {"kind": "number", "text": "¿Cuánto vale pi?", "right": 3.1416, "tolerance": 0.01},
    {
        "kind": "pairs",
        "text": "Une cada país con su capital",
        "pairs": [{"left": {"text": a}, "right": {"text": b}} for a, b in PARTNERS.items()],
        "points": 9,
    },
]


def right_value(shown):
    texts = [option["text"] for option in shown.get("options") or shown.get("right") or []]
    match shown["kind"]:
        case "single":
            return texts.index("Marte")
        case "multiple":
            return sorted([texts.index("2"), texts.index("4")])
        case "pairs":
            return [[at, texts.index(partner)] for at, partner in enumerate(PARTNERS.values())]
    return {"yes_no": True, "typed": " BOGOTA ", "number": 3.14}[shown["kind"]]
