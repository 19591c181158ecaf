from config.settings.environment import switch

RATE_LIMITS = switch("PIPEYARD_RATE_LIMITS", default=True)
# Whether runs that look automatic are held for a moderator.
FAIR_PLAY = switch("PIPEYARD_FAIR_PLAY", default=True)

# Serializers whose fields are part of every run. Their context holds `mine`: whether the reader
# played it.
RUN_PARTS = [
    "leaderboard.serializers.RunOnTableSerializer",
    "leaderboard.desk.serializers.RunAtDeskSerializer",
]

# Given a code and the reader, a group's `leaderboard.choices.Tables`.
GROUP_TABLES = "rooms.groups.tables.tables_for"

# The ASGI application for WebSockets, and the `config.topics.Topics` of each kind of topic.
LIVE_SOCKETS = "games.live.sockets.Sockets"
LIVE_TOPICS = {"room": "rooms.topics.RoomTopics"}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["config.api.authentication.SessionAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["config.api.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.throttle.PlayerThrottle"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "config.api.errors.answer_error",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Pipeyard",
    "DESCRIPTION": "Writes need the session cookie and the X-CSRFToken header, for guests too.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["config.api.schema.add_errors"],
}
