"""What PostgreSQL keeps of the statements that every game runs."""

from tests.services import running_services
from tests.site import prepared_site

SCRIPT = """
from django.db import connection
from config import statements

def plain(statement):
    with connection.cursor() as cursor:
        return cursor.execute(statement).description and cursor.fetchall()

def find(key):
    assert statements.run_prepared("SELECT key FROM growing WHERE key = %s", [key]) == [(key,)]
    [(name, runs)] = plain("SELECT name, generic_plans FROM pg_prepared_statements")
    print(runs, plain(f"EXPLAIN EXECUTE {name}(1)")[0][0].split()[0])

plain("SET plan_cache_mode = force_generic_plan")
plain("CREATE TEMPORARY TABLE growing (key int PRIMARY KEY)")
plain("INSERT INTO growing VALUES (1); ANALYZE growing")
statements.PLAN_SECONDS = 3600
find(1)
plain("INSERT INTO growing SELECT generate_series(2, 50000)")
find(2)
statements.PLAN_SECONDS = 0
find(3)
"""


def test_a_statement_is_planned_once_and_again_when_its_plan_is_old():
    with running_services() as services, prepared_site(**services.env) as site:
        printed = site.python(SCRIPT)

    # Each EXPLAIN counts as a run too.
    assert printed.splitlines()[-3:] == ["1 Seq", "3 Seq", "5 Index"]
