from django.contrib import admin

from leaderboard.desk.admin.entries import EntryAdmin
from leaderboard.desk.admin.log import LogAdmin
from leaderboard.desk.admin.queue import QueueAdmin
from leaderboard.desk.admin.tables import TableAdmin
from leaderboard.desk.models import Case, ListedEntry, ListedTable, Ruling

admin.site.site_header = admin.site.site_title = "Pipeyard"

admin.site.register(Case, QueueAdmin)
admin.site.register(ListedEntry, EntryAdmin)
admin.site.register(Ruling, LogAdmin)
admin.site.register(ListedTable, TableAdmin)
