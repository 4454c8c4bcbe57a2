"""How an event looks. Whatever is left out is inherited: activity, then kit, then the default."""

from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input


class Brand(Input):
    logo: ImageLink | None = None
