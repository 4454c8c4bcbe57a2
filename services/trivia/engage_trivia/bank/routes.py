from typing import Annotated
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import Input, Language, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, bulletins, db
from engage_chassis.runtime.api import Api, Page, Params, SearchText
from engage_trivia.bank import store
from engage_trivia.bank.store import Category, Entry, StoredEntry
from engage_trivia.settings import MOST_QUESTIONS

api = Api("bank")


class EntryPath(Params):
    question_id: UUID


class BankSearch(Page):
    language: Language | None = None
    category: SearchText | None = None
    search: SearchText = ""


class EditedEntry(Entry):
    version: int | None = None
    """The version that was edited. If it is no longer the latest, nothing is changed."""


class Entries(Input):
    questions: Annotated[list[Entry], Field(min_length=1, max_length=MOST_QUESTIONS)]


class Categories(View):
    categories: list[Category]


class Found(View):
    total: int
    questions: list[StoredEntry]


class Imported(View):
    added: int
    repeated: list[int]
    """The positions of those left out, because the bank has their wording already."""


@api.get("/bank/categories", public=True)
def list_categories() -> Categories:
    """What a quick room can draw from."""
    with db.transaction() as tx:
        return Categories(categories=store.categories(tx))


@api.get("/bank/questions")
def search_bank(query: BankSearch) -> Found:
    """The bank's questions with their keys, newest first."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        total, found = store.search(tx, **query.model_dump())
    return Found(total=total, questions=found)


@api.post("/bank/questions")
def add_to_bank(body: Entry) -> StoredEntry:
    """Add one question."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        added = store.add(tx, body)
        if added is None:
            raise Refused("already_in_bank", field="question.text")
        bulletins.audit(tx, "bank.added", None, body.question.wording, subject_id=added.id)
    return added


@api.post("/bank/imports", large=True)
def import_into_bank(body: Entries) -> Imported:
    """Add many questions at once."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        repeated = [at for at, entry in enumerate(body.questions) if not store.add(tx, entry)]
        bulletins.audit(tx, "bank.imported", None, str(len(body.questions) - len(repeated)))
    return Imported(added=len(body.questions) - len(repeated), repeated=repeated)


@api.put("/bank/questions/<uuid:question_id>")
def edit_in_bank(path: EntryPath, body: EditedEntry) -> StoredEntry:
    """Replace a question. Rooms that have drawn it keep their copy."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        bulletins.audit(tx, "bank.edited", None, body.question.wording, subject_id=path.question_id)
        return store.replace(tx, path.question_id, body, body.version)


@api.delete("/bank/questions/<uuid:question_id>")
def delete_from_bank(path: EntryPath) -> None:
    """Delete a question. A shipped one does not come back with the next upgrade."""
    auth.require_role("superadmin")
    with db.transaction() as tx:
        gone = store.delete(tx, path.question_id)
        bulletins.audit(tx, "bank.deleted", None, gone.question.wording, subject_id=gone.id)
