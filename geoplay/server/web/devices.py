"""Telling one browser from another, by a cookie that no script can read."""

import hashlib
import re
import secrets

from tornado.web import RequestHandler

COOKIE = "geoplay-device"
TOKEN = re.compile(r"[0-9a-f]{32}")
# The longest that browsers allow. Every visit renews it.
COOKIE_DAYS = 400


def device_of(request: RequestHandler) -> str:
    """A name for the browser that is safe to store, since the cookie cannot be worked out from it."""
    token = request.get_cookie(COOKIE) or ""
    if not TOKEN.fullmatch(token):
        token = secrets.token_hex(16)
    # Under Strict, a link from the school's own site would come without the cookie, and replace it.
    request.set_cookie(COOKIE, token, expires_days=COOKIE_DAYS, httponly=True, samesite="Lax")
    return hashlib.sha256(token.encode()).hexdigest()[:32]
