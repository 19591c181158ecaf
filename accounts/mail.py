from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.core.mail.backends import console
from django.template.loader import render_to_string

from accounts.models import User, WaitingMail
from accounts.tasks import send_waiting_mail
from config.celery import enqueue


def queue_mail(mail: EmailMultiAlternatives, user: User | None) -> None:
    """Have the worker send a mail. If its user is deleted meanwhile, it is deleted too."""
    html = str(mail.alternatives[0][0]) if mail.alternatives else ""
    for to in mail.recipients():
        WaitingMail.objects.create(
            user=user, to=to, subject=str(mail.subject), body=str(mail.body), html=html
        )
    enqueue(send_waiting_mail)


def add_site_look(mail: EmailMultiAlternatives) -> None:
    """Give a plain mail a version in the site's colours. A link on its own becomes a button."""
    paragraphs = [text.strip() for text in str(mail.body).split("\n\n") if text.strip()]
    parts = [{"text": text, "is_link": _is_link(text)} for text in paragraphs]
    html = render_to_string("mail.html", {"subject": mail.subject, "parts": parts})
    mail.attach_alternative(html, "text/html")


def _is_link(text: str) -> bool:
    return text.startswith(("http://", "https://")) and len(text.split()) == 1


class ConsoleBackend(console.EmailBackend):
    """Prints only what a person needs to read, with links that can be copied as they stand."""

    def write_message(self, message: EmailMessage) -> None:
        to = ", ".join(message.recipients())
        self.stream.write(f"To: {to}\nSubject: {message.subject}\n\n{message.body}\n{'-' * 79}\n")
