from typing import Annotated

from pydantic import StringConstraints

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Staff
from engage_chassis.runtime import auth
from engage_chassis.runtime.api import Api
from engage_hub import accounts
from engage_hub.signing import sign

api = Api("accounts")


class Login(Input):
    email: Annotated[str, StringConstraints(max_length=254)]
    password: Annotated[str, StringConstraints(max_length=1024)]


class StaffSession(View):
    token: str
    member: Staff


@api.post("/login", public=True, replay=False)
def log_in(body: Login) -> StaffSession:
    """Trade an e-mail and password for a token that lasts 12 hours."""
    member = accounts.sign_in(body.email, body.password, auth.address())
    return StaffSession(token=sign(member), member=member)
