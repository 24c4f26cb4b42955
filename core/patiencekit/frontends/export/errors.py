"""How an export fails."""

import patiencekit as pk


class ExportError(pk.PatienceError):
    """A site that cannot be made. Nothing has been written."""
