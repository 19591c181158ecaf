"""Names and countries as the API takes them in, and devices as it gives them."""

from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework import serializers

from accounts.countries import clean_country
from accounts.devices import device_in_words
from accounts.names import clean_name


class DeviceField(serializers.CharField):
    def to_representation(self, value: str) -> str:
        return device_in_words(value)


class NameField(serializers.CharField):
    default_error_messages = {"blank": gettext_lazy("Choose a name.")}

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))


class CountryField(serializers.CharField):
    default_error_messages = {"blank": gettext_lazy("Choose a country from the list.")}

    def to_internal_value(self, data: Any) -> str:
        return clean_country(super().to_internal_value(data))
