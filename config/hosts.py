"""Tells the proxy which names to get a certificate for, so only the site reads PIPEYARD_HOSTS."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import validate_host
from django.views.decorators.cache import never_cache


@never_cache
def is_our_host(request: HttpRequest) -> HttpResponse:
    # A site that answers to any name must not let its visitors order certificates.
    named = [host for host in settings.ALLOWED_HOSTS if host != "*"]
    is_ours = validate_host(request.GET.get("domain", "").lower(), named)
    return HttpResponse(status=200 if is_ours else 404)
