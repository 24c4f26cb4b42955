"""A study's findings, with the means to show them."""

from dataclasses import dataclass

from patiencekit.study.reports.page import page
from patiencekit.study.results.findings import Findings


@dataclass(frozen=True)
class Comparison(Findings):
    """What `compare` returns."""

    def to_html(self) -> str:
        """One page that needs no other file. It needs Matplotlib, from the `report` extra."""
        return page(self)
