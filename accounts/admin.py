"""allauth's own admin pages show email addresses and sign-in secrets, so the admin has none."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin

for _label in ("account", "mfa", "socialaccount", "usersessions"):
    _app = apps.get_app_config(_label)
    import_module(f"{_app.name}.admin")
    admin.site.unregister([model for model in _app.get_models() if admin.site.is_registered(model)])
