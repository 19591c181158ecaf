from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from config.api.limits import Throttle

# A player who is older than this was not made for the present flood.
REGULAR_AFTER = timedelta(hours=1)


class PlayerThrottle(Throttle):
    def is_regular(self, who: dict[str, str]) -> bool:
        return Player.objects.filter(**who, created_at__lt=timezone.now() - REGULAR_AFTER).exists()
