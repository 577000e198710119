"""Sending notices, to a real mail server and a real web hook on loopback."""

import email
import email.policy
import json
import logging
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller
from django.test import Client

from grognard.host import leases, notices, outbox
from grognard.host.models import Notice


class MailServer:
    def __init__(self):
        self.received, self.answers, self.running = [], {}, None
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]

    def start(self):
        self.running = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")
        self.running.start()

    def stop(self):
        if self.running:
            self.running.stop()
        self.running = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.received.append((envelope.rcpt_tos, message))
        return "250 OK"


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append(json.loads(body))
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture
def ann(club):
    return club.member("ann", email="ann@club.test")


@pytest.fixture
def smtp(club, settings):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    club.configure(sends_email=True)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def hook(club, ann, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        server.received, server.status = [], 200
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        club.configure(chat_services=("json",))
        notices.choose(ann, chat_url=f"json://127.0.0.1:{server.server_port}/hunter2")
        yield server
        server.shutdown()


def post(*users, subject="Your move", text="It is your move."):
    notices.post([user.pk for user in users], Notice.Kind.TURN, subject, text, "/tables/1/")


def drain():
    """How many were tried."""
    return sum(iter(outbox.send_next, False))


def test_an_email_arrives_once_with_its_link_and_a_way_to_stop_more(smtp, ann):
    post(ann)
    assert (drain(), drain()) == (1, 0)
    [(to, message)] = smtp.received
    assert (to, message["Subject"]) == (["ann@club.test"], "[Grognard] Your move")
    stop = message["List-Unsubscribe"].strip().strip("<>")
    assert "http://testserver/tables/1/" in message.get_content()
    assert stop in message.get_content()
    assert Notice.objects.get().text == ""

    stranger = Client(enforce_csrf_checks=True)
    assert stranger.get(stop).status_code == 200
    assert stranger.post(stop[:-2] + "/").status_code == 404
    post(ann)
    assert Notice.objects.filter(state="waiting").exists()
    assert stranger.post(stop, {"List-Unsubscribe": "One-Click"}).status_code == 200
    drain()
    assert len(smtp.received) == 1


def test_no_name_or_subject_adds_a_header(club, smtp, ann):
    club.configure(name="Клуб\nCc: x@club.test")
    post(ann, subject="Hi\r\nBcc: x@club.test\u2028=?utf-8?q?=0A?=", text="<b>\n.\nQUIT")
    drain()
    [(to, message)] = smtp.received
    assert (to, message["Bcc"], message["Cc"]) == (["ann@club.test"], None, None)
    assert "\n" not in message["Subject"]
    assert message.get_content_type() == "text/plain"
    assert "QUIT" in message.get_content()


def test_mail_waits_for_a_server_that_is_down_and_chat_neither_waits_nor_repeats(
    club, smtp, hook, ann
):
    smtp.stop()
    post(ann, *(club.member(name, email=f"{name}@club.test") for name in ("bob", "cy")))
    assert drain() == 2  # the chat, and one e-mail for all three
    assert len(hook.received) == 1
    smtp.start()
    club.skip(minutes=1)
    drain()
    assert (len(smtp.received), len(hook.received)) == (3, 1)


def test_pauses_grow_and_after_a_day_and_a_half_the_member_is_told(club, smtp, ann):
    smtp.stop()
    post(ann)
    pauses = []
    while drain() and (notice := Notice.objects.get()).state == "waiting":
        pauses.append((notice.due - club.now).total_seconds() / 60)
        club.now = notice.due
    assert pauses[:10] == [1, 2, 4, 8, 16, 32, 64, 128, 240, 240]
    assert 36 <= sum(pauses) / 60 < 40
    assert "has stopped trying" in club.browser("ann").get("/account/notices/").text
    club.skip(days=14)
    drain()
    assert not Notice.objects.exists()


def test_a_refused_address_is_dropped_a_deferred_one_retried_and_others_go(club, smtp, ann):
    smtp.answers = {"gone@club.test": "550 No such user", "full@club.test": "452 Later"}
    others = [club.member(name, email=f"{name}@club.test") for name in ("gone", "full", "b\nad")]
    post(*others, ann)
    assert drain() == 4
    smtp.answers = {}
    club.skip(hours=1)
    assert drain() == 1
    assert [to for to, _ in smtp.received] == [["ann@club.test"], ["full@club.test"]]


def test_a_dead_workers_notice_is_sent_again_under_the_same_message_id(
    club, smtp, ann, monkeypatch
):
    def die(notice):
        raise SystemExit

    post(ann)
    with monkeypatch.context() as patch:
        patch.setattr(leases, "still_held", die)
        with pytest.raises(SystemExit):
            outbox.send_next()
    assert drain() == 0
    club.skip(seconds=outbox.LEASE_SECONDS)
    assert drain() == 1
    first, second = (message["Message-ID"] for _, message in smtp.received)
    assert first == second


def test_a_worker_for_one_channel_leaves_the_other(smtp, hook, ann):
    post(ann)
    assert [outbox.send_next(Notice.Channel.CHAT) for _ in range(2)] == [True, False]
    assert (len(smtp.received), len(hook.received)) == (0, 1)


def test_a_chat_notice_mentions_nobody_and_disguises_no_link(hook, ann):
    hostile = "@everyone <@1> <!channel> [here](http://club.test)"
    post(ann, subject=hostile, text=hostile)
    drain()
    [sent] = hook.received
    assert not set("@<[") & set(sent["title"] + sent["message"])
    assert sent["message"].endswith("http://testserver/tables/1/")
    assert not sent["attachments"]


@pytest.mark.parametrize(
    ("status", "state"), [(404, "failed"), (307, "failed"), (429, "waiting"), (503, "waiting")]
)
def test_a_chat_refusal_is_final_and_a_fault_is_not(hook, ann, caplog, status, state):
    caplog.set_level(logging.DEBUG)
    hook.status = status
    post(ann)
    drain()
    notice = Notice.objects.get()
    assert (notice.state, len(hook.received)) == (state, 1)
    assert str(status) in notice.trouble
    assert "hunter2" not in notice.trouble + caplog.text


def test_a_service_that_the_club_no_longer_allows_gets_nothing(club, hook, ann):
    post(ann)
    club.configure(chat_services=("discord",))
    drain()
    assert (hook.received, Notice.objects.get().state) == ([], "failed")
