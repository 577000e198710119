"""Starting Django as a club, for the server, the worker and the operator's commands."""

import os
from pathlib import Path

import django
from django.conf import settings

from grognard.host import environment, folders, site
from grognard.web.settings import club_settings


def club_folder(data: Path | None) -> Path:
    return (data or site.default_folder("grognard-club")).expanduser().absolute()


def open_club(
    folder: Path, database: str | None = None, *, bound: str = "", migrate: bool = True
) -> None:
    """A server says where it is `bound`, which is the club's address if it has no public one."""
    with folders.usable(folder):
        url = bound or folders.last_address(folder)
        club, plumbing = environment.read(os.environ, url, database)
        folders.claim_for_club(folder, postgresql=plumbing.database is not None)
        secret = plumbing.secret_key or folders.secret_key(folder)
        if bound:
            folders.note_address(folder, club.url)
    settings.configure(**club_settings(folder, club, plumbing), SECRET_KEY=secret)
    django.setup()
    if migrate:
        site.migrate_club(folder)
        if plumbing.database:
            with folders.usable(folder):
                folders.note_postgresql(folder)
