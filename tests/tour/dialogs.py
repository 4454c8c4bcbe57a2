"""The panel's dialogs and menus. Nothing is confirmed in an event that other walks show."""

from uuid import uuid4

from tests.support.client_files import attach, kahoot_workbook, workbook
from tests.support.screens import QUESTIONS
from tests.support.staff import accept
from tests.tour import content
from tests.tour.panel import DIALOG, activity
from tests.tour.venue import Event
from tests.tour.visit import walks_of

WALKS, walk = walks_of("panel")
SECRET = "[data-testid=secret]"
SUBMIT = f"{DIALOG} [type=submit]"


def passing_event(visit):
    event = Event(visit.venue, visit.venue.say("Taller de verano", "Summer workshop"))
    visit.afterwards(event.staff.delete, event.hub)
    return event


def choose(visit, menu, spanish, english, ready):
    """From the first menu inside what this selector finds."""
    visit.click(f"{menu} [aria-haspopup=menu]", "[role=menu]")
    name = spanish if visit.language == "es" else english
    visit.page.get_by_role("menuitem", name=name, exact=True).click()
    visit.see(ready)


def buttons(visit, **labels):
    """Open and dismiss the dialog of each button, given its Spanish and English names."""
    for name, (spanish, english) in labels.items():
        visit.press(spanish, english, DIALOG)
        yield name.replace("_", "-")
        visit.dismiss()


def items(visit, menu, **labels):
    for name, (spanish, english) in labels.items():
        choose(visit, menu, spanish, english, DIALOG)
        yield name.replace("_", "-")
        visit.dismiss()


@walk
def dialogs_event(visit):
    event = visit.event("lively")
    visit.open(event.panel, ".activity-card >> nth=6", staff=event.staff)
    visit.click(".event-head [aria-haspopup=menu]", "[role=menu]")
    yield "menu"
    visit.dismiss()
    yield from buttons(visit, edit=("Editar evento", "Edit event"))
    yield from items(
        visit,
        ".event-head",
        clone=("Duplicar", "Clone"),
        deactivate=("Desactivar", "Deactivate"),
        clear=("Borrar los resultados", "Clear the results"),
        delete=("Eliminar", "Delete"),
    )
    yield from items(visit, ".stage-control", renew=("Renovar los enlaces", "Renew the links"))
    yield from items(visit, ".activity-card", delete_activity=("Eliminar", "Delete"))
    room = visit.room(event)
    room.fill()
    room.command("start")
    room.answer()
    room.reveal()
    visit.move(f"{event.panel}/rooms", ".trivia-room")
    yield from items(visit, ".trivia-room", end_room=("Terminar partida", "End game"))
    room.close()
    visit.click(".trivia-ended button", f"{DIALOG} tbody tr")
    yield "room-results"


@walk
def dialogs_people(visit):
    event = visit.event("lively")
    visit.open(f"{event.panel}/participants", ".people-row", staff=event.staff)
    yield from buttons(
        visit,
        moderation=("Moderación", "Moderation"),
        export=("Exportar: Participantes", "Export: Participants"),
        add=("Agregar persona", "Add a person"),
    )
    choose(visit, ".people-row", "Ver y editar sus datos", "See and edit their details", SUBMIT)
    yield "details"
    visit.dismiss()
    yield from items(
        visit,
        ".people-row",
        rename=("Cambiar el nombre", "Rename"),
        recovery=("Nuevo código de recuperación", "New recovery code"),
        ban=("Bloquear", "Ban"),
        erase=("Borrar sus datos", "Erase their data"),
    )


