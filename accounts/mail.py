from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.core.mail.backends import console
from django.template.loader import render_to_string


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
