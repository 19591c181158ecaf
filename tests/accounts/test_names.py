import pytest
from django.core.exceptions import ValidationError

from accounts.names import clean_name, look_key, name_key

BLANK = "\ufffc\ufff9\ufffb\uffff\u303f\u2800\u3164\U0001d159\U00013430\U00013441\U00016fe4"
MAY_BE_BLANK = "\ue000\U000f0000\u0378\u0301\u0903\u0600"


@pytest.mark.parametrize("blank", BLANK + MAY_BE_BLANK, ids=ascii)
@pytest.mark.parametrize("pattern", ["{0}{0}", "{0} {0}", "{0} A"])
def test_a_name_needs_two_characters_that_show(blank, pattern):
    with pytest.raises(ValidationError, match="2 to 20 characters"):
        clean_name(pattern.format(blank))


@pytest.mark.parametrize("blank", BLANK, ids=ascii)
def test_a_blank_does_not_make_another_name(blank):
    assert clean_name(f"{blank}Ada{blank}") == "Ada"


@pytest.mark.parametrize("name", ["किरण", "李明", "🙂🙃", "Ada \uf8ff", "𓀀𓀁", "𝄞𝄢", "?!"])
def test_names_that_show_stay_as_they_are(name):
    assert clean_name(name) == name


def test_a_stored_name_with_a_blank_keeps_its_keys():
    name = "Ada\ufffc\U0001d159"
    assert (name_key(name), look_key(name)) == (
        "8aea0d57c3b20027de571b770045b2c0",
        "8aea0d57c3b20027de571b770045b2c0",
    )
