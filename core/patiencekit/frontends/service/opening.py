"""A Service for the games, files and folders named on a command line."""

import os
from collections.abc import Sequence

import patiencekit as pk
from patiencekit.frontends.service.limits import Limits
from patiencekit.frontends.service.service import Service


def open_service(names: Sequence[str], limits: Limits) -> tuple[Service, str | None]:
    """The service, and the id of the first game named."""
    folders = [name for name in names if os.path.isdir(name)]
    catalog = pk.Catalog(folders=folders) if folders else pk.default_catalog()
    games = [name for name in names if name not in folders]
    ids = [catalog.load(name).id for name in games]
    files = [name for name in games if os.path.isfile(name)]
    return Service(catalog, files=files, limits=limits), next(iter(ids), None)
