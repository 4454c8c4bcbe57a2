"""A table for each game, for the ranking, and for the brand and the questions that they share."""

from importlib import import_module
from pkgutil import iter_modules

from engage_chassis.runtime.catalog import service_names

_modules = (import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
TABLES = [module.TABLE for module in _modules if module.TABLE.service in service_names()]
