"""A club for any WSGI server, set up by the environment: `gunicorn grognard.web.wsgi`."""

from django.core.wsgi import get_wsgi_application
from django.db import connection

from grognard.web.opening import club_folder, open_club


def _open() -> None:
    open_club(club_folder(None))
    from grognard.host import pulse  # only once Django has started

    pulse.keep_beating()
    connection.close()  # a server that forks now must not share it out


_open()
application = get_wsgi_application()
