"""The `patience` command."""

from patiencekit.frontends.cli.app import main

__all__ = ["main"]
