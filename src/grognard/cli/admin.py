"""`grognard admin`: what a club's operator does at the terminal. It all works on a live club."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from grognard.cli.options import Data, Database
from grognard.cli.output import printable, say
from grognard.engine.errors import GrognardError

app = typer.Typer(
    help="Look after a club: members, checks and backups.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The member's name.")]


@app.command()
def add_user(
    name: Name,
    data: Data = None,
    database: Database = None,
    token: Annotated[
        bool, typer.Option("--token", help="Ask nothing, and print only an API token.")
    ] = False,
    moderator: Annotated[bool, typer.Option("--moderator", help="Of the whole club.")] = False,
    email: Annotated[str, typer.Option(metavar="ADDRESS", help="For notices and resets.")] = "",
) -> None:
    """Make a member. Asks for a password or, with no terminal, prints a link for choosing one."""
    with _club(data, database, may_be_new=True):
        from django.db import transaction

        from grognard.host import members, tokens

        if not token and _can_ask():
            with transaction.atomic():  # a bad name is refused before a password is typed
                members.add(name, email=email)
                transaction.set_rollback(True)
            chosen = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
            user = members.add(name, email=email, password=chosen, moderator=moderator)
            _remark(f"{user.username} can sign in now.")
            return
        with transaction.atomic():
            user = members.add(name, email=email, moderator=moderator)
            key = tokens.issue(user, "From the operator") if token else members.password_link(user)
        if not token:
            _remark(f"{user.username} can choose a password at this link, which works once:")
        say(key)


@app.command()
def password(name: Name, data: Data = None, database: Database = None) -> None:
    """Print a link for choosing a new password, and lift any lock-out."""
    with _club(data, database):
        from grognard.host import members

        user = members.find(name)
        members.unlock(user)
        say(members.password_link(user))


@app.command()
def token(
    name: Name,
    data: Data = None,
    database: Database = None,
    label: Annotated[
        str, typer.Option(metavar="TEXT", help="What the member's list of tokens calls it.")
    ] = "From the operator",
) -> None:
    """Print a new API token for a member."""
    with _club(data, database):
        from grognard.host import members, tokens

        say(tokens.issue(members.find(name), label))


@app.command()
def invite(
    data: Data = None,
    database: Database = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="Whom it is for.")] = "",
) -> None:
    """Print a link with which one person can register."""
    with _club(data, database):
        from grognard.host import invitations

        say(invitations.invite(None, note))


@app.command(context_settings={"ignore_unknown_options": True})  # so that -5 is an amount
def credit(
    name: Name,
    amount: Annotated[int, typer.Argument(metavar="AMOUNT", help="Below zero to take back.")],
    data: Data = None,
    database: Database = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="For the ledger.")] = "Credit",
) -> None:
    """Enter a credit in a member's account."""
    with _club(data, database):
        from grognard.host import ledger, members

        user = members.find(name)
        ledger.credit(user, amount, note, None)
        say(f"The account of {user.username} stands at {ledger.balance(user)}.")


@app.command()
def check(data: Data = None, database: Database = None) -> None:
    """Run Django's deployment checks on the club's settings."""
    with _club(data, database, may_be_new=True):
        from django.core.management import CommandError, call_command

        from grognard.host.config import the_club

        try:
            call_command("check", deploy=True, fail_level="WARNING", databases=["default"])
        except CommandError as error:
            secure = the_club().url.startswith("https:")
            hint = "" if secure else "\nSet GROGNARD_URL to the club's https address."
            raise GrognardError(f"{error}{hint}") from None


@app.command()
def backup(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="Where to write it.")] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="The same.")] = None,
    data: Data = None,
    database: Database = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the whole club into one file, while play goes on."""
    path = file or output
    if path is None or (file and output):
        context.fail("Name one file to write the backup to.")
    with _club(data, database, migrate=False) as folder:
        from grognard.host import backup, folders

        if folders.is_own_file(folder, path):
            raise GrognardError(f"{path} is one of the club's own files. Choose another name.")
        if path.is_file() and not force:
            raise GrognardError(f"{path} exists. Choose another name, or add --force.")
        say(f"{path} holds {backup.write(path)}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, from either database.")],
    data: Data = None,
    database: Database = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a club that has members, without asking.")
    ] = False,
) -> None:
    """Put the club back as it was in a backup. What is replaced is kept in the data folder."""

    def confirm(question: str) -> None:
        if force:
            return
        if not _can_ask():
            raise GrognardError(f"{question} If so, add --force.")
        typer.confirm(question, abort=True, err=True)

    if not file.is_file():
        why = "it is a folder, and not a backup" if file.is_dir() else "there is no such file"
        raise GrognardError(f"{file}: {why}.")
    with _club(data, database, may_be_new=True) as folder:
        from grognard.host import restoring

        contents, kept = restoring.restore(file, folder, confirm)
        say(f"Restored {contents}. Members must sign in again.")
        if kept:
            say(f"What was replaced is in {kept}")


@contextmanager
def _club(
    data: Path | None, database: str | None, *, may_be_new: bool = False, migrate: bool = True
) -> Iterator[Path]:
    """Models can be imported only inside this."""
    from grognard.host import folders, site
    from grognard.web.opening import club_folder, open_club

    folder = club_folder(data)
    if not (may_be_new or database or os.environ.get("GROGNARD_DATABASE")):
        with folders.usable(folder):
            if not (folders.is_club(folder) or (folder / folders.DATABASE_FILE).exists()):
                raise GrognardError(f"There is no club in {folder}. Name its folder with --data.")
    open_club(folder, database, migrate=migrate)
    with site.blaming_database("used"):
        yield folder


def _can_ask() -> bool:
    """Standard input alone does not tell: on Windows, NUL passes for a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _remark(text: str) -> None:
    typer.echo(printable(text), err=True)
