from typing import Any

from celery import beat
from celery.schedules import crontab


class Scheduler(beat.Scheduler):
    """Celery's plainest, which keeps no file, made to go on when the clock steps back."""

    # A step in the middle of a tick would otherwise be slept off.
    max_interval = 5

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        now = self.app.now()
        for entry in self.schedule.values():
            # A job for a time of day is left alone, or it would run twice that day.
            if not isinstance(entry.schedule, crontab) and (entry.last_run_at or now) > now:
                entry.last_run_at = now
                self.populate_heap()
        return super().tick(*args, **kwargs)
