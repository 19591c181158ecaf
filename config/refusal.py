from django.utils.functional import Promise


class Refusal(Exception):  # noqa: N818
    """A request that cannot be granted. The API answers with it, and the details, as JSON."""

    def __init__(
        self, sentence: str | Promise, code: str, *, status: int = 400, **details: object
    ) -> None:
        super().__init__(str(sentence))
        self.status = status
        self.body = {"error": str(sentence), "code": code, **details}
