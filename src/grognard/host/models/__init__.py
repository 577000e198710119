"""What is stored."""

from grognard.host.models.ledger import LedgerEntry
from grognard.host.models.mail import Dispatch, DispatchCopy, Letter, LetterCopy
from grognard.host.models.members import Invitation, Membership, Token
from grognard.host.models.notices import Notice, NoticeChoices
from grognard.host.models.tables import Listing, Seat, StoredShelf, StoredStep, Table
from grognard.host.models.work import Job, Outage, Pulse

__all__ = [
    "Dispatch",
    "DispatchCopy",
    "Invitation",
    "Job",
    "LedgerEntry",
    "Letter",
    "LetterCopy",
    "Listing",
    "Membership",
    "Notice",
    "NoticeChoices",
    "Outage",
    "Pulse",
    "Seat",
    "StoredShelf",
    "StoredStep",
    "Table",
    "Token",
]
