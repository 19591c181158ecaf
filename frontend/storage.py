from whitenoise.storage import CompressedStaticFilesStorage


class MinifiedStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    pass
