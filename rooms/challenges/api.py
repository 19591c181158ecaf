from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player_id, ensure_player
from config.api.limits import RateLimit
from config.api.views import ApiView, represented, validated
from games.api import MovesView, RunsView, player_to_start, run_response
from games.quota import spend_storage
from games.serializers import RunSerializer
from rooms.api import NameReportsView
from rooms.challenges import attempts, serializers
from rooms.challenges.attempts import find_challenge
from rooms.challenges.models import Challenge
from rooms.challenges.reading import challenges_of, note_seen, summary_of
from rooms.challenges.sending import send_replay, send_run, withdraw_challenge
from rooms.challenges.serializers import ChallengeSerializer
from rooms.models import Kind


def _challenge_response(
    challenge: Challenge, reader_id: UUID | None, status: int = 200
) -> Response:
    run = attempts.attempt_of(challenge, reader_id)
    own = {"pace": challenge.pace, "run": run and represented(RunSerializer, run, mine=True)}
    return Response(summary_of(challenge, reader_id) | own, status)


class ChallengesView(ApiView):
    rate_limit = RateLimit("challenge", per_session=20, per_address=400)
    largest_body = MovesView.largest_body

    @extend_schema(
        request=serializers.SendChallengeSerializer,
        responses={200: ChallengeSerializer, 201: ChallengeSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a challenge of a finished game. The same game again gives the same challenge."""
        sent = validated(serializers.SendChallengeSerializer, request.data)
        player = ensure_player(request)
        name, charge = sent.get("name", ""), partial(spend_storage, request, player.id)
        challenge, is_new = (
            send_run(player, sent["run"], name, charge)
            if "run" in sent
            else send_replay(player, sent["replay"], name, charge)
        )
        return _challenge_response(challenge, player.id, 201 if is_new else 200)


class OwnChallengesView(ApiView):
    @extend_schema(responses=serializers.ChallengeListSerializer)
    def get(self, request: Request) -> Response:
        """The 20 last played of those that you have sent or attempted."""
        player_id = current_player_id(request)
        own = [summary_of(challenge, player_id) for challenge in challenges_of(player_id)]
        return Response({"challenges": own})


class ChallengeView(ApiView):
    @extend_schema(responses=ChallengeSerializer)
    def get(self, request: Request, code: str) -> Response:
        """Its standings and its ghost, but not its board."""
        challenge, player_id = find_challenge(request, code), current_player_id(request)
        response = _challenge_response(challenge, player_id)
        if any(row["new"] for row in response.data["standings"]):
            note_seen(challenge)
        return response

    @extend_schema(responses={204: None})
    def delete(self, request: Request, code: str) -> Response:
        """For the sender: close the link, and delete the standings."""
        withdraw_challenge(find_challenge(request, code), current_player_id(request))
        return Response(status=204)


class AttemptView(ApiView):
    rate_limit = RunsView.rate_limit

    @extend_schema(
        request=serializers.ChallengerSerializer, responses={200: RunSerializer, 201: RunSerializer}
    )
    def post(self, request: Request, code: str) -> Response:
        """Start your one attempt and its clock, or get the one that you have."""
        name = validated(serializers.ChallengerSerializer, request.data).get("name", "")
        challenge, player = find_challenge(request, code), player_to_start(request)
        charge = partial(spend_storage, request, player.id)
        run, is_new = attempts.start_attempt(challenge, player, name, charge)
        return run_response(run, player, 201 if is_new else 200)

    @extend_schema(responses={200: ChallengeSerializer})
    def delete(self, request: Request, code: str) -> Response:
        """Give up: your attempt ends as it stands."""
        challenge, player_id = find_challenge(request, code), current_player_id(request)
        attempts.give_up(challenge, player_id)
        return _challenge_response(challenge, player_id)


class ReplayView(ApiView):
    @extend_schema(responses=serializers.ChallengeReplaySerializer)
    def get(self, request: Request, code: str, number: int) -> Response:
        """A player's finished game, once your own is over."""
        challenge, player_id = find_challenge(request, code), current_player_id(request)
        return Response({"replay": attempts.replay_for(challenge, player_id, number)})


class ChallengeReportsView(NameReportsView):
    kinds = (Kind.CHALLENGE,)
