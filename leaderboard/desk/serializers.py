from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from config.compiled import Compiled
from games.models import Run, Status
from leaderboard.desk.models import LONGEST_REASON, About, Case
from leaderboard.models import Visibility


class ReportSerializer(serializers.Serializer[Any]):
    about = serializers.ChoiceField(About.values)
    comment = serializers.CharField(max_length=LONGEST_REASON, allow_blank=True, default="")


class ReportedSerializer(serializers.Serializer[Any]):
    new = serializers.BooleanField(help_text="False if you had reported this before.")


class ReviewSerializer(serializers.Serializer[Any]):
    visibility = serializers.ChoiceField(Visibility.values)
    notice = serializers.CharField(help_text="Why it is held, hidden or under another name.")


_cases = Compiled(lambda run: Case.objects.filter(run=run))


def _case_of(run: Run) -> Case | None:
    """Only a run that has ended can have one."""
    return None if run.status == Status.PLAYING else _cases.related(run, "case")


@extend_schema_field(ReviewSerializer)
class RunReviewField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> Any:
        case = _case_of(value)
        return (
            ReviewSerializer(case).data if self.context["mine"] and case and case.notice else None
        )


@extend_schema_field(bool)
class KeptOffField(serializers.Field[Run, None, Any, Any]):
    def to_representation(self, value: Run) -> bool:
        case = _case_of(value)
        return case is not None and case.visibility != Visibility.SHOWN


class RunAtDeskSerializer(serializers.Serializer[Run]):
    kept_off = KeptOffField(
        source="*", read_only=True, help_text="Held or hidden, and so on no table."
    )
    review = RunReviewField(source="*", read_only=True, allow_null=True)
