"""Letting in the one account that a hub started this server for."""

import os

from jupyterhub.services.auth import HubOAuth
from jupyterhub.singleuser.extension import JupyterHubIdentityProvider
from tornado.web import HTTPError, RequestHandler
from traitlets import default

from geoplay.server import internals


class PageOAuth(internals.XsrfHook, HubOAuth):  # type: ignore[misc]
    def needs_xsrf_token(self, handler: RequestHandler) -> bool:
        """A page asks after its kernel without the XSRF token. That changes nothing, so it may."""
        request = handler.request
        return (request.method, request.headers.get("Sec-Fetch-Site")) != ("GET", "same-origin")


class OwnerOnlyIdentity(JupyterHubIdentityProvider):  # type: ignore[misc]
    @default("hub_auth")
    def _page_oauth(self) -> HubOAuth:
        return PageOAuth(parent=self)

    async def get_user(self, handler: RequestHandler) -> object:
        """The hub would also let its administrators in, who would then play as the owner."""
        user = await super().get_user(handler)
        if user and (user.hub_user["kind"], user.username) != ("user", os.environ["JUPYTERHUB_USER"]):
            raise HTTPError(403)
        return user
