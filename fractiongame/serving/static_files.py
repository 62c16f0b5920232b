"""Style sheets and scripts: collected at start, then served from memory, so that whatever
happens to the data folder cannot break a page."""

import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]


def collect() -> None:
    shutil.rmtree(settings.RUN_DIR, ignore_errors=True)
    call_command("collectstatic", ignore=UNUSED, interactive=False, verbosity=0)


def are_collected() -> bool:
    return Path(settings.STATIC_ROOT, "staticfiles.json").exists()


class FromMemory(WhiteNoiseMiddleware):  # type: ignore[misc]
    """WhiteNoise still chooses the file and the headers."""

    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        paths = (path for file in self.files.values() for _, path, _ in file.alternatives)
        self.contents = {path: Path(path).read_bytes() for path in paths}

    def serve(self, file: StaticFile, request: HttpRequest) -> HttpResponse:
        # Asked for no more than the head of the whole file, WhiteNoise does not open it.
        method = "HEAD" if request.method == "GET" else request.method
        head = file.get_response(method, request.META | {"HTTP_RANGE": ""})
        path, _headers = file.get_path_and_headers(request.META)
        content = self.contents[path] if head.status == 200 else b""
        return HttpResponse(content, status=head.status, headers=dict(head.headers))
