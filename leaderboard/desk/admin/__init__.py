from django.conf import settings
from django.contrib import admin

from leaderboard.desk.admin.entries import EntryAdmin
from leaderboard.desk.admin.log import LogAdmin
from leaderboard.desk.admin.queue import QueueAdmin
from leaderboard.desk.admin.tables import TableAdmin
from leaderboard.desk.models import Case, ListedEntry, ListedTable, Ruling

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
admin.site.index_title, admin.site.index_template = "The desk", "desk/index.html"
admin.site.enable_nav_sidebar = False

admin.site.register(Case, QueueAdmin)
admin.site.register(ListedEntry, EntryAdmin)
admin.site.register(Ruling, LogAdmin)
admin.site.register(ListedTable, TableAdmin)
