from django.contrib.staticfiles.management.commands import runserver

from fractiongame import database


class Command(runserver.Command):
    port: str

    def check_migrations(self) -> None:
        """Apply them instead of warning, as the real command does."""
        self.stdout.write("\n".join(database.start(f"http://localhost:{self.port}")))
