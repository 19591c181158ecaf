import socket
from concurrent.futures import ThreadPoolExecutor

from django.core import mail

from accounts.checks import check_mail_links
from tests.accounts.forms import PASSWORD, mailed_link, me, sign_up, submit
from tests.site import Site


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


def test_a_mail_server_that_is_down_does_not_stop_a_sign_up(guest, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = not_listening.getsockname()
        sign_up(guest)
    assert me(guest)["registered"]
    [message] = guest.client.get("/accounts/").context["messages"]
    assert "could not be sent" in str(message)


def test_real_mail_with_any_host_allowed_draws_a_warning(settings):
    settings.EMAIL_URL, settings.ALLOWED_HOSTS = "smtp://mail.example.com", ["*"]
    assert [warning.id for warning in check_mail_links()] == ["accounts.W001"]
    settings.ALLOWED_HOSTS = ["pipes.example.com"]
    assert check_mail_links() == []
