"""A Traveller psionic's sheet, under the base rules or with Kenneth Burke's additions."""

from grognard.workshop.psionics.sheet import Sheet, load_sheet, new_sheet
from grognard.workshop.psionics.verdicts import Verdict

__all__ = ["Sheet", "Verdict", "load_sheet", "new_sheet"]
