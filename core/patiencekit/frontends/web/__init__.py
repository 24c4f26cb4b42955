"""The browser table, the workshop and the HTTP API. This package needs the `web` extra."""

from patiencekit.frontends.web.app import create_app

__all__ = ["create_app"]