@walk
def dialogs_setup(visit):
    event = passing_event(visit)
    event.staff.put(f"{event.hub}/rehearsal", {"rehearsal": True})
    visit.open(f"{event.panel}/participants", ".empty", staff=event.staff)
    yield from buttons(visit, clear_rehearsal=("Borrar el ensayo", "Clear the rehearsal"))
    visit.press("Cargar lista", "Load a roster", DIALOG)
    yield "roster"
    rows = [(f"A-{n}", name, "Caribe") for n, name in enumerate(content.NAMES[:6])]
    sheet = workbook([("ID", "Nombre", "Equipo"), *rows, ("A-9", "", "Sur")])
    attach(visit.page.locator(DIALOG), "lista.xlsx", sheet)
    visit.see(".roster-wide dialog")
    yield "roster-preview"
    visit.click(f"{DIALOG} .button-primary", f"{DIALOG} .empty")
    yield "roster-loaded"
    visit.dismiss()
    visit.see(".people-row")
    yield "rostered"
    visit.move(f"{event.panel}/keys", ".empty")
    visit.press("Nueva clave", "New key", DIALOG)
    visit.page.locator(f"{DIALOG} input").first.fill("Stand")
    yield "new-key"
    visit.click(SUBMIT, SECRET)
    yield "key"


@walk
def dialogs_ranking(visit):
    event = visit.event("lively")
    visit.open(f"{event.panel}/ranking", ".ranking-table tbody tr", staff=event.staff)
    visit.press("Dar o quitar puntos", "Give or take points", ".ranking-search li")
    yield "points"
    visit.dismiss()
    yield from items(
        visit,
        ".ranking-table",
        history=("Ver su historial", "See their history"),
        exclude=("Sacar del ranking", "Take off the ranking"),
    )
    yield from items(
        visit,
        ".ranking-desk .panel-head",
        find=("Buscar a alguien", "Find someone"),
        season=("Nueva temporada", "New season"),
    )


@walk
def dialogs_games(visit):
    event = visit.event("lively")
    visit.open(activity(event, "polls", "/live"), ".poll-chart", staff=event.staff)
    yield from buttons(visit, reset_poll=("Reiniciar la encuesta", "Reset the poll"))
    visit.move(activity(event, "wordcloud", "/moderation"), ".cloud-words li")
    for at in (0, 1):
        visit.page.locator(".cloud-words input").nth(at).check()
    yield from buttons(visit, merge=("Unir", "Merge"))
    visit.move(activity(event, "wheel", "/prizes"), ".wheel-stock")
    yield from buttons(visit, restock=("Reponer", "Restock"))


@walk
def dialogs_editor(visit):
    event = passing_event(visit)
    trivia = event.games["trivia"] = event.draft("trivia")
    visit.open(activity(event, "trivia"), ".qe-head", staff=event.staff)
    yield from items(visit, ".qe-head", move=("Mover a…", "Move to…"))
    visit.press("Importar", "Import", DIALOG)
    attach(
        visit.page.locator(DIALOG),
        "kahoot.xlsx",
        kahoot_workbook([(*asked, 1) for asked in QUESTIONS]),
    )
    visit.see(".trivia-import-list li")
    yield "import"
    visit.dismiss()
    visit.excuse(trivia.id)
    event.staff.put(trivia.api, {"settings": {"title": "Aurora"}})
    visit.page.locator(".editor-form input").first.fill("Boreal")
    visit.see(DIALOG)
    yield "conflict"


@walk
def dialogs_organisation(visit):
    superadmin = accept(visit.venue.anyone, visit.venue.invite("superadmin"))
    visit.open("/panel/team", ".people-row", staff=superadmin)
    yield from items(
        visit,
        ".people-list",
        rights=("Cambiar permisos", "Change rights"),
        remove=("Quitar del equipo", "Remove from the team"),
    )
    visit.press("Invitar", "Invite", DIALOG)
    visit.page.locator(f"{DIALOG} [type=email]").fill(f"editor.{uuid4().hex[:6]}@example.com")
    yield "invite"
    visit.click(SUBMIT, SECRET)
    yield "invitation"
    visit.dismiss()
    visit.move("/panel/bank", ".trivia-bank li")
    yield from buttons(visit, question=("Nueva pregunta", "New question"))
    visit.move("/panel/brands", ".kit-card")
    visit.click(".kit-card a", ".kit-editor")
    visit.click(".asset-button", ".asset-card")
    yield "library"
    visit.dismiss()
    for at, part in enumerate(("colours", "font", "background", "sounds"), start=1):
        visit.click(f".kit-editor [role=tab] >> nth={at}", ".kit-editor [role=tabpanel]")
        yield f"brand-{part}"
