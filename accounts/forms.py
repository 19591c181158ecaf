from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.countries import country_names


def country_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=lambda: [("", gettext("Choose later")), *country_names().items()],
        label=gettext_lazy("Country"),
        required=False,
        widget=forms.Select({"autocomplete": "country"}),
    )


class CountryForm(forms.Form):
    country = country_field()
