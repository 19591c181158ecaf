"""Playing through the API as a page does."""

from django.test import Client

API = "/api/v1/"


class Visitor:
    """One browser: its cookies, and the CSRF token that it sends back. Paths follow /api/v1/."""

    def __init__(self, user=None, **request_defaults):
        self.client = Client(enforce_csrf_checks=True, **request_defaults)
        if user:
            self.client.force_login(user)
        self.get("me/")

    def get(self, path, **query):
        return self.client.get(API + path, query or None)

    def post(self, path, body=None, **options):
        return self._write(self.client.post, path, body, **options)

    def put(self, path, body=None, **options):
        return self._write(self.client.put, path, body, **options)

    def delete(self, path, body=None, **options):
        return self._write(self.client.delete, path, body, **options)

    def _write(self, method, path, body, content_type="application/json"):
        headers = {"X-CSRFToken": self.client.cookies["csrftoken"].value}
        return method(API + path, {} if body is None else body, content_type, headers=headers)
