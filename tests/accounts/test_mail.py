import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from smtplib import SMTPRecipientsRefused
from unittest.mock import Mock

import pytest
import requests
from django.core import mail
from django.core.management import call_command
from django.test import override_settings

from accounts.checks import check_mail_links
from accounts.data import delete_player
from accounts.models import Player, WaitingMail
from accounts.tasks import send_waiting_mail
from config.celery import app
from games.rules.replay import replay
from tests.accounts.forms import PASSWORD, mailed_link, me, sign_up, submit
from tests.players import STARTS
from tests.plays import winning_moves
from tests.site import Site, running_site
from tests.waiting import wait_for


def receive_one_mail(listener):
    """The least of SMTP. Gives every line that the client sent."""
    lines, in_body = [], False
    with listener.accept()[0] as client, client.makefile() as incoming:
        client.sendall(b"220 ready\r\n")
        for line in incoming:
            lines.append(line.strip())
            if lines[-1].upper() == "DATA":
                in_body = True
                client.sendall(b"354 go on\r\n")
            elif not in_body or lines[-1] == ".":
                in_body = False
                client.sendall(b"250 ok\r\n")
    return lines


def test_mail_goes_to_the_server_that_the_environment_names(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(60)
        received = pool.submit(receive_one_mail, listener)
        url = f"smtp://127.0.0.1:{listener.getsockname()[1]}"
        site = Site(tmp_path, EMAIL_URL=url, PIPEYARD_MAIL_FROM="Yard <yard@example.com>")
        site.manage("sendtestemail", "ada@example.com")
        assert {"From: Yard <yard@example.com>", "To: ada@example.com"} <= set(received.result())


def test_a_mail_has_the_sites_look_and_keeps_a_name_as_text(guest):
    sign_up(guest, "<b>Ada</b> & co")
    [message] = mail.outbox
    [(html, _)] = message.alternatives
    assert message.subject == "Pipeyard: Verify your email address"
    assert "<b>Ada</b> & co" in message.body
    assert "&lt;b&gt;Ada&lt;/b&gt; &amp; co" in html
    assert f'<a href="http://testserver{mailed_link()}"' in html


def test_the_notice_of_a_new_password_leads_to_a_reset(guest):
    sign_up(guest)
    new = dict.fromkeys(("password1", "password2"), "brass valve 77")
    submit(guest, "/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert mail.outbox[-1].subject == "Pipeyard: Password changed"
    assert "\nhttp://testserver/accounts/password/reset/\n" in mail.outbox[-1].body


@contextmanager
def mail_server_down():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        host, port = not_listening.getsockname()
        backend = "django.core.mail.backends.smtp.EmailBackend"
        with override_settings(EMAIL_BACKEND=backend, EMAIL_HOST=host, EMAIL_PORT=port):
            yield


def test_a_mail_waits_for_a_server_that_is_down_and_is_then_sent_once(guest, clock):
    with mail_server_down():
        sign_up(guest)
    assert me(guest)["registered"]
    assert "could not be sent yet" in guest.client.get("/accounts/").text
    send_waiting_mail()
    assert mail.outbox == []

    for _ in range(2):
        clock.advance(minutes=20)
        send_waiting_mail()
    assert [message.to for message in mail.outbox] == [["ada@example.com"]]
    assert not WaitingMail.objects.exists()
    assert "could not be sent" not in guest.client.get("/accounts/").text


def test_a_lost_task_loses_no_mail(guest, monkeypatch):
    monkeypatch.setattr("accounts.mail.enqueue", lambda task: None)
    sign_up(guest)
    assert mail.outbox == []
    app.finalize()
    app.tasks[app.conf.beat_schedule[send_waiting_mail.name]["task"]]()
    assert len(mail.outbox) == 1


def test_a_mail_is_not_kept_past_its_link(guest, clock):
    with mail_server_down():
        sign_up(guest)
        clock.advance(hours=71)
        send_waiting_mail()
    assert WaitingMail.objects.get().failures == 2
    clock.advance(hours=2)
    send_waiting_mail()
    assert (mail.outbox, WaitingMail.objects.count()) == ([], 0)


@pytest.mark.parametrize(("code", "kept"), [(450, 1), (550, 0)])
def test_only_a_recipient_refused_for_good_is_given_up(guest, monkeypatch, code, kept):
    refusal = SMTPRecipientsRefused({"ada@example.com": (code, b"No")})
    monkeypatch.setattr("accounts.mail_queue.send_mail", Mock(side_effect=refusal))
    sign_up(guest)
    assert WaitingMail.objects.count() == kept


def test_waiting_mail_goes_with_its_account_and_is_downloaded_without_its_link(guest, stranger):
    with mail_server_down():
        sign_up(guest)
        new = dict.fromkeys(("password1", "password2"), "brass valve 77")
        submit(guest, "/accounts/password/change/", oldpassword=PASSWORD, **new)
        submit(stranger, "/accounts/password/reset/", email="ada@example.com")
    assert WaitingMail.objects.count() == 3
    download = guest.get("me/data/").getvalue().decode()
    assert "Pipeyard: Password changed" in download
    assert "/accounts/" not in download
    delete_player(Player.objects.get())
    assert not WaitingMail.objects.exists()


def test_with_mail_down_a_reset_answers_the_same_for_any_address(ada, visit):
    def answers(email):
        visitor = visit()
        sent = [submit(visitor, "/accounts/password/reset/", email=email) for _ in range(7)]
        return [(each.url, visitor.client.get(each.url).text) for each in sent]

    with mail_server_down():
        assert answers("ada@example.com") == answers("nobody@example.com")


def test_a_mail_server_that_hangs_holds_up_no_request_and_no_verdict():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        with running_site(EMAIL_URL=f"smtp://127.0.0.1:{listener.getsockname()[1]}") as site:
            site.python(
                "from accounts.models import User; User.objects.create_user('Ada', 'a@example.com')"
            )
            visitor = requests.Session()
            visitor.trust_env = False
            visitor.get(f"{site.url}/api/v1/me/")
            visitor.headers["X-CSRFToken"] = visitor.cookies["csrftoken"]
            visitor.post(f"{site.url}/accounts/password/reset/", {"email": "a@example.com"})
            with listener.accept()[0] as hanging:
                run = visitor.post(f"{site.url}/api/v1/runs/", json=STARTS["pipes"]).json()
                address = f"{site.url}/api/v1/runs/{run['id']}/"
                moves = [[0, *move[1:]] for move in winning_moves(run["replay"])]
                outcome = replay({**run["replay"], "moves": moves})
                visitor.post(
                    f"{address}moves/", json={"from": 0, "moves": moves, "outcome": outcome}
                )
                wait_for(
                    lambda: visitor.get(address).json()["status"] not in ("playing", "pending")
                )

                # The worker has not given up on that connection yet: it is still on the line.
                hanging.sendall(b"220 ready\r\n")
                assert hanging.recv(4).upper() == b"EHLO"


def test_the_test_mail_fails_aloud_when_the_server_is_down():
    with mail_server_down(), pytest.raises(ConnectionRefusedError):
        call_command("sendtestemail", "ada@example.com")


def test_real_mail_with_any_host_allowed_draws_a_warning(settings):
    settings.EMAIL_URL, settings.ALLOWED_HOSTS = "smtp://mail.example.com", ["*"]
    assert [warning.id for warning in check_mail_links()] == ["accounts.W001"]
    settings.ALLOWED_HOSTS = ["pipes.example.com"]
    assert check_mail_links() == []
