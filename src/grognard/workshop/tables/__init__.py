"""Designing and studying combat results tables. docs/crt.md is the manual."""

from grognard.workshop.tables.design import build
from grognard.workshop.tables.files import ogre_scenario, read
from grognard.workshop.tables.findings import study
from grognard.workshop.tables.formats import render

__all__ = ["build", "ogre_scenario", "read", "render", "study"]
