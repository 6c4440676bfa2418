"""Renders pages from the templates."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from crownhead.server.links import site_url
from crownhead.server.web.assets import module, static, styles


@cache
def piece_artwork() -> Markup:
    return Markup(files("crownhead.diagram").joinpath("pieces.svg").read_text(encoding="utf-8"))


templates = Environment(
    loader=PackageLoader("crownhead.server.web"), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
templates.globals.update(static=static, styles=styles, module=module, piece_artwork=piece_artwork)


def render(request: Request, template: str, *, status_code: int = 200, **context: object) -> Response:
    """Every template also gets ``request``, and ``site_url``, the root for links that are opened elsewhere."""
    root = site_url(request.app.state.node.settings, request.url)
    return HTMLResponse(templates.get_template(template).render(context, request=request, site_url=root), status_code)
